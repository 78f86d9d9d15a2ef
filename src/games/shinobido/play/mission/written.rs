//! The missions that the bot can run, from `assets/shinobido/missions/` (docs/missions.md has their format).
//!
//! A game in progress holds the id of its mission and of its scene, so neither may ever be removed or renamed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::core::text;
use crate::engine::table::Table;
use crate::engine::tone::ByTone;
use crate::games::assets::asset;
use crate::games::shinobido::rules::mission::{Approach, Outcome};
use crate::games::shinobido::rules::threat::Threat;
use crate::games::shinobido::rules::{Attribute, Goal, Shinobido, Wound};

use super::asking::Difficulty;

pub type Text = ByTone<String>;

#[derive(Deserialize)]
pub struct Written {
    /// Its file's name.
    #[serde(skip)]
    pub id: &'static str,
    pub title: String,
    pub about: String,
    pub briefing: Text,
    /// The first scene is one of these.
    pub opens: Vec<String>,
    /// The ending for a squad that cannot go on.
    pub routed: String,
    /// A run draws one from each list, for the placeholder of that key.
    pub names: BTreeMap<String, Vec<String>>,
    pub scenes: BTreeMap<String, Scene>,
}

#[derive(Deserialize)]
pub struct Scene {
    pub title: String,
    pub text: Text,
    #[serde(flatten)]
    pub beat: Beat,
}

/// What happens in a scene.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Check(Test),
    Battle(Fight),
    Rest { next: Vec<String> },
    Ending(Outcome),
}

#[derive(Deserialize)]
pub struct Test {
    pub stakes: String,
    pub approaches: Vec<Way>,
    pub passed: Sequel,
    pub failed: Sequel,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Way {
    pub label: String,
    attribute: Attribute,
    difficulty: Difficulty,
    risk: Option<Wound>,
    /// The next scene, if the check is passed and this had its best roll.
    pub leads_to: Option<String>,
    pub success: Text,
    pub failure: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub threat: Threat,
    pub leader: Named,
    /// A run draws one kind, by its name in the roster.
    pub minions: Vec<String>,
    pub goal: Option<Goal>,
    pub latecomer: Option<Latecomer>,
    pub won: Sequel,
    pub lost: Sequel,
}

/// A foe of the roster, under a name of their own.
#[derive(Deserialize)]
pub struct Named {
    pub name: String,
    pub sheet: String,
}

#[derive(Deserialize)]
pub struct Latecomer {
    #[serde(flatten)]
    pub who: Named,
    pub round: u32,
    #[serde(flatten)]
    pub text: Text,
}

#[derive(Deserialize)]
pub struct Sequel {
    #[serde(flatten)]
    pub text: Text,
    /// A run draws one.
    pub next: Vec<String>,
}

impl Way {
    pub fn approach(&self) -> Approach {
        Approach { attribute: self.attribute, difficulty: self.difficulty.modifier(), risk: self.risk, opposed: None }
    }
}

macro_rules! missions {
    ($($id:literal),+) => {
        vec![$(Written {
            id: $id,
            ..asset(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/shinobido/missions/", $id, ".toml")))
        }),+]
    };
}

/// Posted buttons hold these by position: add to the end only.
pub static WRITTEN: LazyLock<Vec<Written>> =
    LazyLock::new(|| missions!("bell", "pass", "ferry", "festival", "mine", "archive"));

pub fn titled(title: &str) -> Option<&'static Written> {
    WRITTEN.iter().find(|written| text::same_name(&written.title, title))
}

impl Table<Shinobido> {
    pub fn written(&self) -> Option<&'static Written> {
        let id = self.table_state.written.as_deref()?;
        WRITTEN.iter().find(|written| written.id == id)
    }
}

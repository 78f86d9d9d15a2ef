//! The missions that the bot can run, from `assets/shinobido/missions/` (docs/missions.md has their format).
//!
//! A game in progress holds the id of its mission and of its scene, so neither may ever be removed or renamed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::difficulty::Difficulty;
use crate::core::text;
use crate::engine::flavour::tone::ByTone;
use crate::engine::table::Table;
use crate::games::assets::asset;
use crate::games::shinobido::rules::mission::{Approach, Outcome};
use crate::games::shinobido::rules::threat::Threat;
use crate::games::shinobido::rules::{Attribute, Goal, Shinobido, Wound};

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
    Rest {
        next: Vec<String>,
    },
    /// Nothing is asked.
    Onward {
        next: Vec<String>,
    },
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

impl Scene {
    /// The id of each scene that may follow it, once.
    pub fn ways_on(&self) -> Vec<&str> {
        let all: Vec<&String> = match &self.beat {
            Beat::Check(test) => {
                let shortcuts = test.approaches.iter().filter_map(|way| way.leads_to.as_ref());
                test.passed.next.iter().chain(shortcuts).chain(&test.failed.next).collect()
            }
            Beat::Battle(fight) => fight.won.next.iter().chain(&fight.lost.next).collect(),
            Beat::Rest { next } | Beat::Onward { next } => next.iter().collect(),
            Beat::Ending(_) => Vec::new(),
        };
        let firsts = all.iter().enumerate().filter(|(place, id)| !all[..*place].contains(id));
        firsts.map(|(_, id)| id.as_str()).collect()
    }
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

/// Only the bot's campaign leads to it.
pub static FINALE: LazyLock<Written> = LazyLock::new(|| Written {
    id: "finale",
    ..asset(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/shinobido/campaign/finale.toml")))
});

pub fn with_id(id: &str) -> Option<&'static Written> {
    WRITTEN.iter().find(|written| written.id == id).or_else(|| (id == FINALE.id).then(|| &*FINALE))
}

pub fn titled(title: &str) -> Option<&'static Written> {
    WRITTEN.iter().find(|written| text::same_name(&written.title, title))
}

impl Table<Shinobido> {
    pub fn written(&self) -> Option<&'static Written> {
        with_id(self.table_state.mission.written.as_deref()?)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::shinobido::content::foe_called;

    /// Every way from this scene to an ending.
    fn paths<'a>(written: &'a Written, so_far: Vec<&'a str>, id: &'a str) -> Vec<Vec<&'a str>> {
        assert!(!so_far.contains(&id), "{} comes back to {id}", written.id);
        let scene = written.scenes.get(id).unwrap_or_else(|| panic!("{} has no scene {id}", written.id));
        let path = [so_far, vec![id]].concat();
        if let Beat::Ending(_) = scene.beat {
            return vec![path];
        }
        let next = scene.ways_on();
        assert!(!next.is_empty(), "{id} of {} leads nowhere", written.id);
        next.into_iter().flat_map(|next| paths(written, path.clone(), next)).collect()
    }

    #[test]
    fn every_scene_is_on_a_way_to_an_ending_and_every_way_has_a_battle_or_two() {
        for written in WRITTEN.iter().chain([&*FINALE]) {
            let all: Vec<_> = written.opens.iter().flat_map(|first| paths(written, Vec::new(), first)).collect();
            let reached: BTreeSet<&str> = all.iter().flatten().copied().chain([written.routed.as_str()]).collect();
            assert_eq!(reached, written.scenes.keys().map(String::as_str).collect(), "in {}", written.id);
            assert!(matches!(written.scenes[&written.routed].beat, Beat::Ending(Outcome::Failure)));
            for path in all {
                let battles = path.iter().filter(|id| matches!(written.scenes[**id].beat, Beat::Battle(_)));
                assert!((1..=2).contains(&battles.count()), "{path:?} of {}", written.id);
            }
        }
    }

    #[test]
    fn each_mission_tests_all_six_attributes_and_its_foes_are_in_the_roster() {
        for written in WRITTEN.iter() {
            let mut untested: Vec<Attribute> = Attribute::all().collect();
            for scene in written.scenes.values() {
                match &scene.beat {
                    Beat::Check(test) => {
                        // A check with one approach would be taken for one of the GM's own.
                        assert!((2..=3).contains(&test.approaches.len()), "{}", scene.title);
                        untested.retain(|attribute| test.approaches.iter().all(|way| way.attribute != *attribute));
                    }
                    Beat::Battle(fight) => {
                        let late = fight.latecomer.iter().map(|late| &late.who.sheet);
                        let mut foes = fight.minions.iter().chain([&fight.leader.sheet]).chain(late);
                        assert!(foes.all(|name| foe_called(name).is_some()), "{}", scene.title);
                    }
                    Beat::Rest { .. } | Beat::Onward { .. } | Beat::Ending(_) => {}
                }
            }
            assert_eq!(untested, [], "in {}", written.id);
        }
    }

    #[test]
    fn no_scene_that_a_saved_game_may_be_in_has_gone() {
        let ids =
            |written: &Written| format!("{}: {}", written.id, Vec::from_iter(written.scenes.keys().cloned()).join(" "));
        let listing = WRITTEN.iter().chain([&*FINALE]).map(ids).collect::<Vec<_>>().join("\n");
        insta::with_settings!({ snapshot_path => "../../../../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("mission_scenes", listing);
        });
    }
}

//! The bot's campaign, from `assets/shinobido/campaign/` (docs/campaigns.md has its format).
//!
//! A campaign in progress holds the ids of its scenes as marks, so none may ever be removed or renamed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::table::Table;
use crate::games::assets::asset;
use crate::games::shinobido::play::mission::written::Scene;
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::{Mission, Shinobido};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenCampaign {
    pub title: String,
    pub about: String,
    pub squad: String,
    pub chapters: Vec<Chapter>,
}

/// A written mission, with the scenes that the campaign adds to it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub mission: String,
    #[serde(default)]
    pub detours: Vec<Detour>,
    #[serde(default)]
    pub scenes: BTreeMap<String, Scene>,
}

/// One scene is set in the place of another, if the campaign has the marks for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detour {
    pub before: String,
    pub to: String,
    #[serde(default, rename = "if")]
    pub marks: Vec<String>,
    /// Of those marks. Without it, all are needed.
    at_least: Option<usize>,
    #[serde(default)]
    pub unless: Vec<String>,
}

pub static STORY: LazyLock<WrittenCampaign> = LazyLock::new(|| {
    asset(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/shinobido/campaign/campaign.toml")))
});

impl Table<Shinobido> {
    pub fn chapter(&self) -> Option<&'static Chapter> {
        STORY.chapters.get(self.campaign().filter(|campaign| campaign.is_written)?.missions as usize)
    }

    /// The scene that the campaign sets in the place of this one.
    pub fn detour_before(&self, scene: &str) -> Option<&'static str> {
        let marks = &self.campaign()?.marks;
        let held = |wanted: &[String]| wanted.iter().filter(|mark| marks.contains(mark)).count();
        let applies = |detour: &&Detour| {
            let is_due =
                held(&detour.marks) >= detour.at_least.unwrap_or(detour.marks.len()) && held(&detour.unless) == 0;
            detour.before == scene && is_due && !marks.contains(&detour.to)
        };
        self.chapter()?.detours.iter().find(applies).map(|detour| detour.to.as_str())
    }
}

/// A lobby that was closed has not used its chapter.
pub(super) fn chapter_after(last: &Table<Shinobido>) -> Option<&'static Chapter> {
    STORY.chapters.get(last.campaign()?.missions as usize + usize::from(last.has_started()))
}

/// Such as `ferry.success`. A mission that was ended early counts as failed.
pub(super) fn mark_of_the_outcome(last: &Table<Shinobido>) -> Option<String> {
    let outcome: &str = last.mission().map(Mission::outcome)?.unwrap_or(Outcome::Failure).into();
    Some(format!("{}.{outcome}", last.chapter()?.mission))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::shinobido::play::mission::plot::{OPENING, RESUME};
    use crate::games::shinobido::play::mission::written::with_id;

    #[test]
    fn every_scene_and_mark_that_the_story_names_exists() {
        let mut marks = Vec::new();
        for chapter in &STORY.chapters {
            let mission = with_id(&chapter.mission).unwrap();
            marks.extend(chapter.scenes.keys().cloned());
            let is_a_scene = |id: &str| chapter.scenes.contains_key(id) || mission.scenes.contains_key(id);
            for detour in &chapter.detours {
                assert!(detour.before == OPENING || is_a_scene(&detour.before), "{}", detour.before);
                assert!(chapter.scenes.contains_key(&detour.to), "{}", detour.to);
                assert!(detour.marks.iter().chain(&detour.unless).all(|mark| marks.contains(mark)), "{}", detour.to);
            }
            for (id, scene) in &chapter.scenes {
                assert!(scene.ways_on().into_iter().all(|next| next == RESUME || is_a_scene(next)), "{id}");
            }
            marks.extend(["success", "mixed", "failure"].map(|outcome| format!("{}.{outcome}", chapter.mission)));
        }
        insta::with_settings!({ snapshot_path => "../../../../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("campaign_marks", marks.join("\n"));
        });
    }
}

//! What a table keeps of a mission, beside its rules.

use serde::{Deserialize, Serialize};

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase};
use crate::core::text;
use crate::engine::rules::CharacterId;
use crate::engine::table::game::{Revert, revert_list};
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::rules::mission::SceneResult;

/// Where a written mission stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub(super) scene: String,
    /// How that scene has come out.
    pub(super) upshot: Option<SceneResult>,
    pub(super) awaited: Option<Awaited>,
    /// The whole squad has been down once. A second time ends the mission.
    pub(super) has_been_beaten: bool,
    /// How many scenes it has set.
    #[serde(default)]
    pub(super) length: usize,
    /// The scenes before which a campaign has made a detour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) detoured: Vec<String>,
    /// Those that a detour has interrupted, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) interrupted: Vec<String>,
}

/// The scene's latecomer, until they have come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Awaited {
    /// Its number.
    pub(super) battle: u32,
    pub(super) handicap: u8,
}

/// The last scene that a person set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnScene {
    pub number: u32,
    pub title: Option<Authored>,
}

/// What changes from turn to turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionTurns {
    /// The outcomes of a written mission's latest check that have been told.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) outcomes_told: Vec<OutcomeTold>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) plot: Option<Plot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OutcomeTold {
    pub check: u32,
    pub approach: usize,
    pub is_a_success: bool,
}

impl Revert for MissionTurns {
    fn revert(&mut self, before: &Self, after: &Self) {
        // Every field is named, so that a new one does not compile until it is taken out too.
        let Self { outcomes_told, plot } = self;
        revert_list(outcomes_told, &before.outcomes_told, &after.outcomes_told);
        if before.plot != after.plot {
            plot.clone_from(&before.plot);
        }
    }

    /// True if the plot has gone on from that change.
    fn has_built_on(&self, before: &Self, after: &Self) -> bool {
        before.plot != after.plot && after.plot != self.plot
    }
}

/// Which mission this is, and what its GM has written for its cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionTexts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Authored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub briefing: Option<Authored>,
    /// The id of the written mission that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_scene: Option<OwnScene>,
    /// Those who have changed sides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub turncoats: Vec<CharacterId>,
    /// The stakes of the latest checks, by the checks' numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) stakes: Vec<(u32, Authored)>,
}

impl MissionTexts {
    pub fn stakes_of(&self, check: u32) -> Option<&str> {
        self.stakes.iter().find(|(number, _)| *number == check).map(|(_, stakes)| stakes.text.as_str())
    }

    pub fn reword_stakes(&mut self, by: UserId, old: &str, new: Option<&str>) -> Result<(), Refusal> {
        let Some(place) = self.stakes.iter().rposition(|(_, stakes)| stakes.by == by && stakes.text == old) else {
            return Ok(());
        };
        match new {
            Some(new) => self.stakes[place].1.text = text::line(new, phrase!(field_stakes), text::DETAIL)?,
            None => drop(self.stakes.remove(place)),
        }
        Ok(())
    }

    /// The mission's, and its latest scene's.
    pub fn drop_titles(&mut self, is_gone: impl Fn(&Authored) -> bool) {
        for title in self.own_scene.iter_mut().map(|scene| &mut scene.title).chain([&mut self.title]) {
            title.take_if(|title| is_gone(title));
        }
    }

    pub fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        self.drop_titles(|title| is_erased(title.by));
        self.briefing.take_if(|briefing| is_erased(briefing.by));
        self.stakes.retain(|(_, stakes)| !is_erased(stakes.by));
    }
}

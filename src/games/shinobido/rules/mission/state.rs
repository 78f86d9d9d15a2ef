//! A mission in play, and what can be read from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OpenCheck, Secret};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::{Battle, Newcomer, Wound};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub(super) version: u32,
    pub(super) squad: Vec<Member>,
    /// The places of all the GM's characters who have come into it.
    pub(super) foes: Vec<CharacterId>,
    /// Those of them who were called off without fighting.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) sent_away: Vec<CharacterId>,
    pub(super) stage: MissionStage,
    pub(super) upshot: Option<SceneResult>,
    /// How many there have been of each.
    pub(super) scenes: u32,
    pub(super) checks: u32,
    pub(super) battles: u32,
    /// The latest few.
    pub(super) secrets: Vec<Secret>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub place: CharacterId,
    pub sheet: Newcomer,
    pub bruising: u8,
    pub lethal: u8,
    pub bravo: bool,
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionStage {
    /// With the checks that are yet to be rolled, the oldest first.
    Scene(Vec<OpenCheck>),
    /// With the GM's characters for the next battle, each by their place.
    #[serde(rename = "muster")]
    PreparingBattle(Vec<(CharacterId, Newcomer)>),
    Battle(Box<Battle>),
    Ended(Outcome),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, strum::VariantArray, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Success,
    Mixed,
    Failure,
}

/// How the latest check or battle went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneResult {
    pub went_well: bool,
    /// Where a check offered several, that of its best roll.
    pub approach: Option<usize>,
}

impl Member {
    pub(super) fn new(place: CharacterId, sheet: Newcomer) -> Self {
        Self { place, bruising: 0, lethal: sheet.lethal, bravo: false, has_left: false, sheet }
    }

    pub fn free_boxes(&self) -> u8 {
        self.sheet.attributes.health().saturating_sub(self.bruising + self.lethal)
    }

    pub(super) fn wound(&mut self, wound: Wound, count: u8) {
        match wound {
            Wound::Bruising => self.bruising += count,
            Wound::Lethal => self.lethal += count,
        }
    }

    pub fn is_fit(&self) -> bool {
        !self.has_left && self.free_boxes() > 0
    }
}

impl Mission {
    /// With those who have left. In a battle, each has the wounds that they have there.
    pub fn squad(&self) -> impl Iterator<Item = Member> {
        self.squad.iter().cloned().map(|member| match self.battle().and_then(|battle| battle.entered(member.place)) {
            Some(there) => Member { bruising: there.bruising, lethal: there.lethal, bravo: there.bravo, ..member },
            None => member,
        })
    }

    pub fn member(&self, place: CharacterId) -> Option<Member> {
        self.squad().find(|member| member.place == place)
    }

    /// The side on which the squad fights.
    pub fn side(&self) -> CharacterId {
        self.squad.first().map_or(CharacterId::FIRST, |first| first.place)
    }

    pub fn stage(&self) -> &MissionStage {
        &self.stage
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let MissionStage::Battle(battle) = &self.stage { Some(battle) } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let MissionStage::Ended(outcome) = self.stage { Some(outcome) } else { None }
    }

    pub fn is_preparing_a_battle(&self) -> bool {
        matches!(self.stage, MissionStage::PreparingBattle(_))
    }

    /// Those who would fight, if the prepared battle began now.
    pub fn ready_to_fight(&self) -> Vec<(CharacterId, Newcomer)> {
        let MissionStage::PreparingBattle(foes) = &self.stage else { return Vec::new() };
        let fit = self.squad.iter().filter(|member| member.is_fit());
        let squad = fit.map(|member| (member.place, Newcomer { lethal: member.lethal, ..member.sheet.clone() }));
        squad.chain(foes.iter().cloned()).collect()
    }

    pub fn upshot(&self) -> Option<SceneResult> {
        self.upshot
    }

    pub fn scenes(&self) -> u32 {
        self.scenes
    }

    pub fn battles(&self) -> u32 {
        self.battles
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn has_entered(&self, place: CharacterId) -> bool {
        self.foes.contains(&place) || self.squad.iter().any(|member| member.place == place)
    }

    pub fn has_sent_away(&self, place: CharacterId) -> bool {
        self.sent_away.contains(&place)
    }

    /// Whether anything has been set, asked or fought.
    pub fn has_begun(&self) -> bool {
        self.scenes + self.checks + self.battles > 0
    }

    /// One of the squad who has not left it.
    pub(super) fn present(&self, place: CharacterId) -> Result<&Member, Refusal> {
        let member = self.squad.iter().find(|member| member.place == place);
        let member = member.ok_or_else(|| refusal!(mission_not_in_squad))?;
        require!(!member.has_left, mission_has_left);
        Ok(member)
    }

    pub(super) fn member_mut(&mut self, place: CharacterId) -> &mut Member {
        self.squad.iter_mut().find(|member| member.place == place).expect("`check` allows only the squad")
    }
}

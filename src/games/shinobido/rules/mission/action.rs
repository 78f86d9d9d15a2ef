//! A mission's steps, and the events that they lead to.

use serde::{Deserialize, Serialize};

use super::{Attempt, Check, Outcome, Secret};
use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::{Attribute, Growth, Options, Roll, Wound};

/// All are the GM's, but `Roll`, `Grow` and `Leave`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionStep {
    Scene,
    Ask(Check),
    Roll(Attempt),
    /// Drops the open checks, or the battle that is being prepared.
    CallOff,
    Rest,
    /// Makes ready for a battle, which the GM's characters then join.
    #[serde(rename = "muster")]
    PrepareBattle,
    /// Sends away the GM's characters who were to fight.
    Dismiss,
    Engage(Options),
    Grow(Growth),
    Leave,
    End(Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionEvent {
    Briefed,
    Scene(u32),
    Asked {
        number: u32,
        check: Check,
    },
    /// `of` is how many approaches there were to choose from.
    Rolled {
        by: CharacterId,
        attempt: Attempt,
        of: usize,
        attribute: Attribute,
        roll: Roll,
        wound: Option<Wound>,
    },
    Settled {
        passed: bool,
        successes: usize,
        rolls: usize,
    },
    RolledInSecret(Secret),
    ChecksCalledOff,
    Rested,
    #[serde(rename = "mustered")]
    PreparationBegan,
    #[serde(rename = "muster_called_off")]
    PreparationCalledOff,
    /// `foes` are those who stand against the squad.
    Engaged {
        number: u32,
        foes: Vec<CharacterId>,
        options: Options,
    },
    /// With the lethal wounds that each of the squad now has.
    BattleOver(Vec<(CharacterId, u8)>),
    Joined(CharacterId),
    Left(CharacterId),
    Ended(Outcome),
}

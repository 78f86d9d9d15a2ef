//! The answers to a prompt.

use serde::{Deserialize, Serialize};

use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::{Action, Growth};

/// An answer to a prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// The GM's modifier, for an action that waits for it.
    Judge {
        whom: CharacterId,
        modifier: i8,
    },
    /// The GM's: what a written mission has next.
    Onward,

    /// The same, with a scene that the GM has rewritten.
    OnwardEdited,
    Act(Action),
    Change(Change),
}

/// What a player chooses for their shinobi as a campaign's mission begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Grow(Growth),
    /// In the place of an advance, every wound heals.
    Recover,
    NoScar,
    /// These three are a dying shinobi's fates.
    PullThrough,
    Retire,
    Die,
}

//! The answers to a prompt.

use serde::{Deserialize, Serialize};

use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::Action;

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

    Act(Action),
}

//! Standing orders, which answer an attack or a fall.

use serde::{Deserialize, Serialize};

use crate::games::shinobido::rules::{Action, Pending, Turn, policy};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Ward(Warding),
    Surge(Surging),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warding {
    Ask,
    Never,
    Advised,
    /// With this technique, whenever it can be paid for.
    With(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Surging {
    Ask,
    Always,
    Never,
}

impl Order {
    /// What it does at the present prompt, if it has a bearing on it.
    pub(super) fn answer(self, turn: Turn) -> Option<Action> {
        match (turn.pending(), self) {
            (Pending::Answer(_), Self::Ward(Warding::Advised)) => policy::sensible(turn),
            (Pending::Answer(_), Self::Ward(Warding::With(slot))) if turn.allows(&Action::Ward(slot)) => {
                Some(Action::Ward(slot))
            }
            (Pending::Answer(_), Self::Ward(Warding::Never | Warding::With(_))) => Some(Action::Accept),
            (Pending::Fall { .. }, Self::Surge(Surging::Never)) => Some(Action::Accept),
            (Pending::Fall { .. }, Self::Surge(Surging::Always)) => Some(Action::Surge),
            _ => None,
        }
    }
}

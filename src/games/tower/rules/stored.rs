//! Reading a stored climb. Up to format 3 it had one turn, whose fields stood among its own.

use serde::Deserialize;

use super::Style;
use super::state::{Fighter, Throne};
use super::together::Round;
use super::turn::{OpenTurn, Phase};
use super::{Climb, HouseRule, Outcome, TechniqueId};

#[derive(Deserialize)]
pub(super) struct StoredClimb {
    #[serde(default = "crate::engine::rules::first_version")]
    version: u32,
    house_rules: Vec<HouseRule>,
    #[serde(default)]
    style: Style,
    fighters: Vec<Fighter>,
    order: Vec<usize>,
    idle_turns: usize,
    throne: Throne,
    undead: Vec<(u8, usize)>,
    seen: Vec<TechniqueId>,
    #[serde(default)]
    turns: Vec<OpenTurn>,
    round: Option<Round>,
    outcome: Option<Outcome>,

    #[serde(default)]
    turn: usize,
    #[serde(default)]
    rolled_this_turn: bool,
    phase: Option<OnlyPhase>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OnlyPhase {
    Over { over: Outcome },
    Open(Phase),
}

impl From<StoredClimb> for Climb {
    fn from(stored: StoredClimb) -> Self {
        let StoredClimb {
            version, house_rules, style, fighters, order, idle_turns, throne, undead, seen, round, ..
        } = stored;
        let (turns, outcome) = match stored.phase {
            None => (stored.turns, stored.outcome),
            Some(OnlyPhase::Over { over }) => (Vec::new(), Some(over)),
            Some(OnlyPhase::Open(phase)) => {
                (vec![OpenTurn { rolled: stored.rolled_this_turn, ..OpenTurn::new(stored.turn, phase) }], None)
            }
        };
        Self { version, house_rules, style, fighters, order, turns, round, idle_turns, throne, undead, seen, outcome }
    }
}

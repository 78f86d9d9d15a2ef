//! What an answer does, and who answers when no person need.

use serde::{Deserialize, Serialize};

use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Action, Attack, Battle, policy};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// The GM's, for the roll of the present turn.
    pub modifier: i8,
}

pub fn modifier(table: &Table<Battle>) -> i8 {
    table.play.as_ref().map_or(0, |play| play.turn_state.modifier)
}

pub fn play(draft: &mut Draft<Battle>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
    // Whatever a button says, the modifier is the GM's.
    let modifier = std::mem::take(&mut draft.play_mut()?.turn_state.modifier);
    let action = match *chosen {
        Action::Attack(attack) => Action::Attack(Attack { modifier, ..attack }),
        Action::Stunt { attribute, specialty, .. } => Action::Stunt { attribute, specialty, modifier },
        _ => chosen.clone(),
    };
    draft.step(seat, &action)
}

pub fn automatic(table: &Table<Battle>, seat: Seat, played_by: PlayedBy) -> Option<(Action, Agent)> {
    let battle = table.rules()?;
    match played_by {
        PlayedBy::Person(_) => {
            let action = table.seating.orders(seat).iter().find_map(|order| order.answer(battle))?;
            Some((action, Agent::Orders))
        }
        PlayedBy::Leaving if battle.allows(&Action::Withdraw) => Some((Action::Withdraw, Agent::Bot)),
        _ => Some((policy::sensible(battle)?, Agent::Bot)),
    }
}

//! What an answer does, and who answers when no person need.

use serde::{Deserialize, Serialize};

use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::Agent;
use crate::engine::replay::revert_list;
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::{Play, Table};
use crate::games::shinobido::rules::{Action, Attack, Battle, Turn, policy};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// Up to format 3, the GM's modifier for whoever had the turn.
    #[serde(default, rename = "modifier")]
    modifier_of_the_turn: i8,
    /// The GM's, each for the roll of one shinobi's turn, by their place.
    #[serde(default, rename = "put_off", skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<(usize, i8)>,
    /// The techniques whose description has been told, each by its shinobi's place and its slot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) described: Vec<(usize, usize)>,
}

impl TurnState {
    pub(super) fn set_modifier(&mut self, place: usize, modifier: i8) {
        self.modifier_of_the_turn = 0;
        self.modifiers.retain(|(whose, _)| *whose != place);
        self.modifiers.extend((modifier != 0).then_some((place, modifier)));
    }

    /// Takes out the change from `before` to `after`.
    pub fn revert(&mut self, before: &Self, after: &Self) {
        revert_list(&mut self.modifiers, &before.modifiers, &after.modifiers);
        revert_list(&mut self.described, &before.described, &after.described);
    }

    pub(super) fn modifier(&self, place: usize) -> i8 {
        self.modifiers
            .iter()
            .find(|(whose, _)| *whose == place)
            .map_or(self.modifier_of_the_turn, |(_, modifier)| *modifier)
    }
}

pub fn modifier(table: &Table<Battle>, place: usize) -> i8 {
    table.play.as_ref().map_or(0, |play| play.turn_state.modifier(place))
}

impl Table<Battle> {
    /// The turn in which this seat is asked.
    pub fn turn_of(&self, seat: Seat) -> Option<Turn<'_>> {
        self.rules()?.turn_asking(seat)
    }
}

/// Another's charge or arrival may have changed the piles since a charge was chosen. It takes what is left.
pub(super) fn as_the_piles_stand(draw: &[u8], piles: &[u8]) -> Vec<u8> {
    piles.iter().enumerate().map(|(pile, left)| draw.get(pile).map_or(0, |wanted| *wanted.min(left))).collect()
}

pub fn play(draft: &mut Draft<Battle>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
    let Play { rules, turn_state, .. } = draft.play_mut()?;
    let actor = rules.turn_asking(seat).ok_or_else(|| refusal!(not_your_turn))?.actor().place;
    // Whatever a button says, the modifier is the GM's.
    let modifier = turn_state.modifier(actor);
    turn_state.set_modifier(actor, 0);
    let action = match *chosen {
        Action::Attack(attack) => Action::Attack(Attack { modifier, ..attack }),
        Action::Stunt { attribute, specialty, .. } => Action::Stunt { attribute, specialty, modifier },
        Action::Charge(ref draw) => {
            let left = as_the_piles_stand(draw, rules.piles());
            require!(left.iter().any(|amount| *amount > 0), shinobi_piles_emptied);
            Action::Charge(left)
        }
        _ => chosen.clone(),
    };
    draft.step(seat, &action)
}

pub fn automatic(table: &Table<Battle>, seat: Seat, played_by: PlayedBy) -> Option<(Action, Agent)> {
    let turn = table.turn_of(seat)?;
    match played_by {
        PlayedBy::Person(_) => {
            let action = table.seating.orders(seat).iter().find_map(|order| order.answer(turn))?;
            Some((action, Agent::Orders))
        }
        PlayedBy::Leaving if turn.allows(&Action::Withdraw) => Some((Action::Withdraw, Agent::Bot)),
        _ => Some((policy::sensible(turn)?, Agent::Bot)),
    }
}

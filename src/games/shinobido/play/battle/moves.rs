//! What a shinobi's answer does.

use super::judging;
use crate::core::refusal::{Refusal, require};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::games::shinobido::play::check::{SPECIALTY, specialty_slot};
use crate::games::shinobido::rules::{Action, Battle, MissionStep, Shinobido};

/// Another's charge or arrival may have changed the piles since a charge was chosen. It takes what is left.
pub(super) fn as_the_piles_stand(draw: &[u8], piles: &[u8]) -> Vec<u8> {
    piles.iter().enumerate().map(|(pile, left)| draw.get(pile).map_or(0, |wanted| *wanted.min(left))).collect()
}

pub fn act(context: &mut Context<Shinobido>, place: CharacterId, mut action: Action) -> Result<(), Refusal> {
    let seat = Seat::Character(place);
    match &mut action {
        Action::Charge(draw) => {
            *draw = as_the_piles_stand(draw, context.table().battle().map_or(&[], Battle::piles));
            require!(draw.iter().any(|amount| *amount > 0), shinobi_piles_emptied);
        }
        Action::Mission(MissionStep::Roll(attempt)) => {
            if let Some(typed) = context.take_field(SPECIALTY) {
                attempt.specialty = Some(specialty_slot(&context.table().cast[place].sheet, &typed)?);
            }
        }
        _ => {}
    }
    let turn = context.table().turn_of(seat);
    let is_quick = turn.is_some_and(|turn| turn.is_quick(&action));
    let actor = turn.map_or(place, |turn| turn.actor().place);
    // Whatever a button says, the modifier is the GM's.
    if let Some(modifier) = action.modifier_mut() {
        *modifier = context.table().modifier(actor);
        context.turn_state_mut()?.battle.emboldened.retain(|place| *place != actor);
    }
    if !is_quick {
        context.turn_state_mut()?.battle.set_modifier(actor, 0);
    }
    if judging::hold(context, place, &action)? {
        return Ok(());
    }
    step(context, seat, &action)
}

/// A step of the rules, which may leave an action that waits for the GM with nothing to do.
pub fn step(context: &mut Context<Shinobido>, by: Seat, action: &Action) -> Result<(), Refusal> {
    context.step(by, action)?;
    judging::drop_what_has_lapsed(context)
}

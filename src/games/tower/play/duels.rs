//! Keeping each duellist's gambit secret until all have chosen. It is in no step and no event before then.

use crate::core::refusal::{Refusal, refusal};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::games::tower::rules::{Action, Climb, Gambit, Gambits};

pub(super) fn choose(context: &mut Context<Climb>, seat: Seat, gambit: Gambit) -> Result<(), Refusal> {
    let fighter = seat.place().ok_or_else(|| refusal!(not_now))?;
    context.step(seat, &Action::Ready)?;
    context.turn_state_mut()?.gambits.push((fighter, gambit));
    Ok(())
}

/// An undone clash has shown every gambit in it, so those that the undo has restored are left to instinct.
pub(super) fn forget_what_was_shown(context: &mut Context<Climb>) -> Result<(), Refusal> {
    let of_a_clash = |action: &Action| if let Action::Clash(gambits) = action { Some(*gambits) } else { None };
    for shown in context.undone_actions().iter().filter_map(of_a_clash).collect::<Vec<_>>() {
        context.turn_state_mut()?.gambits.retain(|(fighter, _)| shown[*fighter].is_none());
    }
    Ok(())
}

/// Plays the exchange of each duel in which everyone is ready.
pub(super) fn clash(context: &mut Context<Climb>) -> Result<(), Refusal> {
    while let Some(duel) = context.table().rules().and_then(Climb::clash_due) {
        let duellists: Vec<CharacterId> = duel.fighters().collect();
        let mut gambits = Gambits::default();
        for (fighter, gambit) in context.turn_state_mut()?.gambits.extract_if(.., |(it, _)| duellists.contains(it)) {
            gambits[fighter] = Some(gambit);
        }
        context.step(Seat::Opposition, &Action::Clash(gambits))?;
    }
    Ok(())
}

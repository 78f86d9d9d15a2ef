//! What an event of the rules changes at the table: a scene falls due, a moment is offered, a tally grows.

use serde_json::json;

use super::memory;
use super::state::Foe;
use super::story::{PlayEvent, undescribed};
use crate::core::refusal::Refusal;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::moment::Moment;
use crate::games::tower::rules::{Ask, Climb, Combatant, Event, Outcome};

pub(super) fn react(context: &mut Context<Climb>, event: &Event) -> Result<(), Refusal> {
    if let Some(technique) = undescribed(context.table(), event) {
        context.turn_state_mut()?.described.push(technique);
    }
    match *event {
        Event::Rolled { .. } => context.turn_state_mut()?.exchanges += 1,
        Event::BrokeThrough { by: Combatant::Fighter(_), .. } => context.turn_state_mut()?.breakthroughs += 1,
        // A ghost who has let the rounds go by is called to the last duel.
        Event::WarlordFell(_) => {
            context.ask_again(|table, seat| table.turn_of(seat).is_some_and(|turn| turn.prompt().1 == Ask::Gift))
        }
        Event::Clashed { .. } => context.turn_state_mut()?.exchanges += 1,
        // Whoever is left is asked for an epilogue, in place of a gambit.
        Event::Yielded { .. } | Event::Conceded(_)
            if context.table().rules().is_some_and(|it| it.is_among_friends() && it.champion().is_some()) =>
        {
            context.ask_again(|_, _| true)
        }
        Event::Ended(Outcome::Reign(champion) | Outcome::Abdicate(champion)) => {
            if let Some(player) = context.table().seating.owner(champion) {
                context.remember_of(player, json!({"has_won": true}));
            }
        }
        Event::Met { foe, .. } => meet(context, foe)?,
        Event::Beaten { foe, by } => offer_fatality(context, Combatant::Fighter(by), foe)?,
        Event::Fell { fighter, by, dead, .. } => {
            offer_instead(context, Seat::Character(fighter), Moment::LastWords);
            if dead {
                offer_fatality(context, by, Combatant::Fighter(fighter))?;
            }
        }
        Event::Helped { fighter, .. } => offer_instead(context, Seat::Character(fighter), Moment::Meeting),
        _ => {}
    }
    Ok(())
}

fn offer_instead(context: &mut Context<Climb>, seat: Seat, moment: Moment) {
    context.story().withdraw_moments(seat);
    context.story().offer(seat, moment);
}

fn offer_fatality(context: &mut Context<Climb>, by: Combatant, foe: Combatant) -> Result<(), Refusal> {
    let winner = context.table().voice(by, foe.fighter().unwrap_or_default());
    context.story().post();
    context.offer_event(winner, Moment::Fatality, PlayEvent::Fatality { by, foe })
}

/// The name of a guard of ours is kept as they are met, so that a later release renames nobody in an old story.
fn meet(context: &mut Context<Climb>, who: Combatant) -> Result<(), Refusal> {
    let strand = context.story().strand();
    context.turn_state_mut()?.fight_mut(strand).scene_due = true;
    memory::note_guard(context, who);
    let table = context.table();
    let is_new = table.table_state.foes.iter().all(|foe| foe.who != who);
    match table.guard_as_written(who).map(|guard| (guard.name.clone(), guard.credit.author.is_some())) {
        Some((_, true)) => context.table_state_mut().variety.has_met_a_packs_guard = true,
        Some((name, false)) if is_new => context.table_state_mut().foes.push(Foe { who, name, named_by: None }),
        _ => {}
    }
    Ok(())
}

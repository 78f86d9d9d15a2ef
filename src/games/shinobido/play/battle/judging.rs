//! At a table that chooses it, a described action's dice wait for the GM's modifier.

use super::moves::step;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::journal::StoryEvent;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::{Action, MODIFIERS, Shinobido};

/// What the GM is offered.
pub const BONUSES: [i8; 5] = [0, 1, 2, 3, -1];

/// Whether this shinobi's dice wait for the GM, if their action is described.
pub fn waits_for_the_gm(table: &Table<Shinobido>, place: CharacterId) -> bool {
    let gm = table.seating.played_by(Seat::Gm).person();
    let player = table.seating.played_by(Seat::Character(place)).holder();
    table.table_state.battle.waits_for_the_gm && gm.is_some() && gm != player
}

fn check(table: &Table<Shinobido>, by: CharacterId, action: &Action) -> Result<(), Refusal> {
    table.rules().ok_or_else(|| refusal!(not_started))?.check(Seat::Character(by), action)
}

/// Holds a described action back for the GM's modifier. False if it need not wait.
pub(super) fn hold(context: &mut Context<Shinobido>, by: CharacterId, action: &Action) -> Result<bool, Refusal> {
    if action.clone().modifier_mut().is_none() || !waits_for_the_gm(context.table(), by) {
        return Ok(false);
    }
    let Some(words) = context.story().take_words(Seat::Character(by)) else { return Ok(false) };
    check(context.table(), by, action)?;
    context.turn_state_mut()?.battle.held.push((by, action.clone()));
    context.story().add(StoryEvent::Play(PlayEvent::Described { by, action: action.clone() }), Some(words));
    Ok(true)
}

/// The modifier adds to any that the GM had set before.
pub fn judge(context: &mut Context<Shinobido>, whom: CharacterId, modifier: i8) -> Result<(), Refusal> {
    require!(MODIFIERS.contains(&modifier), shinobi_bad_modifier);
    let held = &mut context.turn_state_mut()?.battle.held;
    let (_, mut action) = held.extract_if(.., |(place, _)| *place == whom).next().ok_or_else(|| refusal!(not_now))?;
    if let Some(total) = action.modifier_mut() {
        *total = (*total + modifier).clamp(*MODIFIERS.start(), *MODIFIERS.end());
    }
    context.story().add(StoryEvent::Play(PlayEvent::Judged { whom, modifier }), None);
    step(context, Seat::Character(whom), &action)
}

/// Another roll may have felled the target meanwhile, or ended the battle.
pub fn drop_what_has_lapsed(context: &mut Context<Shinobido>) -> Result<(), Refusal> {
    let table = context.table();
    let lapsed: Vec<CharacterId> =
        table.held().iter().filter(|(by, action)| check(table, *by, action).is_err()).map(|(by, _)| *by).collect();
    for by in lapsed {
        context.turn_state_mut()?.battle.held.retain(|(other, _)| *other != by);
        context.story().add(StoryEvent::Play(PlayEvent::Lapsed(by)), None);
        context.story().post();
    }
    Ok(())
}

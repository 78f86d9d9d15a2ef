//! The source's bonus for a good description: at a table that chooses it, the dice wait for the GM's modifier.

use super::PlayEvent;
use super::moves::step;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Action, MODIFIERS, Shinobido};

/// What the GM is offered.
pub const BONUSES: [i8; 5] = [0, 1, 2, 3, -1];

/// Whether this shinobi's dice wait for the GM, if their action is described.
pub fn waits_for_the_gm(table: &Table<Shinobido>, place: usize) -> bool {
    let gm = table.seating.played_by(Seat::Gm).person();
    let player = table.seating.played_by(Seat::Character(place)).holder();
    table.table_state.waits_for_the_gm && gm.is_some() && gm != player
}

/// False if the action need not wait.
pub(super) fn hold(draft: &mut Draft<Shinobido>, by: usize, action: &Action) -> Result<bool, Refusal> {
    if action.clone().modifier_mut().is_none() || !waits_for_the_gm(&draft.table, by) {
        return Ok(false);
    }
    let Some(words) = draft.take_words(Seat::Character(by)) else { return Ok(false) };
    let play = draft.play_mut()?;
    play.rules.check(Seat::Character(by), action)?;
    play.turn_state.held.push((by, action.clone()));
    draft.add_to_story(StoryEvent::Play(PlayEvent::Described { by, action: action.clone() }), Some(words));
    Ok(true)
}

/// The modifier adds to any that the GM had set before.
pub(super) fn judge(draft: &mut Draft<Shinobido>, whom: usize, modifier: i8) -> Result<(), Refusal> {
    require!(MODIFIERS.contains(&modifier), shinobi_bad_modifier);
    let held = &mut draft.play_mut()?.turn_state.held;
    let (_, mut action) = held.extract_if(.., |(place, _)| *place == whom).next().ok_or_else(|| refusal!(not_now))?;
    if let Some(total) = action.modifier_mut() {
        *total = (*total + modifier).clamp(*MODIFIERS.start(), *MODIFIERS.end());
    }
    draft.add_to_story(StoryEvent::Play(PlayEvent::Judged { whom, modifier }), None);
    step(draft, Seat::Character(whom), &action)
}

/// Another roll may have felled the target meanwhile, or ended the battle.
pub fn drop_what_has_lapsed(draft: &mut Draft<Shinobido>) -> Result<(), Refusal> {
    let play = draft.play_mut()?;
    let has_lapsed = |(by, action): &mut (usize, Action)| play.rules.check(Seat::Character(*by), action).is_err();
    let lapsed: Vec<_> = play.turn_state.held.extract_if(.., has_lapsed).collect();
    for (by, _) in lapsed {
        draft.add_to_story(StoryEvent::Play(PlayEvent::Lapsed(by)), None);
        draft.show(Show::Post);
    }
    Ok(())
}

//! Who is asked, what an answer does, and who answers when no person need.

use serde::{Deserialize, Serialize};

use super::check::{SPECIALTY, specialty_slot};
use super::judging;
use super::mission::{self, plot};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::games::shinobido::rules::{Action, Battle, MissionStep, Shinobido, Turn, policy};

/// An answer to a prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// The GM's modifier, for an action that waits for it.
    Judge { whom: usize, modifier: i8 },
    /// The GM's: what a written mission has next.
    Onward,
    /// Up to format 4 a plan held the action alone.
    #[serde(untagged)]
    Act(Action),
}

pub fn asked(table: &Table<Shinobido>) -> Vec<Seat> {
    let mut seats: Vec<Seat> = table.battle().into_iter().flat_map(Battle::turns).map(Turn::waiting).collect();
    seats.extend(mission::asked(table));
    let waits = |seat: Seat| table.held().iter().any(|(place, _)| seat == Seat::Character(*place));
    seats.retain(|seat| !waits(*seat) || table.seating.played_by(*seat) == PlayedBy::Leaving);
    let needs_the_gm = !table.held().is_empty() || plot::latecomer_due(table).is_some();
    if needs_the_gm && !seats.contains(&Seat::Gm) {
        seats.insert(0, Seat::Gm);
    }
    seats
}

/// Another's charge or arrival may have changed the piles since a charge was chosen. It takes what is left.
pub(super) fn as_the_piles_stand(draw: &[u8], piles: &[u8]) -> Vec<u8> {
    piles.iter().enumerate().map(|(pile, left)| draw.get(pile).map_or(0, |wanted| *wanted.min(left))).collect()
}

pub fn play(draft: &mut Draft<Shinobido>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
    match (chosen, seat) {
        (Move::Act(action), Seat::Character(place)) => act(draft, place, action.clone()),
        (&Move::Judge { whom, modifier }, Seat::Gm) => judging::judge(draft, whom, modifier),
        (Move::Onward, Seat::Gm) => plot::go_on(draft),
        _ => Err(refusal!(not_your_turn)),
    }
}

fn act(draft: &mut Draft<Shinobido>, place: usize, mut action: Action) -> Result<(), Refusal> {
    let seat = Seat::Character(place);
    match &mut action {
        Action::Charge(draw) => {
            *draw = as_the_piles_stand(draw, draft.table.battle().map_or(&[], Battle::piles));
            require!(draw.iter().any(|amount| *amount > 0), shinobi_piles_emptied);
        }
        Action::Mission(MissionStep::Roll(attempt)) => {
            if let Some(typed) = draft.take_field(SPECIALTY) {
                attempt.specialty = Some(specialty_slot(&draft.table.cast[place].sheet, &typed)?);
            }
        }
        _ => {}
    }
    let turn = draft.table.turn_of(seat);
    let is_quick = turn.is_some_and(|turn| turn.is_quick(&action));
    let actor = turn.map_or(place, |turn| turn.actor().place);
    // Whatever a button says, the modifier is the GM's.
    if let Some(modifier) = action.modifier_mut() {
        *modifier = draft.table.modifier(actor);
    }
    if !is_quick {
        draft.play_mut()?.turn_state.set_modifier(actor, 0);
    }
    if judging::hold(draft, place, &action)? {
        return Ok(());
    }
    step(draft, seat, &action)
}

/// A step of the rules, which may leave an action that waits for the GM with nothing to do.
pub(super) fn step(draft: &mut Draft<Shinobido>, by: Seat, action: &Action) -> Result<(), Refusal> {
    draft.step(by, action)?;
    judging::drop_what_has_lapsed(draft)
}

pub fn automatic(table: &Table<Shinobido>, seat: Seat, played_by: PlayedBy) -> Option<(Move, Agent)> {
    let Seat::Character(place) = seat else { return Some((for_the_gm(table, played_by)?, Agent::Bot)) };
    let Some(turn) = table.turn_of(seat) else {
        return Some((Move::Act(mission::automatic(table, place, played_by)?), Agent::Bot));
    };
    let (action, agent) = match played_by {
        PlayedBy::Person(_) => (table.seating.orders(seat).iter().find_map(|order| order.answer(turn))?, Agent::Orders),
        PlayedBy::Leaving if turn.allows(&Action::Withdraw) => (Action::Withdraw, Agent::Bot),
        _ => (policy::sensible(turn)?, Agent::Bot),
    };
    Some((Move::Act(action), agent))
}

fn for_the_gm(table: &Table<Shinobido>, played_by: PlayedBy) -> Option<Move> {
    match (table.held().first(), played_by) {
        _ if plot::latecomer_due(table).is_some() => Some(Move::Onward),
        (_, PlayedBy::Person(_)) => None,
        (Some((whom, _)), _) => Some(Move::Judge { whom: *whom, modifier: 0 }),
        (None, _) => table.written().map(|_| Move::Onward),
    }
}

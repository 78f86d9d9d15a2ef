//! Who is asked, and what an answer does.

use serde::{Deserialize, Serialize};

use super::scenes::{self, Room, Scene};
use super::{duels, guards, lineups, meetings, pace, preparing, saga};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::{Action, Ask, Climb, Gambit, Turn, advice};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Act(Action),
    /// The Tower sets the scene: in its own words, or with the bot's.
    Scene {
        own_words: bool,
    },
    /// With the scene that was written ahead for this floor.
    WrittenScene,
    /// All of one's dice that are left, in the advised order.
    Exchange,
    /// In secret. `Action::Ready` by itself trusts to instinct.
    Gambit(Gambit),
}

impl Table<Climb> {
    /// A scene or a lineup comes before whatever the rules ask.
    pub fn asked_in(&self, turn: Turn) -> Seat {
        let lining_up = lineups::whose_lineup(self, turn).zip(turn.fight()).map(|(role, fight)| fight[role].who);
        let (by_the_rules, _) = turn.prompt();
        self.voice(self.scene_due(turn).or(lining_up).unwrap_or(by_the_rules), turn.fighter())
    }

    /// The turn in which the table asks this seat.
    pub fn turn_of(&self, seat: Seat) -> Option<Turn<'_>> {
        self.rules()?.turns().find(|turn| self.asked_in(*turn) == seat)
    }
}

/// A ghost whose player has gone gives nothing.
pub fn asked(table: &Table<Climb>) -> Vec<Seat> {
    let has_gone =
        |turn: &Turn| turn.prompt().1 == Ask::Gift && table.seating.played_by(turn.waiting()) == PlayedBy::Leaving;
    table
        .rules()
        .into_iter()
        .flat_map(Climb::turns)
        .filter(|turn| !has_gone(turn))
        .map(|turn| table.asked_in(turn))
        .collect()
}

pub(super) fn turn_asking(table: &Table<Climb>, seat: Seat) -> Result<Turn<'_>, Refusal> {
    table.turn_of(seat).ok_or_else(|| refusal!(not_now))
}

pub fn play(context: &mut Context<Climb>, seat: Seat, chosen: Move) -> Result<(), Refusal> {
    let table = context.table();
    let turn = turn_asking(table, seat)?;
    let challenger = turn.fighter();
    let strand = turn.strand();
    let by_the_rules = turn.waiting();
    require!(table.scene_due(turn).is_some() == matches!(chosen, Move::Scene { .. } | Move::WrittenScene), not_now);
    if let Move::Act(_) = chosen {
        let (who, _) = turn.prompt();
        require!(table.voice(who, challenger) == seat, not_now);
    }

    match chosen {
        Move::Exchange => pace::note_choice(context, seat, Pace::Quick),
        Move::Act(Action::Put(_)) => pace::note_choice(context, seat, Pace::DieByDie),
        _ => {}
    }
    match chosen {
        Move::Scene { .. } => {
            let scene = Scene::take_from(context)?;
            scenes::set(context, seat, scene, Room::Told)?;
        }
        Move::WrittenScene => preparing::set_written_scene(context, seat)?,
        Move::Exchange => lineups::play_the_exchange(context, seat)?,
        Move::Gambit(gambit) => duels::choose(context, seat, gambit)?,
        Move::Act(action) => context.step(by_the_rules, &action)?,
    }
    if context.is_a_persons_move() {
        context.turn_state_mut()?.fight_mut(strand).last_mover = Some(seat);
    }
    lineups::drop_spent(context, challenger)?;
    settle(context)?;
    meetings::tell_new(context)
}

pub fn settle(context: &mut Context<Climb>) -> Result<(), Refusal> {
    guards::take_from_the_standing(context);
    duels::forget_what_was_shown(context)?;
    duels::clash(context)?;
    saga::post_stairs(context)
}

pub fn bots_move(table: &Table<Climb>, turn: Turn, is_leaving: bool) -> Option<Move> {
    Some(if is_leaving && turn.allows(&Action::Concede) {
        Move::Act(Action::Concede)
    } else if table.scene_due(turn).is_some() {
        Move::Scene { own_words: false }
    } else if lineups::whose_lineup(table, turn).is_some() {
        Move::Exchange
    } else {
        Move::Act(advice::advised(turn)?)
    })
}

/// What `/tower enter` means in the thread of a climb: the caller's next floor.
pub fn next_floor(table: &Table<Climb>, person: UserId) -> Result<Move, Refusal> {
    require!(table.seating.seats_of(person).next().is_some(), one_game_here);
    let mut own_turns = table.seating.seats_of(person).filter_map(|seat| table.turn_of(seat));
    require!(own_turns.all(|turn| turn.fight().is_none()), tower_finish_the_fight);
    Ok(Move::Act(Action::Climb))
}

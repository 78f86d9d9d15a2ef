//! Setting a table and taking seats at it, for every game alike.

use crate::core::durations::HOUR;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::{OpenRequest, StartMode};
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};

/// A new table's first commit, and the game's title.
pub fn open<G: Game>(mut draft: Draft<G>, request: &OpenRequest<G>) -> Result<(Draft<G>, String), Refusal> {
    draft.table.seating.began_in_lobby = request.mode == StartMode::Lobby;
    draft.table.tone = request.tone;
    draft.show(Show::Summons);
    let title = G::open(&mut draft, request)?;
    draft.finish()?;
    Ok((draft, title))
}

fn check_room<G: Game>(table: &Table<G>) -> Result<(), Refusal> {
    table.check_not_over()?;
    if let Some(rules) = table.rules() {
        rules.check_latecomer()?;
    }
    G::check_room(table)
}

pub fn check_can_join<G: Game>(table: &Table<G>, person: UserId) -> Result<(), Refusal> {
    table.check_not_over()?;
    if let Some(place) = table.played_as_a_player(person) {
        return Err(refusal!(already_joined, name = table.name(Seat::Character(place))));
    }
    if let Some(place) = table.brought_by(person) {
        return Err(refusal!(already_played, name = table.name(Seat::Character(place))));
    }
    check_room(table)
}

pub(super) fn right_to_leave<G: Game>(table: &Table<G>) -> Result<Right, Refusal> {
    table.check_in_lobby()?;
    let mut people = table.seating.players();
    people.extend(table.seating.host);
    Ok(Right::OneOf { people, otherwise: refusal!(not_at_table) })
}

impl<G: Game> Draft<G> {
    /// Adds a character to the cast; and, if the game has begun, brings them in.
    pub fn admit(
        &mut self,
        played_by: PlayedBy,
        copy_of: Option<&SavedSheet<G>>,
        character: impl FnOnce(&mut Table<G>) -> Result<G::Character, Refusal>,
    ) -> Result<(), Refusal> {
        let table = &mut self.table;
        check_room(table)?;
        let place = table.cast.len();
        let character = character(table)?;
        table.cast.push(character);
        let seat = table.seating.seat_mut(Seat::Character(place));
        seat.played_by = played_by;
        seat.sheet = copy_of.map(|saved| (saved.id, saved.owner));
        if table.has_started() {
            self.entry.body.is_move |= self.is_a_persons_move();
            G::arrive(self, place)?;
        }
        Ok(())
    }

    /// Seats a copy of a player's sheet.
    pub fn join(&mut self, saved: &SavedSheet<G>, setup: &G::Setup) -> Result<(), Refusal> {
        check_can_join(&self.table, saved.owner)?;
        saved.sheet.check_players_own()?;
        if !self.table.has_started() {
            self.table.stand_up(saved.owner);
        }
        self.admit(PlayedBy::Person(saved.owner), Some(saved), |table| G::character(table, saved, setup))
    }

    /// In place of any character that this person has brought.
    pub fn take_foes_seat(&mut self, person: UserId) -> Result<(), Refusal> {
        self.table.check_in_lobby()?;
        if let Some(holder) = self.table.seating.played_by(G::FOES_SEAT).holder() {
            return Err(refusal!(seat_taken, person = holder));
        }
        self.table.stand_up(person);
        self.table.seating.seat_mut(G::FOES_SEAT).played_by = PlayedBy::Person(person);
        Ok(())
    }

    /// The lobby's copy of a sheet rests with it.
    pub(super) fn rest(&mut self, sheet: SheetId) -> Result<(), Refusal> {
        self.table.check_in_lobby()?;
        for (place, character) in self.table.cast.iter_mut().enumerate() {
            if self.table.seating.sheet(place) == Some(sheet) {
                G::rest(character);
            }
        }
        self.show_nothing();
        Ok(())
    }

    pub(super) fn set_time_limit(&mut self, hours: Option<u16>) {
        self.table.prompts.timing.time_limit = hours.map(|hours| i64::from(hours.max(1)) * HOUR);
    }

    /// A host who leaves hands the lobby on; the last one out closes it.
    pub(super) fn leave(&mut self, person: UserId) {
        self.table.stand_up(person);
        let seating = &mut self.table.seating;
        seating.vacate(Seat::Gm, person);
        for foe in seating.playing_seats(person) {
            seating.seat_mut(foe).hand_to(PlayedBy::Bot);
        }
        if seating.host == Some(person) {
            seating.host = seating.all().iter().find_map(|state| state.played_by.holder());
            seating.host_seen_at = self.now;
            self.cut_short = seating.host.is_none();
        }
    }
}

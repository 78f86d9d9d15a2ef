//! Who sits where: joining, leaving, and seats that change hands.

use super::Playable;
use super::context::Context;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};

fn check_room<G: Playable>(table: &Table<G>) -> Result<(), Refusal> {
    table.check_not_over()?;
    if let Some(rules) = table.rules() {
        rules.check_latecomer()?;
    }
    G::check_room(table)
}

/// In a lobby, someone who has joined may bring another character in the place of their first.
pub fn check_can_join<G: Playable>(table: &Table<G>, person: UserId) -> Result<(), Refusal> {
    table.check_not_over()?;
    let still_plays = |place: &CharacterId| !G::is_foe(&table.cast[*place]) && !G::is_retired(table, *place);
    if let Some(place) = table.played_as_a_player(person).filter(still_plays) {
        require!(!table.has_started(), already_joined, name = table.name(Seat::Character(place)));
        return Ok(());
    }
    if let Some(place) = table.entered().filter(still_plays).find(|place| table.seating.owner(*place) == Some(person)) {
        return Err(refusal!(already_played, name = table.name(Seat::Character(place))));
    }
    check_room(table)
}

impl<G: Playable> Context<'_, G> {
    /// Adds a character to the cast; and, if the game has begun, brings them in.
    pub fn admit(
        &mut self,
        played_by: PlayedBy,
        copy_of: Option<&SavedSheet<G>>,
        character: impl FnOnce(&mut Self) -> Result<G::Character, Refusal>,
    ) -> Result<(), Refusal> {
        check_room(self.table())?;
        let character = character(self)?;
        let table = &mut self.draft.table;
        let place = table.cast.next_id();
        table.cast.push(character);
        let seat = table.seating.seat_mut(Seat::Character(place));
        seat.played_by = played_by;
        seat.sheet = copy_of.map(|saved| (saved.id, saved.owner));
        if table.has_started() {
            self.draft.entry.body.is_move |= self.draft.is_a_persons_move();
            G::arrive(self, place)?;
        }
        Ok(())
    }

    /// Seats a copy of a player's sheet.
    pub fn join(&mut self, saved: &SavedSheet<G>, setup: &G::Setup) -> Result<(), Refusal> {
        check_can_join(&self.draft.table, saved.owner)?;
        saved.sheet.check_players_own()?;
        let table = &mut self.draft.table;
        let replaced = table.played_as_a_player(saved.owner).map(|place| table.cast[place].clone());
        if !table.has_started() {
            table.stand_up(saved.owner);
        }
        self.admit(PlayedBy::Person(saved.owner), Some(saved), |context| G::character(context, saved, setup, replaced))
    }

    /// In place of any character that this person has brought.
    pub fn take_foes_seat(&mut self, person: UserId) -> Result<(), Refusal> {
        self.draft.table.check_in_lobby()?;
        if let Some(holder) = self.draft.table.seating.played_by(G::FOES_SEAT).holder() {
            return Err(refusal!(seat_taken, person = holder));
        }
        self.draft.table.stand_up(person);
        self.draft.table.seating.seat_mut(G::FOES_SEAT).played_by = PlayedBy::Person(person);
        Ok(())
    }

    /// Takes a character out of the lobby. Those after them in the cast move up.
    pub fn remove_character(&mut self, place: CharacterId) {
        self.draft.table.remove_character(place);
    }

    /// Gives up a seat, if this person holds it.
    pub fn vacate(&mut self, seat: Seat, person: UserId) {
        self.draft.table.seating.vacate(seat, person);
    }

    /// Gives a seat to a new player, who starts with no orders.
    pub fn reseat(&mut self, seat: Seat, played_by: PlayedBy) {
        self.draft.table.seating.seat_mut(seat).hand_to(played_by);
        self.draft.table.prompts.moves_alone = 0;
    }

    /// The bot plays this character until the rules let them quit.
    pub fn let_go(&mut self, place: CharacterId) {
        let seat = Seat::Character(place);
        let player = self.draft.table.seating.played_by(seat).holder();
        self.reseat(seat, PlayedBy::Leaving);
        if !self.draft.table.asked_seats().contains(&seat) {
            self.draft.note(Note::Leaving(seat));
        }
        self.pass_on_hosting(player);
        self.draft.show(Show::Post);
    }

    /// If the one who has `left` was the host and has no other seat, their part goes to another player.
    pub fn pass_on_hosting(&mut self, left: Option<UserId>) {
        let seating = &mut self.draft.table.seating;
        let has_gone = left == seating.host && left.is_some_and(|host| seating.seats_of(host).next().is_none());
        if has_gone && let Some(next) = seating.all().iter().find_map(|state| state.played_by.holder()) {
            seating.host = Some(next);
            seating.host_seen_at = self.draft.now;
            self.draft.entry.subject = Some(next);
            self.draft.note(Note::NewHost);
        }
    }

    /// Gives the GM's seat to a person, or with none to the bot. The foes that went with it go too.
    pub fn change_gm(&mut self, to: Option<UserId>) {
        let last = self.draft.table.seating.played_by(Seat::Gm).holder();
        self.draft.hands_to_the_bot |= to.is_none();
        let played_by = to.map_or(PlayedBy::Bot, PlayedBy::Person);
        let foes =
            self.draft.table.cast.ids().filter(|place| G::is_foe(&self.draft.table.cast[*place])).map(Seat::Character);
        let mut seats: Vec<Seat> =
            foes.filter(|foe| self.draft.table.seating.played_by(*foe).holder() == last).collect();
        seats.insert(0, Seat::Gm);
        for seat in seats {
            let is_in_the_game = seat.place().is_none_or(|place| self.draft.table.has_entered(place));
            self.reseat(seat, if is_in_the_game { played_by } else { PlayedBy::Bot });
        }
        self.draft.entry.subject = to;
        self.draft.note(Note::Handed { seat: Seat::Gm, to_bot: to.is_none() });
        self.draft.show(Show::Post);
    }
}

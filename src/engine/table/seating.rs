//! Who is at a table, and who plays each seat.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::core::durations::Time;
use crate::core::ids::{SheetId, UserId};
use crate::engine::rules::{CharacterId, Seat};

/// `O` is the game's type of standing order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating<O> {
    pub host: Option<UserId>,
    pub host_seen_at: Time,
    #[serde(rename = "open")]
    pub began_in_lobby: bool,
    /// A seat that is not listed is the bot's.
    #[serde(rename = "chairs")]
    seats: Vec<SeatState<O>>,
    /// Everyone whose id or prose this game holds.
    people: Vec<UserId>,
    /// The sheets that a GM has spoken as, and the pictures that they have shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub voices: Vec<SheetId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatState<O> {
    pub seat: Seat,
    #[serde(rename = "hands")]
    pub played_by: PlayedBy,
    /// The sheet that was copied, and whose it is. They stay when someone else takes the seat.
    pub sheet: Option<(SheetId, UserId)>,
    pub orders: Vec<O>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedBy {
    Person(UserId),
    /// The bot, until this person takes the seat back.
    Autopilot(UserId),
    Bot,
    /// The bot, until the rules let the character quit.
    Leaving,
}

impl PlayedBy {
    /// Whose seat it is, even on autopilot.
    pub fn holder(self) -> Option<UserId> {
        match self {
            Self::Person(holder) | Self::Autopilot(holder) => Some(holder),
            Self::Bot | Self::Leaving => None,
        }
    }

    /// Who makes its moves, unless the bot does.
    pub fn person(self) -> Option<UserId> {
        match self {
            Self::Person(person) => Some(person),
            Self::Autopilot(_) | Self::Bot | Self::Leaving => None,
        }
    }
}

impl<O: Clone> SeatState<O> {
    /// A seat holds one order of each variant at most.
    pub fn give_order(&mut self, order: &O) {
        self.orders.retain(|given| discriminant(given) != discriminant(order));
        self.orders.push(order.clone());
    }

    /// The new player starts with no orders.
    pub fn hand_to(&mut self, played_by: PlayedBy) {
        self.played_by = played_by;
        self.orders.clear();
    }
}

impl<O> Seating<O> {
    pub(super) fn hosted_by(host: UserId) -> Self {
        Self {
            host: Some(host),
            host_seen_at: 0,
            began_in_lobby: false,
            seats: Vec::new(),
            people: Vec::new(),
            voices: Vec::new(),
        }
    }

    /// Whoever holds the GM's seat, or else the host.
    pub fn gm(&self) -> Option<UserId> {
        self.played_by(Seat::Gm).holder().or(self.host)
    }

    pub fn has_a_seated_gm(&self) -> bool {
        self.played_by(Seat::Gm).holder().is_some()
    }

    pub fn all(&self) -> &[SeatState<O>] {
        &self.seats
    }

    /// One character's foes go with the opposition, until they are taken over.
    pub fn standing_for(&self, seat: Seat) -> Seat {
        let is_listed = self.seats.iter().any(|state| state.seat == seat);
        if matches!(seat, Seat::FoesOf(_)) && !is_listed { Seat::Opposition } else { seat }
    }

    fn seat(&self, seat: Seat) -> Option<&SeatState<O>> {
        let seat = self.standing_for(seat);
        self.seats.iter().find(|state| state.seat == seat)
    }

    /// Lists the seat, if it was not.
    pub fn seat_mut(&mut self, seat: Seat) -> &mut SeatState<O> {
        let place = self.seats.iter().position(|state| state.seat == seat).unwrap_or(self.seats.len());
        if place == self.seats.len() {
            let played_by = PlayedBy::Bot;
            self.seats.push(SeatState { seat, played_by, sheet: None, orders: Vec::new() });
        }
        &mut self.seats[place]
    }

    pub fn played_by(&self, seat: Seat) -> PlayedBy {
        self.seat(seat).map_or(PlayedBy::Bot, |state| state.played_by)
    }

    pub fn orders(&self, seat: Seat) -> &[O] {
        self.seat(seat).map_or(&[], |state| &state.orders)
    }

    /// The stored sheet that this character is a copy of.
    pub fn sheet(&self, place: CharacterId) -> Option<SheetId> {
        self.seat(Seat::Character(place))?.sheet.map(|(sheet, _)| sheet)
    }

    /// All whose portraits the story may show.
    pub fn sheets(&self) -> Vec<SheetId> {
        let copied = self.seats.iter().filter_map(|state| state.sheet).map(|(sheet, _)| sheet);
        copied.chain(self.voices.iter().copied()).collect()
    }

    /// The owner of the sheet that this character is a copy of.
    pub fn owner(&self, place: CharacterId) -> Option<UserId> {
        self.seat(Seat::Character(place))?.sheet.map(|(_, owner)| owner)
    }

    /// The place in the cast of the first copy of this sheet.
    pub fn place_of(&self, sheet: SheetId) -> Option<CharacterId> {
        let copy = self.seats.iter().find(|state| state.sheet.is_some_and(|(id, _)| id == sheet));
        copy?.seat.place()
    }

    pub fn seats_of(&self, person: UserId) -> impl Iterator<Item = Seat> {
        self.seats.iter().filter(move |state| state.played_by.holder() == Some(person)).map(|state| state.seat)
    }

    /// The seats in which this person makes moves.
    pub fn playing_seats(&self, person: UserId) -> Vec<Seat> {
        self.seats_of(person).filter(|seat| *seat != Seat::Gm).collect()
    }

    /// The place in the cast of the first character that this person plays.
    pub fn character_of(&self, person: UserId) -> Option<CharacterId> {
        self.seats_of(person).find_map(Seat::place)
    }

    /// Everyone who holds a seat, once each.
    pub fn players(&self) -> Vec<UserId> {
        let mut players: Vec<_> = self.seats.iter().filter_map(|state| state.played_by.holder()).collect();
        players.sort();
        players.dedup();
        players
    }

    pub fn is_at_table(&self, person: UserId) -> bool {
        self.gm() == Some(person) || self.seats_of(person).next().is_some()
    }

    pub fn has_seat_played_by(&self, played_by: PlayedBy) -> bool {
        self.seats.iter().any(|state| state.played_by == played_by)
    }

    /// Puts `new` in the place of `old` in every seat that makes moves. Returns whether there was such a seat.
    pub fn replace(&mut self, old: PlayedBy, new: PlayedBy) -> bool {
        let mut found = false;
        for state in self.seats.iter_mut().filter(|state| state.played_by == old && state.seat != Seat::Gm) {
            state.played_by = new;
            found = true;
        }
        found
    }

    pub fn people(&self) -> &[UserId] {
        &self.people
    }

    /// Notes that the game holds something of this person's, so that erasing them finds it.
    pub fn remember(&mut self, person: UserId) {
        if !self.people.contains(&person) {
            self.people.push(person);
        }
    }

    pub fn forget(&mut self, person: UserId) {
        self.people.retain(|other| *other != person);
    }

    pub(super) fn remove_character(&mut self, place: CharacterId) {
        self.seats.retain(|state| state.seat != Seat::Character(place));
        for state in &mut self.seats {
            if let Seat::Character(later) = &mut state.seat
                && *later > place
            {
                later.0 -= 1;
            }
        }
    }

    /// Leaves a seat to the bot, if this person holds it.
    pub fn vacate(&mut self, seat: Seat, person: UserId) {
        self.seats.retain(|state| state.seat != seat || state.played_by.holder() != Some(person));
    }
}

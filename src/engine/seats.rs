//! What players decide for their own seats: the autopilot, standing orders and pausing.

use super::draft::Draft;
use super::game::Game;
use super::journal::Note;
use super::rules::Seat;
use super::table::{PlayedBy, Table};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};

impl<G: Game> Table<G> {
    pub fn on_autopilot(&self, user: UserId) -> bool {
        self.seat_states.iter().any(|state| state.played_by == PlayedBy::Autopilot(user))
    }

    pub fn check_playing(&self) -> Result<(), Refusal> {
        require!(!self.is_over(), game_over);
        require!(self.play.is_some(), not_started);
        Ok(())
    }

    /// The seats in which this person makes moves.
    pub fn playing_seats(&self, user: UserId) -> Result<Vec<Seat>, Refusal> {
        self.check_playing()?;
        let seats: Vec<_> = self.seats_of(user).filter(|seat| *seat != Seat::Gm).collect();
        require!(!seats.is_empty(), no_seat);
        Ok(seats)
    }
}

impl<G: Game> Draft<G> {
    pub fn set_autopilot(&mut self, user: UserId, on: bool) -> Result<(), Refusal> {
        let played_by = if on { PlayedBy::Autopilot(user) } else { PlayedBy::Person(user) };
        for seat in self.table.playing_seats(user)? {
            if std::mem::replace(&mut self.table.seat_mut(seat).played_by, played_by) != played_by {
                self.note(Note::Autopilot { seat, on });
            }
        }
        self.table.waiting.steps_alone = 0;
        // Handing a seat over means "play on". Taking one back says nothing about a pause.
        if on { self.set_paused(false) } else { Ok(()) }
    }

    pub fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        self.table.check_playing()?;
        let waiting = &mut self.table.waiting;
        if std::mem::replace(&mut waiting.paused, paused) != paused {
            waiting.steps_alone = 0;
            waiting.restart(self.now);
            self.note(Note::Paused(paused));
        }
        Ok(())
    }

    pub fn give_order(&mut self, user: UserId, order: &G::Order) -> Result<(), Refusal> {
        for seat in self.table.playing_seats(user)? {
            if G::orders(&self.table, seat).iter().flatten().any(|offered| offered == order) {
                self.table.seat_mut(seat).give_order(order);
            }
        }
        Ok(())
    }
}

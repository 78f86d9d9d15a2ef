//! What the GM can do to a game. Each act is a note in the journal, and so is in the thread and the record.

use super::draft::Draft;
use super::game::Game;
use super::journal::{Note, Show};
use super::rules::Seat;
use super::table::{Caveat, PlayedBy, Table};
use crate::core::ids::{Caller, UserId};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::service::Service;

/// What may make a caller the GM: the server's role for it, or their place at a table.
#[derive(Clone, Copy)]
pub struct Authority {
    user: UserId,
    by_role: bool,
}

impl Authority {
    pub fn is_gm_of<G: Game>(self, table: &Table<G>) -> bool {
        self.by_role || table.gm() == Some(self.user)
    }
}

impl Service {
    pub async fn authority(&self, caller: &Caller) -> crate::service::Result<Authority> {
        let by_role = !caller.roles.is_empty()
            && self.server_settings(caller.server).await?.gm_role.is_some_and(|role| caller.roles.contains(&role));
        Ok(Authority { user: caller.user, by_role })
    }
}

impl<G: Game> Table<G> {
    /// The seats in which moves are made.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..G::entered(self)).map(Seat::Character).chain(Some(G::FOES_SEAT).filter(|seat| *seat != Seat::Gm))
    }

    /// The seat of this name; or, with none, the one that is asked.
    pub fn seat_called(&self, name: Option<&str>) -> Result<Seat, Refusal> {
        let Some(name) = name else { return self.asked().ok_or_else(|| refusal!(gm_which_seat)) };
        let found = self.seats().find(|seat| text::fold(self.name(*seat)) == text::fold(name));
        found.ok_or_else(|| refusal!(unknown_character, name = text::shorten(name, 64)))
    }
}

impl<G: Game> Draft<G> {
    fn announce(&mut self, note: Note) {
        self.note(note);
        self.show(Show::Post);
    }

    pub fn nudge(&mut self) -> Result<(), Refusal> {
        require!(self.table.awaited().is_some(), move_of_the_bot);
        self.note(Note::Nudged);
        self.show(Show::Summons);
        Ok(())
    }

    fn reseat(&mut self, seat: Seat, played_by: PlayedBy) {
        let state = self.table.seat_mut(seat);
        (state.played_by, state.orders, state.offered_orders) = (played_by, Vec::new(), false);
        self.table.undo.request = None;
        self.table.waiting.steps_alone = 0;
    }

    /// To a person, or to the bot.
    pub fn hand_over(&mut self, seat: Seat, to: Option<UserId>) -> Result<(), Refusal> {
        self.table.check_playing()?;
        self.reseat(seat, to.map_or(PlayedBy::Bot, PlayedBy::Person));
        if to.is_none() && seat != G::FOES_SEAT {
            self.table.mark(Caveat::Autopilot);
        }
        self.entry.subject = to;
        self.announce(Note::Handed { seat, to_bot: to.is_none() });
        Ok(())
    }

    /// The rules have no step for being removed, so the bot plays the character until they can quit.
    pub fn remove(&mut self, seat: Seat) {
        match seat {
            Seat::Character(place) if self.table.play.is_none() => {
                self.table.unseat(place);
                return self.announce(Note::RemovedFromLobby);
            }
            Seat::Character(_) => self.reseat(seat, PlayedBy::Leaving),
            _ => self.reseat(seat, PlayedBy::Bot),
        }
        self.announce(if seat == G::FOES_SEAT { Note::Handed { seat, to_bot: true } } else { Note::Removed(seat) });
    }

    pub fn correct(&mut self, seat: Seat, what: &str, value: i64) -> Result<(), Refusal> {
        self.table.check_playing()?;
        self.announce(Note::Corrected);
        // The rules say what the range is.
        self.step(Seat::Gm, &G::correction(seat, what, u8::try_from(value).unwrap_or(u8::MAX))?)?;
        self.table.mark(Caveat::Correction);
        self.entry.body.is_move = true;
        self.renew_prompt();
        Ok(())
    }

    pub fn appoint(&mut self, person: UserId) {
        self.table.seat_mut(Seat::Gm).played_by = PlayedBy::Person(person);
        self.entry.subject = Some(person);
        self.announce(Note::Appointed);
    }
}

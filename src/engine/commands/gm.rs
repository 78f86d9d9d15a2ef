//! What the GM can do to a game. Each act is a note in the journal, and so is in the thread and the record.

use super::Rejection;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, Show};
use crate::engine::rules::Seat;
use crate::engine::table::fairness::Caveat;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::{Table, gate};
use crate::ui::codec::{fields, tags};
use crate::ui::control::PromptRef;

pub enum GmCommand {
    Nudge,
    /// To a person, or with none to the bot.
    HandOver {
        seat: WhichSeat,
        to: Option<UserId>,
    },
    Remove(WhichSeat),
    /// `what` is the value's name in scripts.
    Correct {
        seat: WhichSeat,
        what: &'static str,
        value: i64,
    },
    Appoint(UserId),
}

pub enum WhichSeat {
    Named(String),
    /// The one that was asked when the GM looked.
    Asked(PromptRef),
    Shown(ShownSeat),
}

/// A seat as a button holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownSeat {
    pub seat: Seat,
    /// In a lobby places shift as people leave, so there it holds for this version of the table alone.
    pub lobby_version: Option<u64>,
}
fields!(ShownSeat { seat, lobby_version });

tags!(Seat {
    0 => Character(place),
    1 => Opposition,
    2 => Gm,
    3 => FoesOf(place),
});

impl ShownSeat {
    pub fn of<G: Game>(table: &Table<G>, seat: Seat) -> Self {
        Self { seat, lobby_version: (!table.has_started()).then(|| table.version()) }
    }

    /// `saved` is the table's last saved version.
    pub fn find<G: Game>(self, table: &Table<G>, saved: u64) -> Result<Seat, Rejection> {
        let is_current = self.lobby_version.is_none_or(|version| version == saved);
        let seat = table.seats_for_the_gm().find(|seat| is_current && *seat == self.seat);
        seat.ok_or(Rejection::Stale { undone: false })
    }
}

impl WhichSeat {
    pub fn find<G: Game>(&self, table: &Table<G>) -> Result<Seat, Rejection> {
        let found = match self {
            Self::Named(name) => {
                // A game of format 1 may have two names that differ only invisibly.
                let exact = table.seats().find(|seat| table.name(*seat) == name);
                let seat = exact.or_else(|| table.seats().find(|seat| text::same_name(table.name(*seat), name)));
                seat.ok_or_else(|| refusal!(unknown_character, name = text::echo(name)))
            }
            Self::Asked(seen) => {
                gate::check_up_to_date(table, *seen)?;
                match table.asked_seats()[..] {
                    [only] => Ok(only),
                    _ => Err(refusal!(gm_which_seat)),
                }
            }
            // A draft's table has its next version already.
            Self::Shown(shown) => return shown.find(table, table.version() - 1),
        };
        Ok(found?)
    }
}

impl<G: Game> Draft<G> {
    pub(super) fn as_gm(&mut self, command: &GmCommand) -> Result<(), Rejection> {
        match command {
            GmCommand::Nudge => self.nudge()?,
            GmCommand::HandOver { seat, to } => self.hand_over(seat.find(&self.table)?, *to)?,
            GmCommand::Remove(seat) => self.remove(seat.find(&self.table)?),
            GmCommand::Correct { seat, what, value } => self.correct(seat.find(&self.table)?, what, *value)?,
            GmCommand::Appoint(person) => self.appoint(*person),
        }
        self.show(Show::Post);
        Ok(())
    }

    fn nudge(&mut self) -> Result<(), Refusal> {
        require!(!self.table.awaited().is_empty(), move_of_the_bot);
        self.note(Note::Nudged);
        self.call_voters();
        self.call_everyone();
        Ok(())
    }

    fn reseat(&mut self, seat: Seat, played_by: PlayedBy) {
        self.table.seating.seat_mut(seat).hand_to(played_by);
        self.table.prompts.moves_alone = 0;
    }

    fn hand_over(&mut self, seat: Seat, to: Option<UserId>) -> Result<(), Refusal> {
        self.table.check_playing()?;
        self.reseat(seat, to.map_or(PlayedBy::Bot, PlayedBy::Person));
        let is_a_players_character = seat.place().is_some_and(|place| !G::is_foe(&self.table.cast[place]));
        if to.is_none() && is_a_players_character {
            self.table.fairness.add_caveat(Caveat::Autopilot);
        }
        self.entry.subject = to;
        self.note(Note::Handed { seat, to_bot: to.is_none() });
        Ok(())
    }

    fn remove(&mut self, seat: Seat) {
        match seat {
            Seat::Character(place) if !self.table.has_started() => {
                self.table.remove_character(place);
                self.note(Note::RemovedFromLobby);
            }
            // The rules have no step for being removed, so the bot plays the character until they can quit.
            Seat::Character(_) => {
                let player = self.table.seating.played_by(seat).holder();
                self.reseat(seat, PlayedBy::Leaving);
                self.note(Note::Removed(seat));
                // A host who is the GM stays the GM without a character.
                self.pass_on_hosting(player.filter(|player| Some(*player) != self.author()));
            }
            Seat::Opposition | Seat::Gm | Seat::FoesOf(_) => {
                self.reseat(seat, PlayedBy::Bot);
                self.note(Note::Handed { seat, to_bot: true });
            }
        }
    }

    fn correct(&mut self, seat: Seat, what: &str, value: i64) -> Result<(), Refusal> {
        self.table.check_playing()?;
        // The rules say what the range is.
        let value = u8::try_from(value).unwrap_or(u8::MAX);
        self.note(Note::Corrected);
        self.step(Seat::Gm, &G::correction(seat, what, value)?)?;
        self.table.fairness.add_caveat(Caveat::Correction);
        self.entry.body.is_move = true;
        self.close_prompts_of(|_, asked| asked == seat);
        G::settle(self)
    }

    /// The bot plays this character until the rules let them quit.
    pub fn let_go(&mut self, place: usize) {
        let seat = Seat::Character(place);
        let player = self.table.seating.played_by(seat).holder();
        self.reseat(seat, PlayedBy::Leaving);
        if !self.table.asked_seats().contains(&seat) {
            self.note(Note::Leaving(seat));
        }
        self.pass_on_hosting(player);
        self.show(Show::Post);
    }

    /// If the one who has `left` was the host and has no other seat, their part goes to another player.
    fn pass_on_hosting(&mut self, left: Option<UserId>) {
        let seating = &mut self.table.seating;
        let has_gone = left == seating.host && left.is_some_and(|host| seating.seats_of(host).next().is_none());
        if has_gone && let Some(next) = seating.all().iter().find_map(|state| state.played_by.holder()) {
            seating.host = Some(next);
            seating.host_seen_at = self.now;
            self.entry.subject = Some(next);
            self.note(Note::NewHost);
        }
    }

    /// Gives the GM's seat to a person, or with none to the bot. The foes that went with it go too.
    pub fn change_gm(&mut self, to: Option<UserId>) {
        let last = self.table.seating.played_by(Seat::Gm).holder();
        let played_by = to.map_or(PlayedBy::Bot, PlayedBy::Person);
        let foes = (0..self.table.cast.len()).filter(|place| G::is_foe(&self.table.cast[*place])).map(Seat::Character);
        let mut seats: Vec<Seat> = foes.filter(|foe| self.table.seating.played_by(*foe).holder() == last).collect();
        seats.insert(0, Seat::Gm);
        for seat in seats {
            let is_in_the_game = seat.place().is_none_or(|place| self.table.has_entered(place));
            self.reseat(seat, if is_in_the_game { played_by } else { PlayedBy::Bot });
        }
        self.entry.subject = to;
        self.note(Note::Handed { seat: Seat::Gm, to_bot: to.is_none() });
        self.show(Show::Post);
    }

    /// Where the game waits for a GM and the bot cannot be one, it waits for whoever left the seat to it, or the host.
    pub(super) fn fill_the_gms_seat(&mut self) {
        let is_asked = !self.cut_short && self.table.asked_seats().contains(&Seat::Gm);
        if !is_asked || G::automatic(&self.table, Seat::Gm, PlayedBy::Bot).is_some() {
            return;
        }
        let seating = &mut self.table.seating;
        match (seating.played_by(Seat::Gm).holder(), seating.host) {
            (Some(gm), _) => seating.seat_mut(Seat::Gm).played_by = PlayedBy::Person(gm),
            (None, Some(host)) => self.change_gm(Some(host)),
            (None, None) => {}
        }
    }

    fn appoint(&mut self, person: UserId) {
        self.table.seating.seat_mut(Seat::Gm).played_by = PlayedBy::Person(person);
        self.entry.subject = Some(person);
        self.note(Note::Appointed);
    }
}

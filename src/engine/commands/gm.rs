//! What the GM can do to a game. Each act is a note in the journal, and so is in the thread and the record.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::fairness::Caveat;
use crate::engine::table::gate::{self, Rejection};
use crate::engine::table::seating::PlayedBy;
use crate::engine::turns::pings;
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
    pub fn of<G: Playable>(table: &Table<G>, seat: Seat) -> Self {
        Self { seat, lobby_version: (!table.has_started()).then(|| table.version()) }
    }

    /// `saved` is the table's last saved version.
    pub fn find<G: Playable>(self, table: &Table<G>, saved: u64) -> Result<Seat, Rejection> {
        let is_current = self.lobby_version.is_none_or(|version| version == saved);
        let seat = table.seats_for_the_gm().find(|seat| is_current && *seat == self.seat);
        seat.ok_or(Rejection::Stale { undone: false })
    }
}

impl WhichSeat {
    pub fn find<G: Playable>(&self, table: &Table<G>) -> Result<Seat, Rejection> {
        let found = match self {
            Self::Named(name) => {
                // A suggestion gives a name exactly, which tells apart two that are typed alike.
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

pub(super) fn as_gm<G: Playable>(draft: &mut Draft<G>, command: &GmCommand) -> Result<(), Rejection> {
    draft.hands_to_the_bot = matches!(command, GmCommand::HandOver { to: None, .. } | GmCommand::Remove(_));
    match command {
        GmCommand::Nudge => nudge(draft)?,
        GmCommand::HandOver { seat, to } => hand_over(draft, seat.find(&draft.table)?, *to)?,
        GmCommand::Remove(seat) => remove(draft, seat.find(&draft.table)?),
        GmCommand::Correct { seat, what, value } => correct(draft, seat.find(&draft.table)?, what, *value)?,
        GmCommand::Appoint(person) => appoint(draft, *person),
    }
    draft.show(Show::Post);
    Ok(())
}

fn nudge<G: Playable>(draft: &mut Draft<G>) -> Result<(), Refusal> {
    require!(!draft.table.awaited().is_empty(), move_of_the_bot);
    draft.note(Note::Nudged);
    pings::call_voters(draft);
    pings::call_everyone(draft);
    Ok(())
}

fn hand_over<G: Playable>(draft: &mut Draft<G>, seat: Seat, to: Option<UserId>) -> Result<(), Refusal> {
    draft.table.check_playing()?;
    Context::of(draft).reseat(seat, to.map_or(PlayedBy::Bot, PlayedBy::Person));
    if to.is_none() {
        draft.table.mark_as_played_by_the_bot(seat);
    }
    draft.entry.subject = to;
    draft.note(Note::Handed { seat, to_bot: to.is_none() });
    Ok(())
}

fn remove<G: Playable>(draft: &mut Draft<G>, seat: Seat) {
    match seat {
        Seat::Character(place) if !draft.table.has_started() => {
            draft.table.remove_character(place);
            draft.note(Note::RemovedFromLobby);
        }
        // The rules have no step for being removed, so the bot plays the character until they can quit.
        Seat::Character(_) => {
            let player = draft.table.seating.played_by(seat).holder();
            Context::of(draft).reseat(seat, PlayedBy::Leaving);
            draft.note(Note::Removed(seat));
            // A host who is the GM stays the GM without a character.
            let left = player.filter(|player| Some(*player) != draft.entry.author);
            Context::of(draft).pass_on_hosting(left);
        }
        Seat::Opposition | Seat::Gm | Seat::FoesOf(_) => {
            Context::of(draft).reseat(seat, PlayedBy::Bot);
            draft.note(Note::Handed { seat, to_bot: true });
        }
    }
}

fn correct<G: Playable>(draft: &mut Draft<G>, seat: Seat, what: &str, value: i64) -> Result<(), Refusal> {
    draft.table.check_playing()?;
    // The rules say what the range is.
    let value = u8::try_from(value).unwrap_or(u8::MAX);
    draft.note(Note::Corrected);
    Context::of(draft).step(Seat::Gm, &G::correction(seat, what, value)?)?;
    draft.table.fairness.add_caveat(Caveat::Correction);
    draft.entry.body.is_move = true;
    draft.close_prompts_of(|_, asked| asked == seat);
    G::settle(&mut Context::of(draft))
}

fn appoint<G: Playable>(draft: &mut Draft<G>, person: UserId) {
    draft.table.seating.seat_mut(Seat::Gm).played_by = PlayedBy::Person(person);
    draft.entry.subject = Some(person);
    draft.note(Note::Appointed);
}

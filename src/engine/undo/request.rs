//! An undo that waits for consent: who may ask and answer, whom it waits for, and how it ends.

use serde::{Deserialize, Serialize};

use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, Show};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::{Person, Right};
use crate::engine::table::seating::PlayedBy;
use crate::engine::turns::reminders::Deadline;
use crate::ui::control::UndoWish;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UndoState {
    pub request: Option<UndoRequest>,
    pub last: Option<LastUndo>,
}

/// Older snapshots hold it as a pair, so its fields keep this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastUndo {
    /// The first entry that it took back.
    pub from: u64,
    /// Its own entry.
    pub at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoRequest {
    pub by: UserId,
    /// The entry in which voters were last pinged, and who they were.
    pub at: u64,
    #[serde(default)]
    pub called: Vec<UserId>,
    /// Those who have yet to agree.
    pub awaited: Vec<UserId>,
    /// A GM who has a character asks for the last move of all, and not for their own.
    #[serde(default)]
    pub is_of_anyones_move: bool,
    /// The later moves would stand, so it is still open after other people's moves.
    #[serde(default)]
    pub is_alone: bool,
    /// The seats whose moves would go.
    #[serde(default)]
    pub takes_from: Vec<Seat>,
    /// When each voter is to be reminded, until they have been.
    #[serde(default)]
    pub reminders: Vec<(UserId, Time)>,
}

impl UndoRequest {
    /// Whose last move it is about. None means the last move of all.
    pub fn mover(&self) -> Option<UserId> {
        (!self.is_of_anyones_move).then_some(self.by)
    }
}

impl<G: Game> Table<G> {
    pub fn undo_request(&self) -> Result<&UndoRequest, Refusal> {
        self.undo.request.as_ref().ok_or_else(|| refusal!(no_undo_asked))
    }

    /// Those who have yet to agree to an undo.
    pub fn voters(&self) -> &[UserId] {
        self.undo.request.as_ref().map_or(&[], |request| &request.awaited)
    }

    /// Someone on autopilot is away, and cannot be asked.
    pub(super) fn can_vote(&self, person: UserId) -> bool {
        self.seating.has_seat_played_by(PlayedBy::Person(person))
    }

    /// Whether another commit should follow at once, to grant a request that has nobody left to wait for.
    pub fn has_an_undo_due(&self) -> bool {
        self.undo.request.is_some() && self.voters().is_empty()
    }

    pub fn undo_due_at(&self, now: Time) -> Option<Time> {
        let reminders =
            self.undo.request.iter().filter(|_| !self.prompts.paused).flat_map(|request| &request.reminders);
        reminders.map(|(_, at)| *at).chain(self.has_an_undo_due().then_some(now)).min()
    }
}

pub fn right<G: Game>(table: &Table<G>, wish: UndoWish) -> Result<Right, Refusal> {
    table.check_playing()?;
    Ok(match wish {
        UndoWish::Mine => Right::AskToUndo,
        UndoWish::Last => Right::Gm,
        UndoWish::Agree | UndoWish::Refuse => {
            let request = table.undo_request()?;
            let mut people = request.awaited.clone();
            if wish == UndoWish::Refuse {
                people.push(request.by);
            }
            Right::RefereeOrOneOf { people, otherwise: refusal!(undo_not_yours) }
        }
    })
}

/// Whose last move a wish is about. None means the last move of all.
pub fn mover<G: Game>(table: &Table<G>, person: &Person, wish: UndoWish) -> Result<Option<UserId>, Refusal> {
    let only_referees = person.referees(table) && table.seating.playing_seats(person.id).is_empty();
    Ok(match wish {
        UndoWish::Mine if only_referees => None,
        UndoWish::Mine => Some(person.id),
        UndoWish::Last => None,
        UndoWish::Agree | UndoWish::Refuse => table.undo_request()?.mover(),
    })
}

/// Whoever asks before the last undo has even been shown means that same undo.
pub fn check_last_was_shown<G: Game>(table: &Table<G>, delivered: u64) -> Result<(), Refusal> {
    require!(table.undo.last.is_none_or(|last| last.at <= delivered), undo_overtaken);
    Ok(())
}

impl<G: Game> Draft<G> {
    /// The thread is told why, if there was one.
    pub fn drop_undo_request(&mut self, why: Note) {
        if self.table.undo.request.take().is_some() {
            self.strand = None;
            self.note(why);
            self.show(Show::Card);
        }
    }

    /// For when seats may have changed hands.
    pub fn review_voters(&mut self) {
        let Some(mut request) = self.table.undo.request.clone() else { return };
        if !self.table.seating.is_at_table(request.by) && !request.is_of_anyones_move {
            return self.drop_undo_request(Note::UndoDropped);
        }
        request.awaited.retain(|voter| self.table.can_vote(*voter));
        request.reminders.retain(|(voter, _)| request.awaited.contains(voter));
        if self.table.voters() != request.awaited {
            self.show(Show::Card);
        }
        self.table.undo.request = Some(request);
    }

    /// For when the prompts have changed.
    pub fn review_undo_request(&mut self) {
        let Some(request) = &self.table.undo.request else { return };
        let has_its_author_moved = self.entry.changes_play() && self.entry.author == Some(request.by);
        if has_its_author_moved || (!request.is_alone && (self.entry.changes_play() || !self.table.has_an_undo_due())) {
            self.drop_undo_request(Note::UndoDropped);
        }
    }

    pub fn call_voters(&mut self) {
        if let Some(request) = &mut self.table.undo.request {
            request.at = self.entry.seq;
            request.called.clone_from(&request.awaited);
            self.show(Show::Summons);
        }
    }

    /// Each is reminded once, when their settings allow.
    pub fn remind_voters(&mut self, deadline: &Deadline) {
        let Some(mut request) = self.table.undo.request.clone() else { return };
        for (voter, at) in std::mem::take(&mut request.reminders) {
            match if at > self.now { Some(at) } else { self.welcome_to(voter, deadline) } {
                Some(later) if later > self.now => request.reminders.push((voter, later)),
                Some(_) => {
                    if std::mem::replace(&mut request.at, self.entry.seq) != self.entry.seq {
                        request.called.clear();
                    }
                    request.called.push(voter);
                    self.show(Show::Summons);
                }
                None => {}
            }
        }
        self.table.undo.request = Some(request);
    }
}

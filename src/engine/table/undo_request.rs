//! An undo that waits for consent, and the last one that was made.

use serde::{Deserialize, Serialize};

use super::Table;
use super::game::Game;
use super::seating::PlayedBy;
use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::rules::Seat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UndoState {
    pub request: Option<UndoRequest>,
    pub last: Option<LastUndo>,
}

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
    pub fn can_vote(&self, person: UserId) -> bool {
        self.seating.has_seat_played_by(PlayedBy::Person(person))
    }

    /// Whether another commit should follow at once, to grant a request that has nobody left to wait for.
    pub fn has_an_undo_due(&self) -> bool {
        self.undo.request.is_some() && self.voters().is_empty()
    }

    pub fn undo_due_at(&self, now: Time) -> Option<Time> {
        let reminders =
            self.undo.request.iter().filter(|_| !self.prompts.is_paused()).flat_map(|request| &request.reminders);
        reminders.map(|(_, at)| *at).chain(self.has_an_undo_due().then_some(now)).min()
    }
}

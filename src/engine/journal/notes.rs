//! What happens at the table and not in the game. `view/story/notes.rs` puts each into words.

use serde::{Deserialize, Serialize};

use crate::core::durations::Time;
use crate::core::ids::SheetId;
use crate::engine::flavour::tone::Tone;
use crate::engine::rules::Seat;
use crate::engine::table::moment::Moment;

/// An item of the story that is the table's business. The names of variants and fields are stored in the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Began,
    Ended,
    Said(Seat),
    /// Under the name in the entry's prose, and with this sheet's portrait.
    SaidAs(Option<SheetId>),
    /// A moment that was on offer.
    Told {
        seat: Seat,
        moment: Moment,
    },
    /// The entry's prose takes the place of that of an earlier entry.
    Reworded {
        seq: u64,
    },
    /// The prose of an earlier entry is deleted.
    Withdrew {
        seq: u64,
    },
    /// It stands in that earlier entry for its words, and is never stored.
    Withdrawn,
    /// The entry's author cheers an earlier entry.
    Cheered {
        seq: u64,
    },
    /// It stands in that earlier entry for so many people's cheers, and is never stored.
    Cheers(usize),
    /// The name in the entry's prose is the story's title.
    Titled,
    /// The entry's private prose is for its `subject`.
    Whispered {
        from: Seat,
        to: Seat,
    },
    /// The private prose of an earlier entry is now for everyone.
    Disclosed {
        seq: u64,
    },
    /// A picture that is kept as a portrait is, under this id.
    Pictured(SheetId),
    OrderActed(Seat),
    /// The bot has answered routine questions for these seats.
    Answered(Vec<Seat>),
    /// The move that follows was set ahead.
    Planned(Seat),
    Autopilot {
        seat: Seat,
        on: bool,
    },
    /// The entry's subject is away until then; or, with none, is back early.
    Away(Option<Time>),
    TimedOut(Seat),
    Paused(bool),
    Tone(Tone),
    /// The bots have played on for too long with no person's move.
    Stalled,
    /// The rules have refused a move of the bot's.
    Stuck,
    /// Words that were written for this seat's plan have gone back to their author.
    PlanUnsent(Seat),
    /// `verb` is the step's `do` in a script.
    Undone {
        from: u64,
        verb: String,
        rolled: bool,
        /// It brought something hidden to light.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        revealed: bool,
        /// Words have gone back to their authors.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        had_words: bool,
        /// The moves after it stand.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        alone: bool,
    },
    UndoRefused,
    /// A later move has come to rest on the one that was to be taken back alone.
    UndoLapsed,
    /// Play has gone on, or whoever asked has left, before the vote was over.
    UndoDropped,
    Nudged,
    MovedFor(Seat),
    /// A seat has gone to the bot, or to the person who is the entry's `subject`.
    Handed {
        seat: Seat,
        to_bot: bool,
    },
    Removed(Seat),
    /// The seat's player has asked to leave, and the character will go once the rules allow.
    Leaving(Seat),
    /// The entry's `subject` has become the host.
    NewHost,
    RemovedFromLobby,
    Appointed,
    Corrected,
    Resumed,
    Erased,
    /// It stands for an entry that cannot be read, and is never stored.
    Unreadable,
}

impl Note {
    /// A record is public, and has only what bears on the course of play.
    pub fn is_in_the_record(&self) -> bool {
        use Note::*;
        match self {
            Said(_) | SaidAs(_) | Told { .. } | Reworded { .. } | Withdrew { .. } | Cheered { .. } | Cheers(_) => false,
            Began | Whispered { .. } | Disclosed { .. } | Pictured(_) | Answered(_) | Away(_) | PlanUnsent(_) => false,
            Ended | Withdrawn | Titled | OrderActed(_) | Planned(_) | Autopilot { .. } | TimedOut(_) | Paused(_) => {
                true
            }
            Tone(_) | Stalled | Stuck | Undone { .. } | UndoRefused | UndoLapsed | UndoDropped | Nudged => true,
            MovedFor(_) | Handed { .. } | Removed(_) | Leaving(_) | NewHost | RemovedFromLobby | Appointed => true,
            Corrected | Resumed | Erased | Unreadable => true,
        }
    }
}

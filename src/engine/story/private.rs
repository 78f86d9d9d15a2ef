//! Words that are kept with a game and are no part of its story: whispers and notes.

use super::Story;
use crate::core::ids::UserId;
use crate::engine::journal::notes::Note;
use crate::engine::journal::prose::Part;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::game::Game;
use crate::engine::table::outside::Consequence;

impl<G: Game> Story<'_, G> {
    /// The thread says only that there is one, and pings its `hearer`.
    pub fn whisper(&mut self, from: Seat, to: Seat, hearer: UserId, text: String) {
        self.draft.entry.prose.set(Part::Private, text);
        self.draft.entry.subject = Some(hearer);
        self.add(StoryEvent::Table(Note::Whispered { from, to }), Some(Words::Typed(Part::Narration)));
        self.post();
    }

    /// The game's `event` says what the note is, and who may read it. The thread shows nothing.
    pub fn jot(&mut self, event: G::PlayEvent, title: String, text: String) {
        self.draft.entry.prose.set(Part::Private, text);
        self.draft.entry.prose.set(Part::PrivateTitle, title);
        self.add(StoryEvent::Play(event), None);
        self.draft.show_nothing();
    }

    pub fn disclose(&mut self, seq: u64) {
        self.draft.note(Note::Disclosed { seq });
        self.draft.show_nothing();
    }

    /// Deletes a note.
    pub fn strike_out(&mut self, seq: u64) {
        self.draft.consequences.push(Consequence::Withdrawn(seq));
        self.draft.show_nothing();
    }
}

//! Words are spoken only by a voice that their author holds. Every way of adding words to the story asks this file.

use super::Story;
use crate::core::ids::UserId;
use crate::engine::journal::notes::Note;
use crate::engine::journal::{StoryEvent, StoryItem, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::{Game, Strand};
use crate::ui::form::NARRATION;

/// A GM has the narrator's voice too, and that of any foe whom no other person plays.
pub(super) fn holds_voice<G: Game>(table: &Table<G>, person: UserId, is_gm: bool, seat: Seat) -> bool {
    let is_a_foe = seat.place().is_none_or(|place| G::is_foe(&table.cast[place]));
    let holder = table.seating.played_by(seat).holder();
    holder == Some(person) || (is_gm && (seat == Seat::Gm || (is_a_foe && holder.is_none())))
}

/// The voice that this person has when nothing says otherwise: a seat of theirs that is asked, else their first, else
/// the GM's.
pub fn usual_voice<G: Game>(table: &Table<G>, person: UserId) -> Seat {
    let mut own: Vec<Seat> = table.seating.seats_of(person).collect();
    own.sort_by_key(|seat| seat.place().is_some_and(|place| G::is_retired(table, place)));
    let asked = table.asked_seats().into_iter().find(|seat| own.contains(&table.seating.standing_for(*seat)));
    asked.or(own.first().copied()).unwrap_or(Seat::Gm)
}

impl<G: Game> Story<'_, G> {
    fn author_holds(&self, voice: Seat) -> bool {
        self.draft
            .entry
            .author
            .is_some_and(|author| holds_voice(&self.draft.table, author, self.draft.is_by_a_gm, voice))
    }

    /// This one, if the author holds it; otherwise their own.
    pub fn voice_for(&self, wanted: Seat) -> Seat {
        match self.draft.entry.author {
            _ if self.author_holds(wanted) => wanted,
            Some(author) if !self.draft.is_by_a_gm => usual_voice(&self.draft.table, author),
            _ => Seat::Gm,
        }
    }

    /// The narration, for this seat to speak. If its author lacks that voice, it is left to be said in their own.
    pub fn take_words(&mut self, voice: Seat) -> Option<Words> {
        if self.author_holds(voice) { self.draft.take_prose(NARRATION) } else { None }
    }

    /// The same for any other text of the author's, which is said in their own voice at once if need be.
    pub fn words_for(&mut self, voice: Seat, text: String) -> Option<Words> {
        let words = self.draft.keep_prose(text);
        if self.author_holds(voice) {
            return Some(words);
        }
        self.draft.add_to_story(StoryEvent::Table(Note::Said(self.voice_for(voice))), Some(words));
        None
    }

    /// A title, stakes or the like, which nobody speaks. A narration comes before it: only the first text of an entry is
    /// corrected, or offered again.
    pub fn keep_label(&mut self, text: String) -> Words {
        self.say_words_left_over(self.voice_for(Seat::Gm), self.draft.entry.body.story.len(), self.draft.strand);
        self.draft.keep_prose(text)
    }

    /// Any move or tool can be narrated. Words that none of its events has taken are said at its `start` in the story.
    pub fn say_words_left_over(&mut self, voice: Seat, start: usize, strand: Option<Strand>) {
        if let Some(words) = self.draft.take_prose(NARRATION) {
            let said = StoryItem { what: StoryEvent::Table(Note::Said(voice)), words: vec![words], strand };
            self.draft.entry.body.story.insert(start, said);
        }
    }
}

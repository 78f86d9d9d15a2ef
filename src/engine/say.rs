//! Narration that makes no move, and correcting one's last narration.

use super::draft::Draft;
use super::game::Game;
use super::journal::{Entry, Note, StoryEvent, Words};
use super::rules::Seat;
use super::table::Table;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::ui::form::{Answers, NARRATION};

/// A narration as it now reads.
pub struct Narration {
    /// The entry in which it was first written.
    pub seq: u64,
    pub text: String,
}

impl Narration {
    pub fn of<G: Game>(entry: Entry<G>) -> Option<Self> {
        let seq = entry.rewords().unwrap_or(entry.seq);
        Some(Self { seq, text: entry.prose.into_iter().next()? })
    }
}

/// Whose voice this person has: a seat of theirs that is asked, else their first, else the GM's.
fn speaker<G: Game>(table: &Table<G>, person: UserId) -> Seat {
    let own: Vec<Seat> = table.seating.seats_of(person).collect();
    let asked = table.asked_seats().into_iter().find(|seat| own.contains(&table.seating.standing_for(*seat)));
    asked.or(own.first().copied()).unwrap_or(Seat::Gm)
}

impl<G: Game> Draft<G> {
    fn take_narration(&mut self, answers: &Answers) -> Result<Words, Refusal> {
        self.hear(answers);
        self.take_prose(NARRATION).ok_or_else(|| refusal!(nothing_said))
    }

    pub(super) fn say(&mut self, person: UserId, answers: &Answers) -> Result<(), Refusal> {
        let words = self.take_narration(answers)?;
        let seat = speaker(&self.table, person);
        self.turn_to(seat);
        self.add_to_story(StoryEvent::Table(Note::Said(seat)), Some(words));
        Ok(())
    }

    pub(super) fn reword(&mut self, last: &Narration, answers: &Answers) -> Result<(), Refusal> {
        self.table.check_playing()?;
        self.take_narration(answers)?;

        self.note(Note::Reworded { seq: last.seq });
        Ok(())
    }
}

//! Narration that makes no move, and correcting one's last narration.

use super::draft::Draft;
use super::game::Game;
use super::journal::{Entry, Note, StoryEvent};
use super::rules::Seat;
use super::table::Table;
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::service::{Result, Service};

/// A narration as it now reads.
pub struct Narration {
    /// The entry in which it was first written.
    pub seq: u64,
    pub text: String,
}

impl<G: Game> Table<G> {
    /// Whose voice this person has: the seat that is asked if it is theirs, else their first, else the GM's.
    pub fn speaker(&self, user: UserId) -> std::result::Result<Seat, Refusal> {
        self.check_playing()?;
        let own = self.seats_of(user).find(|seat| Some(*seat) == self.asked()).or(self.seats_of(user).next());
        own.or((self.gm() == Some(user)).then_some(Seat::Gm)).ok_or_else(|| refusal!(not_at_table))
    }
}

impl<G: Game> Draft<G> {
    pub fn say(&mut self, user: UserId) -> Result {
        let (seat, words) = (self.table.speaker(user)?, self.prose().ok_or_else(|| refusal!(nothing_said))?);
        self.add_to_story(StoryEvent::Table(Note::Said(seat)), Some(words));
        Ok(())
    }

    /// The entry keeps the old text after the new, so that the post can be found and edited.
    pub fn reword(&mut self, last: &Narration) -> Result {
        self.table.check_playing()?;
        self.prose().ok_or_else(|| refusal!(nothing_said))?;
        self.entry.prose.push(last.text.clone());
        self.note(Note::Reworded { seq: last.seq });
        Ok(())
    }
}

impl Service {
    pub async fn last_narration<G: Game>(&self, game: GameId, author: UserId) -> Result<Option<Narration>> {
        let entry = self.store.last_prose(game, author).await?.as_ref().map(Entry::<G>::read).transpose()?;
        Ok(entry.and_then(|entry| {
            Some(Narration { seq: entry.rewords().unwrap_or(entry.seq), text: entry.prose.into_iter().next()? })
        }))
    }
}

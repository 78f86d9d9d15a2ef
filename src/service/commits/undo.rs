//! Finding in the journal what an undo would take back.

use super::Commits;
use crate::core::ids::UserId;
use crate::core::refusal::{refusal, require};
use crate::engine::undo::Undo;
use crate::formats;
use crate::service::request::error::Result;
use crate::service::saved::games::{ABANDONED_AFTER, Loaded};
use crate::ui::control::UndoWish;
use crate::view::game::Showable;

impl Commits {
    /// For the last move of `mover`, or else the last of all.
    pub async fn find_undo<G: Showable>(
        &self,
        game: &Loaded<'_, G>,
        mover: Option<UserId>,
        wish: UndoWish,
    ) -> Result<Undo<G>> {
        let Loaded { row, table } = game;
        let is_abandoned =
            table.prompts.waiting_since().is_some_and(|since| since < self.world.now() - ABANDONED_AFTER);
        let nothing = || if is_abandoned { refusal!(undo_too_old) } else { refusal!(nothing_to_undo) };
        let seq = self.store.last_move(row.id, mover).await?.ok_or_else(nothing)?;
        let entries = self.games.entries(row.id, seq - 1, row.version).await?;
        let mut befores = Vec::new();
        for (seq, before) in self.store.befores_from(row.id, seq).await? {
            befores.push((seq, formats::read_checkpoint(table, &before)?));
        }
        require!(befores.first().is_some_and(|(first, _)| *first == seq), undo_overtaken);
        Ok(Undo::new(table, wish, befores, entries)?)
    }
}

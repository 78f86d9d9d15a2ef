//! Finding in the journal what an undo would take back.

use super::loading::Loaded;
use super::opening::ABANDONED_AFTER;
use super::{Caller, Reply, Result, Service};
use crate::core::ids::UserId;
use crate::core::refusal::{refusal, require};
use crate::engine::commands::Command;
use crate::engine::table::gate::{self, Right};
use crate::engine::undo::{Undo, request};
use crate::formats;
use crate::ui::control::{PromptRef, UndoWish};
use crate::view::game::Showable;

impl Service {
    pub(super) async fn undo<G: Showable>(
        &self,
        caller: &Caller,
        game: Loaded<'_, G>,
        prompt: PromptRef,
        wish: UndoWish,
    ) -> Result<Reply> {
        let Loaded { row, table } = &game;
        // While one's own prompt stands, one's last move is the same, whatever others have done.
        let is_own = wish == UndoWish::Mine
            && G::is_simultaneous(table)
            && table.prompts_for(caller.user).any(|own| own.id == prompt.prompt);
        if !is_own {
            gate::check_up_to_date(table, prompt)?;
        }
        let person = self.authorize(table, caller, &Right::AskToUndo).await?;
        request::check_last_was_shown(table, row.cursor.delivered)?;
        gate::check(table, &person, &request::right(table, wish)?, self.world.now())?;
        let undo = self.find_undo(&game, request::mover(table, &person, wish)?, wish).await?;
        self.submit(game, caller, Command::Undo(undo)).await
    }

    /// For the last move of `mover`, or else the last of all.
    pub(super) async fn find_undo<G: Showable>(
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
        let entries = self.entries(row.id, seq - 1, row.version).await?;
        let mut befores = Vec::new();
        for (seq, before) in self.store.befores_from(row.id, seq).await? {
            befores.push((seq, formats::read_checkpoint(table, &before)?));
        }
        require!(befores.first().is_some_and(|(first, _)| *first == seq), undo_overtaken);
        Ok(Undo::new(table, wish, befores, entries)?)
    }
}

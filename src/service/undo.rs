//! Finding in the journal what an undo would take back.

use super::loading::Loaded;
use super::opening::ABANDONED_AFTER;
use super::{Caller, Reply, Result, Service};
use crate::core::refusal::refusal;
use crate::engine::command::Command;
use crate::engine::game::Game;
use crate::engine::gate::{self, Right};
use crate::engine::undo::{self, Undo};
use crate::ui::control::{PromptRef, UndoWish};

impl Service {
    pub(super) async fn undo<G: Game>(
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
        undo::check_last_was_shown(table, row.cursor.delivered)?;
        gate::check(table, &person, &undo::right(table, wish)?, self.world.now())?;

        let mover = undo::mover(table, &person, wish)?;
        let is_abandoned =
            table.prompts.waiting_since().is_some_and(|since| since < self.world.now() - ABANDONED_AFTER);
        let nothing = || if is_abandoned { refusal!(undo_too_old) } else { refusal!(nothing_to_undo) };
        let (seq, before) = self.store.last_move(row.id, mover).await?.ok_or_else(nothing)?;
        let entries = self.entries(row.id, seq - 1, row.version).await?;
        let mut befores = vec![(seq, serde_json::from_str(&before)?)];
        if G::is_simultaneous(table) {
            for (seq, before) in self.store.befores_after(row.id, seq).await? {
                befores.push((seq, serde_json::from_str(&before)?));
            }
        }
        let undo = Undo::new(table, wish, befores, entries)?;
        self.submit(game, caller, Command::Undo(undo)).await
    }
}

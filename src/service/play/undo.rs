//! The **Undo** button, and the answers to a request for an undo.

use super::Presses;
use crate::engine::commands::Command;
use crate::engine::table::gate::{self, Right};
use crate::engine::undo::request;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::Loaded;
use crate::ui::control::{PromptRef, UndoWish};
use crate::view::game::Showable;

impl Presses {
    pub async fn undo<G: Showable>(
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
        let person = self.commits.authorize(table, caller, &Right::InPlayOrGm).await?;
        request::check_last_was_shown(table, row.cursor.delivered)?;
        gate::check(table, &person, &request::right(table, wish)?, self.world.now())?;
        let undo = self.commits.find_undo(&game, request::mover(table, &person, wish)?, wish).await?;
        self.commits.submit(game, caller, Command::Undo(undo)).await
    }
}

//! Ending a game early, even one that cannot be read.

use super::Presses;
use crate::core::refusal::require;
use crate::engine::commands::Command;
use crate::engine::table::gate::{self, Right};
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::service::request::reply::Reply;
use crate::service::saved::games::{kind_of, load, read_table};
use crate::store::GameRow;
use crate::view::cards::more;
use crate::view::game::Showable;

impl Presses {
    pub async fn ask_to_end(&self, caller: &Caller) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => self.confirm_end::<G>(caller, &row).await)
    }

    pub async fn confirm_end<G: Showable>(&self, caller: &Caller, row: &GameRow) -> Result<Reply> {
        require!(row.live, game_over);
        self.check_may_end::<G>(caller, row).await?;
        Ok(Reply::panel(more::confirm_end(row.id)))
    }

    async fn check_may_end<G: Showable>(&self, caller: &Caller, row: &GameRow) -> Result {
        if let Ok(table) = read_table::<G>(row) {
            self.commits.authorize(&table, caller, &Right::End).await?;
        } else {
            let person = self.commits.person(caller, &Right::End).await?;
            gate::check_host_or_manager(row.host, &person)?;
        }
        Ok(())
    }

    pub async fn end<G: Showable>(&self, caller: &Caller, row: &GameRow) -> Result<Reply> {
        require!(row.live, game_over);
        let Ok(game) = load::<G>(row) else { return self.close_unreadable::<G>(caller, row).await };
        match self.commits.submit(game, caller, Command::End).await {
            Err(Error::Fault(_)) => self.close_unreadable::<G>(caller, row).await,
            outcome => outcome,
        }
    }

    /// A game whose table or journal cannot be read takes no commit, so it is closed as it lies.
    async fn close_unreadable<G: Showable>(&self, caller: &Caller, row: &GameRow) -> Result<Reply> {
        self.check_may_end::<G>(caller, row).await?;
        self.store.close_game(row.id).await?;
        Ok(Reply::deliver(row.id))
    }
}

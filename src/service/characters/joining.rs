//! Joining a game, from choosing a sheet to taking a seat.

use super::Characters;
use crate::engine::play::seats::check_can_join;
use crate::engine::table::Table;
use crate::engine::table::sheet::CharacterSheet;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::read_table;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;

impl Characters {
    /// Joins the game here with these options.
    pub async fn join_here<G: Showable>(&self, caller: &Caller, name: Option<&str>, setup: &G::Setup) -> Result<Reply> {
        let row = self.games.game_here_of::<G>(caller).await?;
        self.join(caller, &read_table::<G>(&row)?, name, setup).await
    }

    /// Refuses before a sheet is asked for, if there would be no place for it.
    pub async fn join<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        name: Option<&str>,
        setup: &G::Setup,
    ) -> Result<Reply> {
        check_can_join(table, caller.user)?;
        self.with_sheet::<G>(caller, name, &Purpose::Join(table.id(), Payload::of(setup))).await
    }

    /// Starts something here, with the sheet of this name or whichever the caller goes on to choose.
    pub async fn start<G: Showable>(&self, caller: &Caller, name: Option<&str>, purpose: &Purpose) -> Result<Reply> {
        if purpose.starts_a_game() {
            self.lobbies.check_no_game_here(caller).await?;
        }
        self.with_sheet::<G>(caller, name, purpose).await
    }

    /// A new game like one that has ended, with the same sheet if the player still has it.
    pub async fn again<G: Showable>(&self, caller: &Caller, last: &Table<G>) -> Result<Reply> {
        self.lobbies.check_no_game_here(caller).await?;
        let (_, purpose) = offered(G::WAYS_IN)?.again(last);
        let played = last.played_as_a_player(caller.user).and_then(|place| last.seating.sheet(place));
        let sheets = self.sheets.sheets::<G>(caller).await?;
        let same = sheets.into_iter().find(|saved| Some(saved.id) == played);
        match same.filter(|saved| saved.sheet.check_players_own().is_ok()) {
            Some(saved) => self.use_sheet(caller, saved, &purpose).await,
            None => self.with_sheet::<G>(caller, None, &purpose).await,
        }
    }
}

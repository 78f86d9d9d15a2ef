//! Joining a game, from choosing a sheet to taking a seat.

use super::loading::{load, read_table};
use super::{Caller, Reply, Result, Service};
use crate::core::ids::GameId;
use crate::core::refusal::require;
use crate::engine::commands::Command;
use crate::engine::play::seats::check_can_join;
use crate::engine::table::Table;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::view::game::Showable;
use crate::view::home::sheet_cards;

impl Service {
    /// Joins the game here with these options.
    pub async fn join_here<G: Showable>(&self, caller: &Caller, name: Option<&str>, setup: &G::Setup) -> Result<Reply> {
        let row = self.game_here_of::<G>(caller).await?;
        self.join(caller, &read_table::<G>(&row)?, name, setup).await
    }

    /// Refuses before a sheet is asked for, if there would be no place for it.
    pub(super) async fn join<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        name: Option<&str>,
        setup: &G::Setup,
    ) -> Result<Reply> {
        check_can_join(table, caller.user)?;
        self.with_sheet::<G>(caller, name, &Purpose::Join(table.id(), Payload::of(setup))).await
    }

    pub(super) async fn seat<G: Showable>(
        &self,
        caller: &Caller,
        game: GameId,
        sheet: SavedSheet<G>,
        setup: G::Setup,
    ) -> Result<Reply> {
        let row = self.game(caller, game).await?;
        require!(row.kind == G::GAME, unknown_control);
        if let Err(why) = sheet.sheet.check_fit(sheet.wounds) {
            return Ok(Reply::panel(sheet_cards::offer_rest(&sheet, &why)));
        }
        let player_data = self.player_data(caller).await?;
        self.submit(load(&row)?, caller, Command::Join { sheet, setup, player_data }).await
    }
}

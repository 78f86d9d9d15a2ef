//! What a character has done, and the cards that show it.

use super::loading::read_table;
use super::{Caller, Reply, Result, Service};
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::ui::document::{Block, document};
use crate::ui::wording::blocks;
use crate::view::home::characters;

impl Service {
    /// Every readable game that has a copy of this sheet, or its voice.
    async fn tables_with<G: Game>(&self, saved: &SavedSheet<G>) -> Result<Vec<Table<G>>> {
        let rows = self.store.games_mentioning(saved.owner, saved.id).await?;
        let tables = rows.iter().filter(|row| row.kind == G::GAME).filter_map(|row| read_table::<G>(row).ok());
        Ok(tables.filter(|table| table.seating.sheets().contains(&saved.id)).collect())
    }

    pub(super) async fn profile<G: Game>(&self, saved: &SavedSheet<G>) -> Result<Block> {
        let tables = self.tables_with(saved).await?;
        let played: Vec<(&G, usize)> = tables.iter().filter_map(|table| table.part_of_sheet(saved.id)).collect();
        let career = (!played.is_empty()).then(|| Block::SmallPrint(G::career(&played)));
        let sheet = document![saved.sheet.describe(saved.wounds).full, career];
        Ok(Block::Profile(saved.speaker(), sheet))
    }

    pub(super) async fn character_card<G: Game>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result<Reply> {
        let has_portrait = self.portrait_of(saved.id).await?.is_some();
        let is_hidden = has_portrait && self.server_settings(caller.server).await?.no_portraits;
        let text = document![self.profile(saved).await?, is_hidden.then(|| blocks!(portrait_hidden))];
        Ok(Reply::panel(characters::card(saved, text, has_portrait)))
    }
}

//! What a character has done, and the cards that show it.

use super::Characters;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::engine::table::sheet::SavedSheet;
use crate::games::{GameKind, by_kind};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::read_table;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, document};
use crate::ui::wording::blocks;
use crate::view::game::Showable;
use crate::view::home::characters::{self, CharacterList};

impl Characters {
    /// Every readable game that has a copy of this sheet, or its voice.
    async fn tables_with<G: Showable>(&self, saved: &SavedSheet<G>) -> Result<Vec<Table<G>>> {
        let rows = self.store.games_mentioning(saved.owner, saved.id).await?;
        let tables = rows.iter().filter(|row| row.kind == G::GAME).filter_map(|row| read_table::<G>(row).ok());
        Ok(tables.filter(|table| table.seating.sheets().contains(&saved.id)).collect())
    }

    pub async fn profile<G: Showable>(&self, saved: &SavedSheet<G>) -> Result<Block> {
        let tables = self.tables_with(saved).await?;
        let played: Vec<(&G, CharacterId)> = tables.iter().filter_map(|table| table.part_of_sheet(saved.id)).collect();
        let career =
            G::SHEET_TOOLS.filter(|_| !played.is_empty()).map(|tools| Block::SmallPrint(tools.career(&played)));
        let sheet = document![G::describe_sheet(&saved.sheet, saved.wounds).full, career];
        Ok(Block::Profile(saved.speaker(), sheet))
    }

    pub async fn character_card<G: Showable>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result<Reply> {
        let has_portrait = self.pictures.portrait_of(saved.id).await?.is_some();
        let is_hidden = has_portrait && self.saved_settings.server_settings(caller.server).await?.no_portraits;
        let text = document![self.profile(saved).await?, is_hidden.then(|| blocks!(portrait_hidden))];
        Ok(Reply::panel(characters::card(saved, text, has_portrait)))
    }

    pub async fn characters(&self, caller: &Caller, page: u32) -> Result<Reply> {
        let mut characters = CharacterList::default();
        for kind in GameKind::all() {
            by_kind!(kind, G => {
                let copy = self.copy_button::<G>(caller, &Purpose::Edit).await?;
                characters.add(&self.sheets.sheets::<G>(caller).await?, &self.retired::<G>(caller).await?, copy);
            });
        }
        Ok(Reply::panel(characters.page(page)))
    }
}

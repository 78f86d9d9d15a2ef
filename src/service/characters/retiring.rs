//! Retiring a sheet, and bringing one back.

use super::Characters;
use crate::core::ids::SheetId;
use crate::core::namesakes;
use crate::core::refusal::refusal;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::sheets::read;
use crate::view::game::Showable;
use crate::view::home::sheet_cards;

impl Characters {
    pub async fn retire<G: Showable>(&self, saved: &SavedSheet<G>) -> Result<Reply> {
        self.store.retire_sheet(saved.id, self.world.now()).await?;
        Ok(Reply::panel(sheet_cards::retired(saved)).having_acted())
    }

    /// The caller's here that can still be brought back, the latest first.
    pub async fn retired<G: Showable>(&self, caller: &Caller) -> Result<Vec<SavedSheet<G>>> {
        let rows = self.store.retired_sheets_of(caller.user).await?;
        rows.iter().filter(|row| row.server == caller.server && row.kind == G::GAME).map(read).collect()
    }

    /// Under a new name, if another sheet has taken its own.
    pub async fn restore<G: Showable>(&self, caller: &Caller, id: SheetId) -> Result<Reply> {
        let retired = self.retired::<G>(caller).await?.into_iter().find(|saved| saved.id == id);
        let mut saved = retired.ok_or_else(|| refusal!(sheet_gone))?;
        saved.sheet.rename(namesakes::free_sheet_name(saved.name(), &self.sheets.sheet_names::<G>(caller).await?));
        self.sheets.save_new_sheet(caller, &saved).await?;
        Ok(self.character_card(caller, &saved).await?.having_acted())
    }
}

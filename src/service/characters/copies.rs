//! Bringing a copy of a server's sheet into one's direct messages.

use super::Characters;
use crate::core::ids::{Realm, SheetId};
use crate::core::namesakes;
use crate::core::refusal::refusal;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::sheets::read;
use crate::ui::card::Button;
use crate::ui::control::Purpose;
use crate::view::game::Showable;
use crate::view::home::sheet_cards;

/// As many as four lists hold.
const MOST_OFFERED: usize = 100;

impl Characters {
    /// The newest first. There are none anywhere but in direct messages.
    async fn sheets_in_servers<G: Showable>(&self, caller: &Caller) -> Result<Vec<SavedSheet<G>>> {
        if !caller.server.is_direct() {
            return Ok(Vec::new());
        }
        let mut rows = self.store.sheets_of(caller.user).await?;
        rows.retain(|row| row.kind == G::GAME && row.server.realm() == Realm::Servers && !row.server.is_direct());
        rows.sort_by_key(|row| std::cmp::Reverse(row.id));
        rows.iter().take(MOST_OFFERED).map(read).collect()
    }

    /// None if there is nothing to copy.
    pub async fn copy_button<G: Showable>(&self, caller: &Caller, purpose: &Purpose) -> Result<Option<Button>> {
        let has_any = !self.sheets_in_servers::<G>(caller).await?.is_empty();
        Ok(has_any.then(|| sheet_cards::copy_button::<G>(purpose)))
    }

    /// With no sheet named, it asks which.
    pub async fn copy<G: Showable>(&self, caller: &Caller, sheet: Option<SheetId>, purpose: &Purpose) -> Result<Reply> {
        let sheets = self.sheets_in_servers::<G>(caller).await?;
        let Some(id) = sheet else { return Ok(Reply::panel(sheet_cards::copy_picker(&sheets, purpose))) };
        let mut sheet = sheets.into_iter().find(|saved| saved.id == id).ok_or_else(|| refusal!(sheet_gone))?.sheet;
        sheet.rename(namesakes::free_sheet_name(sheet.name(), &self.sheets.sheet_names::<G>(caller).await?));
        let copy = self.sheets.add_sheet::<G>(caller, sheet).await?;
        if let Some(portrait) = self.pictures.portrait_of(id).await? {
            self.pictures.set_portrait(caller, &copy, &portrait).await?;
        }
        Ok(self.use_sheet(caller, copy, purpose).await?.having_acted())
    }
}

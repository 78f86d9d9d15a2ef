//! Players' sheets between games, for every game alike.

use super::{Error, Result, Service};
use crate::core::ids::{Caller, SheetId, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::engine::game::Sheets;
use crate::store::SheetRow;

/// A sheet as stored.
#[derive(Clone, Debug)]
pub struct SavedSheet<G: Sheets> {
    pub id: SheetId,
    pub owner: UserId,
    pub sheet: G::Sheet,
    /// Wounds that outlast a game.
    pub wounds: u8,
}

impl<G: Sheets> SavedSheet<G> {
    fn read(row: &SheetRow) -> Result<Self> {
        Ok(Self { id: row.id, owner: row.owner, sheet: serde_json::from_str(&row.body)?, wounds: row.wounds })
    }

    pub fn name(&self) -> &str {
        G::sheet_name(&self.sheet)
    }

    fn row(&self, caller: &Caller) -> Result<SheetRow> {
        let (folded, body) = (text::fold(self.name()), serde_json::to_string(&self.sheet)?);
        Ok(SheetRow {
            id: self.id,
            server: caller.server,
            owner: self.owner,
            kind: G::KIND,
            folded,
            body,
            wounds: self.wounds,
        })
    }
}

impl Service {
    pub async fn sheets<G: Sheets>(&self, caller: &Caller) -> Result<Vec<SavedSheet<G>>> {
        self.store.sheets(caller.server, caller.user, G::KIND).await?.iter().map(SavedSheet::read).collect()
    }

    /// One of the caller's own sheets. Anyone else's is as good as none.
    pub async fn sheet<G: Sheets>(&self, caller: &Caller, id: SheetId) -> Result<SavedSheet<G>> {
        let found = self.sheets::<G>(caller).await?.into_iter().find(|sheet| sheet.id == id);
        Ok(found.ok_or_else(|| refusal!(sheet_gone))?)
    }

    /// The sheet of this name; or, with no name, all of the caller's.
    pub async fn sheets_called<G: Sheets>(&self, caller: &Caller, name: Option<&str>) -> Result<Vec<SavedSheet<G>>> {
        let mut sheets = self.sheets::<G>(caller).await?;
        if let Some(name) = name {
            let wanted = text::fold(name);
            sheets.retain(|sheet| text::fold(sheet.name()) == wanted);
            require!(!sheets.is_empty(), no_sheet_called, game = G::GAME, name = text::shorten(name, text::NAME * 2));
        }
        Ok(sheets)
    }

    pub async fn add_sheet<G: Sheets>(&self, caller: &Caller, mut sheet: G::Sheet) -> Result<SavedSheet<G>> {
        G::vet(&mut sheet)?;
        let saved = SavedSheet { id: SheetId(caller.interaction), owner: caller.user, sheet, wounds: 0 };
        self.store.add_sheet(&saved.row(caller)?, saved.name(), self.limits.sheets_per_player).await?;
        Ok(saved)
    }

    pub async fn edit_sheet<G: Sheets>(
        &self,
        caller: &Caller,
        id: SheetId,
        edit: impl Fn(&mut G::Sheet) -> Result,
    ) -> Result<SavedSheet<G>> {
        for _ in 0..5 {
            let rows = self.store.sheets(caller.server, caller.user, G::KIND).await?;
            let old = rows.into_iter().find(|row| row.id == id).ok_or_else(|| refusal!(sheet_gone))?;
            let mut saved = SavedSheet::<G>::read(&old)?;
            edit(&mut saved.sheet)?;
            G::vet(&mut saved.sheet)?;
            if self.store.replace_sheet(&saved.row(caller)?, saved.name(), &old.body).await? {
                return Ok(saved);
            }
        }
        Err(Error::Conflict)
    }
}

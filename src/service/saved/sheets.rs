//! Players' sheets between games: finding them and saving them.

use std::sync::Arc;

use crate::core::ids::{ServerId, SheetId, UserId};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::table::outside::{Memory, PlayerData};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::formats;
use crate::service::host::limits::Limits;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result, despite_conflicts};
use crate::store::{self, SheetRow, Store};
use crate::view::game::Showable;
use crate::view::game::parts::Term;

pub fn read<G: Showable>(row: &SheetRow) -> Result<SavedSheet<G>> {
    Ok(SavedSheet { id: row.id, owner: row.owner, sheet: serde_json::from_str(&row.body)?, wounds: row.wounds })
}

fn read_all<G: Showable>(rows: &[SheetRow]) -> Result<Vec<SavedSheet<G>>> {
    let mut sheets: Vec<SavedSheet<G>> = rows.iter().map(read).collect::<Result<_>>()?;
    formats::upgrade_sheet_names(&mut sheets);
    Ok(sheets)
}

fn row_of<G: Showable>(saved: &SavedSheet<G>, server: ServerId) -> Result<SheetRow> {
    Ok(SheetRow {
        id: saved.id,
        server,
        owner: saved.owner,
        kind: G::GAME.to_owned(),
        folded: text::fold(saved.name()),
        body: serde_json::to_string(&saved.sheet)?,
        wounds: saved.wounds,
    })
}

fn name_taken<G: Showable>(saved: &SavedSheet<G>) -> Refusal {
    refusal!(sheet_name_taken, character = G::term(Term::Character), name = saved.name())
}

/// The store checks too, but by each name as it was folded when it was saved.
fn check_name_is_free<G: Showable>(saved: &SavedSheet<G>, others: &[SavedSheet<G>]) -> Result {
    if others.iter().any(|other| text::same_name(other.name(), saved.name())) {
        return Err(name_taken(saved).into());
    }
    Ok(())
}

/// Reads and writes players' sheets.
pub struct SavedSheets {
    pub(in crate::service) store: Arc<Store>,
    pub(in crate::service) limits: Arc<Limits>,
}

impl SavedSheets {
    async fn sheet_rows<G: Showable>(&self, caller: &Caller) -> Result<Vec<SheetRow>> {
        Ok(self.store.sheets(caller.server, caller.user, G::GAME).await?)
    }

    pub async fn sheets<G: Showable>(&self, caller: &Caller) -> Result<Vec<SavedSheet<G>>> {
        read_all(&self.sheet_rows::<G>(caller).await?)
    }

    pub async fn sheet_names<G: Showable>(&self, caller: &Caller) -> Result<Vec<String>> {
        Ok(self.sheets::<G>(caller).await?.iter().map(|saved| saved.name().to_owned()).collect())
    }

    /// One of the caller's own sheets. Anyone else's is as good as none.
    pub async fn sheet<G: Showable>(&self, caller: &Caller, id: SheetId) -> Result<SavedSheet<G>> {
        let found = self.sheets::<G>(caller).await?.into_iter().find(|saved| saved.id == id);
        Ok(found.ok_or_else(|| refusal!(sheet_gone))?)
    }

    /// The sheet of this name; or, with no name, all of the caller's.
    pub async fn sheets_called<G: Showable>(&self, caller: &Caller, name: Option<&str>) -> Result<Vec<SavedSheet<G>>> {
        let mut sheets = self.sheets::<G>(caller).await?;
        if let Some(name) = name {
            sheets.retain(|saved| text::same_name(saved.name(), name));
            require!(
                !sheets.is_empty(),
                no_sheet_called,
                name = text::echo(name),
                character = G::term(Term::Character),
                command = G::term(Term::ListCommand)
            );
        }
        Ok(sheets)
    }

    fn not_saved<G: Showable>(&self, saved: &SavedSheet<G>, error: store::Error) -> Error {
        match error {
            store::Error::NameTaken => name_taken(saved).into(),
            store::Error::TooManySheets => refusal!(limit_sheets, most = self.limits.sheets_per_player).into(),
            other => other.into(),
        }
    }

    pub async fn add_sheet<G: Showable>(&self, caller: &Caller, mut sheet: G::Sheet) -> Result<SavedSheet<G>> {
        sheet.validate()?;
        let saved = SavedSheet { id: SheetId(caller.interaction), owner: caller.user, sheet, wounds: 0 };
        self.save_new_sheet(caller, &saved).await?;
        Ok(saved)
    }

    pub async fn save_new_sheet<G: Showable>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result {
        check_name_is_free(saved, &self.sheets::<G>(caller).await?)?;
        let added = self.store.add_sheet(&row_of(saved, caller.server)?, self.limits.sheets_per_player).await;
        added.map_err(|error| self.not_saved(saved, error))
    }

    /// `edit` runs again if the sheet has changed meanwhile.
    pub async fn edit_sheet<G: Showable, T>(
        &self,
        caller: &Caller,
        id: SheetId,
        edit: impl Fn(&mut G::Sheet) -> Result<T>,
    ) -> Result<(SavedSheet<G>, T)> {
        despite_conflicts(|| async {
            let rows = self.sheet_rows::<G>(caller).await?;
            let place = rows.iter().position(|row| row.id == id).ok_or_else(|| refusal!(sheet_gone))?;
            let mut others = read_all::<G>(&rows)?;
            let mut saved = others.remove(place);
            let was_fit = saved.sheet.check_fit(saved.wounds).is_ok();
            let outcome = edit(&mut saved.sheet)?;
            saved.sheet.validate()?;
            let is_fit = saved.sheet.check_fit(saved.wounds).is_ok();
            require!(was_fit || !is_fit, edit_would_heal, name = saved.name());
            require!(is_fit || !was_fit, edit_would_fell, name = saved.name());
            check_name_is_free(&saved, &others)?;
            let replaced = self.store.replace_sheet(&row_of(&saved, caller.server)?, &rows[place].body).await;
            replaced.map_err(|error| self.not_saved(&saved, error))?;
            Ok((saved, outcome))
        })
        .await
    }

    pub async fn memory<G: Showable>(&self, server: ServerId, person: UserId) -> Result<Memory> {
        let body = self.store.memory(server, person, G::GAME).await?;
        Ok(body.and_then(|body| serde_json::from_str(&body).ok()).unwrap_or_default())
    }

    pub async fn player_data<G: Showable>(&self, caller: &Caller) -> Result<PlayerData<G>> {
        Ok(PlayerData {
            memory: self.memory::<G>(caller.server, caller.user).await?,
            sheets: self.sheets(caller).await?,
        })
    }
}

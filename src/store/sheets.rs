//! Players' sheets.

use sqlx::{query, query_as};

use super::transaction::Transaction;
use super::{Error, Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{ServerId, SheetId, UserId};

pub struct SheetRow {
    pub id: SheetId,
    pub server: ServerId,
    pub owner: UserId,
    pub kind: String,
    /// Its name, as names are compared.
    pub folded: String,
    pub body: String,
    pub wounds: u8,
}

impl Store {
    pub async fn sheets(&self, server: ServerId, owner: UserId, kind: &str) -> Result<Vec<SheetRow>> {
        let sheets = query_as!(
            SheetRow,
            r#"SELECT id AS "id!", server, owner, kind, folded, body, wounds AS "wounds: u8" FROM sheets
               WHERE server = ? AND owner = ? AND kind = ? ORDER BY folded"#,
            server,
            owner,
            kind
        );
        Ok(sheets.fetch_all(&self.readers).await?)
    }

    /// In every server.
    pub async fn sheets_of(&self, owner: UserId) -> Result<Vec<SheetRow>> {
        let sheets = query_as!(
            SheetRow,
            r#"SELECT id AS "id!", server, owner, kind, folded, body, wounds AS "wounds: u8" FROM sheets WHERE owner = ?"#,
            owner
        );
        Ok(sheets.fetch_all(&self.readers).await?)
    }

    pub async fn add_sheet(&self, sheet: &SheetRow, most: usize) -> Result {
        let insert = query!(
            "INSERT INTO sheets (id, server, owner, kind, folded, body, wounds) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?8
             WHERE (SELECT count(*) FROM sheets WHERE server = ?2 AND owner = ?3 AND kind = ?4) < ?7",
            sheet.id,
            sheet.server,
            sheet.owner,
            sheet.kind,
            sheet.folded,
            sheet.body,
            i64::try_from(most).unwrap_or(i64::MAX),
            sheet.wounds
        );
        let done = insert.execute(&self.writer).await.map_err(|error| Error::or_duplicate(error, Error::NameTaken))?;
        if done.rows_affected() == 0 { Err(Error::TooManySheets) } else { Ok(()) }
    }

    /// A conflict if the sheet is no longer `old_body`.
    pub async fn replace_sheet(&self, sheet: &SheetRow, old_body: &str) -> Result {
        let update = query!(
            "UPDATE sheets SET folded = ?, body = ? WHERE id = ? AND body = ?",
            sheet.folded,
            sheet.body,
            sheet.id,
            old_body
        );
        let done = update.execute(&self.writer).await.map_err(|error| Error::or_duplicate(error, Error::NameTaken))?;
        if done.rows_affected() == 0 { Err(Error::Conflict) } else { Ok(()) }
    }

    pub async fn clear_wounds(&self, id: SheetId) -> Result {
        query!("UPDATE sheets SET wounds = 0 WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn retire_sheet(&self, id: SheetId, now: Time) -> Result {
        let mut db = Transaction::begin(&self.writer).await?;
        let retire = query!(
            "INSERT OR REPLACE INTO retired_sheets (id, server, owner, kind, folded, body, wounds, at)
             SELECT id, server, owner, kind, folded, body, wounds, ? FROM sheets WHERE id = ?;
             DELETE FROM sheets WHERE id = ?",
            now,
            id,
            id
        );
        retire.execute(&mut *db).await?;
        db.commit().await
    }

    /// In every server, the latest first.
    pub async fn retired_sheets_of(&self, owner: UserId) -> Result<Vec<SheetRow>> {
        let sheets = query_as!(
            SheetRow,
            r#"SELECT id AS "id!", server, owner, kind, folded, body, wounds AS "wounds: u8" FROM retired_sheets
               WHERE owner = ? ORDER BY at DESC"#,
            owner
        );
        Ok(sheets.fetch_all(&self.readers).await?)
    }
}

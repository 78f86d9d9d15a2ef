//! Sheets' portraits, and the pictures that they share.

use sqlx::{query, query_as, query_scalar};

use super::Result;
use super::transaction::Transaction;
use super::{Store, as_json};
use crate::core::ids::{ServerId, SheetId, UserId};

pub struct PictureRow {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Whose a portrait is.
pub struct PortraitRow {
    pub sheet: SheetId,
    pub server: ServerId,
    pub owner: UserId,
    pub character: String,
}

impl Store {
    /// In place of any that the sheet has.
    pub async fn set_portrait(&self, portrait: &PortraitRow, picture: &PictureRow) -> Result {
        let mut db = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM portraits WHERE sheet = ?", portrait.sheet).execute(&mut *db).await?;
        query!("INSERT OR IGNORE INTO pictures (name, bytes) VALUES (?, ?)", picture.name, picture.bytes)
            .execute(&mut *db)
            .await?;
        let insert = query!(
            "INSERT INTO portraits (sheet, server, owner, character, picture) VALUES (?, ?, ?, ?, ?)",
            portrait.sheet,
            portrait.server,
            portrait.owner,
            portrait.character,
            picture.name
        );
        insert.execute(&mut *db).await?;
        db.commit().await
    }

    pub async fn remove_portrait(&self, sheet: SheetId) -> Result {
        query!("DELETE FROM portraits WHERE sheet = ?", sheet).execute(&self.writer).await?;
        self.note_traces();
        Ok(())
    }

    /// For those of the sheets that have a portrait.
    pub async fn pictures_of(&self, sheets: &[SheetId]) -> Result<Vec<(SheetId, PictureRow)>> {
        if sheets.is_empty() {
            return Ok(Vec::new());
        }
        let sheets: Vec<i64> = sheets.iter().map(|sheet| sheet.0.cast_signed()).collect();
        let pictures = query!(
            r#"SELECT sheet AS "sheet!: SheetId", name, bytes FROM portraits CROSS JOIN pictures ON name = picture
               WHERE sheet IN (SELECT value FROM json_each(?))"#,
            as_json(&sheets)
        );
        let pictures = pictures.map(|row| (row.sheet, PictureRow { name: row.name, bytes: row.bytes }));
        Ok(pictures.fetch_all(&mut *self.quick_reader.lock().await).await?)
    }

    pub async fn has_picture(&self, name: &str) -> Result<bool> {
        Ok(query_scalar!("SELECT name FROM pictures WHERE name = ?", name)
            .fetch_optional(&self.readers)
            .await?
            .is_some())
    }

    /// Only if it is a portrait on this machine.
    pub async fn local_picture(&self, name: &str) -> Result<Option<PictureRow>> {
        let picture = query_as!(
            PictureRow,
            "SELECT name, bytes FROM pictures
             WHERE name = ? AND EXISTS (SELECT 1 FROM portraits WHERE picture = name AND server = 0)",
            name
        );
        Ok(picture.fetch_optional(&self.readers).await?)
    }

    /// The newest sheet first, each under the name that it has now.
    pub async fn portraits_in(&self, server: ServerId) -> Result<Vec<PortraitRow>> {
        let portraits = query_as!(
            PortraitRow,
            r#"SELECT sheet AS "sheet!", server, owner,
                      coalesce((SELECT body ->> 'name' FROM sheets WHERE id = sheet), character) AS "character!: String"
               FROM portraits WHERE server = ? ORDER BY sheet DESC"#,
            server
        );
        Ok(portraits.fetch_all(&self.readers).await?)
    }

    /// In every server.
    pub async fn portraits_of(&self, owner: UserId) -> Result<Vec<PortraitRow>> {
        let portraits = query_as!(
            PortraitRow,
            r#"SELECT sheet AS "sheet!", server, owner, character FROM portraits WHERE owner = ?"#,
            owner
        );
        Ok(portraits.fetch_all(&self.readers).await?)
    }
}

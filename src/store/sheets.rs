//! Sheets.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Store, is_duplicate, kind};
use crate::core::ids::{ServerId, SheetId, UserId};
use crate::core::refusal::{refusal, require};
use crate::games::GameKind;
use crate::service::{Error, Result};

pub struct SheetRow {
    pub id: SheetId,
    pub server: ServerId,
    pub owner: UserId,
    pub kind: GameKind,
    pub folded: String,
    pub body: String,
    pub wounds: u8,
}

pub(super) fn sheet_row(row: &SqliteRow) -> Result<SheetRow> {
    Ok(SheetRow {
        id: row.try_get("id")?,
        server: row.try_get("server")?,
        owner: row.try_get("owner")?,
        kind: kind(row)?,
        folded: row.try_get("folded")?,
        body: row.try_get("body")?,
        wounds: row.try_get("wounds")?,
    })
}

fn name_taken(error: sqlx::Error, sheet: &SheetRow, name: &str) -> Error {
    if is_duplicate(&error) {
        refusal!(sheet_name_taken, game = sheet.kind.name(), name = name).into()
    } else {
        error.into()
    }
}

impl Store {
    pub async fn sheets(&self, server: ServerId, owner: UserId, kind: GameKind) -> Result<Vec<SheetRow>> {
        let query = sqlx::query("SELECT * FROM sheets WHERE server = ? AND owner = ? AND kind = ? ORDER BY folded");
        let query = query.bind(server).bind(owner).bind(kind.name());
        query.fetch_all(&self.readers).await?.iter().map(sheet_row).collect()
    }

    pub async fn add_sheet(&self, sheet: &SheetRow, name: &str, most: usize) -> Result {
        let inserted = sqlx::query(
            "INSERT INTO sheets (id, server, owner, kind, folded, body) SELECT ?1, ?2, ?3, ?4, ?5, ?6
             WHERE (SELECT count(*) FROM sheets WHERE server = ?2 AND owner = ?3 AND kind = ?4) < ?7",
        )
        .bind(sheet.id)
        .bind(sheet.server)
        .bind(sheet.owner)
        .bind(sheet.kind.name())
        .bind(&sheet.folded)
        .bind(&sheet.body)
        .bind(i64::try_from(most).unwrap_or(i64::MAX))
        .execute(&self.writer)
        .await
        .map_err(|error| name_taken(error, sheet, name))?;
        require!(inserted.rows_affected() == 1, limit_sheets, most = most);
        Ok(())
    }

    /// False if the sheet is no longer `old_body`.
    pub async fn replace_sheet(&self, sheet: &SheetRow, name: &str, old_body: &str) -> Result<bool> {
        let update = sqlx::query("UPDATE sheets SET folded = ?, body = ? WHERE id = ? AND body = ?");
        let update = update.bind(&sheet.folded).bind(&sheet.body).bind(sheet.id).bind(old_body);
        Ok(update.execute(&self.writer).await.map_err(|error| name_taken(error, sheet, name))?.rows_affected() == 1)
    }

    /// Keeps an imported sheet until its owner says what to do with it. Each person has room for one.
    pub async fn hold_import(&self, server: ServerId, owner: UserId, interaction: u64, body: &str) -> Result {
        let hold = sqlx::query("INSERT OR REPLACE INTO imports (owner, server, interaction, body) VALUES (?, ?, ?, ?)");
        let hold = hold.bind(owner).bind(server).bind(interaction.cast_signed());
        hold.bind(body).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn take_import(&self, server: ServerId, owner: UserId, interaction: u64) -> Result<Option<String>> {
        let take =
            sqlx::query_scalar("DELETE FROM imports WHERE owner = ? AND server = ? AND interaction = ? RETURNING body");
        let take = take.bind(owner).bind(server).bind(interaction.cast_signed());
        Ok(take.fetch_all(&self.writer).await?.pop())
    }

    pub async fn clear_wounds(&self, id: SheetId) -> Result {
        sqlx::query("UPDATE sheets SET wounds = 0 WHERE id = ?").bind(id).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_sheet(&self, id: SheetId) -> Result {
        sqlx::query("DELETE FROM sheets WHERE id = ?").bind(id).execute(&self.writer).await?;
        Ok(())
    }
}

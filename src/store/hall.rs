//! The hall of fame.

use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::Store;
use crate::core::ids::{GameId, ServerId, UserId};
use crate::service::Result;

pub struct HallRow {
    pub owner: Option<UserId>,
    pub fate: String,
    pub height: u8,
    /// None once its owner is erased.
    pub plaque: Option<String>,
}

/// Some rows of a list.
#[derive(Clone, Copy)]
pub struct Slice {
    pub skip: i64,
    pub take: u32,
}

pub(super) fn hall_row(row: &SqliteRow) -> Result<HallRow> {
    Ok(HallRow {
        owner: row.try_get("owner")?,
        fate: row.try_get("fate")?,
        height: row.try_get("floor")?,
        plaque: row.try_get("body")?,
    })
}

pub(super) async fn insert(db: &mut SqliteConnection, game: GameId, row: &HallRow) -> sqlx::Result<()> {
    let sql = "INSERT INTO hall (server, owner, fate, floor, body) SELECT server, ?, ?, ?, ? FROM games WHERE id = ?";
    sqlx::query(sql).bind(row.owner).bind(&row.fate).bind(row.height).bind(&row.plaque).bind(game).execute(db).await?;
    Ok(())
}

impl Store {
    async fn hall(&self, sql: &'static str, server: ServerId, fates: &[&str], slice: Slice) -> Result<Vec<HallRow>> {
        let query = sqlx::query(sql).bind(server).bind(json!(fates).to_string()).bind(slice.take).bind(slice.skip);
        query.fetch_all(&self.readers).await?.iter().map(hall_row).collect()
    }

    pub async fn latest_in_hall(&self, server: ServerId, fates: &[&str], slice: Slice) -> Result<Vec<HallRow>> {
        self.hall("SELECT * FROM hall WHERE server = ? AND body NOT NULL AND fate IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT ? OFFSET ?", server, fates, slice).await
    }

    pub async fn highest_in_hall(&self, server: ServerId, victories: &[&str], slice: Slice) -> Result<Vec<HallRow>> {
        self.hall("SELECT * FROM hall WHERE server = ? AND body NOT NULL AND floor > 0 ORDER BY floor + (fate IN (SELECT value FROM json_each(?))) DESC, id DESC LIMIT ? OFFSET ?", server, victories, slice).await
    }

    pub async fn last_in_hall(&self, server: ServerId, fates: &[&str]) -> Result<Option<HallRow>> {
        let sql = "SELECT * FROM hall WHERE server = ? AND fate IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT ? OFFSET ?";
        Ok(self.hall(sql, server, fates, Slice { skip: 0, take: 1 }).await?.pop())
    }
}

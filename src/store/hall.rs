//! The hall of fame, whose latest champion decides who holds the throne.

use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::{Store, nullable};
use crate::service::tower::hall::{Fate, Plaque};
use crate::service::{Result, ServerId, UserId};

pub struct HallRow {
    pub owner: Option<UserId>,
    pub fate: Fate,
    pub floor: u8,
    /// None once its owner is erased.
    pub plaque: Option<Plaque>,
}

pub(super) fn hall_row(row: &SqliteRow) -> Result<HallRow> {
    Ok(HallRow {
        owner: nullable(row, "owner")?,
        fate: serde_json::from_value(json!(row.try_get::<&str, _>("fate")?))?,
        floor: row.try_get("floor")?,
        plaque: row.try_get::<Option<&str>, _>("body")?.map(serde_json::from_str).transpose()?,
    })
}

pub(super) async fn insert(db: &mut SqliteConnection, game: i64, row: &HallRow) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO hall (server, owner, fate, floor, body) SELECT server, ?, ?, ?, ? FROM games WHERE id = ?",
    )
    .bind(row.owner.map(i64::from))
    .bind(json!(row.fate).as_str())
    .bind(row.floor)
    .bind(row.plaque.as_ref().map(|plaque| json!(plaque).to_string()))
    .bind(game)
    .execute(db)
    .await?;
    Ok(())
}

impl Store {
    pub async fn last_champion(&self, server: ServerId) -> Result<Option<HallRow>> {
        let query = "SELECT * FROM hall WHERE server = ? AND fate IN ('reigned', 'abdicated') ORDER BY id DESC LIMIT 1";
        sqlx::query(query)
            .bind(i64::from(server))
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(hall_row)
            .transpose()
    }
}

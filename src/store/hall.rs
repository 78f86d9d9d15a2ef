//! The hall of fame, whose latest champion decides who holds the throne.

use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::Store;
use crate::core::ids::{GameId, ServerId, UserId};
use crate::games::tower::play::hall::{Fate, PAGE, Plaque, Wing};
use crate::service::Result;

pub struct HallRow {
    pub owner: Option<UserId>,
    pub fate: Fate,
    pub floor: u8,
    /// None once its owner is erased.
    pub plaque: Option<Plaque>,
}

pub(super) fn hall_row(row: &SqliteRow) -> Result<HallRow> {
    Ok(HallRow {
        owner: row.try_get("owner")?,
        fate: serde_json::from_value(json!(row.try_get::<&str, _>("fate")?))?,
        floor: row.try_get("floor")?,
        plaque: row.try_get::<Option<&str>, _>("body")?.map(serde_json::from_str).transpose()?,
    })
}

pub(super) async fn insert(db: &mut SqliteConnection, game: GameId, row: &HallRow) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO hall (server, owner, fate, floor, body) SELECT server, ?, ?, ?, ? FROM games WHERE id = ?",
    )
    .bind(row.owner)
    .bind(json!(row.fate).as_str())
    .bind(row.floor)
    .bind(row.plaque.as_ref().map(|plaque| json!(plaque).to_string()))
    .bind(game)
    .execute(db)
    .await?;
    Ok(())
}

impl Store {
    /// A page of a wing, and one row more if there is a next page.
    pub async fn hall(&self, server: ServerId, wing: Wing, page: u32) -> Result<Vec<HallRow>> {
        let query = sqlx::query(
            "SELECT * FROM hall WHERE server = ?1 AND body NOT NULL AND CASE ?2
                 WHEN 'champions' THEN fate IN ('reigned', 'abdicated') WHEN 'fallen' THEN fate IN ('dead', 'broken') ELSE floor > 0 END
             ORDER BY iif(?2 = 'highest', floor + (fate IN ('reigned', 'abdicated')), 0) DESC, id DESC LIMIT ?3 + 1 OFFSET ?3 * ?4",
        );
        let query = query.bind(server).bind(json!(wing).as_str().map(str::to_owned)).bind(PAGE as u32).bind(page);
        query.fetch_all(&self.readers).await?.iter().map(hall_row).collect()
    }

    pub async fn last_champion(&self, server: ServerId) -> Result<Option<HallRow>> {
        let query = "SELECT * FROM hall WHERE server = ? AND fate IN ('reigned', 'abdicated') ORDER BY id DESC LIMIT 1";
        sqlx::query(query).bind(server).fetch_optional(&self.readers).await?.as_ref().map(hall_row).transpose()
    }
}

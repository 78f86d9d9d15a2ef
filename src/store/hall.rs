//! The hall of fame. Its `floor` column is how high someone got, and its `body` is their plaque.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Slice, Store, as_json};
use crate::core::ids::{GameId, Realm, ServerId, UserId};

pub struct HallRow {
    pub owner: Option<UserId>,
    pub division: String,
    pub fate: String,
    pub height: u8,
    /// None once its owner is erased.
    pub plaque: Option<String>,
}

pub(super) async fn insert(db: &mut SqliteConnection, game: GameId, row: &HallRow) -> Result {
    let insert = query!(
        "INSERT INTO hall (server, owner, division, fate, floor, body) SELECT server, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        row.owner,
        row.division,
        row.fate,
        row.height,
        row.plaque,
        game
    );
    insert.execute(db).await?;
    Ok(())
}

/// Corrects the epilogue on this person's latest plaque that quotes it, in the game's server.
pub(super) async fn reword(db: &mut SqliteConnection, game: GameId, owner: UserId, old: &str, new: &str) -> Result {
    let reword = query!(
        "UPDATE hall SET body = json_set(body, '$.epilogue', ?) WHERE id = (
             SELECT max(id) FROM hall
             WHERE server = (SELECT server FROM games WHERE id = ?) AND owner = ? AND body ->> 'epilogue' = ?
         )",
        new,
        game,
        owner,
        old
    );
    reword.execute(db).await?;
    Ok(())
}

impl Store {
    /// Those of these fates, the latest first.
    pub async fn latest_in_hall(
        &self,
        server: ServerId,
        division: &str,
        fates: &[&str],
        slice: Slice,
    ) -> Result<Vec<HallRow>> {
        let latest = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque FROM hall
               WHERE server = ? AND division = ? AND body NOT NULL AND fate IN (SELECT value FROM json_each(?))
               ORDER BY id DESC LIMIT ? OFFSET ?"#,
            server,
            division,
            as_json(fates),
            slice.take,
            slice.skip
        );
        Ok(latest.fetch_all(&self.readers).await?)
    }

    /// All who got anywhere, the highest first. A victory counts one higher.
    pub async fn highest_in_hall(
        &self,
        server: ServerId,
        division: &str,
        victories: &[&str],
        slice: Slice,
    ) -> Result<Vec<HallRow>> {
        let highest = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque FROM hall
               WHERE server = ? AND division = ? AND body NOT NULL AND floor > 0
               ORDER BY floor + (fate IN (SELECT value FROM json_each(?))) DESC, id DESC LIMIT ? OFFSET ?"#,
            server,
            division,
            as_json(victories),
            slice.take,
            slice.skip
        );
        Ok(highest.fetch_all(&self.readers).await?)
    }

    /// The latest of these fates, even if its owner is erased.
    pub async fn last_in_hall(&self, server: ServerId, fates: &[&str]) -> Result<Option<HallRow>> {
        let last = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque FROM hall
               WHERE server = ? AND fate IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT 1"#,
            server,
            as_json(fates)
        );
        Ok(last.fetch_optional(&self.readers).await?)
    }

    pub async fn latest_division(&self, server: ServerId) -> Result<Option<String>> {
        let latest =
            query_scalar!("SELECT division FROM hall WHERE id = (SELECT max(id) FROM hall WHERE server = ?)", server);
        Ok(latest.fetch_optional(&self.readers).await?)
    }

    pub async fn hall_rows_of(&self, owner: UserId, realm: Realm) -> Result<Vec<HallRow>> {
        let own = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque FROM hall
               WHERE owner = ? AND (server = 0) = ?"#,
            owner,
            realm == Realm::Local
        );
        Ok(own.fetch_all(&self.readers).await?)
    }
}

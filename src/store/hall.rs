//! The hall of fame. Its `floor` column is how high someone got, and its `body` is their plaque.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Slice, Store, as_json};
use crate::core::ids::{GameId, Realm, ServerId, UserId};

pub struct HallRow {
    /// Earlier releases did not store it.
    pub game: Option<GameId>,
    pub week: Option<u32>,
    pub owner: Option<UserId>,
    pub division: String,
    pub fate: String,
    pub height: u8,
    /// None once its owner is erased.
    pub plaque: Option<String>,
}

pub(super) async fn insert(db: &mut SqliteConnection, game: GameId, row: &HallRow) -> Result {
    let insert = query!(
        "INSERT INTO hall (server, game, week, owner, division, fate, floor, body)
         SELECT server, id, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        row.week,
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
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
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
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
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

    /// Each person's first try of a week, the highest first. One with a mark, such as an undone roll, comes after all that have none.
    /// Of equals, the first to finish leads.
    pub async fn best_of_week(
        &self,
        server: ServerId,
        week: u32,
        victories: &[&str],
        slice: Slice,
    ) -> Result<Vec<HallRow>> {
        let best = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
               WHERE body NOT NULL AND id IN (SELECT min(id) FROM hall WHERE server = ? AND week = ? GROUP BY owner)
               ORDER BY json_array_length(body, '$.marks') > 0, floor + (fate IN (SELECT value FROM json_each(?))) DESC, id
               LIMIT ? OFFSET ?"#,
            server,
            week,
            as_json(victories),
            slice.take,
            slice.skip
        );
        Ok(best.fetch_all(&self.readers).await?)
    }

    /// The latest two of these fates, even if their owners are erased. With a game, its own comes first, or there are none.
    pub async fn last_two_in_hall(&self, server: ServerId, fates: &[&str], of: Option<GameId>) -> Result<Vec<HallRow>> {
        let last = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
               WHERE server = ?1 AND fate IN (SELECT value FROM json_each(?2)) AND (?3 IS NULL OR id <= (
                   SELECT id FROM hall WHERE server = ?1 AND game = ?3 AND fate IN (SELECT value FROM json_each(?2))
               ))
               ORDER BY id DESC LIMIT 2"#,
            server,
            as_json(fates),
            of
        );
        Ok(last.fetch_all(&self.readers).await?)
    }

    /// The latest of this fate whose game was in the open, and whose owner is someone else and has not refused.
    pub async fn may_rise(&self, server: ServerId, fate: &str, not_of: UserId) -> Result<Vec<HallRow>> {
        let fallen = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
               WHERE server = ? AND fate = ? AND owner != ? AND body NOT NULL AND game NOT NULL
                 AND (server = 0 OR game IN (SELECT game FROM notices WHERE notices.game = hall.game))
                 AND NOT EXISTS (
                     SELECT 1 FROM settings
                     WHERE settings.server = hall.server AND person = owner AND settings.body ->> 'stays_dead'
                 )
               ORDER BY id DESC LIMIT 20"#,
            server,
            fate,
            not_of
        );
        Ok(fallen.fetch_all(&self.readers).await?)
    }

    pub async fn latest_division(&self, server: ServerId) -> Result<Option<String>> {
        let latest =
            query_scalar!("SELECT division FROM hall WHERE id = (SELECT max(id) FROM hall WHERE server = ?)", server);
        Ok(latest.fetch_optional(&self.readers).await?)
    }

    pub async fn hall_rows_of(&self, owner: UserId, realm: Realm) -> Result<Vec<HallRow>> {
        let own = query_as!(
            HallRow,
            r#"SELECT owner AS "owner: UserId", division, fate, floor AS "height: u8", body AS plaque,
                      game AS "game: GameId", week AS "week: u32" FROM hall
               WHERE owner = ? AND (server = 0) = ?"#,
            owner,
            realm == Realm::Local
        );
        Ok(own.fetch_all(&self.readers).await?)
    }
}

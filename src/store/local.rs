//! What is kept for play on this machine, which is server 0.

use sqlx::{SqliteConnection, query, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{GameId, UserId};

/// The room that is no game's.
const HOME: GameId = GameId(0);

/// Their own drafts go, and every reply and open form whose `people` they are among. One that lists none may show
/// anyone. What others have typed is kept apart from the form, and stays.
pub(super) async fn erase_from_the_browser(db: &mut SqliteConnection, person: UserId) -> Result {
    let erase = query!(
        "DELETE FROM browser_drafts WHERE person = ?;
         UPDATE browser_drafts SET body = json_remove(body, '$.form')
         WHERE body -> '$.form.people' IS NULL OR ? IN (SELECT value FROM json_each(body, '$.form.people'));
         UPDATE browser_replies SET body = (
             SELECT json_group_array(json(reply.value)) FROM json_each(body) AS reply
             WHERE reply.value -> 'people' NOT NULL AND ? NOT IN (SELECT value FROM json_each(reply.value, '$.people'))
         )",
        person,
        person,
        person
    );
    erase.execute(db).await?;
    Ok(())
}

impl Store {
    pub async fn browser_key(&self) -> Result<String> {
        Ok(query_scalar!("SELECT key FROM browser_key").fetch_one(&self.readers).await?)
    }
    /// One that no process has had before, and at least `floor`.
    pub async fn next_local_id(&self, floor: u64) -> Result<u64> {
        let next =
            query_scalar!("UPDATE local_requests SET last = max(last + 1, ?) RETURNING last", floor.cast_signed());
        // The statement only commits once it has run to its end.
        let ids = next.fetch_all(&self.writer).await?;
        Ok(ids.into_iter().next().map_or(floor, i64::cast_unsigned))
    }

    /// Each with when it last moved. Those under way come first, and then the newest.
    pub async fn local_games(&self, most: u32) -> Result<Vec<(GameId, Time)>> {
        let games = query!(
            r#"SELECT id AS "id!: GameId", asked_at FROM games WHERE server = 0 ORDER BY live DESC, id DESC LIMIT ?"#,
            most
        );
        Ok(games.map(|row| (row.id, row.asked_at)).fetch_all(&self.readers).await?)
    }

    /// Some of those whose deadline has come, the oldest first.
    pub async fn local_games_due(&self, now: Time) -> Result<Vec<GameId>> {
        let due = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games INDEXED BY games_live_in_channel
               WHERE server = 0 AND live AND due_at <= ? ORDER BY due_at LIMIT 100"#,
            now
        );
        Ok(due.fetch_all(&self.readers).await?)
    }

    /// It changes with every commit to a local game, by any process.
    pub async fn local_commits(&self) -> Result<u64> {
        let count = query_scalar!(r#"SELECT coalesce(sum(version), 0) AS "count!: i64" FROM games WHERE server = 0"#);
        Ok(count.fetch_one(&self.readers).await?.cast_unsigned())
    }

    /// Everyone who has a name or a game here.
    pub async fn local_players(&self) -> Result<Vec<UserId>> {
        let players = query_scalar!(
            r#"SELECT id AS "id!: UserId" FROM names WHERE server = 0
               UNION SELECT person FROM games CROSS JOIN people ON game = games.id WHERE server = 0"#
        );
        Ok(players.fetch_all(&self.readers).await?)
    }

    pub async fn name_local_player(&self, person: UserId, name: &str) -> Result {
        let save = query!("INSERT OR REPLACE INTO names (server, id, name) VALUES (0, ?, ?)", person, name);
        save.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn browser_replies(&self, room: Option<GameId>) -> Result<Option<String>> {
        let body = query_scalar!("SELECT body FROM browser_replies WHERE room = ?", room.unwrap_or(HOME));
        Ok(body.fetch_optional(&self.readers).await?)
    }

    pub async fn save_browser_replies(&self, room: Option<GameId>, body: &str) -> Result {
        let save =
            query!("INSERT OR REPLACE INTO browser_replies (room, body) VALUES (?, ?)", room.unwrap_or(HOME), body);
        save.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn browser_draft(&self, person: UserId, room: Option<GameId>) -> Result<Option<String>> {
        let room = room.unwrap_or(HOME);
        let body = query_scalar!("SELECT body FROM browser_drafts WHERE person = ? AND room = ?", person, room);
        Ok(body.fetch_optional(&self.readers).await?)
    }

    pub async fn browser_drafts_of(&self, person: UserId) -> Result<Vec<String>> {
        Ok(query_scalar!("SELECT body FROM browser_drafts WHERE person = ?", person).fetch_all(&self.readers).await?)
    }

    pub async fn save_browser_draft(&self, person: UserId, room: Option<GameId>, body: &str) -> Result {
        let room = room.unwrap_or(HOME);
        let save =
            query!("INSERT OR REPLACE INTO browser_drafts (person, room, body) VALUES (?, ?, ?)", person, room, body);
        save.execute(&self.writer).await?;
        Ok(())
    }
}

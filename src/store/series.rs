//! Games that follow each other in one thread. Each but the first holds the first's id.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{JournalRow, Result, Store};
use crate::core::ids::{GameId, UserId};

/// Makes a new game the next of a series, and hands it the notice of the last if they share a thread.
pub(super) async fn follow(db: &mut SqliteConnection, game: GameId, last: GameId) -> Result {
    let join = query!(
        "UPDATE games SET series = (SELECT coalesce(series, id) FROM games WHERE id = ?) WHERE id = ?",
        last,
        game
    );
    join.execute(&mut *db).await?;
    let after_the_last = query_scalar!(
        "SELECT count(*) FROM games WHERE series = (SELECT series FROM games WHERE id = ?) AND id > ?",
        game,
        last
    );
    if after_the_last.fetch_one(&mut *db).await? > 1 {
        return Err(super::Error::Repeated);
    }
    let hand_on = query!(
        "UPDATE notices SET game = ?1, version = 0, seen = 0, checked_at = 0
         WHERE game = ?2 AND (SELECT channel FROM games WHERE id = ?1) = (SELECT channel FROM games WHERE id = ?2)",
        game,
        last
    );
    hand_on.execute(db).await?;
    Ok(())
}

impl Store {
    /// This game and the others of its series, the earliest first.
    pub async fn series_of(&self, game: GameId) -> Result<Vec<GameId>> {
        let games = query_scalar!(
            r#"WITH first AS (SELECT coalesce(series, id) AS id FROM games WHERE id = ?)
               SELECT id AS "id!: GameId" FROM games
               WHERE id = (SELECT id FROM first) OR series = (SELECT id FROM first) ORDER BY id"#,
            game
        );
        Ok(games.fetch_all(&self.readers).await?)
    }

    /// Those whose prose has a part after the first two, which is a name or is private, and those that disclose one.
    pub async fn entries_to_look_up(&self, game: GameId) -> Result<Vec<JournalRow>> {
        let entries = query_as!(
            JournalRow,
            r#"SELECT seq AS "seq: u64", author AS "author: UserId", subject AS "subject: UserId", prose,
                   undone AS "undone: bool", body
               FROM journal WHERE game = ? AND NOT undone
                 AND ((json_valid(prose) AND json_array_length(prose) > 2) OR instr(body, '{"disclosed":')) ORDER BY seq"#,
            game
        );
        Ok(entries.fetch_all(&self.readers).await?)
    }
}

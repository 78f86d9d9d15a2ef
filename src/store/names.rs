//! What people, channels and roles are called in each server.

use sqlx::query;

use super::{Result, Store, as_json};
use crate::core::ids::{GameId, ServerId, UserId};
use crate::core::names::Names;

impl Store {
    /// Those that are known, of the things with these ids.
    pub async fn names(&self, server: ServerId, ids: &[u64]) -> Result<Names> {
        if ids.is_empty() {
            return Ok(Names::default());
        }
        let ids: Vec<i64> = ids.iter().copied().map(u64::cast_signed).collect();
        let known = query!(
            r#"SELECT id AS "id!", name FROM names WHERE server = +? AND id IN (SELECT value FROM json_each(?))"#,
            server,
            as_json(&ids)
        );
        let rows = known.fetch_all(&mut *self.quick_reader.lock().await).await?;
        Ok(rows.into_iter().map(|row| (row.id.cast_unsigned(), row.name)).collect())
    }

    pub async fn names_in(&self, server: ServerId) -> Result<Names> {
        let rows =
            query!(r#"SELECT id AS "id!", name FROM names WHERE server = ?"#, server).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.id.cast_unsigned(), row.name)).collect())
    }

    /// Those who are known to play in a server: the people of this game first, and then whoever played last.
    pub async fn named_players(&self, server: ServerId, game: GameId, most: u32) -> Result<Vec<(UserId, String)>> {
        // A server's names are of channels and roles too. This machine's are all of players.
        let players = query!(
            r#"SELECT id AS "id!: UserId", name FROM names
               WHERE server = ?1 AND (server = 0 OR EXISTS (SELECT 1 FROM people WHERE person = id))
               ORDER BY EXISTS (SELECT 1 FROM people WHERE person = id AND game = ?2) DESC,
                   (SELECT max(game) FROM people WHERE person = id) DESC, id
               LIMIT ?3"#,
            server,
            game,
            most
        );
        Ok(players.map(|row| (row.id, row.name)).fetch_all(&self.readers).await?)
    }

    /// In every server.
    pub async fn names_of(&self, person: UserId) -> Result<Vec<(ServerId, String)>> {
        let all = query!(r#"SELECT server AS "server!: ServerId", name FROM names WHERE id = ?"#, person);
        Ok(all.map(|row| (row.server, row.name)).fetch_all(&self.readers).await?)
    }
}

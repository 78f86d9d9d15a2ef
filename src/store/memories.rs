//! What each kind of game remembers of a person, in a server.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store};
use crate::core::ids::{GameId, Realm, ServerId, UserId};

pub struct MemoryRow {
    pub server: ServerId,
    pub kind: String,
    pub body: String,
}

/// `patch` is a JSON merge patch, so that two games at once do not undo each other's changes.
pub(super) async fn change(db: &mut SqliteConnection, game: GameId, person: UserId, patch: &str) -> Result {
    let change = query!(
        "INSERT INTO memories (server, person, kind, body) SELECT server, ?, kind, json_patch('{}', ?) FROM games WHERE id = ?
         ON CONFLICT DO UPDATE SET body = json_patch(body, ?)",
        person, patch, game, patch
    );
    change.execute(db).await?;
    Ok(())
}

impl Store {
    pub async fn memory(&self, server: ServerId, person: UserId, kind: &str) -> Result<Option<String>> {
        let body = query_scalar!(
            "SELECT body FROM memories WHERE server = ? AND person = ? AND kind = ?",
            server,
            person,
            kind
        );
        Ok(body.fetch_optional(&self.readers).await?)
    }

    pub async fn memories_of(&self, person: UserId, realm: Realm) -> Result<Vec<MemoryRow>> {
        let all = query_as!(
            MemoryRow,
            r#"SELECT server AS "server!: ServerId", kind AS "kind!", body FROM memories WHERE person = ? AND (server = 0) = ?"#,
            person,
            realm == Realm::Local
        );
        Ok(all.fetch_all(&self.readers).await?)
    }
}

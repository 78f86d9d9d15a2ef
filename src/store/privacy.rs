//! Erasing what is stored of a person, or of a server.

use sqlx::{query, query_scalar};

use super::transaction::Transaction;
use super::{Error, Result, Store};
use crate::core::ids::{GameId, Realm, ServerId, UserId};

/// Commits, and then leaves no trace of what was deleted.
async fn commit_and_wipe(mut transaction: Transaction) -> Result {
    transaction.commit().await?;
    // The log still holds old pages until it is emptied into the file.
    let is_busy: bool = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *transaction).await?;
    if is_busy { Err(Error::Failed("a reader kept the log from being emptied".into())) } else { Ok(()) }
}

impl Store {
    pub async fn games_holding(&self, person: UserId, realm: Realm) -> Result<Vec<GameId>> {
        let games = query_scalar!(
            r#"SELECT game AS "game: GameId" FROM people CROSS JOIN games ON id = game
               WHERE person = ? AND (server = 0) = ?"#,
            person,
            realm == Realm::Local
        );
        Ok(games.fetch_all(&self.readers).await?)
    }

    /// What a person has outside games, in the whole of a realm.
    pub async fn erase_belongings(&self, person: UserId, realm: Realm) -> Result {
        let local = realm == Realm::Local;
        let mut db = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM sheets WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM portraits WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM imports WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM settings WHERE person = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM memories WHERE person = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM names WHERE id = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        let words = query!(
            "DELETE FROM waiting_words WHERE person = ? AND (SELECT server = 0 FROM games WHERE games.id = game) = ?",
            person,
            local
        );
        words.execute(&mut *db).await?;
        let plaques =
            query!("UPDATE hall SET owner = NULL, body = NULL WHERE owner = ? AND (server = 0) = ?", person, local);
        plaques.execute(&mut *db).await?;
        if local {
            query!("DELETE FROM browser_drafts WHERE person = ?", person).execute(&mut *db).await?;
            // Anyone's may quote them.
            query!("DELETE FROM browser_replies").execute(&mut *db).await?;
        }
        commit_and_wipe(db).await
    }

    pub async fn erase_server(&self, server: ServerId) -> Result {
        let mut db = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM games WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM sheets WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM portraits WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM imports WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM settings WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM memories WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM names WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM hall WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM removals WHERE server = ?", server).execute(&mut *db).await?;
        commit_and_wipe(db).await
    }
}

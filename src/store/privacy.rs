//! Erasing what is stored of a person, or of a server.

use std::sync::atomic::Ordering;

use sqlx::{query, query_scalar};

use super::transaction::Transaction;
use super::{Result, Store, local};
use crate::core::ids::{GameId, Realm, ServerId, UserId};

/// The largest database that is written anew while people play, which takes it a fraction of a second.
const REWRITTEN_DURING_PLAY: i64 = 16 << 20;

impl Store {
    /// Something has been deleted that the log may still hold.
    pub(super) fn note_traces(&self) {
        self.has_traces.store(true, Ordering::Relaxed);
    }

    /// Empties the log, if it may hold something that was deleted. False if a long reader, such as a backup, is in the
    /// way: every write would wait as long as this does, so it does not wait.
    pub async fn wipe_traces(&self) -> Result<bool> {
        if !self.has_traces.swap(false, Ordering::Relaxed) {
            return Ok(true);
        }
        let wipe = async {
            let rewritten = self.rewrite_if_owed(REWRITTEN_DURING_PLAY).await;
            let mut db = self.writer.acquire().await?;
            // It is closed afterwards whatever happens, so that no write is left with this short patience.
            db.close_on_drop();
            query("PRAGMA busy_timeout = 100").execute(&mut *db).await?;
            let is_busy: bool = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await?;
            rewritten.map(|()| !is_busy)
        };
        let is_wiped = wipe.await;
        if !matches!(is_wiped, Ok(true)) {
            self.note_traces();
        }
        is_wiped
    }

    /// `secure_delete` misses the copies that a row leaves as it moves between pages, so the file must be written anew.
    /// Its `user_version` says so until that is done.
    pub(super) async fn owe_a_rewrite(&self) -> Result {
        query("PRAGMA user_version = 1").execute(&self.writer).await?;
        Ok(())
    }

    /// Every write waits for it, so it is left undone for a database of more than so many bytes.
    pub async fn rewrite_if_owed(&self, most_bytes: i64) -> Result {
        let is_due = query_scalar(
            "SELECT user_version AND page_count * page_size <= ?
             FROM pragma_user_version, pragma_page_count, pragma_page_size",
        );
        if is_due.bind(most_bytes).fetch_one(&self.writer).await? {
            query("VACUUM; PRAGMA user_version = 0").execute(&self.writer).await?;
        }
        Ok(())
    }

    /// It stays noted until `erase_player_data`, so that one which is cut off can be finished.
    pub async fn begin_erasure(&self, person: UserId, realm: Realm) -> Result {
        self.owe_a_rewrite().await?;
        query!("INSERT OR IGNORE INTO erasures (person, is_local) VALUES (?, ?)", person, realm == Realm::Local)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn erasures_begun(&self, realm: Realm) -> Result<Vec<UserId>> {
        let people = query_scalar!(
            r#"SELECT person AS "person: UserId" FROM erasures WHERE is_local = ?"#,
            realm == Realm::Local
        );
        Ok(people.fetch_all(&self.readers).await?)
    }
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
    pub async fn erase_player_data(&self, person: UserId, realm: Realm) -> Result {
        let local = realm == Realm::Local;
        let mut db = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM sheets WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM portraits WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM imports WHERE owner = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM settings WHERE person = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM memories WHERE person = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM names WHERE id = ? AND (server = 0) = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM retired_sheets WHERE owner = ? AND (server = 0) = ?", person, local)
            .execute(&mut *db)
            .await?;
        query!("DELETE FROM absences WHERE person = ? AND is_local = ?", person, local).execute(&mut *db).await?;
        query!("DELETE FROM erasures WHERE person = ? AND is_local = ?", person, local).execute(&mut *db).await?;
        let words = query!(
            "DELETE FROM unsent_words WHERE person = ? AND (SELECT server = 0 FROM games WHERE games.id = game) = ?",
            person,
            local
        );
        words.execute(&mut *db).await?;
        let plaques =
            query!("UPDATE hall SET owner = NULL, body = NULL WHERE owner = ? AND (server = 0) = ?", person, local);
        plaques.execute(&mut *db).await?;
        if local {
            local::erase_from_the_browser(&mut db, person).await?;
        }
        db.commit().await.inspect(|()| self.note_traces())
    }

    pub async fn erase_server(&self, server: ServerId) -> Result {
        self.owe_a_rewrite().await?;
        let mut db = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM games WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM sheets WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM portraits WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM imports WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM settings WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM memories WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM names WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM retired_sheets WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM lacking_embeds WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM hall WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM packs WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM weeks WHERE server = ?", server).execute(&mut *db).await?;
        query!("DELETE FROM removals WHERE server = ?", server).execute(&mut *db).await?;
        db.commit().await.inspect(|()| self.note_traces())
    }
}

//! Finding and erasing what is stored of a person, or of a server.

use sqlx::{Encode, Row, Sqlite, Type};

use super::hall::hall_row;
use super::sheets::sheet_row;
use super::transaction::Transaction;
use super::{HallRow, SheetRow, Store};
use crate::core::durations::Time;
use crate::core::ids::{GameId, ServerId, UserId};
use crate::service::{Error, Result};

/// What a person has outside games, in every server.
pub struct Belongings {
    pub sheets: Vec<SheetRow>,
    pub hall: Vec<HallRow>,
    pub settings: Vec<(ServerId, String)>,
}

impl Store {
    pub async fn games_holding(&self, person: UserId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT game FROM people WHERE person = ?").bind(person);
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn belongings(&self, person: UserId) -> Result<Belongings> {
        let rows = |sql| sqlx::query(sql).bind(person).fetch_all(&self.readers);
        let settings = |row: &sqlx::sqlite::SqliteRow| Ok((row.try_get("server")?, row.try_get("body")?));
        Ok(Belongings {
            sheets: rows("SELECT * FROM sheets WHERE owner = ?").await?.iter().map(sheet_row).collect::<Result<_>>()?,
            hall: rows("SELECT * FROM hall WHERE owner = ?").await?.iter().map(hall_row).collect::<Result<_>>()?,
            settings: rows("SELECT * FROM settings WHERE person = ?")
                .await?
                .iter()
                .map(settings)
                .collect::<Result<_>>()?,
        })
    }

    /// Runs statements that take one id, all or none, and then leaves no trace of what they deleted.
    async fn erase(
        &self,
        statements: &[&'static str],
        id: impl Copy + for<'q> Encode<'q, Sqlite> + Type<Sqlite>,
    ) -> Result {
        let mut transaction = Transaction::begin(&self.writer).await?;
        for statement in statements {
            sqlx::query(*statement).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        // The log still holds old pages until it is emptied into the file.
        let (busy, ..): (bool, i64, i64) =
            sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *transaction).await?;
        if busy { Err(Error::Storage("a reader kept the log from being emptied".into())) } else { Ok(()) }
    }

    pub async fn erase_belongings(&self, person: UserId) -> Result {
        let statements = [
            "DELETE FROM sheets WHERE owner = ?",
            "DELETE FROM imports WHERE owner = ?",
            "DELETE FROM settings WHERE person = ?",
            "UPDATE hall SET owner = NULL, body = NULL WHERE owner = ?",
        ];
        self.erase(&statements, person).await
    }

    pub async fn erase_server(&self, server: ServerId) -> Result {
        let statements = [
            "DELETE FROM games WHERE server = ?",
            "DELETE FROM sheets WHERE server = ?",
            "DELETE FROM imports WHERE server = ?",
            "DELETE FROM settings WHERE server = ?",
            "DELETE FROM hall WHERE server = ?",
            "DELETE FROM removals WHERE server = ?",
        ];
        self.erase(&statements, server).await
    }

    pub async fn note_removal(&self, server: ServerId, at: Time) -> Result {
        sqlx::query("INSERT OR IGNORE INTO removals (server, at) VALUES (?, ?)")
            .bind(server)
            .bind(at)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Every server is announced at every start, so this writes only when it must.
    pub async fn cancel_removal(&self, server: ServerId) -> Result {
        if sqlx::query("SELECT 1 FROM removals WHERE server = ?")
            .bind(server)
            .fetch_optional(&self.readers)
            .await?
            .is_some()
        {
            sqlx::query("DELETE FROM removals WHERE server = ?").bind(server).execute(&self.writer).await?;
        }
        Ok(())
    }

    pub async fn removed_before(&self, time: Time) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar("SELECT server FROM removals WHERE at <= ?").bind(time);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Every server of which anything is stored. It steps through indexes a server at a time, and reads no game.
    pub async fn servers(&self) -> Result<Vec<ServerId>> {
        let query = "WITH RECURSIVE known (id) AS (SELECT 0 UNION ALL SELECT (SELECT min(next) FROM (
                SELECT min(server) AS next FROM games WHERE server > known.id
                UNION ALL SELECT min(server) FROM sheets WHERE server > known.id
                UNION ALL SELECT min(server) FROM settings WHERE server > known.id)) FROM known WHERE id NOT NULL)
            SELECT id FROM known WHERE id > 0";
        Ok(sqlx::query_scalar(query).fetch_all(&self.readers).await?)
    }
}

//! Reading games' journals.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::Store;
use crate::core::ids::{GameId, UserId};
use crate::service::Result;

pub struct JournalRow {
    pub seq: u64,
    pub author: Option<UserId>,
    pub subject: Option<UserId>,
    pub prose: Option<String>,
    pub undone: bool,
    pub body: String,
}

pub(super) fn journal_row(row: &SqliteRow) -> Result<JournalRow> {
    Ok(JournalRow {
        seq: row.try_get("seq")?,
        author: row.try_get("author")?,
        subject: row.try_get("subject")?,
        prose: row.try_get("prose")?,
        undone: row.try_get("undone")?,
        body: row.try_get("body")?,
    })
}

impl Store {
    pub async fn journal(&self, game: GameId, after: u64, until: u64) -> Result<Vec<JournalRow>> {
        let query = sqlx::query(
            "SELECT seq, author, subject, prose, undone, body FROM journal WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq",
        );
        let query = query.bind(game).bind(after.cast_signed()).bind(until.cast_signed());
        query.fetch_all(&self.readers).await?.iter().map(journal_row).collect()
    }

    /// The latest move in force, by this person or by anyone: its entry's number, and the game before it.
    pub async fn last_move(&self, game: GameId, author: Option<UserId>) -> Result<Option<(u64, String)>> {
        let query = sqlx::query_as(
            "SELECT seq, before FROM journal WHERE game = ?1 AND (?2 IS NULL OR author = ?2) AND before NOT NULL
             AND body ->> 'is_move' ORDER BY seq DESC LIMIT 1",
        );
        Ok(query.bind(game).bind(author).fetch_optional(&self.readers).await?)
    }

    pub async fn last_prose(&self, game: GameId, author: UserId) -> Result<Option<JournalRow>> {
        let query = "SELECT * FROM journal WHERE game = ? AND author = ? AND prose NOT NULL AND NOT undone ORDER BY seq DESC LIMIT 1";
        let row = sqlx::query(query).bind(game).bind(author).fetch_optional(&self.readers).await?;
        row.as_ref().map(journal_row).transpose()
    }
}

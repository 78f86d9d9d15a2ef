//! Reading games' journals.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, checkpoint};
use crate::core::ids::{GameId, UserId};

/// Moves can wait while so many are read.
const FEW_ENTRIES: u64 = 64;

pub struct JournalRow {
    pub seq: u64,
    pub author: Option<UserId>,
    pub subject: Option<UserId>,
    pub prose: Option<String>,
    pub undone: bool,
    pub body: String,
}

impl Store {
    pub async fn journal(&self, game: GameId, after: u64, until: u64) -> Result<Vec<JournalRow>> {
        let entries = query_as!(
            JournalRow,
            r#"SELECT seq AS "seq: u64", author AS "author: UserId", subject AS "subject: UserId", prose,
                   undone AS "undone: bool", body
               FROM journal WHERE game = +? AND seq > +? AND seq <= +? ORDER BY seq"#,
            game,
            after.cast_signed(),
            until.cast_signed()
        );
        if until.saturating_sub(after) <= FEW_ENTRIES {
            return Ok(entries.fetch_all(&mut *self.quick_reader.lock().await).await?);
        }
        Ok(entries.fetch_all(&self.readers).await?)
    }

    /// The entry of the latest move that can be undone, by this person or by anyone.
    pub async fn last_move(&self, game: GameId, author: Option<UserId>) -> Result<Option<u64>> {
        let last = query_scalar!(
            r#"SELECT seq AS "seq: u64" FROM journal
               WHERE game = ?1 AND (?2 IS NULL OR author = ?2) AND before NOT NULL
                   AND (body ->> 'is_move' OR body ->> 'is_planned')
               ORDER BY seq DESC LIMIT 1"#,
            game,
            author
        );
        Ok(last.fetch_optional(&self.readers).await?)
    }

    /// What an undo restores of each entry in force, from this one on.
    pub async fn befores_from(&self, game: GameId, first: u64) -> Result<Vec<(u64, String)>> {
        let later = query!(
            r#"SELECT seq AS "seq: u64", before AS "before!" FROM journal
               WHERE game = ? AND seq >= ? AND before NOT NULL ORDER BY seq"#,
            game,
            first.cast_signed()
        );
        let rows = later.fetch_all(&self.readers).await?;
        rows.into_iter().map(|row| Ok((row.seq, checkpoint::unpack(&row.before)?))).collect()
    }

    /// The entry of a person's latest move in force, even one that can no longer be undone.
    pub async fn last_move_of(&self, game: GameId, author: UserId) -> Result<Option<u64>> {
        let last = query_scalar!(
            r#"SELECT seq AS "seq: u64" FROM journal
               WHERE game = ? AND author = ? AND NOT undone AND json_valid(body) AND body ->> 'is_move'
               ORDER BY seq DESC LIMIT 1"#,
            game,
            author
        );
        Ok(last.fetch_optional(&self.readers).await?)
    }
}

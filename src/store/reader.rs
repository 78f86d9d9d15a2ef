//! The reads of every move. Those that arrive together share one query.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::games::game_row;
use super::journal::journal_row;
use super::queue::{Worker, as_json};
use super::{GameRow, JournalRow, Store};
use crate::core::ids::GameId;
use crate::service::Result;

/// It has a connection of its own: a pool would wake SQLite's thread once more for each query, to check on it.
pub(super) struct Reader(pub SqliteConnection);

pub(super) struct Wanted {
    game: GameId,
    with_unshown: bool,
}

/// The game is in each of its rows, beside an entry if it has any.
fn found(rows: &[SqliteRow]) -> Result<Option<(GameRow, Vec<JournalRow>)>> {
    let Some(first) = rows.first() else { return Ok(None) };
    let has_entries = first.try_get::<Option<i64>, _>("seq")?.is_some();
    let mut entries = rows.iter().filter(|_| has_entries).map(journal_row).collect::<Result<Vec<_>>>()?;
    entries.sort_by_key(|entry| entry.seq);
    Ok(Some((game_row(first)?, entries)))
}

impl Worker for Reader {
    type Job = Wanted;
    type Outcome = Option<(GameRow, Vec<JournalRow>)>;

    async fn work(&mut self, jobs: Vec<Wanted>) -> Result<Vec<Result<Self::Outcome>>> {
        let wanted = as_json(jobs.iter().map(|job| (job.game.0.cast_signed(), job.with_unshown)))?;
        let query = sqlx::query(
            "SELECT key, games.*, seq, author, subject, prose, undone, body
             FROM jsonb_each(?) CROSS JOIN games ON games.id = value ->> 0
             LEFT JOIN journal ON value ->> 1 AND game = games.id AND seq > shown",
        );
        let mut rows: Vec<Vec<_>> = jobs.iter().map(|_| Vec::new()).collect();
        for row in query.bind(wanted).fetch_all(&mut self.0).await? {
            rows[row.try_get::<u32, _>("key")? as usize].push(row);
        }
        Ok(rows.iter().map(|rows| found(rows)).collect())
    }
}

impl Store {
    pub async fn game(&self, game: GameId) -> Result<Option<GameRow>> {
        Ok(self.reads.push(Wanted { game, with_unshown: false }).await?.map(|(row, _)| row))
    }

    /// A game, and its entries that are not yet in lasting posts.
    pub async fn unshown(&self, game: GameId) -> Result<Option<(GameRow, Vec<JournalRow>)>> {
        self.reads.push(Wanted { game, with_unshown: true }).await
    }
}

//! Durable writes to games. Those that arrive together share one transaction, and so one sync of the disk.

use std::sync::Arc;

use dashmap::DashMap;
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::commit::write_commit;
use super::transaction::Transaction;
use super::{Commit, Cursor, GameRow, JournalRow, Store};
use crate::service::{Error, GameId, Result};

const LARGEST_BATCH: usize = 64;

enum Write {
    Commit(Box<Commit>),
    Cursor(GameId, Cursor),
}

/// What the writer has just committed, so that delivering it needs no read. An entry lasts only until its game's
/// row is next written, and the writer changes the map only while it holds the database.
pub(super) type JustCommitted = Arc<DashMap<GameId, (GameRow, JournalRow)>>;

pub(super) struct Queue(mpsc::UnboundedSender<(Write, oneshot::Sender<Result>)>);

impl Queue {
    pub fn start(pool: SqlitePool, just_committed: JustCommitted) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel::<(Write, oneshot::Sender<Result>)>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (writes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let mut outcomes = write_all(&pool, writes, &just_committed).await.map(Vec::into_iter);
                for reply in replies {
                    let outcome = match &mut outcomes {
                        Ok(outcomes) => outcomes.next().unwrap_or(Err(Error::Conflict)),
                        Err(Error::Storage(cause)) => Err(Error::Storage(cause.clone())),
                        Err(other) => Err(Error::Storage(other.to_string())),
                    };
                    // Whoever stopped waiting finds the outcome in the database.
                    let _ = reply.send(outcome);
                }
            }
        });
        Self(queue)
    }

    async fn push(&self, write: Write) -> Result {
        let (reply, outcome) = oneshot::channel();
        let stopped = || Error::Storage("the writer has stopped".into());
        self.0.send((write, reply)).map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

async fn write_all(pool: &SqlitePool, writes: Vec<Write>, just_committed: &JustCommitted) -> Result<Vec<Result>> {
    let mut db = Transaction::begin(pool).await?;
    let mut written = Vec::with_capacity(writes.len());
    for write in writes {
        written.push(match write {
            Write::Commit(commit) => {
                write_commit(&mut db, &commit).await?.map(|row| (commit.game, Some((row, commit.entry))))
            }
            Write::Cursor(game, cursor) => {
                sqlx::query("UPDATE games SET shown = ?, delivered = ?, card = ? WHERE id = ?")
                    .bind(cursor.shown.cast_signed())
                    .bind(cursor.delivered.cast_signed())
                    .bind(cursor.card)
                    .bind(game)
                    .execute(&mut *db)
                    .await?;
                Ok((game, None))
            }
        });
    }
    db.commit().await?;
    let remember = |(game, committed)| match committed {
        Some(committed) => drop(just_committed.insert(game, committed)),
        None => drop(just_committed.remove(&game)),
    };
    Ok(written.into_iter().map(|outcome| outcome.map(remember)).collect())
}

impl Store {
    /// Saves a move, unless the game has changed since it was loaded or the interaction was seen before.
    pub async fn commit(&self, commit: Commit) -> Result {
        self.queue.push(Write::Commit(Box::new(commit))).await.inspect(|()| crate::metrics::Counter::Commits.count())
    }

    pub async fn save_cursor(&self, game: GameId, cursor: Cursor) -> Result {
        self.queue.push(Write::Cursor(game, cursor)).await
    }
}

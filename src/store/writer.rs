//! Durable writes to games. Those that arrive together share one transaction, and so one sync of the disk.

use std::sync::Arc;

use dashmap::DashMap;
use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::games::game_row;
use super::transaction::Transaction;
use super::{Cursor, GameRow, JournalRow, Store};
use crate::service::game::Legacy;
use crate::service::{Error, GameId, Result, Time, UserId};
use crate::words::refusal;

const LARGEST_BATCH: usize = 64;

/// Everything that one move writes.
pub struct Commit {
    pub game: GameId,
    pub snapshot: String,
    pub host: Option<UserId>,
    pub live: bool,
    pub asked_at: Time,
    pub due_at: Option<Time>,
    pub interaction: Option<u64>,
    /// Its `seq` is the game's new version.
    pub entry: JournalRow,
    pub before: Option<String>,
    pub newcomers: Vec<UserId>,
    /// Moves from this entry on are taken back.
    pub undo_from: Option<u64>,
    /// This person's id and prose leave the journal.
    pub erased: Option<UserId>,
    pub legacy: Legacy,
}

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
                    .bind(cursor.card.map(i64::from))
                    .bind(i64::from(game))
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

/// Returns the game as it now is. The inner error is this commit's alone, and means that it wrote nothing.
pub(super) async fn write_commit(db: &mut SqliteConnection, commit: &Commit) -> Result<Result<GameRow>> {
    let (game, entry) = (i64::from(commit.game), &commit.entry);
    let interaction = commit.interaction.map(u64::cast_signed);
    // One call for both statements: each call wakes SQLite's thread, which costs more than the SQL does.
    let updated = sqlx::query(
        "UPDATE games SET version = ?2, snapshot = ?4, asked_at = ?5, due_at = ?6, host = ?7
         WHERE id = ?1 AND version = ?2 - 1 AND NOT EXISTS (SELECT 1 FROM journal WHERE interaction = ?3) RETURNING *;
         INSERT INTO journal (game, seq, interaction, author, subject, prose, body, before)
         SELECT ?1, ?2, ?3, ?8, ?9, ?10, ?11, ?12 WHERE changes() = 1",
    )
    .bind(game)
    .bind(entry.seq.cast_signed())
    .bind(interaction)
    .bind(&commit.snapshot)
    .bind(commit.asked_at)
    .bind(commit.due_at)
    .bind(commit.host.map(i64::from))
    .bind(entry.author.map(i64::from))
    .bind(entry.subject.map(i64::from))
    .bind(&entry.prose)
    .bind(&entry.body)
    .bind(&commit.before)
    .fetch_all(&mut *db)
    .await?;
    let Some(row) = updated.first().map(game_row).transpose()? else {
        let seen =
            sqlx::query("SELECT 1 FROM journal WHERE interaction = ?").bind(interaction).fetch_optional(db).await?;
        return Ok(Err(if seen.is_some() { refusal!("already-done").into() } else { Error::Conflict }));
    };
    if let Some(from) = commit.undo_from {
        let undo =
            "UPDATE journal SET undone = 1, before = NULL WHERE game = ? AND seq >= ? AND seq < ? AND before NOT NULL";
        sqlx::query(undo).bind(game).bind(from.cast_signed()).bind(entry.seq.cast_signed()).execute(&mut *db).await?;
    }
    for person in &commit.newcomers {
        let insert = sqlx::query("INSERT OR IGNORE INTO people (person, game) VALUES (?, ?)");
        insert.bind(i64::from(*person)).bind(game).execute(&mut *db).await?;
    }
    if let Some(person) = commit.erased {
        for erase in [
            "UPDATE journal SET author = NULL, prose = NULL WHERE game = ? AND author = ?",
            "UPDATE journal SET subject = NULL WHERE game = ? AND subject = ?",
            "DELETE FROM people WHERE game = ? AND person = ?",
        ] {
            sqlx::query(erase).bind(game).bind(i64::from(person)).execute(&mut *db).await?;
        }
    }
    if !commit.live {
        write_ending(db, game, &commit.legacy).await?;
    }
    Ok(Ok(GameRow { live: commit.live, ..row }))
}

async fn write_ending(db: &mut SqliteConnection, game: i64, legacy: &Legacy) -> sqlx::Result<()> {
    sqlx::query("UPDATE games SET live = 0 WHERE id = ?").bind(game).execute(&mut *db).await?;
    sqlx::query("UPDATE journal SET before = NULL WHERE game = ? AND before IS NOT NULL")
        .bind(game)
        .execute(&mut *db)
        .await?;
    for (sheet, wounds) in &legacy.wounds {
        let wound = sqlx::query("UPDATE sheets SET wounds = min(wounds + ?, 99) WHERE id = ?");
        wound.bind(wounds).bind(i64::from(*sheet)).execute(&mut *db).await?;
    }
    for row in &legacy.hall {
        super::hall::insert(db, game, row).await?;
    }
    Ok(())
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

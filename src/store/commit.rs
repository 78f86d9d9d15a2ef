//! The SQL of a commit: a game's snapshot and journal entry, and all that goes with them.

use sqlx::SqliteConnection;

use super::transaction::Transaction;
use super::{HallRow, JournalRow, Store, is_duplicate};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, ServerId, SheetId, UserId};
use crate::core::refusal::refusal;
use crate::games::GameKind;
use crate::service::{Error, Result};

/// Everything that one move writes.
pub struct Commit {
    pub game: GameId,
    pub format: u32,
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
    /// These two are written only by the commit that ends a game.
    pub hall: Vec<HallRow>,
    pub wounds: Vec<(SheetId, u8)>,
}

pub struct FirstRow {
    pub server: ServerId,
    pub kind: GameKind,
    pub seed: String,
}

/// The inner error is this commit's alone, and means that it wrote nothing.
pub(super) async fn write_commit(db: &mut SqliteConnection, commit: &Commit) -> Result<Result> {
    let (game, entry) = (commit.game, &commit.entry);
    let interaction = commit.interaction.map(u64::cast_signed);
    // Both statements in one call, which wakes SQLite's thread once.
    let written = sqlx::query(
        "UPDATE games SET version = ?2, snapshot = ?4, asked_at = ?5, due_at = ?6, host = ?7, format = ?13
         WHERE id = ?1 AND version = ?2 - 1 AND NOT EXISTS (SELECT 1 FROM journal WHERE interaction = ?3);
         INSERT INTO journal (game, seq, interaction, author, subject, prose, body, before)
         SELECT ?1, ?2, ?3, ?8, ?9, ?10, ?11, ?12 WHERE changes() = 1",
    )
    .bind(game)
    .bind(entry.seq.cast_signed())
    .bind(interaction)
    .bind(&commit.snapshot)
    .bind(commit.asked_at)
    .bind(commit.due_at)
    .bind(commit.host)
    .bind(entry.author)
    .bind(entry.subject)
    .bind(&entry.prose)
    .bind(&entry.body)
    .bind(&commit.before)
    .bind(commit.format)
    .execute(&mut *db)
    .await?;
    if written.rows_affected() == 0 {
        let seen =
            sqlx::query("SELECT 1 FROM journal WHERE interaction = ?").bind(interaction).fetch_optional(db).await?;
        return Ok(Err(if seen.is_some() { refusal!(already_done).into() } else { Error::Conflict }));
    }
    if let Some(from) = commit.undo_from {
        let undo =
            "UPDATE journal SET undone = 1, before = NULL WHERE game = ? AND seq >= ? AND seq < ? AND before NOT NULL";
        sqlx::query(undo).bind(game).bind(from.cast_signed()).bind(entry.seq.cast_signed()).execute(&mut *db).await?;
    }
    for person in &commit.newcomers {
        let insert = sqlx::query("INSERT OR IGNORE INTO people (person, game) VALUES (?, ?)");
        insert.bind(person).bind(game).execute(&mut *db).await?;
    }
    if let Some(person) = commit.erased {
        for erase in [
            "UPDATE journal SET author = NULL, prose = NULL WHERE game = ? AND author = ?",
            "UPDATE journal SET subject = NULL WHERE game = ? AND subject = ?",
            "DELETE FROM people WHERE game = ? AND person = ?",
        ] {
            sqlx::query(erase).bind(game).bind(person).execute(&mut *db).await?;
        }
    }
    if !commit.live {
        write_ending(db, game, commit).await?;
    }
    Ok(Ok(()))
}

async fn write_ending(db: &mut SqliteConnection, game: GameId, legacy: &Commit) -> sqlx::Result<()> {
    sqlx::query("UPDATE games SET live = 0 WHERE id = ?").bind(game).execute(&mut *db).await?;
    sqlx::query("UPDATE journal SET before = NULL WHERE game = ? AND before IS NOT NULL")
        .bind(game)
        .execute(&mut *db)
        .await?;
    for (sheet, wounds) in &legacy.wounds {
        let wound = sqlx::query("UPDATE sheets SET wounds = min(wounds + ?, 99) WHERE id = ?");
        wound.bind(wounds).bind(sheet).execute(&mut *db).await?;
    }
    for row in &legacy.hall {
        super::hall::insert(db, game, row).await?;
    }
    Ok(())
}

impl Store {
    pub async fn create_game(&self, game: FirstRow, channel: ChannelId, first: Commit) -> Result {
        let mut transaction = Transaction::begin(&self.writer).await?;
        let inserted = sqlx::query(
            "INSERT INTO games (id, server, channel, kind, format, seed, live, version, asked_at, snapshot)
             VALUES (?, ?, ?, ?, ?, ?, 1, 0, 0, '')",
        )
        .bind(first.game)
        .bind(game.server)
        .bind(channel)
        .bind(game.kind.name())
        .bind(first.format)
        .bind(game.seed)
        .execute(&mut *transaction)
        .await;
        if inserted.as_ref().is_err_and(is_duplicate) {
            return Err(refusal!(one_game_here).into());
        }
        inserted?;
        write_commit(&mut transaction, &first).await??;
        transaction.commit().await
    }
}

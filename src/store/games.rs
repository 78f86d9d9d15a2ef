//! Games and their journals.

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Row, Sqlite};

use super::transaction::Transaction;
use super::{Commit, Store, column, is_duplicate, kind, nullable};
use crate::service::game::Kind;
use crate::service::{ChannelId, GameId, MessageId, Result, ServerId, Time, UserId};
use crate::words::refusal;

#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub server: ServerId,
    /// None once its thread is deleted.
    pub channel: Option<ChannelId>,
    pub kind: Kind,
    pub format: u32,
    pub seed: String,
    pub host: Option<UserId>,
    pub live: bool,
    pub locked: bool,
    pub version: u64,
    pub cursor: Cursor,
    pub snapshot: String,
}

/// How much of a game its thread is known to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    /// Entries up to this one are in lasting posts. Later ones head the card.
    pub shown: u64,
    /// The version that the card shows.
    pub delivered: u64,
    pub card: Option<MessageId>,
}

pub struct NewGame {
    pub server: ServerId,
    pub kind: Kind,
    pub format: u32,
    pub seed: String,
}

#[derive(Clone)]
pub struct JournalRow {
    pub seq: u64,
    pub author: Option<UserId>,
    pub subject: Option<UserId>,
    pub prose: Option<String>,
    pub undone: bool,
    pub body: String,
}

pub(super) fn game_row(row: &SqliteRow) -> Result<GameRow> {
    Ok(GameRow {
        id: column(row, "id")?,
        server: column(row, "server")?,
        channel: nullable(row, "channel")?,
        kind: kind(row)?,
        format: row.try_get("format")?,
        seed: row.try_get("seed")?,
        host: nullable(row, "host")?,
        live: row.try_get("live")?,
        locked: row.try_get("locked")?,
        version: row.try_get("version")?,
        cursor: Cursor {
            shown: row.try_get("shown")?,
            delivered: row.try_get("delivered")?,
            card: nullable(row, "card")?,
        },
        snapshot: row.try_get("snapshot")?,
    })
}

fn journal_row(row: &SqliteRow) -> Result<JournalRow> {
    Ok(JournalRow {
        seq: row.try_get("seq")?,
        author: nullable(row, "author")?,
        subject: nullable(row, "subject")?,
        prose: row.try_get("prose")?,
        undone: row.try_get("undone")?,
        body: row.try_get("body")?,
    })
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<GameRow>> {
        let query = sqlx::query("SELECT * FROM games WHERE id = ?").bind(i64::from(id));
        query.fetch_all(&mut *self.quick.lock().await).await?.first().map(game_row).transpose()
    }

    /// A game, and its entries that are not yet in lasting posts.
    pub async fn unshown(&self, id: GameId) -> Result<Option<(GameRow, Vec<JournalRow>)>> {
        let (row, last) = match self.just_committed.remove(&id) {
            Some((_, (row, entry))) => (Some(row), Some(entry)),
            None => (self.game(id).await?, None),
        };
        let Some(row) = row else { return Ok(None) };
        let mut entries = self.journal(id, row.cursor.shown, row.version - u64::from(last.is_some())).await?;
        entries.extend(last);
        Ok(Some((row, entries)))
    }

    /// The live game in a channel, or else its latest.
    pub async fn game_in(&self, server: ServerId, channel: ChannelId) -> Result<Option<GameRow>> {
        let query =
            sqlx::query("SELECT * FROM games WHERE server = ? AND channel = ? ORDER BY live DESC, id DESC LIMIT 1");
        let row = query.bind(i64::from(server)).bind(i64::from(channel)).fetch_optional(&self.readers).await?;
        row.as_ref().map(game_row).transpose()
    }

    /// A person's live games in a server, the longest waiting first.
    pub async fn live_games_of(&self, server: ServerId, person: UserId) -> Result<Vec<GameRow>> {
        let query = sqlx::query(
            "SELECT games.* FROM people CROSS JOIN games ON id = game WHERE person = ? AND server = ? AND live ORDER BY asked_at, id",
        );
        query
            .bind(i64::from(person))
            .bind(i64::from(server))
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(game_row)
            .collect()
    }

    /// The live games that a person hosts in a server, and the server's own that were played since a time.
    pub async fn count_games(&self, server: ServerId, person: UserId, since: Time) -> Result<(usize, usize)> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE host = ?), count(*) FILTER (WHERE asked_at >= ?)
             FROM games INDEXED BY games_live_in_channel WHERE server = ? AND live",
        );
        let (of_person, of_server): (u32, u32) =
            query.bind(i64::from(person)).bind(since).bind(i64::from(server)).fetch_one(&self.readers).await?;
        Ok((of_person as usize, of_server as usize))
    }

    pub async fn journal(&self, game: GameId, after: u64, until: u64) -> Result<Vec<JournalRow>> {
        let query = sqlx::query(
            "SELECT seq, author, subject, prose, undone, body FROM journal WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq",
        );
        let query = query.bind(i64::from(game)).bind(after.cast_signed()).bind(until.cast_signed());
        let rows = match until.saturating_sub(after) {
            0 => Vec::new(),
            1..=20 => query.fetch_all(&mut *self.quick.lock().await).await?,
            _ => query.fetch_all(&self.readers).await?,
        };
        rows.iter().map(journal_row).collect()
    }

    /// The latest move in force, by this person or by anyone: its entry's number, and the game before it.
    pub async fn last_move(&self, game: GameId, author: Option<UserId>) -> Result<Option<(u64, String)>> {
        let query = sqlx::query_as(
            "SELECT seq, before FROM journal WHERE game = ?1 AND (?2 IS NULL OR author = ?2) AND before NOT NULL
             AND body ->> 'is_move' ORDER BY seq DESC LIMIT 1",
        );
        Ok(query.bind(i64::from(game)).bind(author.map(i64::from)).fetch_optional(&self.readers).await?)
    }

    pub async fn last_prose(&self, game: GameId, author: UserId) -> Result<Option<JournalRow>> {
        let query = "SELECT * FROM journal WHERE game = ? AND author = ? AND prose NOT NULL AND NOT undone ORDER BY seq DESC LIMIT 1";
        let row =
            sqlx::query(query).bind(i64::from(game)).bind(i64::from(author)).fetch_optional(&self.readers).await?;
        row.as_ref().map(journal_row).transpose()
    }

    /// Some of the games in Discord whose deadline has come, the oldest first.
    pub async fn due(&self, now: Time) -> Result<Vec<GameId>> {
        let query =
            "SELECT id FROM games INDEXED BY games_due WHERE due_at <= ? AND server != 0 ORDER BY due_at LIMIT 100";
        Ok(sqlx::query_scalar::<_, i64>(query)
            .bind(now)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId::from)
            .collect())
    }

    /// Games in Discord whose thread may be behind them.
    pub async fn undelivered(&self) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games INDEXED BY games_undelivered WHERE delivered < version AND server != 0 AND channel NOT NULL";
        Ok(sqlx::query_scalar::<_, i64>(query).fetch_all(&self.readers).await?.into_iter().map(GameId::from).collect())
    }

    pub async fn create_game(&self, game: NewGame, channel: ChannelId, first: Commit) -> Result {
        let mut transaction = Transaction::begin(&self.writer).await?;
        let inserted = sqlx::query(
            "INSERT INTO games (id, server, channel, kind, format, seed, live, version, asked_at, snapshot)
             VALUES (?, ?, ?, ?, ?, ?, 1, 0, 0, '')",
        )
        .bind(i64::from(first.game))
        .bind(i64::from(game.server))
        .bind(i64::from(channel))
        .bind(game.kind.name())
        .bind(game.format)
        .bind(game.seed)
        .execute(&mut *transaction)
        .await;
        if inserted.as_ref().is_err_and(is_duplicate) {
            return Err(refusal!("one-game-here").into());
        }
        inserted?;
        super::writer::write_commit(&mut transaction, &first).await??;
        transaction.commit().await
    }

    /// Changes games' rows other than by a commit.
    async fn amend(&self, query: Query<'static, Sqlite, SqliteArguments>) -> sqlx::Result<u64> {
        let mut db = self.writer.acquire().await?;
        let done = query.execute(&mut *db).await?;
        self.just_committed.clear();
        Ok(done.rows_affected())
    }

    /// With its journal.
    pub async fn delete_game(&self, id: GameId) -> Result {
        Ok(self.amend(sqlx::query("DELETE FROM games WHERE id = ?").bind(i64::from(id))).await.map(drop)?)
    }

    /// Ends a game without reading it.
    pub async fn close_game(&self, id: GameId) -> Result {
        let close =
            sqlx::query("UPDATE games SET live = 0, due_at = NULL, shown = version, delivered = version WHERE id = ?");
        Ok(self.amend(close.bind(i64::from(id))).await.map(drop)?)
    }

    /// For a game that cannot be read, which would otherwise fall due for ever.
    pub async fn stop_clock(&self, id: GameId) -> Result {
        Ok(self
            .amend(sqlx::query("UPDATE games SET due_at = NULL WHERE id = ?").bind(i64::from(id)))
            .await
            .map(drop)?)
    }

    pub async fn set_locked(&self, id: GameId, locked: bool) -> Result {
        Ok(self
            .amend(sqlx::query("UPDATE games SET locked = ? WHERE id = ?").bind(locked).bind(i64::from(id)))
            .await
            .map(drop)?)
    }

    /// Gives a game that has lost its thread a new one.
    pub async fn rehouse(&self, id: GameId, channel: ChannelId) -> Result {
        let update = sqlx::query("UPDATE games SET channel = ?, card = NULL WHERE id = ? AND channel IS NULL");
        match self.amend(update.bind(i64::from(channel)).bind(i64::from(id))).await {
            Err(error) if is_duplicate(&error) => Err(refusal!("one-game-here").into()),
            Ok(0) => Err(refusal!("already-done").into()),
            outcome => Ok(outcome.map(drop)?),
        }
    }

    /// The games of a deleted channel wait for a new one.
    pub async fn lose_channel(&self, server: ServerId, channel: ChannelId) -> Result {
        let lose =
            sqlx::query("UPDATE games SET channel = NULL, card = NULL, locked = 0 WHERE server = ? AND channel = ?");
        Ok(self.amend(lose.bind(i64::from(server)).bind(i64::from(channel))).await.map(drop)?)
    }
}

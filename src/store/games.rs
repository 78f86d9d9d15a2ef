//! Games' rows: finding them, and the changes to them that are not commits.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Store, is_duplicate, kind};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, MessageId, ServerId, UserId};
use crate::core::refusal::refusal;
use crate::games::GameKind;
use crate::service::Result;

#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub server: ServerId,
    /// None once its thread is deleted.
    pub channel: Option<ChannelId>,
    pub kind: GameKind,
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

pub(super) fn game_row(row: &SqliteRow) -> Result<GameRow> {
    Ok(GameRow {
        id: row.try_get("id")?,
        server: row.try_get("server")?,
        channel: row.try_get("channel")?,
        kind: kind(row)?,
        format: row.try_get("format")?,
        seed: row.try_get("seed")?,
        host: row.try_get("host")?,
        live: row.try_get("live")?,
        locked: row.try_get("locked")?,
        version: row.try_get("version")?,
        cursor: Cursor {
            shown: row.try_get("shown")?,
            delivered: row.try_get("delivered")?,
            card: row.try_get("card")?,
        },
        snapshot: row.try_get("snapshot")?,
    })
}

impl Store {
    /// The live game in a channel, or else its latest.
    pub async fn game_in(&self, server: ServerId, channel: ChannelId) -> Result<Option<GameRow>> {
        let query =
            sqlx::query("SELECT * FROM games WHERE server = ? AND channel = ? ORDER BY live DESC, id DESC LIMIT 1");
        let row = query.bind(server).bind(channel).fetch_optional(&self.readers).await?;
        row.as_ref().map(game_row).transpose()
    }

    /// A person's live games in a server, the longest waiting first.
    pub async fn live_games_of(&self, server: ServerId, person: UserId) -> Result<Vec<GameRow>> {
        let query = sqlx::query(
            "SELECT games.* FROM people CROSS JOIN games ON id = game WHERE person = ? AND server = ? AND live ORDER BY asked_at, id",
        );
        query.bind(person).bind(server).fetch_all(&self.readers).await?.iter().map(game_row).collect()
    }

    /// The live games that a person hosts in a server, and the server's own that were played since a time.
    pub async fn count_games(&self, server: ServerId, person: UserId, since: Time) -> Result<(usize, usize)> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE host = ?), count(*) FILTER (WHERE asked_at >= ?)
             FROM games INDEXED BY games_live_in_channel WHERE server = ? AND live",
        );
        let (of_person, of_server): (u32, u32) =
            query.bind(person).bind(since).bind(server).fetch_one(&self.readers).await?;
        Ok((of_person as usize, of_server as usize))
    }

    /// Some of the games in Discord whose deadline has come, the oldest first.
    pub async fn due(&self, now: Time) -> Result<Vec<GameId>> {
        let query =
            "SELECT id FROM games INDEXED BY games_due WHERE due_at <= ? AND server != 0 ORDER BY due_at LIMIT 100";
        Ok(sqlx::query_scalar(query).bind(now).fetch_all(&self.readers).await?)
    }

    /// Games in Discord whose thread may be behind them.
    pub async fn undelivered(&self) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games INDEXED BY games_undelivered WHERE delivered < version AND server != 0 AND channel NOT NULL";
        Ok(sqlx::query_scalar(query).fetch_all(&self.readers).await?)
    }

    /// With its journal.
    pub async fn delete_game(&self, id: GameId) -> Result {
        sqlx::query("DELETE FROM games WHERE id = ?").bind(id).execute(&self.writer).await?;
        Ok(())
    }

    /// Ends a game without reading it.
    pub async fn close_game(&self, id: GameId) -> Result {
        let close =
            sqlx::query("UPDATE games SET live = 0, due_at = NULL, shown = version, delivered = version WHERE id = ?");
        close.bind(id).execute(&self.writer).await?;
        Ok(())
    }

    /// For a game that cannot be read, which would otherwise fall due for ever.
    pub async fn stop_clock(&self, id: GameId) -> Result {
        sqlx::query("UPDATE games SET due_at = NULL WHERE id = ?").bind(id).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn set_locked(&self, id: GameId, locked: bool) -> Result {
        sqlx::query("UPDATE games SET locked = ? WHERE id = ?").bind(locked).bind(id).execute(&self.writer).await?;
        Ok(())
    }

    /// Gives a game that has lost its thread a new one.
    pub async fn rehouse(&self, id: GameId, channel: ChannelId) -> Result {
        let update = sqlx::query("UPDATE games SET channel = ?, card = NULL WHERE id = ? AND channel IS NULL");
        match update.bind(channel).bind(id).execute(&self.writer).await {
            Err(error) if is_duplicate(&error) => Err(refusal!(one_game_here).into()),
            Ok(done) if done.rows_affected() == 0 => Err(refusal!(already_done).into()),
            outcome => Ok(outcome.map(drop)?),
        }
    }

    /// The games of a deleted channel wait for a new one.
    pub async fn lose_channel(&self, server: ServerId, channel: ChannelId) -> Result {
        let lose =
            sqlx::query("UPDATE games SET channel = NULL, card = NULL, locked = 0 WHERE server = ? AND channel = ?");
        lose.bind(server).bind(channel).execute(&self.writer).await?;
        Ok(())
    }
}

//! Games' rows: finding them, and the changes to them that are not commits.

use sqlx::{query, query_as, query_scalar};

use super::{AbsenceRow, Error, Result, Store};
use crate::core::content::Content;
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, MessageId, PackId, Realm, ServerId, SheetId, UserId};
use crate::core::language::Language;

#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub server: ServerId,
    /// None once its thread is deleted.
    pub channel: Option<ChannelId>,
    pub kind: String,
    pub format: u32,
    pub seed: String,
    pub host: Option<UserId>,
    pub live: bool,
    pub locked: bool,
    pub version: u64,
    pub cursor: Cursor,
    pub snapshot: String,
    /// Those of its people.
    pub absences: Vec<AbsenceRow>,
    pub packs: Vec<PackId>,
    /// Its language, and those packs as they are read.
    pub content: Content,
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

/// A `GameRow` in SQLite's own types.
pub(super) struct GameColumns {
    pub id: i64,
    pub server: i64,
    pub channel: Option<i64>,
    pub kind: String,
    pub format: i64,
    pub seed: String,
    pub host: Option<i64>,
    pub live: i64,
    pub locked: i64,
    pub version: i64,
    pub shown: i64,
    pub delivered: i64,
    pub card: Option<i64>,
    pub snapshot: String,
    pub absences: String,
    pub packs: Option<String>,
    pub language: Option<String>,
}

impl From<GameColumns> for GameRow {
    fn from(columns: GameColumns) -> Self {
        Self {
            id: columns.id.into(),
            server: columns.server.into(),
            channel: columns.channel.map(ChannelId::from),
            kind: columns.kind,
            format: columns.format.try_into().unwrap_or(u32::MAX),
            seed: columns.seed,
            host: columns.host.map(UserId::from),
            live: columns.live != 0,
            locked: columns.locked != 0,
            version: columns.version.cast_unsigned(),
            cursor: Cursor {
                shown: columns.shown.cast_unsigned(),
                delivered: columns.delivered.cast_unsigned(),
                card: columns.card.map(MessageId::from),
            },
            snapshot: columns.snapshot,
            packs: columns.packs.and_then(|ids| serde_json::from_str(&ids).ok()).unwrap_or_default(),
            content: Content { language: columns.language.map(Language::from).unwrap_or_default(), packs: Vec::new() },
            absences: serde_json::from_str(&columns.absences).unwrap_or_default(),
        }
    }
}

impl Store {
    async fn rows_of(&self, games: Vec<GameColumns>) -> Result<Vec<GameRow>> {
        let mut rows = Vec::new();
        for game in games {
            rows.push(self.with_content(game.into()).await?);
        }
        Ok(rows)
    }

    /// The live game in a channel, or else the last to end there.
    pub async fn game_in(&self, server: ServerId, channel: ChannelId) -> Result<Option<GameRow>> {
        let latest = query_as!(
            GameColumns,
            r#"SELECT id AS "id!", server, channel, kind, format, seed, host, live, locked, version, shown, delivered,
                   card, snapshot, packs, language,
                      (SELECT json_group_array(json(absence)) FROM absences_by_game AS away
                       WHERE away.game = id AND is_local = (server = 0)) AS "absences!: String"
               FROM games WHERE server = ? AND channel = ? ORDER BY live DESC, card DESC, id DESC LIMIT 1"#,
            server,
            channel
        );
        Ok(self.rows_of(Vec::from_iter(latest.fetch_optional(&self.readers).await?)).await?.pop())
    }

    /// A person's live games in a server, the longest waiting first.
    pub async fn live_games_of(&self, server: ServerId, person: UserId) -> Result<Vec<GameRow>> {
        let games = query_as!(
            GameColumns,
            r#"SELECT id AS "id!", server, channel, kind, format, seed, host, live, locked, version, shown, delivered,
                   card, snapshot, packs, language,
                      (SELECT json_group_array(json(absence)) FROM absences_by_game AS away
                       WHERE away.game = id AND is_local = (server = 0)) AS "absences!: String"
               FROM people CROSS JOIN games ON id = game
               WHERE person = ? AND server = ? AND live ORDER BY asked_at, id"#,
            person,
            server
        );
        self.rows_of(games.fetch_all(&self.readers).await?).await
    }

    /// A person's games whose snapshot has this sheet's id somewhere in it, without their absences.
    pub async fn games_mentioning(&self, person: UserId, sheet: SheetId) -> Result<Vec<GameRow>> {
        let games = query_as!(
            GameColumns,
            r#"SELECT id AS "id!", server, channel, kind, format, seed, host, live, locked, version, shown, delivered, card, snapshot, packs, language, '[]' AS "absences!: String"
               FROM people CROSS JOIN games ON id = game WHERE person = ? AND instr(snapshot, ?)"#,
            person,
            sheet.0.to_string()
        );
        self.rows_of(games.fetch_all(&self.readers).await?).await
    }

    /// The live games that a person hosts in a server, and the server's own that were played since a time.
    pub async fn count_games(&self, server: ServerId, person: UserId, since: Time) -> Result<(usize, usize)> {
        let count = query!(
            r#"SELECT count(*) FILTER (WHERE host = ?) AS "of_person!: u32",
                   count(*) FILTER (WHERE asked_at >= ?) AS "of_server!: u32"
               FROM games INDEXED BY games_live_in_channel WHERE server = ? AND live"#,
            person,
            since,
            server
        );
        let counts = count.fetch_one(&self.readers).await?;
        Ok((counts.of_person as usize, counts.of_server as usize))
    }

    /// Some of the games in servers whose deadline has come, the oldest first.
    pub async fn due(&self, now: Time) -> Result<Vec<GameId>> {
        let due = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games INDEXED BY games_due
               WHERE due_at <= ? AND server != 0 ORDER BY due_at LIMIT 100"#,
            now
        );
        Ok(due.fetch_all(&self.readers).await?)
    }

    /// Games whose thread may be behind them.
    pub async fn undelivered(&self, realm: Realm) -> Result<Vec<GameId>> {
        let behind = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games INDEXED BY games_undelivered
               WHERE delivered < version AND (server = 0) = ? AND channel NOT NULL"#,
            realm == Realm::Local
        );
        Ok(behind.fetch_all(&self.readers).await?)
    }

    /// With its journal.
    pub async fn delete_game(&self, id: GameId) -> Result {
        query!("DELETE FROM games WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    /// Ends a game without reading it.
    pub async fn close_game(&self, id: GameId) -> Result {
        let close = query!(
            "UPDATE games SET live = 0, due_at = NULL, shown = version, delivered = version WHERE id = ?;
             UPDATE journal SET before = NULL WHERE game = ? AND before NOT NULL",
            id,
            id
        );
        close.execute(&self.writer).await?;
        Ok(())
    }

    /// Drops the undo snapshots of some of the games that have waited since before this time. They are most of a
    /// journal's size.
    pub async fn shed_undo(&self, waiting_since: Time) -> Result {
        let abandoned = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games INDEXED BY games_with_undo
               WHERE live AND shed < version AND asked_at < ? LIMIT 100"#,
            waiting_since
        );
        for id in abandoned.fetch_all(&self.readers).await? {
            // The time is asked again, in case someone has just moved.
            let shed = query!(
                "UPDATE journal SET before = NULL
                 WHERE game = (SELECT id FROM games WHERE id = ? AND asked_at < ?) AND before NOT NULL;
                 UPDATE games SET shed = version WHERE id = ? AND asked_at < ?",
                id,
                waiting_since,
                id,
                waiting_since
            );
            shed.execute(&self.writer).await?;
        }
        Ok(())
    }

    /// For a game that cannot be read, which would otherwise fall due for ever.
    pub async fn stop_clock(&self, id: GameId) -> Result {
        query!("UPDATE games SET due_at = NULL WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn set_locked(&self, id: GameId, locked: bool) -> Result {
        query!("UPDATE games SET locked = ? WHERE id = ?", locked, id).execute(&self.writer).await?;
        Ok(())
    }

    /// Gives a game that has lost its thread a new one. That may be private, so its notice is given up.
    pub async fn rehouse(&self, id: GameId, channel: ChannelId) -> Result {
        query!("DELETE FROM notices WHERE game IN (SELECT id FROM games WHERE id = ? AND channel IS NULL)", id)
            .execute(&self.writer)
            .await?;
        let rehouse = query!("UPDATE games SET channel = ?, card = NULL WHERE id = ? AND channel IS NULL", channel, id);
        let done =
            rehouse.execute(&self.writer).await.map_err(|error| Error::or_duplicate(error, Error::ChannelTaken))?;
        if done.rows_affected() == 0 { Err(Error::Repeated) } else { Ok(()) }
    }

    /// The games of a deleted channel wait for a new one.
    pub async fn lose_channel(&self, server: ServerId, channel: ChannelId) -> Result {
        let lose = query!(
            "DELETE FROM posts WHERE game IN (SELECT id FROM games WHERE server = ? AND channel = ?);
             UPDATE games SET channel = NULL, card = NULL, locked = 0 WHERE server = ? AND channel = ?",
            server,
            channel,
            server,
            channel
        );
        lose.execute(&self.writer).await?;
        Ok(())
    }
}

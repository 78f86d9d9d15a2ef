//! The message that stands for a game in the channel above its thread, and the weeks whose best has yet to be told.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, MessageId, ServerId};

pub struct NoticeRow {
    pub game: GameId,
    pub channel: ChannelId,
    /// None if it could not be posted, or has been deleted.
    pub message: Option<MessageId>,
    /// The version of the game up to which its news has been told.
    pub version: u64,
    /// The version that the game had at the last look.
    pub seen: u64,
    /// Of what it says.
    pub digest: u32,
}

impl Store {
    /// It is looked at again only if its game is live.
    pub async fn save_notice(&self, notice: &NoticeRow, now: Time) -> Result {
        let save = query!(
            "INSERT OR REPLACE INTO notices (game, channel, message, version, digest, checked_at, seen)
             SELECT id, ?1, ?2, ?3, ?4, iif(live OR version > ?3, ?5, NULL), ?7 FROM games WHERE id = ?6",
            notice.channel,
            notice.message,
            notice.version.cast_signed(),
            notice.digest,
            now,
            notice.game,
            notice.seen.cast_signed()
        );
        save.execute(&self.writer).await?;
        Ok(())
    }

    /// Some of those whose game has moved on, and that were last looked at no later than this.
    pub async fn notices_behind(&self, checked_by: Time) -> Result<Vec<NoticeRow>> {
        let behind = query_as!(
            NoticeRow,
            r#"SELECT game AS "game!: GameId", notices.channel AS "channel: ChannelId", message AS "message: MessageId",
                      notices.version AS "version: u64", seen AS "seen: u64", digest AS "digest: u32"
               FROM notices CROSS JOIN games ON id = game
               WHERE checked_at <= ? AND games.version > notices.version ORDER BY checked_at LIMIT 100"#,
            checked_by
        );
        Ok(behind.fetch_all(&self.readers).await?)
    }

    /// That of this game's notice, or else of the server's latest.
    pub async fn channel_for_news(&self, server: ServerId, game: Option<GameId>) -> Result<Option<ChannelId>> {
        let channel = query_scalar!(
            r#"SELECT notices.channel AS "channel: ChannelId" FROM games CROSS JOIN notices ON game = id
               WHERE server = ? ORDER BY id IS ? DESC, id DESC LIMIT 1"#,
            server,
            game
        );
        Ok(channel.fetch_optional(&self.readers).await?)
    }

    /// The latest few that were opened in a thread of their own, or on this machine, and have been used since a time.
    pub async fn open_lobbies(&self, server: ServerId, since: Time) -> Result<Vec<GameId>> {
        let lobbies = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games INDEXED BY games_live_in_channel
               WHERE server = ? AND live AND asked_at >= ? AND channel NOT NULL
                 AND (server = 0 OR id IN (SELECT game FROM notices WHERE game = id))
                 AND instr(snapshot, '"play":null')
               ORDER BY id DESC LIMIT 3"#,
            server,
            since
        );
        Ok(lobbies.fetch_all(&self.readers).await?)
    }

    /// Weeks before this one whose best has not been told in their server.
    pub async fn weeks_untold(&self, this_week: u32) -> Result<Vec<(ServerId, u32)>> {
        let weeks = query!(
            r#"SELECT server AS "server!: ServerId", week AS "week!: u32" FROM weeks
               WHERE NOT is_told AND week < ? AND server > 0 LIMIT 100"#,
            this_week
        );
        Ok(weeks.map(|row| (row.server, row.week)).fetch_all(&self.readers).await?)
    }

    pub async fn note_week_told(&self, server: ServerId, week: u32) -> Result {
        query!("UPDATE weeks SET is_told = 1 WHERE server = ? AND week = ?", server, week)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

//! The servers of which anything is stored, and when the bot was removed from each that it has left.

use sqlx::{query, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, ServerId};

impl Store {
    pub async fn note_removal(&self, server: ServerId, at: Time) -> Result {
        query!("INSERT OR IGNORE INTO removals (server, at) VALUES (?, ?)", server, at).execute(&self.writer).await?;
        Ok(())
    }

    /// Every server is announced at every start, so this writes only when it must.
    pub async fn cancel_removal(&self, server: ServerId) -> Result {
        let removed_at = query_scalar!("SELECT at FROM removals WHERE server = ?", server);
        if removed_at.fetch_optional(&self.readers).await?.is_some() {
            query!("DELETE FROM removals WHERE server = ?", server).execute(&self.writer).await?;
        }
        Ok(())
    }

    pub async fn channels_lacking_embeds(&self) -> Result<Vec<ChannelId>> {
        let channels = query_scalar!(r#"SELECT channel AS "channel!: ChannelId" FROM lacking_embeds"#);
        Ok(channels.fetch_all(&self.readers).await?)
    }

    pub async fn set_lacks_embeds(&self, server: ServerId, channel: ChannelId, is_lacking: bool) -> Result {
        let set = query!(
            "DELETE FROM lacking_embeds WHERE channel = ?;
             INSERT INTO lacking_embeds (channel, server) SELECT ?, ? WHERE ?",
            channel,
            channel,
            server,
            is_lacking
        );
        set.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn removed_before(&self, time: Time) -> Result<Vec<ServerId>> {
        let removed = query_scalar!(r#"SELECT server AS "server: ServerId" FROM removals WHERE at <= ?"#, time);
        Ok(removed.fetch_all(&self.readers).await?)
    }

    /// Every server of which anything is stored, and no other place. It steps through indexes a server at a time,
    /// and reads no game.
    pub async fn servers(&self) -> Result<Vec<ServerId>> {
        let servers = query_scalar!(
            r#"WITH RECURSIVE known (id) AS (
                   SELECT 0
                   UNION ALL SELECT (SELECT min(next) FROM (
                       SELECT min(server) AS next FROM games WHERE server > known.id
                       UNION ALL SELECT min(server) FROM sheets WHERE server > known.id
                       UNION ALL SELECT min(server) FROM packs WHERE server > known.id
                       UNION ALL SELECT min(server) FROM names WHERE server > known.id
                       UNION ALL SELECT min(server) FROM settings WHERE server > known.id
                   )) FROM known WHERE id NOT NULL
               )
               SELECT id AS "id!: ServerId" FROM known WHERE id > 0"#
        );
        Ok(servers.fetch_all(&self.readers).await?)
    }
}

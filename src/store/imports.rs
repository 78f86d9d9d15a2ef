//! An upload that waits for its owner's next press, and the end of all that is kept only for a while.

use sqlx::{query, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{Realm, ServerId, UserId};

impl Store {
    /// Keeps an imported sheet or a portrait until its owner says what to do with it. Each person has room for one.
    pub async fn hold_import(
        &self,
        server: ServerId,
        owner: UserId,
        interaction: u64,
        body: &str,
        now: Time,
    ) -> Result {
        let hold = query!(
            "INSERT OR REPLACE INTO imports (owner, server, interaction, body, at) VALUES (?, ?, ?, ?, ?)",
            owner,
            server,
            interaction.cast_signed(),
            body,
            now
        );
        hold.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn imports_of(&self, owner: UserId, realm: Realm) -> Result<Vec<String>> {
        let held = query_scalar!(
            "SELECT body FROM imports WHERE owner = ? AND (server = 0) = ?",
            owner,
            realm == Realm::Local
        );
        Ok(held.fetch_all(&self.readers).await?)
    }

    pub async fn take_import(&self, server: ServerId, owner: UserId, interaction: u64) -> Result<Option<String>> {
        let take = query_scalar!(
            r#"DELETE FROM imports WHERE owner = ? AND server = ? AND interaction = ? RETURNING body AS "body!""#,
            owner,
            server,
            interaction.cast_signed()
        );
        // Reading to the end is what finishes the statement, and so commits it.
        Ok(take.fetch_all(&self.writer).await?.pop())
    }

    /// Unsent words, uploads and retired sheets that have been kept since before this time. A retired sheet's portrait
    /// stays for as long as a story shows it. It runs often, so it writes only when it must.
    pub async fn expire_what_waits(&self, before: Time) -> Result {
        let oldest = query_scalar!(
            "SELECT 1 FROM unsent_words WHERE at < ?1 UNION ALL SELECT 1 FROM imports WHERE at < ?1
             UNION ALL SELECT 1 FROM retired_sheets WHERE at < ?1",
            before
        );
        if oldest.fetch_optional(&self.readers).await?.is_some() {
            let expire = query!(
                "DELETE FROM unsent_words WHERE at < ?;
                 DELETE FROM imports WHERE at < ?;
                 DELETE FROM portraits WHERE sheet IN (SELECT id FROM retired_sheets WHERE at < ?) AND NOT EXISTS (
                     SELECT 1 FROM people CROSS JOIN games ON id = game WHERE person = owner AND instr(snapshot, sheet)
                 );
                 DELETE FROM retired_sheets WHERE at < ?",
                before,
                before,
                before,
                before
            );
            expire.execute(&self.writer).await?;
            self.note_traces();
        }
        Ok(())
    }
}

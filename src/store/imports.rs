//! An upload that waits for its owner's next press.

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
}

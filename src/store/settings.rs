//! Settings, of a server or of a person in it.

use super::Store;
use crate::core::ids::{ServerId, UserId};
use crate::service::Result;

/// The person under whom a server's own settings are kept.
const THE_SERVER: UserId = UserId(0);

impl Store {
    /// The person's settings; or, with none, the server's own.
    pub async fn settings(&self, server: ServerId, person: Option<UserId>) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT body FROM settings WHERE server = ? AND person = ?");
        let body: Option<String> =
            query.bind(server).bind(person.unwrap_or(THE_SERVER)).fetch_optional(&self.readers).await?;
        Ok(body)
    }

    pub async fn commands_server(&self) -> Result<Option<u64>> {
        Ok(sqlx::query_scalar("SELECT server FROM registration").fetch_optional(&self.readers).await?)
    }

    pub async fn set_commands_server(&self, server: Option<u64>) -> Result {
        let query = sqlx::query("DELETE FROM registration; INSERT INTO registration SELECT ?1 WHERE ?1 NOT NULL");
        query.bind(server.map(u64::cast_signed)).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn save_settings(&self, server: ServerId, person: Option<UserId>, body: &str) -> Result {
        let query = sqlx::query("INSERT OR REPLACE INTO settings (server, person, body) VALUES (?, ?, ?)");
        let query = query.bind(server).bind(person.unwrap_or(THE_SERVER)).bind(body);
        query.execute(&self.writer).await?;
        Ok(())
    }
}

//! Settings: of a server, of a person in it, and of the bot's own commands.

use sqlx::{query, query_scalar};

use super::transaction::Transaction;
use super::{Result, Store};
use crate::core::ids::{ServerId, UserId};

/// The person under whom a server's own settings are kept.
const THE_SERVER: UserId = UserId(0);

impl Store {
    /// The person's settings; or, with none, the server's own.
    pub async fn settings(&self, server: ServerId, person: Option<UserId>) -> Result<Option<String>> {
        let person = person.unwrap_or(THE_SERVER);
        let body = query_scalar!("SELECT body FROM settings WHERE server = ? AND person = ?", server, person);
        Ok(body.fetch_optional(&mut *self.quick_reader.lock().await).await?)
    }

    /// In every server.
    pub async fn settings_of(&self, person: UserId) -> Result<Vec<(ServerId, String)>> {
        let all = query!(r#"SELECT server AS "server!: ServerId", body FROM settings WHERE person = ?"#, person);
        Ok(all.map(|row| (row.server, row.body)).fetch_all(&self.readers).await?)
    }

    /// The code of each language that a person has chosen for themselves.
    pub async fn chosen_languages(&self) -> Result<Vec<(ServerId, UserId, String)>> {
        let all = query!(
            r#"SELECT server AS "server!: ServerId", person AS "person!: UserId", body ->> 'language' AS "code!: String" FROM settings
               WHERE person != ? AND json_valid(body) AND json_type(body, '$.language') = 'text'"#,
            THE_SERVER
        );
        Ok(all.map(|row| (row.server, row.person, row.code)).fetch_all(&self.readers).await?)
    }

    pub async fn save_settings(&self, server: ServerId, person: Option<UserId>, body: &str) -> Result {
        let person = person.unwrap_or(THE_SERVER);
        let save =
            query!("INSERT OR REPLACE INTO settings (server, person, body) VALUES (?, ?, ?)", server, person, body);
        save.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn commands_server(&self) -> Result<Option<ServerId>> {
        let server = query_scalar!(r#"SELECT server AS "server: ServerId" FROM registration"#);
        Ok(server.fetch_optional(&self.readers).await?)
    }

    pub async fn set_commands_server(&self, server: Option<ServerId>) -> Result {
        let mut transaction = Transaction::begin(&self.writer).await?;
        query!("DELETE FROM registration").execute(&mut *transaction).await?;
        if let Some(server) = server {
            query!("INSERT INTO registration (server) VALUES (?)", server).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}

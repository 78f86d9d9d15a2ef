//! What waits for a person's next press: words for a move, or an upload.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{GameId, MessageId, Realm, ServerId, UserId};

pub struct WaitingWords {
    pub text: String,
    pub message: Option<MessageId>,
}

impl Store {
    /// A person keeps only their latest ten. Earlier copies of the same message are brought up to date.
    pub async fn hold_words(&self, id: u64, person: UserId, game: GameId, words: &WaitingWords, now: Time) -> Result {
        let hold = query!(
            "INSERT OR REPLACE INTO waiting_words (id, person, game, message, text, at) VALUES (?, ?, ?, ?, ?, ?);
             UPDATE waiting_words SET text = ? WHERE person = ? AND message = ?;
             DELETE FROM waiting_words
             WHERE id IN (SELECT id FROM waiting_words WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET 10)",
            id.cast_signed(),
            person,
            game,
            words.message,
            words.text,
            now,
            // The earlier copies.
            words.text,
            person,
            words.message,
            // The oldest.
            person
        );
        hold.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn waiting_words(&self, id: u64, person: UserId, game: GameId) -> Result<Option<WaitingWords>> {
        let words = query_as!(
            WaitingWords,
            r#"SELECT text, message AS "message: MessageId" FROM waiting_words WHERE id = ? AND person = ? AND game = ?"#,
            id.cast_signed(),
            person,
            game
        );
        Ok(words.fetch_optional(&self.readers).await?)
    }

    pub async fn waiting_words_of(&self, person: UserId, realm: Realm) -> Result<Vec<String>> {
        let texts = query_scalar!(
            "SELECT text FROM waiting_words CROSS JOIN games ON games.id = game WHERE person = ? AND (server = 0) = ?",
            person,
            realm == Realm::Local
        );
        Ok(texts.fetch_all(&self.readers).await?)
    }

    pub async fn drop_waiting_words(&self, id: u64) -> Result {
        query!("DELETE FROM waiting_words WHERE id = ?", id.cast_signed()).execute(&self.writer).await?;
        Ok(())
    }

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

    /// Words, imports and portraits that have waited since before this time. It runs often, so it writes only
    /// when it must.
    pub async fn expire_what_waits(&self, before: Time) -> Result {
        let oldest = query_scalar!(
            "SELECT 1 FROM waiting_words WHERE at < ?1 UNION ALL SELECT 1 FROM imports WHERE at < ?1",
            before
        );
        if oldest.fetch_optional(&self.readers).await?.is_some() {
            query!("DELETE FROM waiting_words WHERE at < ?; DELETE FROM imports WHERE at < ?", before, before)
                .execute(&self.writer)
                .await?;
        }
        Ok(())
    }
}

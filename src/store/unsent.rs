//! Words that are not in any story.

use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{GameId, MessageId, Realm, ServerId, UserId};

/// A person keeps only so many, the latest.
const MOST_KEPT: u32 = 200;

pub struct UnsentRow {
    pub person: UserId,
    pub text: String,
    /// Their own message, if it is a copy of one.
    pub message: Option<MessageId>,
    /// The interaction under which it waits for a move, if it does.
    pub request: Option<u64>,
    pub is_on_offer: bool,
    pub at: Time,
}

pub struct WaitingWords {
    pub text: String,
    pub message: Option<MessageId>,
}

/// It takes the place of an earlier copy of the same words, or of offered words that it goes on from. It also brings
/// those of the same message up to date.
pub(super) async fn insert(db: impl SqliteExecutor<'_>, game: GameId, words: &UnsentRow) -> Result {
    let UnsentRow { person, text, message, at, .. } = words;
    let request = words.request.map(u64::cast_signed);
    let offered_at = (!words.is_on_offer).then_some(0);
    let insert = query!(
        "DELETE FROM unsent_words WHERE person = ? AND game = ? AND request IS NULL
             AND (text = ? OR (offered_at > 0 AND instr(?, text)));
         UPDATE unsent_words SET text = ? WHERE person = ? AND message = ?;
         INSERT OR REPLACE INTO unsent_words (request, person, game, message, text, at, offered_at)
         VALUES (?, ?, ?, ?, ?, ?, ?);
         DELETE FROM unsent_words
         WHERE id IN (SELECT id FROM unsent_words WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        person,
        game,
        text,
        text,
        // The copies of the message.
        text,
        person,
        message,
        // The new row.
        request,
        person,
        game,
        message,
        text,
        at,
        offered_at,
        // The oldest.
        person,
        MOST_KEPT
    );
    insert.execute(db).await?;
    Ok(())
}

impl Store {
    pub async fn keep_unsent(&self, game: GameId, words: &UnsentRow) -> Result {
        insert(&self.writer, game, words).await
    }

    pub async fn is_in_the_journal(&self, request: u64) -> Result<bool> {
        let entry = query_scalar!("SELECT seq FROM journal WHERE interaction = ?", request.cast_signed());
        Ok(entry.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn waiting_words(&self, request: u64, person: UserId, game: GameId) -> Result<Option<WaitingWords>> {
        let words = query_as!(
            WaitingWords,
            r#"SELECT text, message AS "message: MessageId" FROM unsent_words
               WHERE request = ? AND person = ? AND game = ?"#,
            request.cast_signed(),
            person,
            game
        );
        Ok(words.fetch_optional(&self.readers).await?)
    }

    /// For offered words that a game has taken and has not told yet. A trigger sees to those that are told.
    pub async fn drop_unsent(&self, game: GameId, person: UserId, text: &str) -> Result {
        let drop = query!(
            "DELETE FROM unsent_words WHERE person = ? AND game = ? AND text = ? AND offered_at > 0",
            person,
            game,
            text
        );
        drop.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn drop_waiting_words(&self, request: u64) -> Result {
        query!("DELETE FROM unsent_words WHERE request = ?", request.cast_signed()).execute(&self.writer).await?;
        Ok(())
    }

    /// The latest words for a form to start with. They are offered until their author next acts in the game.
    pub async fn offer_unsent(&self, game: GameId, version: u64, person: UserId) -> Result<Option<String>> {
        let latest = query!(
            r#"SELECT id AS "id!", text, offered_at FROM unsent_words AS words
               WHERE person = +? AND game = +? AND message IS NULL AND offered_at IS NOT 0
                 AND NOT EXISTS (SELECT 1 FROM journal WHERE game = words.game AND seq > offered_at AND author = person)
               ORDER BY id DESC LIMIT 1"#,
            person,
            game
        );
        let Some(words) = latest.fetch_optional(&mut *self.quick_reader.lock().await).await? else { return Ok(None) };
        if words.offered_at.is_none() {
            query!("UPDATE unsent_words SET offered_at = ? WHERE id = ?", version.cast_signed(), words.id)
                .execute(&self.writer)
                .await?;
        }
        Ok(Some(words.text))
    }

    pub async fn count_unsent(&self, server: ServerId, person: UserId) -> Result<u32> {
        let count = query_scalar!(
            r#"SELECT count(*) AS "count!: u32" FROM unsent_words CROSS JOIN games ON games.id = game
               WHERE person = ? AND server = ?"#,
            person,
            server
        );
        Ok(count.fetch_one(&self.readers).await?)
    }

    /// The text that is so many from the latest, and when it was kept.
    pub async fn unsent_at(&self, server: ServerId, person: UserId, place: u32) -> Result<Option<(String, Time)>> {
        let words = query!(
            "SELECT text, at FROM unsent_words CROSS JOIN games ON games.id = game WHERE person = ? AND server = ?
             ORDER BY unsent_words.id DESC LIMIT 1 OFFSET ?",
            person,
            server,
            place
        );
        Ok(words.map(|row| (row.text, row.at)).fetch_optional(&self.readers).await?)
    }

    pub async fn unsent_of(&self, person: UserId, realm: Realm) -> Result<Vec<String>> {
        let texts = query_scalar!(
            "SELECT text FROM unsent_words CROSS JOIN games ON games.id = game WHERE person = ? AND (server = 0) = ?",
            person,
            realm == Realm::Local
        );
        Ok(texts.fetch_all(&self.readers).await?)
    }
}

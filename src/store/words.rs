//! The copies of messages that people typed.

use sqlx::{SqliteExecutor, query, query_scalar};

use super::{Result, Slice, Store};
use crate::core::ids::{MessageId, ServerId, UserId};

/// Whether an entry in force was made of this message, even if its words have been withdrawn since.
pub(super) async fn is_in_a_story(db: impl SqliteExecutor<'_>, message: MessageId) -> Result<bool> {
    let entry = query_scalar!("SELECT seq FROM journal WHERE message = ? AND NOT undone", message);
    Ok(entry.fetch_optional(db).await?.is_some())
}

impl Store {
    pub async fn is_in_a_story(&self, message: MessageId) -> Result<bool> {
        is_in_a_story(&self.readers, message).await
    }

    /// With no prose, no copy of the message is left.
    pub async fn set_copy(&self, message: MessageId, author: UserId, prose: Option<&str>) -> Result {
        let set = query!(
            "UPDATE journal SET prose = ? WHERE message = ? AND author = ?;
             DELETE FROM unsent_words WHERE person = ? AND message = ?",
            prose,
            message,
            author,
            author,
            message
        );
        set.execute(&self.writer).await?;
        if prose.is_none() {
            self.owe_a_rewrite().await?;
        }
        self.note_traces();
        Ok(())
    }

    /// The prose of a person's latest messages that a server's games hold.
    pub async fn copies_of(&self, server: ServerId, author: UserId, slice: Slice) -> Result<Vec<(MessageId, String)>> {
        let copies = query!(
            r#"SELECT message AS "message!: MessageId", max(prose) AS "prose!: String"
               FROM people CROSS JOIN games ON id = people.game CROSS JOIN journal ON journal.game = id
               WHERE person = ?1 AND server = ?2 AND author = ?1 AND message NOT NULL AND prose NOT NULL
               GROUP BY message ORDER BY message DESC LIMIT ?3 OFFSET ?4"#,
            author,
            server,
            slice.take,
            slice.skip
        );
        Ok(copies.map(|row| (row.message, row.prose)).fetch_all(&self.readers).await?)
    }
}

//! People's narrations, and the copies of the messages that they typed.

use sqlx::{SqliteConnection, SqliteExecutor, query, query_as, query_scalar};

use super::{Result, Slice, Store};
use crate::core::ids::{GameId, MessageId, ServerId, UserId};

/// An entry's narration, as last corrected.
pub struct NarrationRow {
    pub seq: u64,
    pub author: UserId,
    pub text: String,
    pub addition: Option<String>,
    pub is_typed: bool,
}

/// Whose narrations are wanted.
#[derive(Clone, Copy)]
pub struct Authors {
    pub person: UserId,
    /// Anyone's that are copies of claimed messages, too.
    pub and_claimed: bool,
}

pub(super) async fn withdraw(db: &mut SqliteConnection, game: GameId, entry: u64) -> Result {
    let withdraw = query!(
        "UPDATE journal SET prose = NULL WHERE game = ?1 AND seq >= ?2
           AND (seq = ?2 OR (json_valid(body) AND body ->> '$.story[0].what.note.reworded.seq' = ?2))",
        game,
        entry.cast_signed()
    );
    withdraw.execute(db).await?;
    Ok(())
}

/// Whether an entry in force was made of this message, even if its words have been withdrawn since.
pub(super) async fn is_in_a_story(db: impl SqliteExecutor<'_>, message: MessageId) -> Result<bool> {
    let entry = query_scalar!("SELECT seq FROM journal WHERE message = ? AND NOT undone", message);
    Ok(entry.fetch_optional(db).await?.is_some())
}

impl Store {
    pub async fn is_in_a_story(&self, message: MessageId) -> Result<bool> {
        is_in_a_story(&self.readers, message).await
    }

    /// The narrations that stand, from this entry back. A secret is left out while its game is under way.
    pub async fn narrations(&self, game: GameId, by: Authors, until: u64, most: u32) -> Result<Vec<NarrationRow>> {
        let narrations = query_as!(
            NarrationRow,
            r#"WITH corrections AS MATERIALIZED (
               SELECT body ->> '$.story[0].what.note.reworded.seq' AS corrected, prose AS new, max(seq) FROM journal
               WHERE game = ?1 AND author = ?2 AND prose NOT NULL AND json_valid(body) GROUP BY corrected
           )
           SELECT seq AS "seq!: u64", author AS "author!: UserId", coalesce(new, prose) ->> 0 AS "text!: String",
                  prose ->> 1 AS "addition?: String", message NOT NULL AS "is_typed!: bool"
           FROM journal LEFT JOIN corrections ON corrected = seq
           WHERE game = ?1 AND seq <= ?4
             AND (author = ?2 OR (?3 AND message IN (SELECT message FROM claimed_messages WHERE game = ?1)))
             AND prose ->> 0 NOT NULL AND NOT undone AND json_valid(body)
             AND (body ->> 'is_secret' IS NULL OR NOT (SELECT live FROM games WHERE id = ?1)) AND body -> '$.story[0].what.note.reworded' IS NULL
           ORDER BY seq DESC LIMIT ?5"#,
            game,
            by.person,
            by.and_claimed,
            until.cast_signed(),
            most
        );
        Ok(narrations.fetch_all(&self.readers).await?)
    }

    /// Whose a story's copy of this message is. None if there is none, or it has been withdrawn.
    pub async fn holder_of_copy(&self, message: MessageId) -> Result<Option<UserId>> {
        let holder = query_scalar!(
            r#"SELECT author AS "author!: UserId" FROM journal WHERE message = ? AND NOT undone AND prose NOT NULL"#,
            message
        );
        Ok(holder.fetch_optional(&self.readers).await?)
    }

    /// Whether this entry is the person's own, or one that they have cheered.
    pub async fn has_written_or_cheered(&self, game: GameId, entry: u64, person: UserId) -> Result<bool> {
        let found = query_scalar!(
            "SELECT seq FROM journal WHERE game = ?1 AND seq >= ?2 AND author = ?3
             AND (seq = ?2 OR (json_valid(body) AND body ->> '$.story[0].what.note.cheered.seq' = ?2)) LIMIT 1",
            game,
            entry.cast_signed(),
            person
        );
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    /// The entry in which this person told their character's last words. A copy of a message is never quoted.
    pub async fn entry_of_last_words(&self, game: GameId, person: UserId) -> Result<Option<u64>> {
        let found = query_scalar!(
            r#"SELECT seq AS "seq: u64" FROM journal
           WHERE game = ? AND author = ? AND NOT undone AND message IS NULL AND json_valid(body)
             AND EXISTS (SELECT 1 FROM json_each(body, '$.story') WHERE value ->> '$.what.note.told.moment' = 'last_words')
           ORDER BY seq DESC LIMIT 1"#,
            game,
            person
        );
        Ok(found.fetch_optional(&self.readers).await?)
    }

    pub async fn note_claim(&self, message: MessageId, game: GameId) -> Result {
        query!("INSERT OR REPLACE INTO claimed_messages (message, game) VALUES (?, ?)", message, game)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Takes out of the database's files whatever is left of words that have just been deleted.
    pub async fn wipe_withdrawn_words(&self) -> Result {
        self.owe_a_rewrite().await?;
        self.note_traces();
        self.wipe_traces().await.map(drop)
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

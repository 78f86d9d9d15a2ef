//! The messages that games' posts became.

use sqlx::{SqliteConnection, query};

use super::{Result, Store, as_json};
use crate::core::ids::{GameId, MessageId};

/// One message of a post.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SentPage {
    /// The last journal entry that the post tells.
    pub entry: u64,
    /// From 0.
    pub page: usize,
    pub message: MessageId,
}

pub(super) async fn insert(db: &mut SqliteConnection, pages: &[(GameId, SentPage)]) -> Result {
    let as_tuple =
        |(game, sent): &(GameId, SentPage)| (game.0.cast_signed(), sent.entry, sent.page, sent.message.0.cast_signed());
    let rows: Vec<_> = pages.iter().map(as_tuple).collect();
    // A game may have been erased while its posts were being sent.
    let insert = query!(
        "INSERT OR REPLACE INTO posts (game, entry, page, message)
         SELECT games.id, value ->> 1, value ->> 2, value ->> 3
         FROM jsonb_each(?) CROSS JOIN games ON games.id = value ->> 0",
        as_json(&rows)
    );
    insert.execute(db).await?;
    Ok(())
}

impl Store {
    /// The messages of a game's posts from this entry on, in order.
    pub async fn pages_from(&self, game: GameId, entry: u64) -> Result<Vec<SentPage>> {
        let pages = query!(
            r#"SELECT entry AS "entry: u64", page AS "page: u32", message AS "message: MessageId" FROM posts
               WHERE game = ? AND entry >= ? ORDER BY entry, page"#,
            game,
            entry.cast_signed()
        );
        let pages = pages.map(|row| SentPage { entry: row.entry, page: row.page as usize, message: row.message });
        Ok(pages.fetch_all(&self.readers).await?)
    }

    /// The last entry before this one at which a post of the story ended; 0 if none is known.
    pub async fn last_post_before(&self, game: GameId, entry: u64) -> Result<u64> {
        let last = sqlx::query_scalar!(
            r#"SELECT entry AS "entry: u64" FROM posts WHERE game = ? AND entry < ? AND page = 0
               ORDER BY entry DESC LIMIT 1"#,
            game,
            entry.cast_signed()
        );
        Ok(last.fetch_optional(&self.readers).await?.unwrap_or(0))
    }
}

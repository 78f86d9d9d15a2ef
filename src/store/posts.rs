//! How far each thread has got, and the messages that games' posts became.

use sqlx::{Execute, Sqlite, query};

use super::{Cursor, Result, Store, as_json};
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

/// The cursors and pages of some deliveries, as SQLite is to read them.
#[derive(Default)]
pub(super) struct Deliveries {
    cursors: Vec<(i64, u64, u64, Option<i64>)>,
    pages: Vec<(i64, u64, usize, i64)>,
}

impl Deliveries {
    pub fn add(&mut self, game: GameId, cursor: Cursor, sent: &[SentPage]) {
        let game = game.0.cast_signed();
        self.cursors.push((game, cursor.shown, cursor.delivered, cursor.card.map(|id| id.0.cast_signed())));
        self.pages.extend(sent.iter().map(|sent| (game, sent.entry, sent.page, sent.message.0.cast_signed())));
    }

    pub fn is_empty(&self) -> bool {
        self.cursors.is_empty()
    }

    /// A savepoint is a transaction by itself, and may also be part of one.
    pub fn statements(&self) -> impl Execute<'static, Sqlite> + 'static {
        // A game may have been erased while its posts were being sent.
        query!(
            "SAVEPOINT deliveries;
             UPDATE games SET shown = value ->> 1, delivered = value ->> 2, card = value ->> 3
             FROM jsonb_each(?) WHERE games.id = value ->> 0;
             INSERT OR REPLACE INTO posts (game, entry, page, message)
             SELECT games.id, value ->> 1, value ->> 2, value ->> 3
             FROM jsonb_each(?) CROSS JOIN games ON games.id = value ->> 0;
             RELEASE deliveries",
            as_json(&self.cursors),
            as_json(&self.pages)
        )
    }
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

//! Finding games that may be long over.

use sqlx::{query, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, ServerId, UserId};

/// Some rows of a list.
#[derive(Clone, Copy)]
pub struct Slice {
    pub skip: i64,
    pub take: u32,
}

impl Slice {
    /// The one more shows whether there is a next page. Pages count from 0.
    pub fn page_and_one_more(number: u32, length: u32) -> Self {
        Self { skip: i64::from(number) * i64::from(length), take: length + 1 }
    }
}

impl Store {
    /// Each with when it last moved. Those under way come first, and then the newest.
    pub async fn games_played_by(&self, server: ServerId, person: UserId, slice: Slice) -> Result<Vec<(GameId, Time)>> {
        // `people` also holds a champion whom a game only quotes, and those who have only cheered.
        let games = query!(
            r#"SELECT id AS "id!: GameId", asked_at FROM people CROSS JOIN games ON id = people.game
               WHERE person = ?1 AND server = ?2
                 AND EXISTS (SELECT 1 FROM journal WHERE journal.game = games.id AND ?1 IN (author, subject)
                             AND NOT instr(body, '"note":{"cheered"'))
               ORDER BY live DESC, id DESC LIMIT ?3 OFFSET ?4"#,
            person,
            server,
            slice.take,
            slice.skip
        );
        Ok(games.map(|row| (row.id, row.asked_at)).fetch_all(&self.readers).await?)
    }

    /// Everyone whose id or prose a game holds.
    pub async fn people_in(&self, game: GameId) -> Result<Vec<UserId>> {
        let people = query_scalar!(r#"SELECT person AS "person!: UserId" FROM people WHERE game = ?"#, game);
        Ok(people.fetch_all(&self.readers).await?)
    }

    /// The latest game in a channel that got past its lobby.
    pub async fn last_started_in(&self, server: ServerId, channel: ChannelId) -> Result<Option<GameId>> {
        let latest = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games
               WHERE server = ? AND channel = ? AND json_valid(snapshot) AND snapshot ->> 'play' NOT NULL
               ORDER BY live DESC, card DESC, id DESC LIMIT 1"#,
            server,
            channel
        );
        Ok(latest.fetch_optional(&self.readers).await?)
    }

    /// How many games a server has, over or not.
    pub async fn count_all_games(&self, server: ServerId) -> Result<u32> {
        let count = query_scalar!(r#"SELECT count(*) AS "count!: u32" FROM games WHERE server = ?"#, server);
        Ok(count.fetch_one(&self.readers).await?)
    }
}

//! A person's games, finished ones too, and finding the one that a command means.

use super::Archive;
use crate::core::durations::Time;
use crate::core::ids::GameId;
use crate::core::refusal::refusal;
use crate::core::text;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{check_may_read, kind_of, link_to, may_read, read_table};
use crate::store::{GameRow, Slice};
use crate::view::home::game_list::{self, ListedGame, PAGE_LENGTH};

/// How many of a person's latest games are searched by title. `/game list` reaches the rest.
const SEARCHED: Slice = Slice { skip: 0, take: 200 };

impl Archive {
    async fn listed_games(&self, caller: &Caller, slice: Slice) -> Result<Vec<ListedGame>> {
        self.list_games(self.store.games_played_by(caller.server, caller.user, slice).await?, Some(caller)).await
    }

    /// `found` has each game with when it last moved. With no `reader`, all of them may be read.
    pub async fn list_games(&self, found: Vec<(GameId, Time)>, reader: Option<&Caller>) -> Result<Vec<ListedGame>> {
        let mut games = Vec::new();
        let rows = self.store.games(found.iter().map(|(id, _)| *id)).await?;
        for ((id, played_at), row) in found.into_iter().zip(rows) {
            let Some(row) = row else { continue };
            games.push(by_kind!(kind_of(&row)?, G => {
                match read_table::<G>(&row) {
                    Ok(table) if reader.is_some_and(|it| !may_read(it, &row, &table)) => {
                        ListedGame::left::<G>(id, played_at)
                    }
                    table => ListedGame::new(id, table.ok().as_ref(), played_at, link_to(&row)),
                }
            }));
        }
        Ok(games)
    }

    pub async fn game_list(&self, caller: &Caller, page: u32) -> Result<Reply> {
        let games = self.listed_games(caller, Slice::page_and_one_more(page, PAGE_LENGTH)).await?;
        Ok(Reply::panel(game_list::page(page, &games)))
    }

    /// The caller's games that have a story and hold this text in their title or date, the latest first.
    pub async fn games_like(&self, caller: &Caller, typed: &str) -> Result<Vec<ListedGame>> {
        let typed = text::fold(typed);
        let mut games = self.listed_games(caller, SEARCHED).await?;
        games.retain(|game| game.has_a_story() && text::fold(&game.in_full()).contains(&typed));
        Ok(games)
    }

    /// The game that a `game` option names, by its id or its title. With none, the last to have started here.
    pub async fn game_meant(&self, caller: &Caller, named: Option<&str>) -> Result<GameRow> {
        let Some(named) = named else {
            return match self.store.last_started_in(caller.server, caller.channel).await? {
                Some(id) => self.games.game(caller, id).await,
                None => self.games.game_here(caller).await,
            };
        };
        if let Ok(id) = named.trim().parse().map(GameId)
            && let Ok(row) = self.games.game(caller, id).await
            && check_may_read(caller, &row).is_ok()
        {
            return Ok(row);
        }
        let found = self.games_like(caller, named).await?;
        let latest = found.first().ok_or_else(|| refusal!(no_game_called, name = text::echo(named)))?;
        self.games.game(caller, latest.id).await
    }
}

//! The commands about the game in this thread, and about all of a person's games.

use super::Archive;
use crate::core::text;
use crate::engine::table::Table;
use crate::games::{GameKind, by_kind, help_topics};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::{CardWish, Reply};
use crate::service::saved::games::{kind_of, link_to, read_table};
use crate::ui::card::Card;
use crate::ui::document::Document;
use crate::ui::wording::blocks;
use crate::view::cards::{live_card, more};
use crate::view::game::parts::Topic;
use crate::view::home::{help, turns};

impl Archive {
    pub async fn status(&self, caller: &Caller) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            if table.is_over() && row.cursor.delivered == row.version {
                return Ok(Reply::public(row.content.language.speaks(|| live_card::card(&table, None, Document::default()))));
            }
        });
        Ok(Reply::default().and_redraw(row.id, CardWish::Repost))
    }

    /// The last card of the game that has ended here, which may still offer an epilogue.
    pub async fn last_card_here(&self, caller: &Caller) -> Result<Option<Card>> {
        let Some(row) = self.games.latest_here(caller).await? else { return Ok(None) };
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row).ok().filter(Table::is_over);
            Ok(table.map(|table| live_card::card(&table, None, blocks!(control_was_old))))
        })
    }

    /// The page on a topic; or, with none, the one on what the caller is asked in the game here.
    pub async fn help(&self, caller: &Caller, topic: Option<&str>) -> Result<Reply> {
        let is_wanted = |each: &&Topic| {
            topic.is_some_and(|wanted| text::fold(&(each.title)().to_string()).contains(&text::fold(wanted)))
        };
        // Help is given even if the database fails.
        let here = self.games.latest_here(caller).await.ok().flatten();
        let tag = here.and_then(
            |row| by_kind!(kind_of(&row).ok()?, G => Some(more::help_for(&read_table::<G>(&row).ok()?, caller.user))),
        );
        let topic = help_topics().find(is_wanted).or_else(|| help_topics().find(|each| Some(each.tag) == tag));
        Ok(Reply::panel(help::page(
            topic.unwrap_or(&GameKind::default().help()[0]),
            help_topics(),
            caller.server.realm(),
        )))
    }

    pub async fn turns(&self, caller: &Caller) -> Result<Reply> {
        let mut games = Vec::new();
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            let link = link_to(&row);
            games.extend(by_kind!(kind_of(&row)?, G => {
                match read_table::<G>(&row) {
                    Ok(table) => turns::summary(&table, link, caller.user, caller.server.realm()),
                    Err(_) => Some(turns::unreadable::<G>(link)),
                }
            }));
        }
        Ok(Reply::panel(turns::card(games, caller.server.realm())))
    }
}

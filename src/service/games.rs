//! The commands about the game in this thread, and about all of a person's games.

use super::loading::{kind_of, load, read_table};
use super::{Caller, CardWish, Reply, Result, Service};
use crate::core::ids::{ServerId, UserId};
use crate::core::refusal::{Refusal, require};
use crate::core::text;
use crate::engine::commands::Command;
use crate::engine::table::Table;
use crate::games::{GameKind, by_kind, help_topics};
use crate::store::GameRow;
use crate::ui::document::Document;
use crate::ui::form::Answers;
use crate::ui::line::Token;
use crate::view::cards::live_card;
use crate::view::game::Showable;
use crate::view::game::parts::Topic;
use crate::view::home::{help, turns};

/// A link to a game's live card, or at least to its thread.
pub(super) fn link_to(row: &GameRow) -> Option<Token> {
    if row.server == ServerId::LOCAL {
        return Some(Token::LocalGame(row.id));
    }
    let channel = row.channel?;
    let card = row.cursor.card.map(|card| format!("/{}", card.0)).unwrap_or_default();
    Some(Token::Link(format!("https://discord.com/channels/{}/{}{card}", row.server.in_links(), channel.0)))
}

impl Service {
    pub async fn status(&self, caller: &Caller) -> Result<Reply> {
        let row = self.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            if table.is_over() && row.cursor.delivered == row.version {
                return Ok(Reply::public(live_card::card(&table, None, Document::default())));
            }
        });
        Ok(Reply::default().and_redraw(row.id, CardWish::Repost))
    }

    /// The page on a topic; or, with none, the first page of the game that is played here.
    pub async fn help(&self, caller: &Caller, topic: Option<&str>) -> Result<Reply> {
        let is_wanted = |each: &&Topic| {
            topic.is_some_and(|wanted| text::fold(&(each.title)().to_string()).contains(&text::fold(wanted)))
        };
        // Help is given even if the database fails.
        let here = self.latest_here(caller).await.ok().flatten().and_then(|row| GameKind::named(&row.kind));
        let first_page = &here.unwrap_or_default().help()[0];
        Ok(Reply::panel(help::page(help_topics().find(is_wanted).unwrap_or(first_page), help_topics())))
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

    /// A command that stands for a move in the live game here, which `choose` names for this table and person.
    pub async fn move_here<G: Showable>(
        &self,
        caller: &Caller,
        choose: impl FnOnce(&Table<G>, UserId) -> std::result::Result<G::Move, Refusal>,
    ) -> Result<Reply> {
        let row = self.game_here(caller).await?;
        require!(row.kind == G::GAME, one_game_here);
        let game = load::<G>(&row)?;
        let chosen = choose(&game.table, caller.user)?;
        // Pinned to the present prompt, so that a command that is sent twice moves once.
        let prompt = game.table.prompt_ref_for(caller.user);
        self.submit(game, caller, Command::Move { prompt, chosen, answers: Answers::default() }).await
    }
}

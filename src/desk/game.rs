//! The commands that work on any game.

use super::{CardWish, Desk, Reply};
use crate::core::ids::Caller;
use crate::core::refusal::require;
use crate::core::text::fold;
use crate::core::words::t;
use crate::engine::game::{GameKind, by_kind};
use crate::engine::record;
use crate::engine::table::Table;
use crate::engine::view::help::{self, Topic};
use crate::engine::view::{panels, table};
use crate::service::{Result, Service};
use crate::store::GameRow;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::{Press, PromptRef};

impl Desk {
    pub async fn status(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => {
            let table = Table::<G>::read(&row)?;
            if table.is_over() && row.cursor.delivered == row.version {
                return Ok(Reply::public(table::card(&table, GameButtons(table.prompt_ref()), None, "")));
            }
        });
        Ok(Reply::redraw(row.id, CardWish::Repost))
    }

    /// The page on a topic; or, with none, the first page of the game that is played here.
    pub async fn help(&self, caller: &Caller, topic: Option<&str>) -> Result<Reply> {
        let named =
            topic.and_then(|topic| Topic::ALL.into_iter().find(|each| fold(&each.title()).contains(&fold(topic))));
        let here = self.service.store.game_in(caller.server, caller.channel).await.ok().flatten();
        Ok(Reply::panel(help::page(named.unwrap_or(Topic::of(here.map_or(GameKind::Tower, |row| row.kind))))))
    }

    pub async fn record(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        let script = by_kind!(row.kind, G => {
            let table = Table::<G>::read(&row)?;
            require!(table.play.is_some(), not_started);
            record::record(&table, self.service.entries(row.id, 0, row.version).await?)
        });
        let name = format!("{}-{}.json", row.kind.name(), row.id.0);
        Ok(Reply::public(Card::new(t!("record-attached", over = !row.live)).with_file(name, record::to_text(&script))))
    }

    pub async fn ask_to_end(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => Service::check_may_end::<G>(&row, caller)?);
        let make = GameButtons(PromptRef { game: row.id, prompt: 0, proxy: false });
        Ok(Reply::panel(panels::confirm(t!("end-ask"), make.press(t!("button-end"), Press::End))))
    }

    /// Refuses a new game where one is being played.
    pub(super) async fn check_no_game_here(&self, caller: &Caller) -> Result {
        let here = self.service.store.game_in(caller.server, caller.channel).await?;
        require!(here.is_none_or(|row| !row.live), one_game_here);
        Ok(())
    }

    /// A new game like the one that has ended.
    pub(super) async fn again(&self, caller: &Caller, row: &GameRow) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        match row.kind {
            GameKind::Tower => self.climb_again(caller, &Table::read(row)?).await,
            GameKind::Shinobido => self.fight_again(caller, &Table::read(row)?).await,
        }
    }
}

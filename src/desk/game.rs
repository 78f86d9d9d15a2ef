//! The commands that work on any game, and what a game's thread is owed.

use super::{CardWish, Delivery, Desk, Reply};
use crate::rules::text::fold;
use crate::service::game::{Kind, by_kind};
use crate::service::journal::Entry;
use crate::service::table::{Stamp, Table};
use crate::service::{Caller, Result, Service, record};
use crate::store::{GameRow, JournalRow};
use crate::view::card::Card;
use crate::view::control::{Keys, Press};
use crate::view::help::{self, Topic};
use crate::view::thread::{self, Owed};
use crate::view::{GameView, panels, table};
use crate::words::{require, t};

/// A game as it stands, and the messages that would bring its thread up to it.
pub struct Pending {
    pub row: GameRow,
    pub owed: Owed,
}

impl Desk {
    /// With `settle`, the whole story goes into posts.
    pub async fn pending(&self, delivery: &Delivery, settle: bool) -> Result<Option<Pending>> {
        let Some((row, journal)) = self.service.store.unshown(delivery.game).await? else { return Ok(None) };
        let mut owed = by_kind!(row.kind, G => Self::owed::<G>(&row, &journal, &delivery.card, settle)?);
        if let Some(picture) = owed.picture.take().filter(|_| !settle) {
            // The last post matters more than its picture.
            owed.card.file = self.draw(picture).await.ok();
        }
        Ok(Some(Pending { row, owed }))
    }

    fn owed<G: GameView>(row: &GameRow, journal: &[JournalRow], wish: &CardWish, settle: bool) -> Result<Owed> {
        let table = Table::<G>::read(row)?;
        let menu = match wish {
            CardWish::Menu(prompt, Some(menu)) if *prompt == table.prompt => Some(menu.read()?),
            _ => None,
        };
        let entries = journal.iter().map(Entry::read).collect::<Result<Vec<_>>>()?;
        Ok(thread::owed(&table, &entries, row.cursor, menu.as_ref(), settle))
    }

    /// The live card with nothing on it that a player typed, for when Discord will not take the real one.
    pub fn nameless_card(row: &GameRow) -> Result<Card> {
        by_kind!(row.kind, G => {
            let mut table = Table::<G>::read(row)?;
            (0..table.cast.len()).for_each(|place| table.anonymise(place));
            <G as crate::service::game::Game>::forget(&mut table.lore, None);
            Ok(table::card(&table, Keys(table.stamp()), None, &t!("names-withheld")))
        })
    }

    pub async fn status(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => {
            let table = Table::<G>::read(&row)?;
            if table.is_over() && row.cursor.delivered == row.version {
                return Ok(Reply::public(table::card(&table, Keys(table.stamp()), None, "")));
            }
        });
        Ok(Reply::redraw(row.id, CardWish::Repost))
    }

    /// The page on a topic; or, with none, the first page of the game that is played here.
    pub async fn help(&self, caller: &Caller, topic: Option<&str>) -> Result<Reply> {
        let named =
            topic.and_then(|topic| Topic::ALL.into_iter().find(|each| fold(&each.title()).contains(&fold(topic))));
        let here = self.service.store.game_in(caller.server, caller.channel).await.ok().flatten();
        Ok(Reply::panel(help::page(named.unwrap_or(Topic::of(here.map_or(Kind::Tower, |row| row.kind))))))
    }

    pub async fn record(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        let script = by_kind!(row.kind, G => {
            let table = Table::<G>::read(&row)?;
            require!(table.play.is_some(), "not-started");
            record::record(&table, self.service.entries(row.id, 0, row.version).await?)
        });
        let name = format!("{}-{}.json", row.kind.name(), row.id.0);
        Ok(Reply::public(Card::new(t!("record-attached", over = !row.live)).with_file(name, record::to_text(&script))))
    }

    pub async fn ask_to_end(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => Service::check_may_end::<G>(&row, caller)?);
        Ok(Reply::panel(Self::confirm_end(&row)))
    }

    fn confirm_end(row: &GameRow) -> Card {
        let keys = Keys(Stamp { game: row.id, prompt: 0, proxy: false });
        panels::confirm(t!("end-ask"), keys.press(t!("button-end"), Press::End))
    }

    /// Refuses a new game where one is being played.
    pub(super) async fn check_no_game_here(&self, caller: &Caller) -> Result {
        let here = self.service.store.game_in(caller.server, caller.channel).await?;
        require!(here.is_none_or(|row| !row.live), "one-game-here");
        Ok(())
    }

    /// A new game like the one that has ended.
    pub(super) async fn again(&self, caller: &Caller, row: &GameRow) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        match row.kind {
            Kind::Tower => self.climb_again(caller, &Table::read(row)?).await,
            Kind::Shinobido => self.fight_again(caller, &Table::read(row)?).await,
        }
    }
}

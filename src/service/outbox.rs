//! What a game's thread is owed.

use super::loading::{read_entry, read_table};
use super::{Result, Service};
use crate::core::ids::GameId;
use crate::core::words::plain;
use crate::engine::erasure;
use crate::engine::view::thread::{self, Owed};
use crate::engine::view::{GameView, live_card};
use crate::games::by_kind;
use crate::store::{GameRow, JournalRow};
use crate::ui::card::Card;
use crate::ui::codec::Payload;

/// A game whose thread must be brought up to date.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub game: GameId,
    pub card: CardWish,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum CardWish {
    #[default]
    AsOwed,
    /// Drawn again in place, with a menu or without, if this prompt still stands.
    Menu(u64, Option<Payload>),
    /// Posted again at the bottom.
    Repost,
}

impl Delivery {
    pub fn of(game: GameId) -> Self {
        Self { game, card: CardWish::AsOwed }
    }
}

/// A game as it stands, and the messages that would bring its thread up to it.
pub struct Pending {
    pub row: GameRow,
    pub owed: Owed,
}

impl Service {
    /// With `settle`, the whole story goes into posts.
    pub async fn pending(&self, delivery: &Delivery, settle: bool) -> Result<Option<Pending>> {
        let Some((row, journal)) = self.store.unshown(delivery.game).await? else { return Ok(None) };
        let mut owed = by_kind!(row.kind, G => Self::owed::<G>(&row, &journal, &delivery.card, settle)?);
        if let Some(picture) = owed.picture.take().filter(|_| !settle) {
            // The last post matters more than its picture.
            owed.card.file = self.draw(picture).await.ok();
        }
        Ok(Some(Pending { row, owed }))
    }

    fn owed<G: GameView>(row: &GameRow, journal: &[JournalRow], wish: &CardWish, settle: bool) -> Result<Owed> {
        let table = read_table::<G>(row)?;
        let menu = match wish {
            CardWish::Menu(prompt, Some(menu)) if table.prompts.get(*prompt).is_some() => Some((*prompt, menu.open()?)),
            _ => None,
        };
        let entries = journal.iter().map(read_entry).collect::<Result<Vec<_>>>()?;
        Ok(thread::owed(&table, &entries, row.cursor, menu.as_ref().map(|(prompt, menu)| (*prompt, menu)), settle))
    }

    /// The live card with nothing on it that a player typed, for when Discord will not take the real one.
    pub fn nameless_card(row: &GameRow) -> Result<Card> {
        by_kind!(row.kind, G => {
            Ok(live_card::card(&erasure::without_names(read_table::<G>(row)?), None, &plain!(names_withheld)))
        })
    }
}

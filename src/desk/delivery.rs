//! What a game's thread is owed.

use super::Desk;
use crate::core::ids::GameId;
use crate::core::words::t;
use crate::engine::game::{Game, by_kind};
use crate::engine::journal::Entry;
use crate::engine::table::Table;
use crate::engine::view::thread::{self, Owed};
use crate::engine::view::{GameView, table};
use crate::service::Result;
use crate::store::{GameRow, JournalRow};
use crate::ui::buttons::GameButtons;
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
            CardWish::Menu(prompt, Some(menu)) if *prompt == table.prompt => Some(menu.open()?),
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
            G::forget(&mut table.table_state, None);
            Ok(table::card(&table, GameButtons(table.prompt_ref()), None, &t!("names-withheld")))
        })
    }
}

//! Working out what a thread is owed, and saving what was sent.

use std::pin::pin;

use super::Outbox;
use super::transport::{CardChange, Transport, Update};
use crate::core::ids::MessageId;
use crate::engine::journal::Show;
use crate::games::by_kind;
use crate::service::request::error::Result;
use crate::service::request::reply::{CardWish, Delivery};
use crate::service::saved::games::{kind_of, read_entry_or_placeholder, read_table};
use crate::store::{Cursor, GameRow, JournalRow, SentPage};
use crate::view::game::Showable;
use crate::view::thread::{self, Owed, Seen};

#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// Nothing has been sent since the last delivery that succeeded.
    First,
    /// An earlier one may have got some way.
    AfterFailure,
}

fn card_change(owed: &Owed, wish: &CardWish) -> CardChange {
    match (wish, owed.show) {
        _ if !owed.posts.is_empty() => CardChange::New,
        (CardWish::Repost, _) | (_, Show::Post | Show::Summons) => CardChange::New,
        (CardWish::Redraw | CardWish::Menu(..), _) | (_, Show::Card) => CardChange::Edit,
        // A new card would wake an archived thread.
        (CardWish::AsOwed, Show::Quiet) => CardChange::EditIfPossible,
        (CardWish::AsOwed, Show::Nothing) => CardChange::None,
    }
}

impl Outbox {
    /// None if the game or its thread is gone.
    pub async fn update<T: Transport>(
        &self,
        delivery: &Delivery,
        pressed: Option<MessageId>,
        attempt: Attempt,
    ) -> Result<Option<Update>> {
        let Some((row, journal)) = self.store.unshown(delivery.game).await? else { return Ok(None) };
        row.content.language.speaking(pin!(self.update_of::<T>(row, journal, delivery, pressed, attempt))).await
    }

    async fn update_of<T: Transport>(
        &self,
        row: GameRow,
        journal: Vec<JournalRow>,
        delivery: &Delivery,
        pressed: Option<MessageId>,
        attempt: Attempt,
    ) -> Result<Option<Update>> {
        let Some(channel) = row.channel else { return Ok(None) };
        let mut owed = by_kind!(kind_of(&row)?, G => self.owed::<G, T>(&row, &journal, &delivery.card).await?);
        self.pictures.fill_in(row.server, owed.cards_mut()).await?;
        if let Some(picture) = owed.picture.take() {
            // The last post matters more than its picture.
            owed.card.file = self.pictures.draw(row.server, picture).await.ok();
        }

        let mut card_change = card_change(&owed, &delivery.card);
        if card_change != CardChange::None && self.has_a_successor(&row).await? {
            card_change = CardChange::EditIfPossible;
        }

        // A press on a message below the saved card shows that the cursor missed something. So may a call for the card.
        let is_in_doubt =
            attempt == Attempt::AfterFailure || pressed > row.cursor.card || delivery.card == CardWish::Repost;
        let first_unshown = is_in_doubt.then_some(row.cursor.shown + 1);
        let changed =
            owed.corrections.iter().map(|each| each.corrected.entry).chain(owed.answered_calls.iter().copied());
        let stored = match changed.chain(first_unshown).min() {
            Some(entry) => self.store.pages_from(row.id, entry).await?,
            None => Vec::new(),
        };
        Ok(Some(Update { row, channel, owed, card_change, stored, is_in_doubt }))
    }

    async fn owed<G: Showable, T: Transport>(
        &self,
        row: &GameRow,
        unshown: &[JournalRow],
        wish: &CardWish,
    ) -> Result<Owed> {
        let table = read_table::<G>(row)?;
        let entries: Vec<_> = unshown.iter().map(read_entry_or_placeholder).collect();
        let menu = wish.menu();
        let seen = Seen { shown: row.cursor.shown, delivered: row.cursor.delivered };
        let mut owed = thread::owed(&table, &entries, seen, menu.as_ref(), T::fits_on_card);

        // Only a correction or an undo needs a part of the journal that is shown already.
        let undelivered = entries.iter().filter(|entry| entry.seq > seen.delivered);
        if let Some(first_changed) = undelivered
            .filter_map(|entry| entry.rewords().or(entry.withdraws()).or(entry.cheers()).or(entry.undoes_from()))
            .min()
        {
            let last_unchanged_post = self.store.last_post_before(row.id, first_changed).await?;
            let journal = self.games.entries_to_tell(row.id, last_unchanged_post, row.version).await?;
            owed.corrections = thread::corrections(&table, journal, seen, T::fits_on_card);
        }
        Ok(owed)
    }

    /// Whether the bottom of a finished game's thread now belongs to a later game.
    async fn has_a_successor(&self, row: &GameRow) -> Result<bool> {
        let (false, Some(channel), Some(_)) = (row.live, row.channel, row.cursor.card) else { return Ok(false) };
        let latest = self.store.game_in(row.server, channel).await?;
        Ok(latest.is_some_and(|latest| latest.id != row.id))
    }

    /// A card that no commit asked for leaves no trace in the journal. This makes a restart look for it.
    pub async fn prepare_for(&self, update: &Update) -> Result {
        let GameRow { id, cursor, version, .. } = update.row;
        if update.card_change == CardChange::New && cursor.delivered == version {
            self.store.save_delivery(id, Cursor { delivered: version - 1, ..cursor }, Vec::new()).await?;
        }
        Ok(())
    }

    pub async fn save_success(&self, update: &Update, sent: Vec<SentPage>, card: Option<MessageId>) -> Result {
        let row = &update.row;
        let cursor = Cursor { shown: update.owed.shown, delivered: row.version, card };
        if cursor != row.cursor || update.card_change == CardChange::New {
            self.store.save_delivery(row.id, cursor, sent).await?;
        }
        // A new message shows that the thread is open, even if the event that said so was lost.
        if row.locked && card != row.cursor.card {
            self.store.set_locked(row.id, false).await?;
        }
        Ok(())
    }

    pub async fn save_progress(&self, update: &Update, sent: Vec<SentPage>) -> Result {
        if !sent.is_empty() {
            self.store.save_delivery(update.row.id, update.row.cursor, sent).await?;
        }
        Ok(())
    }
}

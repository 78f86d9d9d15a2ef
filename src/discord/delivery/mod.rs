//! Brings one thread up to its game: the posts that it is owed, any corrections, and then the card.

pub mod courier;
pub mod recovery;
pub mod thread;

use std::ops::Range;

use self::recovery::Bottom;
use self::thread::GameThread;
use super::failure::Failure;
use super::render::fallbacks::{Versions, is_refused};
use super::render::layout;
use super::render::wire::Emojis;
use crate::core::choice::mix;
use crate::core::ids::MessageId;
use crate::service::{CardChange, SentPage, Update};
use crate::ui::card::Card;
use crate::view::thread::{Correction, Post, PostKind};

/// One attempt.
struct Sending<'a> {
    thread: &'a GameThread<'a>,
    update: &'a Update,
    emojis: Option<&'a Emojis>,
    bottom: Bottom,
    sent: &'a mut Vec<SentPage>,
    /// The lowest message of this update's posts.
    last_page: Option<MessageId>,
    /// New messages are follow-ups to the pressed card, which must therefore stay.
    overflows: bool,
}

/// Where a message goes.
#[derive(Clone, Copy)]
enum Target<'a> {
    /// At the bottom, under this name.
    New(&'a str),
    Over(MessageId),
}

/// Returns the live card.
pub async fn deliver(
    thread: &GameThread<'_>,
    update: &Update,
    sent: &mut Vec<SentPage>,
) -> Result<Option<MessageId>, Failure> {
    let bottom = recovery::bottom_of(thread, update).await?;
    let emojis = thread.bot.emojis.get();
    let mut sending = Sending { thread, update, emojis, bottom, sent, last_page: None, overflows: false };

    sending.remove_unmarked_posts().await?;
    // In the journal's order, so that every attempt makes its messages in the same order.
    let mut corrections = update.owed.corrections.iter().peekable();
    for post in &update.owed.posts {
        while let Some(correction) = corrections.next_if(|each| each.entry <= post.entry) {
            sending.correct(correction).await?;
        }
        sending.post(post).await?;
    }
    for correction in corrections {
        sending.correct(correction).await?;
    }

    let card = sending.card().await?;
    sending.remove_cards_but(card).await?;
    sending.remove_answered_calls().await?;
    Ok(card)
}

/// Posts of one entry have their pages numbered apart. The numbers are stored.
fn pages_of(kind: PostKind) -> Range<usize> {
    const MOST_PAGES: usize = 1 << 16;
    let first = MOST_PAGES
        * match kind {
            PostKind::Story => 0,
            PostKind::Notice => 1,
            PostKind::Call => 2,
        };
    first..first + MOST_PAGES
}

impl Sending<'_> {
    fn known_pages(&self, entry: u64, kind: PostKind) -> impl Iterator<Item = &SentPage> {
        let all = self.update.stored.iter().chain(self.sent.iter());
        all.filter(move |sent| sent.entry == entry && pages_of(kind).contains(&sent.page))
    }

    /// A game that is restored from a backup uses its entries' numbers again, but not their interactions.
    fn watermark(&self, entry: u64, interaction: u64, page: usize) -> u32 {
        mix(0, &format!("{}/{entry}/{interaction}/{page}", self.update.game().0)) as u32
    }

    fn watermarked(&self, post: &Post, page: usize, card: Card) -> Card {
        Card { watermark: Some(self.watermark(post.entry, post.interaction, page)), ..card }
    }

    /// Sends the pages that are not in the thread yet.
    async fn post(&mut self, post: &Post) -> Result<(), Failure> {
        let entry = post.entry;
        let whole = self.thread.bot.fitted_to(self.thread.channel, &post.card);
        for (page, card) in pages_of(post.kind).zip(layout::messages(&whole)) {
            let stored =
                self.known_pages(post.entry, post.kind).find(|sent| sent.page == page).map(|sent| sent.message);
            if stored.is_some() {
                self.last_page = stored;
                continue;
            }
            let card = self.watermarked(post, page, card);
            let message =
                match card.watermark.and_then(|watermark| self.bottom.page_with(watermark, post.interaction != 0)) {
                    Some(found) => found,
                    None => {
                        let name = format!("{}/{entry}/{page}", self.update.game().0);
                        self.put(Versions::of_post(&card, self.emojis), Target::New(&name)).await?
                    }
                };
            self.sent.push(SentPage { entry, page, message });
            self.last_page = Some(message);
        }
        Ok(())
    }

    async fn correct(&mut self, correction: &Correction) -> Result<(), Failure> {
        let Correction { corrected, notice, is_a_withdrawal, .. } = correction;
        if self.rewrite(corrected).await? {
            return Ok(());
        }
        if let Some(notice) = notice {
            self.post(notice).await?;
        }
        for page in self.known_pages(corrected.entry, corrected.kind).filter(|_| *is_a_withdrawal) {
            self.remove(page.message).await?;
        }
        Ok(())
    }

    /// Edits a post's own messages. False if they are unknown, gone or too few for it, or its new words are refused.
    async fn rewrite(&mut self, post: &Post) -> Result<bool, Failure> {
        let messages: Vec<MessageId> = self.known_pages(post.entry, post.kind).map(|sent| sent.message).collect();
        let whole = self.thread.bot.fitted_to(self.thread.channel, &post.card);
        let Some(pages) = layout::in_at_most(messages.len(), &whole) else { return Ok(false) };
        for ((number, id), page) in pages_of(post.kind).zip(messages).zip(pages) {
            let page = self.watermarked(post, number, page);
            let edited = self.thread.edit(id, &page, self.emojis).await;
            if is_refused(&edited) || edited.as_ref().is_err_and(Failure::forbids_editing) {
                return Ok(false);
            }
            edited?;
        }
        Ok(true)
    }

    async fn card(&mut self) -> Result<Option<MessageId>, Failure> {
        let update = self.update;
        let versions = || Versions::of_live_card(update, self.thread.bot.emojis.get());
        let newest = self.bottom.cards.last().copied();
        let is_lowest = newest > self.last_page.max(self.bottom.lowest_other());
        let can_stay = is_lowest && (update.card_change != CardChange::New || self.bottom.has_new_card);

        match (update.card_change, newest) {
            // An attempt that failed has left the game with no buttons.
            (CardChange::None, None) if update.is_in_doubt && update.is_live() => {}
            (CardChange::None, _) | (CardChange::EditIfPossible, None) => return Ok(newest.or(update.last_card())),
            (CardChange::EditIfPossible, Some(id)) => {
                return match self.put(versions(), Target::Over(id)).await {
                    Err(failure @ (Failure::ChannelGone | Failure::Unsure(_) | Failure::Limited)) => Err(failure),
                    _ => Ok(newest),
                };
            }
            (CardChange::Edit | CardChange::New, Some(id)) if can_stay => {
                match self.put(versions(), Target::Over(id)).await {
                    Err(failure) if failure.forbids_editing() => {}
                    outcome => return outcome.map(Some),
                }
            }
            (CardChange::Edit | CardChange::New, _) => {}
        }
        let name = format!("{}/card {} after {newest:?}", update.game().0, update.version());
        self.put(versions(), Target::New(&name)).await.map(Some)
    }

    async fn remove_cards_but(&self, live: Option<MessageId>) -> Result<(), Failure> {
        // It may have lost its buttons to follow-ups, which reply to it.
        if self.bottom.is_a_guess {
            return Ok(());
        }
        let kept = [live, self.update.last_card().filter(|_| self.overflows)];
        for &id in self.bottom.cards.iter().filter(|id| !kept.contains(&Some(**id))) {
            self.remove(id).await?;
        }
        Ok(())
    }

    async fn remove_answered_calls(&self) -> Result<(), Failure> {
        for &entry in &self.update.owed.answered_calls {
            let stored = self.known_pages(entry, PostKind::Call).next().map(|sent| sent.message);
            let watermark = self.watermark(entry, 0, pages_of(PostKind::Call).start);
            if let Some(id) = stored.or_else(|| self.bottom.page_with(watermark, false)) {
                self.remove(id).await?;
            }
        }
        Ok(())
    }

    /// Those that a release with no watermarks had sent of this update. All of it is then sent, as it is now cut.
    async fn remove_unmarked_posts(&self) -> Result<(), Failure> {
        if self.update.card_change == CardChange::New && !self.update.owed.posts.is_empty() {
            for id in self.bottom.unmarked_posts().filter(|id| Some(*id) != self.update.last_card()) {
                self.remove(id).await?;
            }
        }
        Ok(())
    }

    /// A message that Discord will not let go is harmless, and stays.
    async fn remove(&self, id: MessageId) -> Result<(), Failure> {
        match self.thread.remove(id).await {
            Ok(()) | Err(Failure::MessageGone) => {}
            Err(failure @ (Failure::Unsure(_) | Failure::Expired | Failure::Limited)) => return Err(failure),
            Err(failure) => tracing::debug!(game = self.update.game().0, %failure, "an old message stays"),
        }
        Ok(())
    }

    /// Sends the first version that Discord takes.
    async fn put(&mut self, versions: Versions<'_>, target: Target<'_>) -> Result<MessageId, Failure> {
        let (whole, emojis) = versions.whole();
        let mut outcome = self.put_as_it_is(whole, emojis, target).await;
        // A new game's permissions have just been checked, so sending less would not help it.
        if outcome == Err(Failure::NoPermission) && self.update.last_card().is_none() {
            return outcome;
        }
        for lesser in versions.after(&outcome) {
            outcome = self.put_as_it_is(&lesser, None, target).await;
            if !is_refused(&outcome) {
                break;
            }
        }
        outcome
    }

    async fn put_as_it_is(
        &mut self,
        card: &Card,
        emojis: Option<&Emojis>,
        target: Target<'_>,
    ) -> Result<MessageId, Failure> {
        let thread = self.thread;
        let name = match target {
            Target::Over(id) => return thread.edit(id, card, emojis).await.map(|()| id),
            Target::New(name) => name,
        };
        // A follow-up has no nonce, which is all that stops a repeat of a message that is still on its way.
        if !self.overflows && !self.update.is_in_doubt && !thread.bot.api.pacing.can_send_to(thread.channel) {
            self.start_overflowing().await;
        }
        if !self.overflows {
            let outcome = thread.append(card, emojis, name).await;
            // Follow-ups work where the bot may not send.
            if outcome == Err(Failure::NoPermission) {
                self.start_overflowing().await;
            }
            if !self.overflows {
                return outcome;
            }
        }
        thread.conversation.ok_or(Failure::Expired)?.post(card, emojis).await
    }

    /// A follow-up shows as a reply to what was pressed, so only a press on the live card can overflow.
    async fn start_overflowing(&mut self) {
        if let Some(card) = self.update.last_card()
            && let Some(conversation) = self.thread.reaching(card).await
        {
            // No new card would take the place of one that stays where it is, so that one keeps its buttons.
            let stays = self.update.card_change == CardChange::EditIfPossible;
            let outcome = if stays { conversation.defer().await } else { conversation.remove_controls().await };
            self.overflows = outcome.is_ok();
        }
    }
}

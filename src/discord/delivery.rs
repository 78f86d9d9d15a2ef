//! Brings one thread up to its game: the posts that it is owed, and then the card.

use std::collections::VecDeque;

use super::failure::Failure;
use super::thread::GameThread;
use super::wire::Emojis;
use super::{markdown, recovery};
use crate::core::ids::MessageId;
use crate::engine::journal::Show;
use crate::service::{CardWish, Update};
use crate::ui::card::Card;

/// Discord's code for a message that has been edited too often since it grew old.
const TOO_MANY_EDITS: i64 = 30046;

/// One attempt, and what it knows of the bottom of the thread.
struct Sending<'a> {
    thread: &'a GameThread<'a>,
    update: &'a Update,
    /// Those not yet sent, each with its number among them all.
    posts: VecDeque<(usize, Card)>,
    /// The card must be a new message, and not the old one edited.
    card_is_due: bool,
    /// A card of ours with none of the game's messages below it, which can become the next message.
    slot: Option<MessageId>,
    /// Cards that are no longer the live one.
    stale: Vec<MessageId>,
}

/// Returns the live card. With `in_doubt`, an earlier attempt may have got some way.
pub async fn deliver(thread: &GameThread<'_>, update: &Update, in_doubt: bool) -> Result<MessageId, Failure> {
    let owed = &update.owed;
    let asks_for_little = owed.show <= Show::Quiet && owed.posts.is_empty() && update.wish == CardWish::AsOwed;
    if asks_for_little && let Some(card) = update.last_card() {
        if owed.show == Show::Quiet {
            edit_quietly(thread, card, &owed.card).await?;
        }
        return Ok(card);
    }
    let posts: VecDeque<_> = owed.posts.iter().flat_map(markdown::messages).enumerate().collect();
    let card_is_due = owed.show >= Show::Post || !posts.is_empty();
    let mut sending = Sending { thread, update, posts, card_is_due, slot: update.last_card(), stale: Vec::new() };
    if in_doubt {
        sending.skip_what_was_sent().await?;
    }
    sending.send_posts().await?;
    let card = sending.send_card().await?;
    for id in sending.stale {
        // A card left behind is harmless: its buttons explain themselves.
        if let Err(failure) = thread.remove(id).await {
            tracing::debug!(game = update.game().0, %failure, "an old card stays");
        }
    }
    Ok(card)
}

/// A card that cannot be edited is left as it is, because a new one would wake an archived thread.
async fn edit_quietly(thread: &GameThread<'_>, id: MessageId, card: &Card) -> Result<(), Failure> {
    match thread.replace(id, card, None).await {
        Err(failure @ (Failure::ChannelGone | Failure::Unsure(_) | Failure::Limited)) => Err(failure),
        _ => Ok(()),
    }
}

impl Sending<'_> {
    async fn skip_what_was_sent(&mut self) -> Result<(), Failure> {
        let last_card = self.update.last_card();
        self.slot = None;
        for found in self.thread.ours_from(last_card).await? {
            if let Some(prompt) = recovery::prompt_of_card(&found, self.update.game()) {
                self.stale.extend(self.slot.replace(found.id()));
                let is_the_new_card = Some(found.id()) != last_card && prompt == self.update.owed.prompt;
                self.card_is_due = !self.posts.is_empty() || (self.card_is_due && !is_the_new_card);
            } else if let Some(sent) = self.posts.iter().position(|(_, post)| recovery::is_post(&found, post)) {
                self.posts.drain(..=sent);
                self.stale.extend(self.slot.take());
                self.card_is_due = true;
            }
        }
        Ok(())
    }

    async fn send_posts(&mut self) -> Result<(), Failure> {
        while let Some((number, post)) = self.posts.pop_front() {
            self.put(&post, &number.to_string(), || recovery::withheld(&post).to_vec()).await?;
        }
        for rewording in &self.update.owed.rewordings {
            if recovery::reword(self.thread, rewording).await? {
                continue;
            }
            for (number, post) in markdown::messages(&rewording.post).iter().enumerate() {
                self.put(post, &format!("reworded {number}"), || recovery::withheld(post).to_vec()).await?;
            }
        }
        Ok(())
    }

    async fn send_card(&mut self) -> Result<MessageId, Failure> {
        let update = self.update;
        let card = &update.owed.card;
        if self.card_is_due || update.wish == CardWish::Repost {
            self.stale.extend(self.slot.take());
        }
        let fallbacks = || {
            let without_file = Card { file: None, ..card.clone() };
            let nameless = update.nameless_card().map(|nameless| Card { ping: card.ping.clone(), ..nameless });
            [without_file].into_iter().chain(nameless).collect()
        };
        self.put(card, &format!("card {}", update.version()), fallbacks).await
    }

    /// Sends a message; and if Discord will not take it, the same with keycaps, then each of the fallbacks.
    async fn put(
        &mut self,
        card: &Card,
        name: &str,
        fallbacks: impl FnOnce() -> Vec<Card>,
    ) -> Result<MessageId, Failure> {
        let emojis = self.thread.bot.emojis.get();
        let mut sent = self.put_as_it_is(card, emojis, name).await;
        if sent == Err(Failure::BadBody) && emojis.is_some() {
            sent = self.put_as_it_is(card, None, name).await;
        }
        let is_refused = |sent: &Result<_, _>| matches!(sent, Err(Failure::AutoMod | Failure::BadBody));
        if is_refused(&sent) {
            tracing::warn!(place = self.update.key(), ?sent, "Discord refused a message; sending it with less in it");
            for fallback in fallbacks().iter().filter(|fallback| *fallback != card) {
                sent = self.put_as_it_is(fallback, None, name).await;
                if !is_refused(&sent) {
                    break;
                }
            }
        }
        sent
    }

    async fn put_as_it_is(&mut self, card: &Card, emojis: Option<&Emojis>, name: &str) -> Result<MessageId, Failure> {
        if let Some(id) = self.slot {
            match self.thread.replace(id, card, emojis).await {
                Ok(()) => {
                    self.slot = None;
                    return Ok(id);
                }
                Err(Failure::MessageGone) => self.slot = None,
                // Only a new message reopens an archived thread.
                Err(Failure::Archived | Failure::Other(_, TOO_MANY_EDITS)) => self.stale.extend(self.slot.take()),
                Err(failure) => return Err(failure),
            }
        }
        self.thread.append(card, emojis, &format!("{}/{name}", self.update.key())).await
    }
}

//! Brings one thread up to its game: the posts that it is owed, then the card, then the cursor.

use std::collections::VecDeque;

use super::failure::Failure;
use super::thread::{GameThread, Seen};
use crate::core::ids::{GameId, MessageId};
use crate::core::words::t;
use crate::engine::journal::Show;
use crate::engine::view::thread::Rewording;
use crate::service::{CardWish, Update};
use crate::ui::card::{Card, TEXT_LIMIT};
use crate::ui::control::{Control, Press};
use crate::ui::glyph::{Glyph, paint};

/// One attempt, and what it knows of the bottom of the thread.
struct Attempt<'a> {
    thread: &'a GameThread<'a>,
    /// A card of ours with none of the game's messages below it, which can become the next message.
    slot: Option<MessageId>,
    /// Cards that are no longer the live one.
    stale: Vec<MessageId>,
    place: String,
}

/// Returns the live card. With `in_doubt`, an earlier attempt may have got some way.
pub async fn deliver(thread: &GameThread<'_>, update: &Update, in_doubt: bool) -> Result<Option<MessageId>, Failure> {
    let Update { owed, wish, .. } = update;
    if let Some(card) =
        update.last_card().filter(|_| owed.show <= Show::Quiet && owed.posts.is_empty() && *wish == CardWish::AsOwed)
    {
        if owed.show == Show::Quiet
            && let Err(failure @ (Failure::ChannelGone | Failure::Unsure(_) | Failure::Limited)) =
                thread.replace(card, &owed.card, None).await
        {
            return Err(failure);
        }
        return Ok(Some(card));
    }
    let mut posts: VecDeque<_> = owed.posts.iter().enumerate().collect();
    let mut card_is_due = owed.show >= Show::Post || !posts.is_empty();
    let place = update.key();
    let mut attempt = Attempt { thread, slot: update.last_card(), stale: Vec::new(), place };
    if in_doubt {
        attempt.slot = None;
        for seen in thread.ours_from(update.last_card()).await? {
            if let Some(prompt) = prompt_of_card(&seen, update.game()) {
                attempt.stale.extend(attempt.slot.replace(seen.id()));
                let is_new = Some(seen.id()) != update.last_card() && prompt == owed.prompt;
                card_is_due = !posts.is_empty() || (card_is_due && !is_new);
            } else if let Some(sent) = posts.iter().position(|(_, post)| is_post(&seen, post)) {
                posts.drain(..=sent);
                attempt.stale.extend(attempt.slot.take());
                card_is_due = true;
            }
        }
    }
    for (number, post) in posts {
        attempt.put(post, &number.to_string(), || withheld(post).to_vec()).await?;
    }
    for rewording in &owed.rewordings {
        if !reword(thread, rewording).await? {
            for (number, post) in rewording.posts.iter().enumerate() {
                attempt.put(post, &format!("reworded {number}"), || withheld(post).to_vec()).await?;
            }
        }
    }
    if card_is_due || *wish == CardWish::Repost {
        attempt.stale.extend(attempt.slot.take());
    }
    let bare = || [Card { file: None, ..owed.card.clone() }].into_iter().chain(update.nameless_card());
    let fallbacks = || bare().map(|card| Card { ping: owed.card.ping.clone(), ..card }).collect();
    let card = Some(attempt.put(&owed.card, &format!("card {}", update.version()), fallbacks).await?);
    for id in attempt.stale {
        // A card left behind is harmless: its buttons explain themselves.
        if let Err(failure) = thread.remove(id).await {
            tracing::debug!(game = update.game().0, %failure, "an old card stays");
        }
    }
    Ok(card)
}

impl Attempt<'_> {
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
            tracing::warn!(place = self.place, ?sent, "Discord refused a message; sending it with less in it");
            for fallback in fallbacks().iter().filter(|fallback| *fallback != card) {
                sent = self.put_as_it_is(fallback, None, name).await;
                if !is_refused(&sent) {
                    break;
                }
            }
        }
        sent
    }

    async fn put_as_it_is(
        &mut self,
        card: &Card,
        emojis: Option<&super::wire::Emojis>,
        name: &str,
    ) -> Result<MessageId, Failure> {
        if let Some(id) = self.slot {
            match self.thread.replace(id, card, emojis).await {
                Ok(()) => return Ok(self.slot.take().unwrap_or(id)),
                Err(Failure::MessageGone) => self.slot = None,
                // Only a new message reopens an archived thread; and old messages take only so many edits.
                Err(Failure::Archived | Failure::Other(_, 30046)) => self.stale.extend(self.slot.take()),
                Err(failure) => return Err(failure),
            }
        }
        self.thread.append(card, emojis, &format!("{}/{name}", self.place)).await
    }
}

/// Corrects a narration in its post. False if the post is too far up, too full or no longer editable.
async fn reword(thread: &GameThread<'_>, Rewording { old, new, .. }: &Rewording) -> Result<bool, Failure> {
    let as_lines = |text: &str| format!("\n{text}\n");
    let (ours, old, new) = (thread.ours_from(None).await?, as_lines(old), as_lines(new));
    let holding = |text: &str| ours.iter().filter(|seen| as_lines(&seen.content).contains(text)).collect::<Vec<_>>();
    match (&holding(&old)[..], holding(&new).len()) {
        // An earlier attempt made the edit.
        ([], 1..) => Ok(true),
        ([_], 1..) if new.contains(&old) => Ok(true),
        // With the same words in two places, there is no telling which are theirs.
        ([post], _) if as_lines(&post.content).matches(&old).count() == 1 => {
            let edited = as_lines(&post.content).replace(&old, &new);
            Ok(edited.encode_utf16().count() <= TEXT_LIMIT && thread.edit_text(post.id(), edited.trim()).await.is_ok())
        }
        _ => Ok(false),
    }
}

/// A post that Discord refuses for good: without its narration, and then without anything.
fn withheld(post: &Card) -> [Card; 2] {
    let placeholder = format!("> {}", t!("narration-withheld"));
    let mut lines: Vec<&str> =
        post.text.lines().map(|line| if line.starts_with("> ") { &placeholder } else { line }).collect();
    lines.dedup_by(|a, b| a == b && *a == placeholder);
    [Card { text: lines.join("\n"), ..post.clone() }, Card::new(t!("post-withheld"))]
}

/// A message's text without what may differ between two sendings: white space, and how its dice were painted.
fn essence(text: &str) -> String {
    let mut pieces = text.split("<:");
    let first = pieces.next().unwrap_or_default();
    let without_emojis = pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, rest)| rest));
    let mut text = [first].into_iter().chain(without_emojis).collect::<String>();
    for keycap in Glyph::all().map(Glyph::keycap) {
        text = text.replace(&keycap, "");
    }
    text.split_whitespace().collect()
}

fn is_post(seen: &Seen, post: &Card) -> bool {
    let seen = essence(&seen.content);
    [post].into_iter().chain(&withheld(post)).any(|form| essence(&paint(&form.text, Glyph::keycap)) == seen)
}

/// The prompt that a message shows, if it is a card of this game. A lasting post has no buttons but asides.
fn prompt_of_card(seen: &Seen, game: GameId) -> Option<u64> {
    seen.custom_ids().find_map(|id| match Control::decode(id) {
        Ok(Control::Game(prompt_ref, press)) if prompt_ref.game == game && !matches!(press, Press::FreeAction(_)) => {
            Some(prompt_ref.prompt)
        }
        _ => None,
    })
}

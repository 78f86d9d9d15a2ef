//! Where the bot lacks Embed Links, Discord drops a message's embeds in silence, and a person's words with them.

use std::borrow::Cow;

use super::request::Request;
use crate::core::ids::ChannelId;
use crate::discord::bot::Bot;
use crate::ui::card::{Card, Overflow};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::Line;

fn as_quoted_text(block: &Block) -> Document {
    match block {
        Block::Words(speaker, words) => document![Line::from(&speaker.name).bold(), Block::Speech(words.clone())],
        Block::Profile(_, sheet) => sheet.clone(),
        other => other.clone().into(),
    }
}

impl Bot {
    /// Every interaction says what the bot may do in its channel. It is saved for the posts that no interaction brings.
    pub async fn note_embeds(&self, request: &Request<'_>) {
        let Some(caller) = &request.caller else { return };
        let is_lacking = !request.permissions.embed_links() && !request.permissions.administrator();
        if is_lacking == self.without_embeds.contains(&caller.channel) {
            return;
        }
        if is_lacking {
            self.without_embeds.insert(caller.channel);
        } else {
            self.without_embeds.remove(&caller.channel);
        }
        if let Err(error) = self.service.places.set_lacks_embeds(caller.server, caller.channel, is_lacking).await {
            tracing::warn!(%error, "a channel's lack of Embed Links was not saved");
        }
    }

    /// A post or a public reply, as this channel can show it.
    pub fn fitted_to<'a>(&self, channel: ChannelId, card: &'a Card) -> Cow<'a, Card> {
        if !self.without_embeds.contains(&channel) {
            return Cow::Borrowed(card);
        }
        let body = card.body.blocks().iter().map(as_quoted_text).collect();
        Cow::Owned(Card { overflow: Overflow::Pages, ..card.with_body(body) })
    }
}

//! A game's thread as something to write in.

use serenity::http::{LightMethod, Route};
use sha2::{Digest, Sha256};

use super::recovery::Found;
use crate::core::ids::{ChannelId, MessageId};
use crate::discord::bot::Bot;
use crate::discord::failure::Failure;
use crate::discord::render::markdown;
use crate::discord::render::wire::{Audience, Emojis, Message};
use crate::discord::rest::call::Call;
use crate::discord::rest::conversation::{Conversation, Sent};
use crate::discord::rest::pacing::Urgency;
use crate::ui::card::Card;

const PAGE_LENGTH: usize = 100;

pub struct GameThread<'a> {
    pub bot: &'a Bot,
    pub channel: ChannelId,
    /// An interaction in this thread, whose own routes cost none of the allowance.
    pub conversation: Option<&'a Conversation<'a>>,
    pub urgency: Urgency,
}

impl GameThread<'_> {
    fn call(&self, method: LightMethod, route: Route<'static>) -> Call<'static> {
        Call::new(method, route, Some(self.urgency))
    }

    /// A channel's route may have to wait for its turn, and an acknowledgement must not. Nor need the route wait for that.
    async fn acknowledging<T>(&self, request: impl Future<Output = T>) -> T {
        let acknowledge = async {
            if let Some(conversation) = self.conversation
                && let Err(failure) = conversation.defer().await
            {
                tracing::warn!(%failure, "an acknowledgement did not reach Discord");
            }
        };
        let ((), outcome) = tokio::join!(biased; acknowledge, request);
        outcome
    }

    fn message(&self, id: MessageId) -> Route<'static> {
        Route::ChannelMessage { channel_id: self.channel.0.into(), message_id: id.0.into() }
    }

    fn messages(&self) -> Route<'static> {
        Route::ChannelMessages { channel_id: self.channel.0.into() }
    }

    /// The interaction, if it was a press on this message and can still change it.
    pub async fn reaching(&self, id: MessageId) -> Option<&Conversation<'_>> {
        let conversation = self.conversation?;
        conversation.can_update(id).await.then_some(conversation)
    }

    pub async fn edit(&self, id: MessageId, card: &Card, emojis: Option<&Emojis>) -> Result<(), Failure> {
        if let Some(conversation) = self.reaching(id).await {
            return conversation.update(card, emojis).await;
        }
        let edit = self.call(LightMethod::Patch, self.message(id));
        self.acknowledging(self.bot.api.send(edit.message(Message::new(card, emojis)))).await
    }

    /// `name` tells this message from every other, for the nonce by which Discord drops a repeat.
    pub async fn append(&self, card: &Card, emojis: Option<&Emojis>, name: &str) -> Result<MessageId, Failure> {
        // With the text too, because a game that is restored from a backup uses its names again.
        let digest = Sha256::digest(format!("{name}/{}", markdown::write(&card.body, &markdown::keycap)));
        let message = Message::new(card, emojis).shown_to(Audience::Channel).nonce(hex::encode(&digest[..12]));
        let post = self.call(LightMethod::Post, self.messages());
        let sent: Sent = self.acknowledging(self.bot.api.fetch(post.message(message))).await?;
        Ok(sent.into())
    }

    pub async fn remove(&self, id: MessageId) -> Result<(), Failure> {
        match self.reaching(id).await {
            Some(conversation) => conversation.delete().await,
            None => self.acknowledging(self.bot.api.send(self.call(LightMethod::Delete, self.message(id)))).await,
        }
    }

    /// The oldest messages after this id, by anyone.
    pub async fn page_after(&self, id: u64) -> Result<Vec<Found>, Failure> {
        let query = vec![("limit", PAGE_LENGTH as u64), ("after", id)];
        self.acknowledging(self.bot.api.fetch(self.call(LightMethod::Get, self.messages()).query(query))).await
    }

    /// Our own messages after this id, oldest first, however much has been said since.
    pub async fn ours_after(&self, mut id: u64) -> Result<Vec<Found>, Failure> {
        let me = self.bot.identity.wait().await.user;
        let mut ours = Vec::new();
        loop {
            let mut page = self.page_after(id).await?;
            let is_last = page.len() < PAGE_LENGTH;
            page.sort_by_key(Found::id);
            id = page.last().map_or(id, |found| found.id().0);
            ours.extend(page.into_iter().filter(|found| found.is_by(me)));
            if is_last {
                return Ok(ours);
            }
        }
    }
}

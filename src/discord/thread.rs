//! A game's thread as something to write in: by the interaction's routes where they reach, else by the channel's.

use serde::Deserialize;
use serenity::http::{LightMethod, Route};
use sha2::{Digest, Sha256};

use super::api::Call;
use super::conversation::{Conversation, Sent};
use super::failure::Failure;
use super::pacing::Urgency;
use super::wire::{Emojis, Message};
use super::{Bot, markdown};
use crate::core::ids::{ChannelId, MessageId};
use crate::ui::card::Card;

/// How far past the saved card to look for messages of ours, in pages of 100.
const PAGES: usize = 10;
const PAGE_LENGTH: usize = 100;

pub struct GameThread<'a> {
    pub bot: &'a Bot,
    pub channel: ChannelId,
    pub conversation: Option<&'a Conversation<'a>>,
    pub urgency: Urgency,
}

/// A message that is in the thread.
#[derive(Deserialize)]
pub struct Found {
    id: serenity::all::MessageId,
    author: Author,
    pub content: String,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Author {
    id: serenity::all::UserId,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl Found {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub fn custom_ids(&self) -> impl Iterator<Item = &str> {
        self.components.iter().flat_map(|row| &row.components).filter_map(|control| control.custom_id.as_deref())
    }
}

impl GameThread<'_> {
    fn messages(&self, method: LightMethod) -> Call<'static> {
        Call::new(method, Route::ChannelMessages { channel_id: self.channel.0.into() }, Some(self.urgency))
    }

    fn message(&self, method: LightMethod, id: MessageId) -> Call<'static> {
        Call::new(
            method,
            Route::ChannelMessage { channel_id: self.channel.0.into(), message_id: id.0.into() },
            Some(self.urgency),
        )
    }

    async fn reaching(&self, id: MessageId) -> Option<&Conversation<'_>> {
        let conversation = self.conversation?;
        conversation.can_update(id).await.then_some(conversation)
    }

    pub async fn replace(&self, id: MessageId, card: &Card, emojis: Option<&Emojis>) -> Result<(), Failure> {
        match self.reaching(id).await {
            Some(conversation) => conversation.update(card, emojis).await,
            None => {
                let edit =
                    self.message(LightMethod::Patch, id).body(Message::new(card, emojis).json(), card.file.as_ref());
                self.bot.api.send(edit).await
            }
        }
    }

    pub async fn edit_text(&self, id: MessageId, text: &str) -> Result<(), Failure> {
        let edit = serde_json::json!({"content": text, "allowed_mentions": {"parse": []}});
        self.bot.api.send(self.message(LightMethod::Patch, id).json(&edit)).await
    }

    /// `place` tells this message from every other, for the nonce by which Discord drops a repeat.
    pub async fn append(&self, card: &Card, emojis: Option<&Emojis>, place: &str) -> Result<MessageId, Failure> {
        if let Some(conversation) = self.conversation {
            return conversation.post(card, emojis).await;
        }
        let nonce =
            hex::encode(&Sha256::digest(format!("{place}/{}", markdown::write(&card.body, &markdown::keycap)))[..12]);
        let post =
            self.messages(LightMethod::Post).body(Message::new(card, emojis).nonce(nonce).json(), card.file.as_ref());
        Ok(self.bot.api.fetch::<Sent>(post).await?.into())
    }

    pub async fn remove(&self, id: MessageId) -> Result<(), Failure> {
        match self.reaching(id).await {
            Some(conversation) => conversation.delete().await,
            None => self.bot.api.send(self.message(LightMethod::Delete, id)).await,
        }
    }

    /// Our own messages from this one on, oldest first; or, with none given, among the last hundred.
    pub async fn ours_from(&self, first: Option<MessageId>) -> Result<Vec<Found>, Failure> {
        let mut all = Vec::new();
        let mut after = first.map(|id| id.0 - 1);
        for _ in 0..PAGES {
            let mut query = vec![("limit", PAGE_LENGTH.to_string())];
            query.extend(after.map(|id| ("after", id.to_string())));
            let mut page: Vec<Found> = self.bot.api.fetch(self.messages(LightMethod::Get).query(query)).await?;
            let more = page.len() == PAGE_LENGTH && after.is_some();
            after = page.iter().map(|found| found.id.get()).max();
            all.append(&mut page);
            if !more {
                break;
            }
        }
        let me = self.bot.identity.wait().await.user;
        all.retain(|found| found.author.id == me && Some(found.id()) >= first);
        all.sort_by_key(Found::id);
        Ok(all)
    }
}

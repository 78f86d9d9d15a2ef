//! Discord as the outbox's transport.

use std::sync::Arc;

use super::thread::GameThread;
use crate::core::ids::{ChannelId, MessageId};
use crate::discord::bot::Bot;
use crate::discord::delivery;
use crate::discord::failure::Failure;
use crate::discord::render::markdown;
use crate::discord::rest::conversation::Conversation;
use crate::discord::rest::pacing::Urgency;
use crate::service::{Crier, Delivery, SentPage, Transport, Undelivered, Update};
use crate::ui::card::Card;
use crate::ui::document::Document;
use crate::view::thread::STORY_ON_THE_CARD;

/// Delivers for an interaction; or, with none, in the background.
pub struct Courier<'a> {
    pub bot: &'a Bot,
    pub conversation: Option<&'a Conversation<'a>>,
    /// The live card, once it has been shown.
    pub card: Option<MessageId>,
}

impl<'a> Courier<'a> {
    fn in_channel(&self, channel: ChannelId, conversation: Option<&'a Conversation<'a>>) -> GameThread<'a> {
        let urgency = if self.conversation.is_some() { Urgency::Player } else { Urgency::Background };
        GameThread { bot: self.bot, channel, conversation, urgency }
    }
    async fn conversation_in(&self, channel: ChannelId) -> Option<&'a Conversation<'a>> {
        let conversation = self.conversation.filter(|conversation| conversation.channel == channel)?;
        (!conversation.is_lost().await).then_some(conversation)
    }
}

impl Transport for Courier<'_> {
    fn fits_on_card(story: &Document) -> bool {
        markdown::width(story) <= STORY_ON_THE_CARD
    }

    fn pressed(&self) -> Option<MessageId> {
        self.conversation?.pressed.filter(|pressed| !pressed.private).map(|pressed| pressed.id)
    }

    async fn show(&mut self, update: &Update, sent: &mut Vec<SentPage>) -> Result<Option<MessageId>, Undelivered> {
        let thread = self.in_channel(update.channel, self.conversation_in(update.channel).await);
        self.card = delivery::deliver(&thread, update, sent).await?;
        Ok(self.card)
    }
}

/// For the scheduler.
impl Transport for Arc<Bot> {
    fn fits_on_card(story: &Document) -> bool {
        Courier::fits_on_card(story)
    }

    async fn show(&mut self, update: &Update, sent: &mut Vec<SentPage>) -> Result<Option<MessageId>, Undelivered> {
        Courier { bot: self, conversation: None, card: None }.show(update, sent).await
    }
}

/// A channel as something to write in, with no interaction.
impl Crier for Courier<'_> {
    async fn post(&self, channel: ChannelId, card: &Card, name: &str) -> Result<MessageId, Undelivered> {
        Ok(self.in_channel(channel, None).append(card, None, name).await?)
    }

    async fn edit(&self, channel: ChannelId, message: MessageId, card: &Card) -> Result<(), Undelivered> {
        self.in_channel(channel, None).edit(message, card, None).await.map_err(|failure| match failure {
            // Discord rations edits of old messages. This one is still there.
            Failure::TooManyEdits => Undelivered::Transient(failure.to_string()),
            other => other.into(),
        })
    }
}

impl Crier for Arc<Bot> {
    async fn post(&self, channel: ChannelId, card: &Card, name: &str) -> Result<MessageId, Undelivered> {
        Courier { bot: self, conversation: None, card: None }.post(channel, card, name).await
    }

    async fn edit(&self, channel: ChannelId, message: MessageId, card: &Card) -> Result<(), Undelivered> {
        Courier { bot: self, conversation: None, card: None }.edit(channel, message, card).await
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::ChannelGone => Self::ThreadGone,
            Failure::NoPermission => Self::NoPermission,
            Failure::Locked => Self::Locked,
            Failure::AutoMod => Self::Blocked,
            Failure::BadBody | Failure::Other(..) => Self::Rejected(failure.to_string()),
            Failure::Unsure(_) | Failure::Expired | Failure::Answered | Failure::Limited => {
                Self::Transient(failure.to_string())
            }
            Failure::MessageGone
            | Failure::TooManyEdits
            | Failure::Archived
            | Failure::NoThreads
            | Failure::BadToken => Self::Other(failure.to_string()),
        }
    }
}

impl Bot {
    /// Returns the live card.
    pub async fn deliver(
        &self,
        delivery: &Delivery,
        conversation: &Conversation<'_>,
    ) -> Result<Option<MessageId>, Undelivered> {
        let mut courier = Courier { bot: self, conversation: Some(conversation), card: None };
        self.service.outbox.deliver(delivery, &mut courier).await?;
        Ok(courier.card)
    }
}

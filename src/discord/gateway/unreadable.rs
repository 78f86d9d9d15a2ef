//! Events that serenity cannot parse, of which it says nothing itself.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Interaction, InteractionId, UnknownEvent};

use crate::core::ids::ChannelId;
use crate::core::metrics::Counter;
use crate::discord::bot::Bot;
use crate::discord::rest::conversation::Conversation;
use crate::service::reference;
use crate::ui::wording::t;

/// The kinds that we act on, besides interactions. Discord adds others all the time.
const NEEDED: [&str; 8] = [
    "READY",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "GUILD_ROLE_DELETE",
    "CHANNEL_DELETE",
    "THREAD_CREATE",
    "THREAD_UPDATE",
    "THREAD_DELETE",
];
/// The type of interaction that takes no message for an answer.
const AUTOCOMPLETE: u8 = 4;

/// All that an answer needs.
#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
    r#type: u8,
}

/// Without any value that serde quotes, which may be a player's text.
fn cause(interaction: &Value) -> String {
    let error = Interaction::deserialize(interaction).err().map(|error| error.to_string()).unwrap_or_default();
    error.split('"').next().unwrap_or_default().to_owned()
}

impl Bot {
    pub async fn hear_unreadable(&self, event: &UnknownEvent) {
        if event.kind == "INTERACTION_CREATE" {
            self.answer_unreadable(&event.value).await;
        } else if NEEDED.contains(&event.kind.as_str()) {
            tracing::warn!(kind = event.kind, "an event could not be read");
        }
    }

    async fn answer_unreadable(&self, interaction: &Value) {
        let envelope = Envelope::deserialize(interaction).ok();
        let reference = envelope.as_ref().map(|it| reference(it.id.get())).unwrap_or_default();
        Counter::Faults.count();
        tracing::error!(reference, cause = cause(interaction), "an interaction could not be read");

        let Some(it) = envelope.filter(|it| it.r#type != AUTOCOMPLETE) else { return };
        // A private answer needs no channel.
        let conversation = Conversation::new(&self.api, it.application_id, it.id, &it.token, ChannelId(0), None);
        if let Err(failure) = conversation.tell(t!(unreadable_interaction, reference = &reference)).await {
            tracing::warn!(reference, %failure, "an answer did not reach Discord");
        }
        tracing::debug!(interaction = it.id.get(), "handled");
    }
}

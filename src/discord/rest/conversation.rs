//! One interaction's own routes: its single callback, and what may follow it.

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ActionRow, ApplicationId, InteractionId};
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::Api;
use super::call::Call;
use crate::core::ids::{ChannelId, MessageId};
use crate::discord::failure::Failure;
use crate::discord::render::wire::{Audience, EPHEMERAL, Emojis, Message};
use crate::ui::card::Card;
use crate::ui::line::Line;
use crate::ui::wording::t;

const REPLY: u8 = 4;
const THINK: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;
const FORM: u8 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Callback {
    Unanswered,
    /// Deferred, with a "thinking…" that must be filled in or taken away.
    Thinking(Audience),
    /// Answered, and `@original` is the message that was pressed.
    OnThePressed,
    /// Answered with a message of its own.
    Replied(Audience),
    Lost,
}

/// The message that holds the control.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub id: MessageId,
    pub private: bool,
}

#[derive(Deserialize)]
pub struct Sent {
    id: serenity::all::MessageId,
}

impl From<Sent> for MessageId {
    fn from(sent: Sent) -> Self {
        Self(sent.id.get())
    }
}

pub struct Conversation<'a> {
    api: &'a Api,
    application: ApplicationId,
    pub id: InteractionId,
    token: &'a str,
    pub channel: ChannelId,
    pub pressed: Option<Pressed>,
    callback_state: Mutex<Callback>,
}

impl<'a> Conversation<'a> {
    pub fn new(
        api: &'a Api,
        application: ApplicationId,
        id: InteractionId,
        token: &'a str,
        channel: ChannelId,
        pressed: Option<Pressed>,
    ) -> Self {
        Self { api, application, id, token, channel, pressed, callback_state: Mutex::new(Callback::Unanswered) }
    }

    /// `then` is the state that it leads to.
    async fn callback(
        &self,
        callback_state: &mut Callback,
        kind: u8,
        data: Option<String>,
        then: Callback,
    ) -> Result<(), Failure> {
        let body = match data {
            Some(data) => format!(r#"{{"type":{kind},"data":{data}}}"#),
            None => format!(r#"{{"type":{kind}}}"#),
        };
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        let send = || self.api.send(Call::new(LightMethod::Post, route, None).body(body.clone()));
        let mut sent = send().await;
        // A callback can only happen once, so trying again is safe, and tells whether the first one did.
        if let Err(Failure::Unsure(_)) = sent {
            sent = match send().await {
                Err(Failure::Answered) => Ok(()),
                outcome => outcome,
            };
        }
        // A bare acknowledgement may get through where the message did not, and lets us explain.
        if matches!(sent, Err(Failure::Unsure(_))) && matches!(kind, REPLY | UPDATE) {
            let bare = if self.pressed.is_some() {
                json!({"type": ACKNOWLEDGE})
            } else {
                json!({"type": THINK, "data": {"flags": EPHEMERAL}})
            };
            let _ = self.api.send(Call::new(LightMethod::Post, route, None).json(&bare)).await;
        }
        *callback_state = match &sent {
            Ok(()) => then,
            Err(Failure::Unsure(_) | Failure::Expired | Failure::Answered) => Callback::Lost,
            Err(_) => Callback::Unanswered,
        };
        sent
    }

    fn original(&self, method: LightMethod) -> Call<'a> {
        let route = Route::WebhookOriginalInteractionResponse { application_id: self.application, token: self.token };
        Call::new(method, route, None)
    }

    async fn edit_original(&self, message: Message<'_>) -> Result<(), Failure> {
        self.api.send(self.original(LightMethod::Patch).message(message)).await
    }

    async fn follow_up(&self, message: Message<'_>) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: self.token };
        let sent: Sent = self.api.fetch(Call::new(LightMethod::Post, route, None).message(message)).await?;
        Ok(sent.into())
    }

    async fn think(&self, callback_state: &mut Callback, audience: Audience) -> Result<(), Failure> {
        let flags = if audience == Audience::Caller { EPHEMERAL } else { 0 };
        self.callback(callback_state, THINK, Some(json!({"flags": flags}).to_string()), Callback::Thinking(audience))
            .await
    }

    async fn acknowledge(&self, callback_state: &mut Callback) -> Result<(), Failure> {
        match (*callback_state, self.pressed) {
            (Callback::Unanswered, Some(_)) => {
                self.callback(callback_state, ACKNOWLEDGE, None, Callback::OnThePressed).await
            }
            (Callback::Unanswered, None) => self.think(callback_state, Audience::Caller).await,
            _ => Ok(()),
        }
    }

    /// Buys time, when the answer is not ready within Discord's three seconds.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.acknowledge(&mut *self.callback_state.lock().await).await
    }

    /// Whether this message can be edited on the interaction's routes.
    pub async fn can_update(&self, message: MessageId) -> bool {
        self.pressed.is_some_and(|pressed| pressed.id == message)
            && matches!(*self.callback_state.lock().await, Callback::Unanswered | Callback::OnThePressed)
    }

    pub async fn is_lost(&self) -> bool {
        *self.callback_state.lock().await == Callback::Lost
    }

    /// Whether a public answer would stand by itself, and not as a reply to a message that is private or may go.
    pub async fn can_answer_in_public(&self) -> bool {
        let callback_state = *self.callback_state.lock().await;
        let is_public =
            matches!(callback_state, Callback::Thinking(Audience::Channel) | Callback::Replied(Audience::Channel));
        self.pressed.is_none() && (callback_state == Callback::Unanswered || is_public)
    }

    /// Edits the message that was pressed.
    pub async fn update(&self, card: &Card, emojis: Option<&Emojis>) -> Result<(), Failure> {
        let message = Message::new(card, emojis);
        if message.files.is_empty() {
            return self.change_pressed(message.json()).await;
        }
        self.defer().await?;
        match *self.callback_state.lock().await {
            Callback::OnThePressed => self.edit_original(message).await,
            _ => Err(Failure::Expired),
        }
    }

    async fn change_pressed(&self, message: String) -> Result<(), Failure> {
        let mut callback_state = self.callback_state.lock().await;
        match *callback_state {
            Callback::Unanswered => {
                self.callback(&mut callback_state, UPDATE, Some(message), Callback::OnThePressed).await
            }
            Callback::OnThePressed => self.api.send(self.original(LightMethod::Patch).body(message)).await,
            _ => Err(Failure::Expired),
        }
    }

    /// Leaves the message that was pressed with its text, and these controls.
    pub async fn set_controls(&self, rows: &[ActionRow]) -> Result<(), Failure> {
        self.change_pressed(json!({"components": rows, "allowed_mentions": {"parse": []}}).to_string()).await
    }

    pub async fn remove_controls(&self) -> Result<(), Failure> {
        self.set_controls(&[]).await
    }

    /// Deletes the message that was pressed.
    pub async fn delete(&self) -> Result<(), Failure> {
        self.defer().await?;
        self.api.send(self.original(LightMethod::Delete)).await
    }

    /// A message in answer, whose id nobody needs.
    pub async fn say(&self, card: &Card, audience: Audience, emojis: Option<&Emojis>) -> Result<(), Failure> {
        let mut callback_state = self.callback_state.lock().await;
        let message = Message::new(card, emojis);
        // An upload can outlast the three seconds that a callback has.
        if *callback_state == Callback::Unanswered && !message.files.is_empty() {
            self.think(&mut callback_state, audience).await?;
        }
        match *callback_state {
            Callback::Unanswered => {
                self.callback(
                    &mut callback_state,
                    REPLY,
                    Some(message.shown_to(audience).json()),
                    Callback::Replied(audience),
                )
                .await
            }
            Callback::Thinking(shown_to) if shown_to == audience => {
                self.edit_original(message).await?;
                *callback_state = Callback::Replied(audience);
                Ok(())
            }
            _ => {
                self.stop_thinking(&mut callback_state).await?;
                self.follow_up(message.shown_to(audience)).await.map(drop)
            }
        }
    }

    /// A few words for the caller alone.
    pub async fn tell(&self, words: Line) -> Result<(), Failure> {
        self.say(&Card::new(words), Audience::Caller, None).await
    }

    /// A public follow-up, for a game's message that cannot go by its channel's route.
    pub async fn post(&self, card: &Card, emojis: Option<&Emojis>) -> Result<MessageId, Failure> {
        self.follow_up(Message::new(card, emojis).shown_to(Audience::Channel)).await
    }

    /// A follow-up to a "thinking…" would take its place, and have its audience.
    async fn stop_thinking(&self, callback_state: &mut Callback) -> Result<(), Failure> {
        if let Callback::Thinking(_) = *callback_state {
            self.api.send(self.original(LightMethod::Delete)).await?;
            *callback_state = Callback::Replied(Audience::Caller);
        }
        Ok(())
    }

    /// A form must be the first response, so one that comes too late becomes a request to press again.
    pub async fn form(&self, form: &serde_json::Value) -> Result<(), Failure> {
        let mut callback_state = self.callback_state.lock().await;
        if *callback_state == Callback::Unanswered {
            return self
                .callback(&mut callback_state, FORM, Some(form.to_string()), Callback::Replied(Audience::Caller))
                .await;
        }
        drop(callback_state);
        self.tell(t!(form_too_late)).await
    }

    /// Leaves no interaction unanswered.
    pub async fn close(&self) -> Result<(), Failure> {
        let callback_state = *self.callback_state.lock().await;
        match (callback_state, self.pressed) {
            (Callback::Unanswered, Some(_)) => self.defer().await,
            (Callback::Unanswered, None) => self.tell(t!(done)).await,
            // The thread shows what came of it.
            (Callback::Thinking(_), _) => self.stop_thinking(&mut *self.callback_state.lock().await).await,
            _ => Ok(()),
        }
    }
}

//! One interaction's own routes: its single callback, and what may follow it.

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, InteractionId};
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::api::{Api, Call};
use super::failure::Failure;
use super::wire::{Audience, EPHEMERAL, Emojis, Message};
use crate::core::ids::{ChannelId, MessageId};
use crate::ui::card::{Card, File};
use crate::ui::line::Line;
use crate::ui::wording::t;

const REPLY: u8 = 4;
const THINK: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;
const FORM: u8 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// Deferred, with a private "thinking…" that must be filled in.
    Thinking,
    /// Answered, and `@original` is the message that was pressed.
    OnThePressed,
    /// Answered with a message of its own.
    Replied,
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
    stage: Mutex<Stage>,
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
        Self { api, application, id, token, channel, pressed, stage: Mutex::new(Stage::Unanswered) }
    }

    async fn callback(
        &self,
        stage: &mut Stage,
        kind: u8,
        data: Option<String>,
        file: Option<&File>,
    ) -> Result<(), Failure> {
        let body = match data {
            Some(data) => format!(r#"{{"type":{kind},"data":{data}}}"#),
            None => format!(r#"{{"type":{kind}}}"#),
        };
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        let send = || self.api.send(Call::new(LightMethod::Post, route, None).body(body.clone(), file));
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
        *stage = match (&sent, kind) {
            (Ok(()), THINK) => Stage::Thinking,
            (Ok(()), ACKNOWLEDGE | UPDATE) => Stage::OnThePressed,
            (Ok(()), _) => Stage::Replied,
            (Err(Failure::Unsure(_) | Failure::Expired | Failure::Answered), _) => Stage::Lost,
            (Err(_), _) => Stage::Unanswered,
        };
        sent
    }

    fn original(&self, method: LightMethod) -> Call<'a> {
        let route = Route::WebhookOriginalInteractionResponse { application_id: self.application, token: self.token };
        Call::new(method, route, None)
    }

    async fn edit_original(&self, card: &Card, emojis: Option<&Emojis>) -> Result<(), Failure> {
        let message = Message::new(card, emojis).json();
        self.api.send(self.original(LightMethod::Patch).body(message, card.file.as_ref())).await
    }

    async fn follow_up(&self, message: Message<'_>, file: Option<&File>) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: self.token };
        let call = Call::new(LightMethod::Post, route, None).body(message.json(), file);
        let sent: Sent = self.api.fetch(call).await?;
        Ok(sent.into())
    }

    async fn acknowledge(&self, stage: &mut Stage) -> Result<(), Failure> {
        match (*stage, self.pressed) {
            (Stage::Unanswered, Some(_)) => self.callback(stage, ACKNOWLEDGE, None, None).await,
            (Stage::Unanswered, None) => {
                let privately = json!({"flags": EPHEMERAL}).to_string();
                self.callback(stage, THINK, Some(privately), None).await
            }
            _ => Ok(()),
        }
    }

    /// Buys time, when the answer is not ready within Discord's three seconds.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.acknowledge(&mut *self.stage.lock().await).await
    }

    /// Whether this message can be edited on the interaction's routes.
    pub async fn can_update(&self, message: MessageId) -> bool {
        self.pressed.is_some_and(|pressed| pressed.id == message)
            && matches!(*self.stage.lock().await, Stage::Unanswered | Stage::OnThePressed)
    }

    pub async fn is_lost(&self) -> bool {
        *self.stage.lock().await == Stage::Lost
    }

    /// Edits the message that was pressed.
    pub async fn update(&self, card: &Card, emojis: Option<&Emojis>) -> Result<(), Failure> {
        let mut stage = self.stage.lock().await;
        match *stage {
            Stage::Unanswered => {
                self.callback(&mut stage, UPDATE, Some(Message::new(card, emojis).json()), card.file.as_ref()).await
            }
            Stage::OnThePressed => self.edit_original(card, emojis).await,
            _ => Err(Failure::Expired),
        }
    }

    /// Deletes the message that was pressed.
    pub async fn delete(&self) -> Result<(), Failure> {
        self.defer().await?;
        self.api.send(self.original(LightMethod::Delete)).await
    }

    /// A message in answer, whose id nobody needs.
    pub async fn say(&self, card: &Card, audience: Audience, emojis: Option<&Emojis>) -> Result<(), Failure> {
        let mut stage = self.stage.lock().await;
        let file = card.file.as_ref();
        let message = Message::new(card, emojis).shown_to(audience);
        match *stage {
            Stage::Unanswered => self.callback(&mut stage, REPLY, Some(message.json()), file).await,
            Stage::Thinking if audience == Audience::Caller => {
                self.edit_original(card, emojis).await?;
                *stage = Stage::Replied;
                Ok(())
            }
            _ => {
                self.stop_thinking(&mut stage).await?;
                self.follow_up(message, file).await.map(drop)
            }
        }
    }

    /// A few words for the caller alone.
    pub async fn tell(&self, words: Line) -> Result<(), Failure> {
        self.say(&Card::new(words), Audience::Caller, None).await
    }

    /// A public message of a game's.
    pub async fn post(&self, card: &Card, emojis: Option<&Emojis>) -> Result<MessageId, Failure> {
        let mut stage = self.stage.lock().await;
        let message = Message::new(card, emojis);
        if *stage == Stage::Unanswered && self.pressed.is_none() {
            self.callback(&mut stage, REPLY, Some(message.json()), card.file.as_ref()).await?;
            // The message is there by now, whatever goes wrong in asking for its id.
            let sent = self.api.fetch::<Sent>(self.original(LightMethod::Get)).await;
            return sent.map(MessageId::from).map_err(|failure| Failure::Unsure(failure.to_string()));
        }
        self.acknowledge(&mut stage).await?;
        self.stop_thinking(&mut stage).await?;
        self.follow_up(message, card.file.as_ref()).await
    }

    /// A follow-up to a "thinking…" would take its place, and be private like it.
    async fn stop_thinking(&self, stage: &mut Stage) -> Result<(), Failure> {
        if *stage == Stage::Thinking {
            self.edit_original(&Card::new(t!(done)), None).await?;
            *stage = Stage::Replied;
        }
        Ok(())
    }

    /// A form must be the first response, so one that comes too late becomes a request to press again.
    pub async fn form(&self, form: &serde_json::Value) -> Result<(), Failure> {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            return self.callback(&mut stage, FORM, Some(form.to_string()), None).await;
        }
        drop(stage);
        self.tell(t!(form_too_late)).await
    }

    /// Leaves no interaction unanswered.
    pub async fn close(&self) -> Result<(), Failure> {
        let stage = *self.stage.lock().await;
        match (stage, self.pressed) {
            (Stage::Unanswered, Some(_)) => self.defer().await,
            (Stage::Unanswered | Stage::Thinking, _) => self.tell(t!(done)).await,
            _ => Ok(()),
        }
    }
}

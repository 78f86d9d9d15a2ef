//! The life of one interaction: the service's work, done once and acknowledged in time.

pub mod attachments;
pub mod embeds;
pub mod opening;
pub mod permissions;
pub mod request;
pub mod responding;

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::Interaction;

use self::request::Request;
use super::bot::Bot;
use super::render::forms;
use crate::service::{Caller, Reply, Response, Result, reference};
use crate::ui::card::Card;
use crate::ui::control::Control;
use crate::ui::form::Answers;
use crate::ui::wording::t;

/// Discord allows three seconds, and the acknowledgement must travel too.
const PATIENCE: Duration = Duration::from_millis(1800);

/// What a request asks of the service. Its type is erased, so that the handler is compiled once for all commands.
pub type Work<'a> = BoxFuture<'a, Result<Reply>>;

impl Bot {
    /// A press or a form. Commands come through poise.
    pub async fn handle_control(&self, interaction: &Interaction) {
        let picked = interaction.as_message_component().and_then(|press| request::picked(&press.data.kind));
        let (request, id, typed) = match interaction {
            Interaction::Component(press) => {
                let request = self.request_for_press(press);
                let id = request
                    .chosen
                    .as_ref()
                    .map(|chosen| chosen.option)
                    .or(picked.as_deref())
                    .unwrap_or(&press.data.custom_id);
                (request, id, None)
            }
            Interaction::Modal(form) => {
                (self.request_for_form(form), form.data.custom_id.as_str(), Some(forms::typed(form)))
            }
            _ => return,
        };
        let is_a_tap = typed.is_none() && request.chosen.is_none();
        let act = Control::repeatable_act(id).filter(|_| is_a_tap);
        let typed = typed.as_ref();
        let press = async |caller: &Caller| {
            if act.is_some_and(|act| self.taps.repeats(caller.user, act)) {
                return Ok(Reply::from(Response::AsItIs));
            }
            let reply = self.service.press(caller, id, typed).await;
            if act.is_none() || !reply.as_ref().is_ok_and(|reply| reply.has_acted) {
                self.taps.forget(caller.user);
            }
            reply
        };

        self.handle(&request, typed, request.caller.as_ref().map(|caller| press(caller).boxed())).await;
    }

    /// Does the work and shows what comes of it, deferring if that takes too long.
    pub async fn handle(&self, request: &Request<'_>, typed: Option<&Answers>, work: Option<Work<'_>>) {
        let conversation = &request.conversation;
        // The gateway may repeat an event, and an interaction has only one answer.
        if self.seen.insert(conversation.id.get(), std::time::Instant::now()).is_some() {
            return;
        }
        let _in_hand = self.in_hand.read().await;
        let (finished, is_finished) = tokio::sync::oneshot::channel::<()>();
        let answer = async {
            self.note_embeds(request).await;
            let reply = match (&request.caller, work) {
                (Some(caller), Some(work)) => self.service.serve(caller, typed, work).await,
                _ => Reply::private(Card::new(t!(servers_only))),
            };
            let shown = self.show(request, reply).await;
            drop(finished);
            shown
        };
        let answer = std::pin::pin!(answer);
        let defer_if_slow = async {
            match tokio::time::timeout(PATIENCE, is_finished).await {
                Ok(_) => Ok(()),
                Err(_) => conversation.defer().await,
            }
        };
        let (shown, deferred) = tokio::join!(request.language.speaking(answer), defer_if_slow);
        if let Err(failure) = shown.and(deferred) {
            tracing::warn!(reference = reference(conversation.id.get()), %failure, "an answer did not reach Discord");
        }
        tracing::debug!(interaction = conversation.id.get(), "handled");
    }
}

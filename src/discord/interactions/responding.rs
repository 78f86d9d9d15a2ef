//! Showing the service's reply: its response to whoever asked, and then the thread that must catch up.

use serenity::all::ChannelType;
use serenity::http::{LightMethod, Route};

use super::request::Request;
use crate::core::ids::MessageId;
use crate::discord::bot::Bot;
use crate::discord::failure::Failure;
use crate::discord::render::fallbacks::{is_refused, lesser_replies};
use crate::discord::render::wire::{Audience, Emojis, Message};
use crate::discord::render::{forms, layout, uploads};
use crate::discord::rest::call::Call;
use crate::discord::rest::conversation::Conversation;
use crate::discord::rest::pacing::Urgency;
use crate::service::{Delivery, Reply, Response, Undelivered, explain};
use crate::ui::card::Card;
use crate::ui::form::Form;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

impl Bot {
    pub async fn show(&self, request: &Request<'_>, reply: Reply) -> Result<(), Failure> {
        let conversation = &request.conversation;
        let Reply { response, mut delivery, .. } = match reply.response {
            Response::Open(mut game) => {
                let typed = game.typed.take();
                self.open(request, *game).await.unwrap_or_else(|why| Reply::with_text_back(why, typed.as_ref()))
            }
            _ => reply,
        };

        // Choosing the same option twice sends nothing, so a list is dead until it is drawn again.
        if let (Some(chosen), Some(pressed)) = (&request.chosen, conversation.pressed) {
            if !pressed.private {
                delivery = delivery.or_else(|| Delivery::redraw_for(chosen.option));
            } else if let Response::Private(_) = response
                && let Err(failure) = conversation.set_controls(chosen.among).await
            {
                tracing::debug!(%failure, "a list is not drawn again");
            }
        }

        let shown = match (response, delivery) {
            (response, None) => self.respond(request, response).await,
            (Response::Beneath(card), Some(delivery)) => {
                let live_card = self.catch_up(request, &delivery).await;
                self.show_beneath(request, card, live_card.clone().unwrap_or_default()).await.and(live_card.map(drop))
            }
            (response, Some(delivery)) => {
                let answered = self.respond(request, response).await;
                answered.and(self.catch_up(request, &delivery).await.map(drop))
            }
        };
        shown.and(conversation.close().await)
    }

    /// Returns the live card, if it could be shown.
    async fn catch_up(&self, request: &Request<'_>, delivery: &Delivery) -> Result<Option<MessageId>, Failure> {
        let conversation = &request.conversation;
        // The delivery ahead of this one may be waiting for the thread's allowance.
        let acknowledged =
            if self.service.outbox.is_behind(delivery.game) { conversation.defer().await } else { Ok(()) };
        let delivered = self.deliver(delivery, conversation).await;
        if let Err(cause) = &delivered {
            conversation.tell(join!(" "; t!(saved_not_shown), explain_undelivered(cause, request))).await?;
        }
        acknowledged.map(|()| delivered.unwrap_or_default())
    }

    /// A private message stays where it was sent, so one that new posts have pushed up the screen is sent again.
    async fn show_beneath(
        &self,
        request: &Request<'_>,
        card: Card,
        live_card: Option<MessageId>,
    ) -> Result<(), Failure> {
        let conversation = &request.conversation;
        if !conversation.pressed.is_some_and(|pressed| pressed.private && Some(pressed.id) < live_card) {
            return self.respond(request, Response::Panel(card)).await;
        }
        conversation.defer().await?;
        self.respond(request, Response::Private(card)).await?;
        conversation.delete().await
    }

    /// Whatever keeps the response from being shown, the caller is told why.
    async fn respond(&self, request: &Request<'_>, response: Response) -> Result<(), Failure> {
        let Err(failure) = self.try_to_respond(request, response).await else { return Ok(()) };
        let why = match failure {
            Failure::BadBody => t!(trouble_refused),
            Failure::AutoMod => t!(trouble_automod),
            Failure::NoPermission => t!(trouble_no_files),
            _ => t!(trouble_no_answer),
        };
        request.conversation.tell(why).await.and(Err(failure))
    }

    async fn try_to_respond(&self, request: &Request<'_>, response: Response) -> Result<(), Failure> {
        let conversation = &request.conversation;
        let on_a_panel = conversation.pressed.is_some_and(|pressed| pressed.private);
        let (card, audience) = match response {
            Response::Form(id, form) => {
                return self.open_form(conversation, &id, form).await;
            }
            Response::Panel(card) | Response::Beneath(card) | Response::Refresh(card) if on_a_panel => {
                match self.replace_panel(conversation, &card).await {
                    // The first half of a double tap may have removed the panel.
                    Err(Failure::MessageGone) => (card, Audience::Caller),
                    replaced => return replaced,
                }
            }
            Response::Nothing if on_a_panel => return conversation.update(&Card::new(t!(done)), None).await,
            Response::Nothing | Response::AsItIs | Response::Refresh(_) | Response::Open(_) => return Ok(()),
            Response::Panel(card) | Response::Beneath(card) | Response::Private(card) => (card, Audience::Caller),
            Response::Public(card) => (self.fitted_to(conversation.channel, &card).into_owned(), Audience::Channel),
        };
        if on_a_panel
            && audience == Audience::Channel
            && let Err(failure) = conversation.update(&Card::new(t!(done)), None).await
        {
            tracing::debug!(%failure, "a panel stays as it was");
        }
        for card in uploads::within(request.largest_file, card).await? {
            for page in &layout::messages(&card) {
                self.say_somehow(conversation, page, audience).await?;
            }
        }
        Ok(())
    }

    /// What the panel has no room for follows it.
    async fn replace_panel(&self, conversation: &Conversation<'_>, card: &Card) -> Result<(), Failure> {
        let pages = layout::messages(card);
        let (first, rest) = pages.split_first().unwrap_or((card, &[]));
        let emojis = self.emojis.get();
        let mut updated = conversation.update(first, emojis).await;
        for lesser in lesser_replies(first, emojis, &updated) {
            updated = conversation.update(&lesser, None).await;
            if !is_refused(&updated) {
                break;
            }
        }
        updated?;
        for page in rest {
            self.say_somehow(conversation, page, Audience::Caller).await?;
        }
        Ok(())
    }

    async fn open_form(&self, conversation: &Conversation<'_>, id: &str, mut form: Form) -> Result<(), Failure> {
        let narration_length = self.service.limits.narration_length;
        let opened = conversation.form(&forms::json(id, &form, narration_length)).await;
        // Discord may refuse somebody else's words, or text beside this kind of input. Neither must cost a player their move.
        if is_refused(&opened) && form.answering.take().is_some() {
            return conversation.form(&forms::json(id, &form, narration_length)).await;
        }
        opened
    }

    async fn say_somehow(
        &self,
        conversation: &Conversation<'_>,
        card: &Card,
        audience: Audience,
    ) -> Result<(), Failure> {
        let emojis = self.emojis.get();
        let mut said = self.say(conversation, card, audience, emojis).await;
        for lesser in lesser_replies(card, emojis, &said) {
            said = self.say(conversation, &lesser, audience, None).await;
            if !is_refused(&said) {
                break;
            }
        }
        match said {
            // What the server will not have in public, its author can still see.
            Err(Failure::AutoMod | Failure::NoPermission | Failure::Locked) if audience == Audience::Channel => {
                conversation.say(card, Audience::Caller, None).await
            }
            // It may hold its author's words, which no game keeps.
            Err(failure) if audience == Audience::Channel && card.file.is_none() => {
                conversation.say(card, Audience::Caller, None).await.and(Err(failure))
            }
            said => said,
        }
    }

    async fn say(
        &self,
        conversation: &Conversation<'_>,
        card: &Card,
        audience: Audience,
        emojis: Option<&Emojis>,
    ) -> Result<(), Failure> {
        if audience == Audience::Caller || conversation.can_answer_in_public().await {
            return conversation.say(card, audience, emojis).await;
        }
        conversation.defer().await?;
        let route = Route::ChannelMessages { channel_id: conversation.channel.0.into() };
        let post = Call::new(LightMethod::Post, route, Some(Urgency::Player));
        self.api.send(post.message(Message::new(card, emojis).shown_to(audience))).await
    }
}

pub fn explain_undelivered(cause: &Undelivered, request: &Request<'_>) -> Line {
    match cause {
        Undelivered::Ours(error) => explain(error, request.conversation.id.get()),
        Undelivered::NoPermission if request.needs_an_invitation() => t!(trouble_not_a_member),
        Undelivered::NoPermission if request.channel_kind == ChannelType::Private => t!(trouble_direct_closed),
        Undelivered::ThreadGone => t!(trouble_gone),
        Undelivered::NoPermission => t!(trouble_permission),
        Undelivered::Locked => t!(trouble_locked),
        Undelivered::Blocked => t!(trouble_automod),
        Undelivered::Rejected(_) => t!(trouble_refused),
        Undelivered::Transient(_) | Undelivered::Other(_) => t!(trouble_discord),
    }
}

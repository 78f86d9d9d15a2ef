//! The life of one interaction: who asks, the service's reply, and showing it in time.

use std::time::Duration;

use serenity::all::{
    ChannelType, CommandInteraction, ComponentInteractionDataKind, GuildId, Interaction, Member, Message, MessageFlags,
    PartialChannel, Permissions,
};

use super::conversation::{Conversation, Pressed};
use super::courier::explain_undelivered;
use super::failure::Failure;
use super::wire::Audience;
use super::{Bot, markdown, wire};
use crate::core::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::service::{Caller, Reply, Response, Result};
use crate::ui::card::Card;
use crate::ui::form::Answers;
use crate::ui::line::join;
use crate::ui::wording::t;

/// Discord allows three seconds, and the acknowledgement must travel too.
const PATIENCE: Duration = Duration::from_millis(1800);

/// What every kind of interaction tells us.
pub struct Request<'a> {
    pub conversation: Conversation<'a>,
    /// None outside a server.
    pub caller: Option<Caller>,
    pub channel_kind: ChannelType,
    pub permissions: Option<Permissions>,
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

fn caller(
    conversation: &Conversation<'_>,
    server: Option<GuildId>,
    member: Option<&Member>,
    channel: Option<&PartialChannel>,
) -> Option<Caller> {
    let member = member?;
    let thread = channel.filter(|channel| is_thread(channel.kind));
    Some(Caller {
        server: ServerId(server?.get()),
        channel: conversation.channel,
        parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
        user: UserId(member.user.id.get()),
        interaction: conversation.id.get(),
        manager: member.permissions.is_some_and(|may| may.manage_guild() || may.administrator()),
        roles: member.roles.iter().map(|role| role.get()).collect(),
    })
}

fn pressed(message: &Message) -> Pressed {
    Pressed {
        id: MessageId(message.id.get()),
        private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    }
}

/// serenity's three interaction types have these fields in common, and no trait for them.
macro_rules! request {
    ($bot:expr, $interaction:expr, $member:expr, $pressed:expr) => {{
        let it = $interaction;
        let channel = ChannelId(it.channel_id.get());
        let conversation = Conversation::new(&$bot.api, it.application_id, it.id, &it.token, channel, $pressed);
        Request {
            caller: caller(&conversation, it.guild_id, $member, it.channel.as_ref()),
            conversation,
            channel_kind: it.channel.as_ref().map_or(ChannelType::Text, |channel| channel.kind),
            permissions: it.app_permissions,
        }
    }};
}

impl Bot {
    pub fn request_for<'a>(&'a self, command: &'a CommandInteraction) -> Request<'a> {
        request!(self, command, command.member.as_deref(), None)
    }

    /// A press or a form. Commands come through poise.
    pub async fn handle_control(&self, interaction: &Interaction) {
        let (request, id, typed) = match interaction {
            Interaction::Component(press) => {
                let request = request!(self, press, press.member.as_ref(), Some(pressed(&press.message)));
                let option = match &press.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first(),
                    _ => None,
                };
                (request, option.unwrap_or(&press.data.custom_id), None)
            }
            Interaction::Modal(form) => {
                let request = request!(self, form, form.member.as_ref(), form.message.as_deref().map(pressed));
                (request, &form.data.custom_id, Some(wire::typed(form)))
            }
            _ => return,
        };
        // Boxed, or each future that it passes through would keep room for a copy of it.
        let work = request.caller.as_ref().map(|caller| Box::pin(self.service.press(caller, id, typed.as_ref())));
        self.handle(&request, typed.as_ref(), work).await;
    }

    /// Does the work and shows what comes of it, deferring if that takes too long.
    pub async fn handle(
        &self,
        request: &Request<'_>,
        typed: Option<&Answers>,
        work: Option<impl Future<Output = Result<Reply>>>,
    ) {
        let conversation = &request.conversation;
        // The gateway may repeat an event, and an interaction has only one answer.
        if self.seen.insert(conversation.id.get(), std::time::Instant::now()).is_some() {
            return;
        }
        let _in_hand = self.in_hand.read().await;
        let (finished, is_finished) = tokio::sync::oneshot::channel::<()>();
        let answer = async {
            let reply = match (&request.caller, work) {
                (Some(caller), Some(work)) => self.service.serve(caller, typed, work).await,
                _ => Reply::private(Card::new(t!(servers_only))),
            };
            let shown = self.show(request, reply).await;
            drop(finished);
            shown
        };
        let defer_if_slow = async {
            match tokio::time::timeout(PATIENCE, is_finished).await {
                Ok(_) => Ok(()),
                Err(_) => conversation.defer().await,
            }
        };
        let (shown, deferred) = tokio::join!(answer, defer_if_slow);
        if let Err(failure) = shown.and(deferred) {
            tracing::warn!(reference = format!("{:x}", conversation.id.get()), %failure, "an answer did not reach Discord");
        }
        tracing::debug!(interaction = conversation.id.get(), "handled");
    }

    async fn show(&self, request: &Request<'_>, reply: Reply) -> std::result::Result<(), Failure> {
        let conversation = &request.conversation;
        let Reply { response, delivery } = match reply.response {
            Response::Open(game) => {
                self.open(request, *game).await.unwrap_or_else(|why| Reply::private(Card::new(why)))
            }
            _ => reply,
        };
        let answered = self.respond(conversation, response).await;
        if let Some(delivery) = delivery
            && let Err(cause) = self.deliver(&delivery, conversation).await
        {
            let why = join!(" "; t!(saved_not_shown), explain_undelivered(&cause, conversation.id.get()));
            conversation.tell(why).await?;
        }
        answered.and(conversation.close().await)
    }

    async fn respond(&self, conversation: &Conversation<'_>, response: Response) -> std::result::Result<(), Failure> {
        let on_a_panel = conversation.pressed.is_some_and(|pressed| pressed.private);
        let (card, audience) = match response {
            Response::Form(id, form) => {
                return conversation.form(&wire::form(&id, &form, self.service.limits().narration_length)).await;
            }
            Response::Panel(card) | Response::Refresh(card) if on_a_panel => {
                return conversation.update(&card, None).await;
            }
            Response::Nothing if on_a_panel => return conversation.update(&Card::new(t!(done)), None).await,
            Response::Nothing | Response::Refresh(_) | Response::Open(_) => return Ok(()),
            Response::Panel(card) | Response::Private(card) => (card, Audience::Caller),
            Response::Public(card) => (card, Audience::Channel),
        };
        let is_public = audience == Audience::Channel;
        if on_a_panel && is_public {
            conversation.update(&Card::new(t!(done)), None).await?;
        }
        for card in &markdown::messages(&card) {
            let mut said = conversation.say(card, audience, self.emojis.get()).await;
            if said == Err(Failure::BadBody) {
                said = conversation.say(card, audience, None).await;
            }
            match said {
                // What the server will not have in public, its author can still see.
                Err(Failure::AutoMod | Failure::NoPermission) if is_public => {
                    conversation.say(card, Audience::Caller, None).await?
                }
                Err(Failure::BadBody) => conversation.tell(t!(trouble_refused)).await?,
                said => said?,
            }
        }
        Ok(())
    }
}

//! What an interaction tells us: who asks, where, and what the bot may do there.

use serenity::all::{
    ActionRow, ChannelType, CommandDataResolved, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, GuildId, Member, Message, MessageFlags, ModalInteraction, PartialChannel,
    Permissions, User,
};

use super::permissions::{Place, check_permissions};
use crate::core::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::core::language::Language;
use crate::core::names::Names;
use crate::discord::bot::Bot;
use crate::discord::rest::conversation::{Conversation, Pressed};
use crate::service::Caller;
use crate::ui::control::{Control, Pickable};

pub struct Request<'a> {
    pub conversation: Conversation<'a>,
    /// None outside a server and the bot's own direct messages.
    pub caller: Option<Caller>,
    /// The caller's.
    pub language: Language,
    pub channel_kind: ChannelType,
    pub permissions: Permissions,
    /// In bytes.
    pub largest_file: usize,
    pub chosen: Option<Chosen<'a>>,
}

/// An option that was chosen from a list.
pub struct Chosen<'a> {
    pub option: &'a str,
    /// All the controls of the list's message.
    pub among: &'a [ActionRow],
}

impl Request<'_> {
    /// Whether a refusal here can only mean that the bot is not a member of the thread.
    pub fn needs_an_invitation(&self) -> bool {
        self.channel_kind == ChannelType::PrivateThread && check_permissions(self.permissions, Place::Thread).is_ok()
    }
}

/// The control that a choice from one of Discord's own lists stands for.
pub(super) fn picked(choice: &ComponentInteractionDataKind) -> Option<String> {
    let control = match choice {
        ComponentInteractionDataKind::RoleSelect { values } => Control::Picked(Pickable::GmRole, values.first()?.get()),
        ComponentInteractionDataKind::ChannelSelect { values } => {
            Control::Picked(Pickable::ChannelForGames, values.first()?.get())
        }
        _ => return None,
    };
    Some(control.encode())
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

/// By their nickname, their display name or their user name: the first that is not blank.
fn name_person(names: &mut Names, user: &User, nickname: Option<&str>) {
    let candidates = [nickname, user.global_name.as_deref(), Some(user.name.as_str())];
    names.insert_first(user.id.get(), candidates.into_iter().flatten());
}

/// A thread's name is not kept: it may hold a person's, which erasing them would miss.
fn name_channel(names: &mut Names, channel: &PartialChannel) {
    if !is_thread(channel.kind) {
        names.insert(channel.id.get(), channel.name.as_deref().unwrap_or_default());
    }
}

/// Whatever a command's options name or mention.
fn name_resolved(names: &mut Names, resolved: &CommandDataResolved) {
    for user in resolved.users.values() {
        name_person(names, user, resolved.members.get(&user.id).and_then(|member| member.nick.as_deref()));
    }
    for user in resolved.messages.values().flat_map(|message| &message.mentions) {
        name_person(names, user, user.member.as_ref().and_then(|member| member.nick.as_deref()));
    }
    for channel in resolved.channels.values() {
        name_channel(names, channel);
    }
    for role in resolved.roles.values() {
        names.insert(role.id.get(), &role.name);
    }
}

fn caller_in_a_server(
    conversation: &Conversation<'_>,
    server: GuildId,
    member: &Member,
    channel: Option<&PartialChannel>,
    device: Language,
) -> Caller {
    let mut names = Names::default();
    name_person(&mut names, &member.user, member.nick.as_deref());
    if let Some(channel) = channel {
        name_channel(&mut names, channel);
    }
    let thread = channel.filter(|channel| is_thread(channel.kind));
    Caller {
        server: ServerId(server.get()),
        channel: conversation.channel,
        parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
        user: UserId(member.user.id.get()),
        interaction: conversation.id.get(),
        form: None,
        is_confirmed: false,
        manager: member.permissions.is_some_and(|may| may.manage_guild() || may.administrator()),
        roles: member.roles.iter().map(|role| role.get()).collect(),
        device,
        names,
    }
}

/// Whoever writes to the bot manages that place.
fn direct_caller(conversation: &Conversation<'_>, user: &User, device: Language) -> Caller {
    let person = UserId(user.id.get());
    let mut names = Names::default();
    name_person(&mut names, user, None);
    Caller {
        server: ServerId::direct(person),
        channel: conversation.channel,
        parent: None,
        user: person,
        interaction: conversation.id.get(),
        form: None,
        is_confirmed: false,
        manager: true,
        roles: Vec::new(),
        device,
        names,
    }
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
        let channel_kind = it.channel.as_ref().map_or(ChannelType::Text, |channel| channel.kind);
        let device = Language::of_locales([&it.locale]);
        let caller = match (it.guild_id, $member) {
            (Some(server), Some(member)) => {
                Some(caller_in_a_server(&conversation, server, member, it.channel.as_ref(), device))
            }
            (None, _) if channel_kind == ChannelType::Private => Some(direct_caller(&conversation, &it.user, device)),
            _ => None,
        };
        Request {
            language: caller
                .as_ref()
                .map_or(device, |caller| $bot.service.language_of(caller.server, caller.user, device)),
            caller,
            conversation,
            channel_kind,
            permissions: it.app_permissions.unwrap_or(Permissions::all()),
            largest_file: it.attachment_size_limit as usize,
            chosen: None,
        }
    }};
}

impl Bot {
    pub fn request_for<'a>(&'a self, command: &'a CommandInteraction) -> Request<'a> {
        let mut request = request!(self, command, command.member.as_deref(), None);
        if let Some(caller) = &mut request.caller {
            name_resolved(&mut caller.names, &command.data.resolved);
        }
        request
    }

    pub fn request_for_press<'a>(&'a self, press: &'a ComponentInteraction) -> Request<'a> {
        let option = match &press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first(),
            _ => None,
        };
        let chosen = option.map(|option| Chosen { option, among: &press.message.components });
        Request { chosen, ..request!(self, press, press.member.as_ref(), Some(pressed(&press.message))) }
    }

    pub fn request_for_form<'a>(&'a self, form: &'a ModalInteraction) -> Request<'a> {
        request!(self, form, form.member.as_ref(), form.message.as_deref().map(pressed))
    }
}

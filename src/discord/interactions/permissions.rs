//! What the bot must be allowed to do where a game is played.

use serenity::all::Permissions;

use crate::ui::line::Line;
use crate::ui::wording::t;

type Named = (Permissions, fn() -> Line);

/// What the invite link asks for, with the names that Discord's settings give them.
pub const PERMISSIONS: [Named; 7] = [
    (Permissions::VIEW_CHANNEL, || t!(permission_view_channel)),
    (Permissions::SEND_MESSAGES, || t!(permission_send_messages)),
    (Permissions::SEND_MESSAGES_IN_THREADS, || t!(permission_send_messages_in_threads)),
    (Permissions::CREATE_PUBLIC_THREADS, || t!(permission_create_public_threads)),
    (Permissions::EMBED_LINKS, || t!(permission_embed_links)),
    (Permissions::ATTACH_FILES, || t!(permission_attach_files)),
    (Permissions::READ_MESSAGE_HISTORY, || t!(permission_read_message_history)),
];

#[derive(Clone, Copy)]
pub enum Place {
    Thread,
    Channel,
    /// The chat of a voice channel or a stage.
    Voice,
}

/// For before a game starts. Replies work even where the bot may not send, so it would only later fall silent.
pub fn check_permissions(granted: Permissions, place: Place) -> Result<(), Line> {
    let needless = match place {
        Place::Thread => Permissions::SEND_MESSAGES,
        Place::Channel | Place::Voice => Permissions::SEND_MESSAGES_IN_THREADS,
    };
    let enough = granted | needless | Permissions::CREATE_PUBLIC_THREADS;
    // Without it, a voice chat's history cannot be read.
    let connect: Named = (Permissions::CONNECT, || t!(permission_connect));
    let connect = matches!(place, Place::Voice).then_some(&connect);
    let missing = PERMISSIONS
        .iter()
        .chain(connect)
        .filter(|(permission, _)| !enough.contains(*permission) && !granted.administrator());
    match Line::join(", ", missing.map(|(_, name)| name().bold())) {
        names if names.is_empty() => Ok(()),
        names => Err(t!(missing_permissions, names = names)),
    }
}

//! What the bot must be allowed to do where a game is played.

use serenity::all::Permissions;

use crate::ui::line::Line;
use crate::ui::wording::t;

/// What the invite link asks for, with the names that Discord's settings give them.
pub const PERMISSIONS: [(Permissions, &str); 7] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
    (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
    (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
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
    let connect = matches!(place, Place::Voice).then_some(&(Permissions::CONNECT, "Connect"));
    let missing = PERMISSIONS
        .iter()
        .chain(connect)
        .filter(|(permission, _)| !enough.contains(*permission) && !granted.administrator());
    match Line::join(", ", missing.map(|(_, name)| Line::ours(*name).bold())) {
        names if names.is_empty() => Ok(()),
        names => Err(t!(missing_permissions, names = names)),
    }
}

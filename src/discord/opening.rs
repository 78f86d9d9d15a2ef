//! Finds a new game its place: a public thread of its own where that can be, otherwise right here.

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ChannelType, Permissions};
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::api::Call;
use super::courier::explain_undelivered;
use super::failure::Failure;
use super::interaction::{Request, is_thread};
use super::pacing::Urgency;
use crate::core::ids::ChannelId;
use crate::core::refusal::plain;
use crate::core::text::shorten;
use crate::service::{Delivery, NewGame, Reply, Undelivered, explain};
use crate::ui::card::Card;
use crate::ui::line::{Line, join};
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

const PUBLIC_THREAD: u8 = 11;
const WEEK_IN_MINUTES: u32 = 10080;

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

/// Replies work where ordinary sends fail, so a game would start and only later fall silent.
pub fn check_permissions(granted: Permissions, in_a_thread: bool) -> Result<(), Line> {
    let other_place = if in_a_thread { Permissions::SEND_MESSAGES } else { Permissions::SEND_MESSAGES_IN_THREADS };
    let enough = granted | other_place | Permissions::CREATE_PUBLIC_THREADS;
    let missing =
        PERMISSIONS.iter().filter(|(permission, _)| !enough.contains(*permission) && !granted.administrator());
    match Line::join(", ", missing.map(|(_, name)| Line::ours(*name).bold())) {
        names if names.is_empty() => Ok(()),
        names => Err(t!(missing_permissions, names = names)),
    }
}

impl Bot {
    /// The error is for the player to read.
    pub async fn open(&self, request: &Request<'_>, opening: NewGame) -> Result<Reply, Line> {
        let (here, interaction) = (request.conversation.channel, request.conversation.id.get());
        let granted = request.permissions.unwrap_or(Permissions::all());
        let mut thread = None;
        if request.channel_kind == ChannelType::Text && (granted.create_public_threads() || granted.administrator()) {
            check_permissions(granted, true)?;
            thread = self
                .new_thread(here, &opening.title)
                .await
                .map_err(|failure| explain_undelivered(&failure.into(), interaction))?;
        }
        check_permissions(granted, thread.is_some() || is_thread(request.channel_kind))?;
        let (title, is_new) = (opening.title.clone(), !opening.is_resumed());
        let game =
            self.service.place(opening, thread.unwrap_or(here)).await.map_err(|error| explain(&error, interaction))?;
        let delivery = Delivery::of(game);
        let Some(thread) = thread else { return Ok(Reply::deliver(game)) };
        if let Err(trouble @ (Undelivered::NoPermission | Undelivered::ThreadGone)) =
            self.deliver(&delivery, &request.conversation).await
            && is_new
        {
            self.service.discard(game).await.map_err(|error| explain(&error, interaction))?;
            return Err(join!(" "; t!(not_begun), explain_undelivered(&trouble, interaction)));
        }
        Ok(Reply::public(Card::new(t!(game_opened, title = title, thread = thread))))
    }

    /// None where no thread can be had.
    async fn new_thread(&self, parent: ChannelId, title: &str) -> Result<Option<ChannelId>, Failure> {
        let create = |name: String| {
            let call = Call::new(
                LightMethod::Post,
                Route::ChannelThreads { channel_id: parent.0.into() },
                Some(Urgency::Player),
            );
            self.api.fetch::<Thread>(
                call.json(&json!({"name": name, "type": PUBLIC_THREAD, "auto_archive_duration": WEEK_IN_MINUTES})),
            )
        };
        let mut created = create(shorten(title, 100)).await;
        if let Err(Failure::AutoMod | Failure::BadBody) = created {
            created = create(plain!(plain_title)).await;
        }
        match created {
            Ok(thread) => Ok(Some(ChannelId(thread.id.get()))),
            Err(Failure::NoThreads | Failure::NoPermission) => Ok(None),
            Err(failure) => Err(failure),
        }
    }
}

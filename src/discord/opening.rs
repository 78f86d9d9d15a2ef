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

#[derive(Clone, Copy)]
enum Place {
    Thread,
    Channel,
}

/// Replies work where ordinary sends fail, so a game would start and only later fall silent.
fn check_permissions(granted: Permissions, place: Place) -> Result<(), Line> {
    let needless = match place {
        Place::Thread => Permissions::SEND_MESSAGES,
        Place::Channel => Permissions::SEND_MESSAGES_IN_THREADS,
    };
    let enough = granted | needless | Permissions::CREATE_PUBLIC_THREADS;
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
        let here = request.conversation.channel;
        let interaction = request.conversation.id.get();
        let granted = request.permissions.unwrap_or(Permissions::all());
        let may_create_threads = granted.create_public_threads() || granted.administrator();
        let mut thread = None;
        if request.channel_kind == ChannelType::Text && may_create_threads {
            check_permissions(granted, Place::Thread)?;
            let created = self.new_thread(here, &opening.title).await;
            thread = created.map_err(|failure| explain_undelivered(&failure.into(), interaction))?;
        }
        let in_a_thread = thread.is_some() || is_thread(request.channel_kind);
        check_permissions(granted, if in_a_thread { Place::Thread } else { Place::Channel })?;

        let title = opening.title.clone();
        let is_new = !opening.is_resumed();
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
            let route = Route::ChannelThreads { channel_id: parent.0.into() };
            let body = json!({"name": name, "type": PUBLIC_THREAD, "auto_archive_duration": WEEK_IN_MINUTES});
            self.api.fetch::<Thread>(Call::new(LightMethod::Post, route, Some(Urgency::Player)).json(&body))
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

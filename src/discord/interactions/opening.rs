//! Finds a new game its place: a public thread of its own where that can be, otherwise right here.

use serde::Deserialize;
use serde_json::json;
use serenity::all::ChannelType;
use serenity::http::{LightMethod, Route};

use super::permissions::{Place, check_permissions};
use super::request::{Request, is_thread};
use super::responding::explain_undelivered;
use crate::core::ids::ChannelId;
use crate::core::refusal::plain;
use crate::core::text::shorten;
use crate::discord::bot::Bot;
use crate::discord::delivery::courier::Courier;
use crate::discord::delivery::thread::GameThread;
use crate::discord::failure::Failure;
use crate::discord::rest::call::Call;
use crate::discord::rest::pacing::Urgency;
use crate::service::{Delivery, NewGame, Reply, Undelivered, explain};
use crate::ui::card::Card;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

const PUBLIC_THREAD: u8 = 11;
/// A thread, its first post, its card and its notice.
const REQUESTS_TO_OPEN: usize = 4;
const WEEK_IN_MINUTES: u32 = 10080;

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

impl Bot {
    /// The error is for the player to read.
    pub async fn open(&self, request: &Request<'_>, opening: NewGame) -> Result<Reply, Line> {
        let conversation = &request.conversation;
        let ours = |error| explain(&error, conversation.id.get());
        let not_begun = |cause: Undelivered| match cause {
            Undelivered::Transient(_) | Undelivered::Other(_) => join!(" "; t!(not_begun), t!(trouble_try_again)),
            _ => join!(" "; t!(not_begun), explain_undelivered(&cause, request)),
        };
        if !self.api.pacing.has_room_for(REQUESTS_TO_OPEN) {
            conversation.defer().await.map_err(|failure| not_begun(failure.into()))?;
        }

        let granted = request.permissions;
        let may_create_threads = granted.create_public_threads() || granted.administrator();
        let mut thread = None;
        if request.channel_kind == ChannelType::Text && may_create_threads {
            check_permissions(granted, Place::Thread)?;
            let created = self.new_thread(conversation.channel, &opening.title).await;
            thread = match created {
                Err(Failure::Limited) => return Err(join!(" "; t!(not_begun), t!(trouble_too_many_threads))),
                created => created.map_err(|failure| not_begun(failure.into()))?,
            };
        }
        if thread.is_none() {
            // Direct messages have no permissions to lack.
            if request.channel_kind != ChannelType::Private {
                let place = match request.channel_kind {
                    ChannelType::Voice | ChannelType::Stage => Place::Voice,
                    kind if is_thread(kind) => Place::Thread,
                    _ => Place::Channel,
                };
                check_permissions(granted, place)?;
            }
            self.make_ready(request, &opening).await.map_err(not_begun)?;
        }

        let title = opening.title.clone();
        let is_new = !opening.is_resumed();
        let game = self.service.lobbies.place(opening, thread.unwrap_or(conversation.channel)).await.map_err(ours)?;
        match (self.deliver(&Delivery::of(game), conversation).await, thread) {
            (Err(cause @ (Undelivered::NoPermission | Undelivered::ThreadGone)), _) if is_new => {
                self.service.lobbies.discard(game).await.map_err(ours)?;
                Err(not_begun(cause))
            }
            (_, Some(thread)) => {
                let crier = Courier { bot: self, conversation: Some(conversation), card: None };
                let has_a_notice = self.service.notices.open(game, conversation.channel, &crier).await.unwrap_or(false);
                let link = || Card::new(t!(game_opened, title = title, thread = thread));
                match request.caller.as_ref().filter(|_| !has_a_notice) {
                    Some(caller) => self.service.games.in_public(caller, async { Ok(link()) }).await.map_err(ours),
                    None => Ok(Reply::panel(link())),
                }
            }
            (Err(cause), None) => Err(join!(" "; t!(saved_not_shown), explain_undelivered(&cause, request))),
            (Ok(_), None) => Ok(Reply::default()),
        }
    }

    /// For a game that is to be played right here, below the whole of the last one.
    async fn make_ready(&self, request: &Request<'_>, opening: &NewGame) -> Result<(), Undelivered> {
        let conversation = &request.conversation;
        // A command arrives from a private thread even if the bot can neither read nor write there.
        if request.channel_kind == ChannelType::PrivateThread {
            let channel = conversation.channel;
            let thread = GameThread { bot: self, channel, conversation: Some(conversation), urgency: Urgency::Player };
            thread.page_after(conversation.id.get()).await?;
        }
        if let Some(unfinished) = opening.waits_for {
            conversation.defer().await?;
            match self.deliver(&Delivery::of(unfinished), conversation).await {
                // A game that cannot be read never will be shown.
                Ok(_) | Err(Undelivered::Ours(_)) => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(())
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

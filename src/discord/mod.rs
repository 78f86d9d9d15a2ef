//! The bot in Discord. It is thin: it parses, calls the service, and sends cards.

mod allowance;
mod api;
mod attachments;
mod call;
mod commands;
mod conversation;
mod courier;
mod delivery;
mod embeds;
mod emojis;
mod events;
mod failure;
mod fallbacks;
mod forms;
mod gateway;
mod health;
mod housekeeping;
mod interaction;
mod layout;
mod liveness;
mod markdown;
mod opening;
mod pacing;
mod permissions;
mod recovery;
mod registration;
mod request;
mod responding;
mod taps;
mod test_tls;
mod thread;
mod unreadable;
mod uploads;
mod watermark;
mod wire;

use std::sync::atomic::{AtomicI64, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dashmap::{DashMap, DashSet};
use serenity::all::{ApplicationId, UserId};

use crate::core::ids::{ChannelId, ServerId};
use crate::service::Service;

pub use allowance::Allowance;
pub use api::Api;
pub use gateway::run;
pub use liveness::{FatalCloses, IdleLoops};
pub use registration::check_commands;

pub struct Bot {
    service: Arc<Service>,
    api: Api,
    /// Known once the gateway is ready.
    identity: tokio::sync::SetOnce<Identity>,
    /// Known once they are all uploaded.
    emojis: OnceLock<wire::Emojis>,
    /// Recent interactions, by id.
    seen: DashMap<u64, Instant>,
    taps: taps::Taps,
    /// Where the bot lacks Embed Links.
    without_embeds: DashSet<ChannelId>,
    /// Read by all work in hand, so that a shutdown can wait for it by asking to write.
    in_hand: tokio::sync::RwLock<()>,
    /// How many more sessions may be started before the day's allowance is in danger.
    identifies_to_spare: AtomicI64,
    /// How many Discord has asked for.
    shards: AtomicU32,
    /// Those that have listed their servers. Until all have, no server is taken to have removed the bot.
    shards_heard: DashSet<u32>,
    /// The one server that is to have the commands, if they are not global.
    commands_server: Option<ServerId>,
    /// That server has announced itself.
    invited: tokio::sync::Notify,
}

impl Bot {
    fn shards(&self) -> u32 {
        self.shards.load(Ordering::Relaxed)
    }
}

struct Identity {
    application: ApplicationId,
    user: UserId,
}

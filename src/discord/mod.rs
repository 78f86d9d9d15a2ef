//! The bot in Discord. It is thin: it parses, calls the desk, and sends cards.

mod allowance;
mod api;
mod attachments;
mod commands;
mod conversation;
mod courier;
mod delivery;
mod emojis;
mod events;
mod failure;
mod gateway;
mod health;
mod interaction;
mod opening;
mod outlet;
mod pacing;
mod registration;
mod rounds;
mod test_tls;
mod watch;
mod wire;

use std::sync::OnceLock;
use std::sync::atomic::AtomicI64;
use std::time::Instant;

use dashmap::DashMap;
use serenity::all::{ApplicationId, UserId};

pub use allowance::Allowance;
pub use api::Api;
pub use gateway::run;
pub use registration::check_commands;
pub use watch::FatalCloses;

use crate::desk::Desk;

pub struct Bot {
    desk: Desk,
    api: Api,
    courier: courier::Courier,
    /// Known once the gateway is ready.
    identity: OnceLock<Identity>,
    /// Known once they are all uploaded.
    emojis: OnceLock<wire::Emojis>,
    /// Recent interactions, by id.
    seen: DashMap<u64, Instant>,
    /// Read by all work in hand, so that a shutdown can wait for it by asking to write.
    in_hand: tokio::sync::RwLock<()>,
    /// How many more sessions may be started before the day's allowance is in danger.
    identifies_to_spare: AtomicI64,
    /// Until every shard has listed its servers, none is taken to have removed the bot.
    shards_unheard: AtomicI64,
}

#[derive(Clone, Copy)]
struct Identity {
    application: ApplicationId,
    user: UserId,
}

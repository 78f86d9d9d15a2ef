//! The bot in Discord. It is thin: it parses, calls the desk, and sends cards.

mod api;
mod attachments;
mod commands;
mod conversation;
mod courier;
mod delivery;
mod emojis;
mod gateway;
mod interaction;
mod opening;
mod outlet;
mod pacing;
mod rounds;
mod wire;

use std::sync::OnceLock;
use std::time::Instant;

use dashmap::DashMap;
use serenity::all::{ApplicationId, UserId};

pub use gateway::run;

use crate::desk::Desk;

pub struct Bot {
    desk: Desk,
    api: api::Api,
    courier: courier::Courier,
    /// Known once the gateway is ready.
    identity: OnceLock<Identity>,
    /// Known once they are all uploaded.
    emojis: OnceLock<wire::Emojis>,
    /// Recent interactions, by id.
    seen: DashMap<u64, Instant>,
    /// Read by all work in hand, so that a shutdown can wait for it by asking to write.
    in_hand: tokio::sync::RwLock<()>,
}

#[derive(Clone, Copy)]
struct Identity {
    application: ApplicationId,
    user: UserId,
}

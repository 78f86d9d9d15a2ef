//! What the bot keeps while it runs.

use std::sync::atomic::{AtomicI64, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dashmap::{DashMap, DashSet};
use serenity::all::{ApplicationId, UserId};

use super::render::wire::Emojis;
use super::rest::Api;
use super::taps::Taps;
use crate::core::ids::{ChannelId, ServerId};
use crate::service::Service;

pub struct Bot {
    pub(super) service: Arc<Service>,
    pub(super) api: Api,
    /// Known once the gateway is ready.
    pub(super) identity: tokio::sync::SetOnce<Identity>,
    /// Known once they are all uploaded.
    pub(super) emojis: OnceLock<Emojis>,
    /// Recent interactions, by id.
    pub(super) seen: DashMap<u64, Instant>,
    pub(super) taps: Taps,
    /// Where the bot lacks Embed Links.
    pub(super) without_embeds: DashSet<ChannelId>,
    /// Read by all work in hand, so that a shutdown can wait for it by asking to write.
    pub(super) in_hand: tokio::sync::RwLock<()>,
    /// How many more sessions may be started before the day's allowance is in danger.
    pub(super) identifies_to_spare: AtomicI64,
    /// How many Discord has asked for.
    pub(super) shards: AtomicU32,
    /// Those that have listed their servers. Until all have, no server is taken to have removed the bot.
    pub(super) shards_heard: DashSet<u32>,
    /// The one server that is to have the commands, if they are not global.
    pub(super) commands_server: Option<ServerId>,
    /// That server has announced itself.
    pub(super) invited: tokio::sync::Notify,
}

impl Bot {
    pub(super) fn shards(&self) -> u32 {
        self.shards.load(Ordering::Relaxed)
    }
}

pub(super) struct Identity {
    pub(super) application: ApplicationId,
    pub(super) user: UserId,
}

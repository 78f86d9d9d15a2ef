//! What the gateway tells us, besides commands.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{Context, Event, GuildChannel, RawEventHandler, Ready};

use super::{Bot, Identity};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, ServerId};
use crate::service::{Error, Result};

/// Not poise's handler, which holds 39 KB for as long as an event is in hand, and never hears of one that is unreadable.
pub struct Listener(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.hear(&event).await.unwrap_or_else(report);
    }
}

fn report(error: Error) {
    tracing::error!(%error, "an event was not dealt with");
}

impl Bot {
    async fn hear(self: &Arc<Self>, event: &Event) -> Result {
        let (store, world) = (&self.service.store, &self.service.world());
        match event {
            Event::InteractionCreate(event) => self.control(&event.interaction).await,
            Event::Ready(event) => self.take_stock(&event.ready).await?,
            // A start announces every server faster than the database answers, so only their ids are left waiting.
            Event::GuildCreate(event) => {
                let (bot, server) = (Arc::clone(self), ServerId(event.guild.id.get()));
                tokio::spawn(async move { bot.service.store.cancel_removal(server).await.unwrap_or_else(report) });
            }
            // With `unavailable`, it is an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                store.note_removal(ServerId(event.guild.id.get()), world.now()).await?;
            }
            Event::ThreadUpdate(event) => self.thread_changed(&event.thread).await?,
            Event::ThreadDelete(event) => {
                store.lose_channel(ServerId(event.thread.guild_id.get()), ChannelId(event.thread.id.get())).await?
            }
            Event::ChannelDelete(event) => {
                store.lose_channel(ServerId(event.channel.guild_id.get()), ChannelId(event.channel.id.get())).await?
            }
            // serenity itself says nothing of an event that it cannot parse.
            Event::Unknown(unknown) => tracing::warn!(kind = unknown.kind, "an event could not be read"),
            _ => {}
        }
        Ok(())
    }

    /// Notices the servers that removed the bot, or took it back, while it was down.
    async fn take_stock(&self, ready: &Ready) -> Result {
        // Every shard says the same, and the first is kept.
        let _ = self.identity.set(Identity { application: ready.application.id, user: ready.user.id });
        self.identifies_to_spare.fetch_sub(1, Ordering::Relaxed);
        let service = &self.service;
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        self.shards.store(shards, Ordering::Relaxed);
        let present: HashSet<u64> = ready.guilds.iter().map(|server| server.id.get()).collect();
        for server in
            service.store.removed_before(Time::MAX).await?.into_iter().filter(|server| present.contains(&server.0))
        {
            service.store.cancel_removal(server).await?;
        }
        // A bot that is in no server at all more likely has another bot's token.
        for server in service.store.servers().await?.into_iter().filter(|_| !present.is_empty()) {
            if (server.0 >> 22) % u64::from(shards) == u64::from(shard) && !present.contains(&server.0) {
                service.store.note_removal(server, service.world().now()).await?;
            }
        }
        self.shards_heard.insert(shard);
        Ok(())
    }

    async fn thread_changed(&self, thread: &GuildChannel) -> Result {
        let (service, locked) = (&self.service, thread.thread_metadata.is_some_and(|thread| thread.locked));
        let Some(row) = service.store.game_in(ServerId(thread.guild_id.get()), ChannelId(thread.id.get())).await?
        else {
            return Ok(());
        };
        service.set_locked(&row, locked).await?;
        if !locked && (row.locked || self.courier.is_waiting_to_retry(row.id)) {
            self.courier.recheck(row.id, Duration::ZERO);
        }
        Ok(())
    }
}

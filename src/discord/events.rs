//! What the gateway tells us, besides commands.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{Context, Event, FullEvent, GuildChannel, RawEventHandler, Ready};

use super::Bot;
use crate::service::{ChannelId, Result, ServerId, Time};

impl Bot {
    pub async fn hear(&self, event: &FullEvent) -> Result {
        let (store, world) = (&self.desk.service.store, &self.desk.service.world);
        match event {
            FullEvent::InteractionCreate { interaction } => self.control(interaction).await,
            FullEvent::Ready { data_about_bot } => self.take_stock(data_about_bot).await?,
            FullEvent::GuildCreate { guild, .. } => store.cancel_removal(ServerId(guild.id.get())).await?,
            // With `unavailable`, it is an outage.
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                store.note_removal(ServerId(incomplete.id.get()), world.now()).await?;
            }
            FullEvent::ThreadUpdate { new, .. } => self.thread_changed(new).await?,
            FullEvent::ThreadDelete { thread, .. } => {
                store.lose_channel(ServerId(thread.guild_id.get()), ChannelId(thread.id.get())).await?
            }
            FullEvent::ChannelDelete { channel, .. } => {
                store.lose_channel(ServerId(channel.guild_id.get()), ChannelId(channel.id.get())).await?
            }
            _ => {}
        }
        Ok(())
    }

    /// Notices the servers that removed the bot, or took it back, while it was down.
    async fn take_stock(&self, ready: &Ready) -> Result {
        self.identifies_to_spare.fetch_sub(1, Ordering::Relaxed);
        let service = &self.desk.service;
        let (shard, shards) =
            ready.shard.map_or((0, 1), |shard| (u64::from(shard.id.0), u64::from(shard.total.max(1))));
        let present: HashSet<u64> = ready.guilds.iter().map(|server| server.id.get()).collect();
        for server in
            service.store.removed_before(Time::MAX).await?.into_iter().filter(|server| present.contains(&server.0))
        {
            service.store.cancel_removal(server).await?;
        }
        // A bot that is in no server at all more likely has another bot's token.
        for server in service.store.servers().await?.into_iter().filter(|_| !present.is_empty()) {
            if (server.0 >> 22) % shards == shard && !present.contains(&server.0) {
                service.store.note_removal(server, service.world.now()).await?;
            }
        }
        self.shards_unheard.fetch_sub(1, Ordering::Relaxed);
        Ok(())
    }

    async fn thread_changed(&self, thread: &GuildChannel) -> Result {
        let (service, locked) = (&self.desk.service, thread.thread_metadata.is_some_and(|thread| thread.locked));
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

/// serenity turns an event that it cannot parse into `Unknown`, and says nothing.
pub struct Unreadable;

#[serenity::async_trait]
impl RawEventHandler for Unreadable {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Unknown(unknown) = event {
            tracing::warn!(kind = unknown.kind, "an event could not be read");
        }
    }
}

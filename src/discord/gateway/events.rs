//! What the gateway tells us, besides commands.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::{
    ChannelDeleteEvent, Context, Event, Guild, GuildId, RawEventHandler, Ready, ThreadCreateEvent, ThreadDeleteEvent,
    ThreadUpdateEvent,
};

use crate::core::ids::{ChannelId, ServerId};
use crate::discord::IdleLoops;
use crate::discord::bot::{Bot, Identity};
use crate::service::{Error, Result};

/// Not poise's handler, which holds 39 KB for as long as an event is in hand, and never hears of one that is unreadable.
pub struct Listener(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        IdleLoops::start_again();
        self.0.hear(&event).await.unwrap_or_else(report);
    }
}

fn report(error: Error) {
    tracing::error!(%error, "an event was not dealt with");
}

impl Bot {
    async fn hear(self: &Arc<Self>, event: &Event) -> Result {
        let service = &self.service;
        match event {
            Event::InteractionCreate(event) => self.handle_control(&event.interaction).await,
            Event::Ready(event) => self.shard_is_ready(&event.ready).await?,
            Event::GuildCreate(event) => self.server_is_announced(&event.guild),
            Event::GuildRoleDelete(event) => {
                service.places.role_deleted(server(event.guild_id), event.role_id.get()).await?
            }
            // With `unavailable`, it is an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                service.places.server_left(server(event.guild.id)).await?
            }
            // A private thread is announced as new when the bot is added to it.
            Event::ThreadCreate(ThreadCreateEvent { thread, .. })
            | Event::ThreadUpdate(ThreadUpdateEvent { thread, .. }) => {
                let is_locked = thread.thread_metadata.is_some_and(|thread| thread.locked);
                service.places.thread_changed(server(thread.guild_id), ChannelId(thread.id.get()), is_locked).await?;
            }
            Event::ThreadDelete(ThreadDeleteEvent { thread, .. }) => {
                service.outbox.channel_deleted(server(thread.guild_id), ChannelId(thread.id.get())).await?;
            }
            Event::ChannelDelete(ChannelDeleteEvent { channel, .. }) => {
                service.outbox.channel_deleted(server(channel.guild_id), ChannelId(channel.id.get())).await?;
            }
            // serenity itself says nothing of an event that it cannot parse.
            Event::Unknown(unknown) => self.hear_unreadable(unknown).await,
            _ => {}
        }
        Ok(())
    }

    /// A start announces every server faster than the database answers, so only ids are left waiting.
    fn server_is_announced(&self, guild: &Guild) {
        let joined = server(guild.id);
        if self.commands_server == Some(joined) {
            self.invited.notify_one();
        }
        let roles: Vec<u64> = guild.roles.keys().map(|role| role.get()).collect();

        let channels: Vec<ChannelId> = guild.channels.keys().map(|channel| ChannelId(channel.get())).collect();
        let service = Arc::clone(&self.service);
        tokio::spawn(async move {
            service.places.server_joined(joined).await.unwrap_or_else(report);
            service.places.server_has(joined, &roles, &channels).await.unwrap_or_else(report);
        });
    }

    async fn shard_is_ready(&self, ready: &Ready) -> Result {
        // Every shard says the same, and the first is kept.
        let _ = self.identity.set(Identity { application: ready.application.id, user: ready.user.id });
        self.identifies_to_spare.fetch_sub(1, Ordering::Relaxed);
        let shard = ready.shard.map_or(0, |shard| shard.id.0);
        let shards = ready.shard.map_or(1, |shard| shard.total.max(1));
        self.shards.store(shards, Ordering::Relaxed);
        let present = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        let is_on_this_shard = |server: ServerId| (server.0 >> 22) % u64::from(shards) == u64::from(shard);
        self.service.places.compare_servers(&present, is_on_this_shard).await?;
        self.shards_heard.insert(shard);
        Ok(())
    }
}

fn server(id: GuildId) -> ServerId {
    ServerId(id.get())
}

//! What happens to the places where games are played: servers come and go, and threads are locked or deleted.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use crate::core::durations::{DAY, Time};
use crate::core::ids::{ChannelId, ServerId};
use crate::engine::commands::bot::BotAction;
use crate::engine::settings::ServerSettings;
use crate::service::commits::Commits;
use crate::service::delivery::Outbox;
use crate::service::host::world::World;
use crate::service::request::error::Result;
use crate::service::saved::settings::SavedSettings;
use crate::store::Store;

/// A server that has removed the bot may change its mind for this long.
const KEPT_AFTER_REMOVAL: i64 = 30 * DAY;

/// Follows what happens to servers, channels and threads.
pub struct Places {
    pub(in crate::service) store: Arc<Store>,
    pub(in crate::service) world: Arc<World>,
    pub(in crate::service) saved_settings: Arc<SavedSettings>,
    pub(in crate::service) commits: Arc<Commits>,
    pub(in crate::service) outbox: Arc<Outbox>,
}

impl Places {
    pub async fn server_joined(&self, server: ServerId) -> Result {
        Ok(self.store.cancel_removal(server).await?)
    }

    pub async fn server_left(&self, server: ServerId) -> Result {
        Ok(self.store.note_removal(server, self.world.now()).await?)
    }

    /// Notices the servers that removed the bot, or took it back, while it was down.
    /// `present` lists all that it is in, among those for which `is_covered` holds.
    pub async fn compare_servers(&self, present: &HashSet<ServerId>, is_covered: impl Fn(ServerId) -> bool) -> Result {
        // A bot that is in no server at all more likely has another bot's token.
        if present.is_empty() {
            return Ok(());
        }
        for server in self.store.removed_before(Time::MAX).await? {
            if present.contains(&server) {
                self.server_joined(server).await?;
            }
        }
        for server in self.store.servers().await? {
            if is_covered(server) && !present.contains(&server) {
                self.server_left(server).await?;
            }
        }
        Ok(())
    }

    pub async fn erase_removed_servers(&self) -> Result {
        for server in self.store.removed_before(self.world.now() - KEPT_AFTER_REMOVAL).await? {
            self.store.erase_server(server).await?;
            tracing::info!(server = server.0, "erased a server that removed the bot");
        }
        Ok(())
    }

    pub async fn role_deleted(&self, server: ServerId, role: u64) -> Result {
        self.saved_settings
            .tidy_server_settings(server, |settings| settings.gm_role = settings.gm_role.filter(|other| *other != role))
            .await
    }

    /// Drops from a server's settings whatever was deleted while the bot was down. Every server has a role and a channel,
    /// so an empty list says nothing.
    pub async fn server_has(&self, server: ServerId, roles: &[u64], channels: &[ChannelId]) -> Result {
        let drop_the_rest = |settings: &mut ServerSettings| {
            settings.gm_role = settings.gm_role.filter(|role| roles.is_empty() || roles.contains(role));
            if !channels.is_empty() {
                settings.keep_channels_among(channels);
            }
        };
        self.saved_settings.tidy_server_settings(server, drop_the_rest).await
    }

    pub async fn thread_changed(&self, server: ServerId, thread: ChannelId, is_locked: bool) -> Result {
        let Some(row) = self.store.game_in(server, thread).await? else { return Ok(()) };
        let has_reopened = row.locked && !is_locked;
        if has_reopened && row.live {
            self.commits.act_as_the_bot(&row, BotAction::RestartClocks).await?;
        }
        if row.locked != is_locked {
            self.store.set_locked(row.id, is_locked).await?;
        }
        if has_reopened || (!is_locked && self.outbox.backlog.is_waiting_to_retry(row.id)) {
            self.outbox.backlog.recheck(row.id, Duration::ZERO);
        }
        Ok(())
    }

    pub async fn channels_lacking_embeds(&self) -> Result<Vec<ChannelId>> {
        Ok(self.store.channels_lacking_embeds().await?)
    }

    pub async fn set_lacks_embeds(&self, server: ServerId, channel: ChannelId, is_lacking: bool) -> Result {
        Ok(self.store.set_lacks_embeds(server, channel, is_lacking).await?)
    }

    /// The server in which the commands were last registered; none if they are global.
    pub async fn commands_server(&self) -> Result<Option<ServerId>> {
        Ok(self.store.commands_server().await?)
    }

    pub async fn set_commands_server(&self, server: Option<ServerId>) -> Result {
        Ok(self.store.set_commands_server(server).await?)
    }
}

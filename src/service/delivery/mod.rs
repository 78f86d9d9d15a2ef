//! Brings threads up to their games, one delivery at a time for each, and tries again what failed.
//!
//! The journal past a game's cursor is what is owed. All that is held here may be lost: at start-up, every game that
//! is ahead of its cursor is in doubt again.

pub mod backlog;
pub mod notices;
pub mod transport;
pub mod updates;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use self::backlog::{Backlog, Progress};
use self::updates::Attempt;
use super::pictures::Pictures;
use super::request::error::{Result, guarded};
use super::request::reply::Delivery;
use super::saved::games::SavedGames;
use super::saved::settings::SavedSettings;
use super::{Transport, Undelivered};
use crate::core::ids::{ChannelId, GameId, Realm, ServerId};
use crate::core::metrics::Counter;
use crate::store::Store;

/// Long enough for a request that got no answer to have landed, if it ever will.
const SETTLING: Duration = Duration::from_millis(250);

/// Brings threads up to their games.
pub struct Outbox {
    pub(super) store: Arc<Store>,
    pub(super) games: Arc<SavedGames>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) backlog: Backlog,
}

impl Outbox {
    /// How many threads are being brought up to date, or are waiting for another try.
    pub fn threads_behind(&self) -> usize {
        self.backlog.games.len()
    }

    /// Whether a delivery for this game might have to wait for another.
    pub fn is_behind(&self, game: GameId) -> bool {
        self.backlog.holds(game)
    }

    /// For start-up, before any press can come, so that none is delivered as if its thread were up to date.
    pub async fn doubt_undelivered(&self) -> Result {
        for game in self.store.undelivered(Realm::Servers).await? {
            self.backlog.recheck(game, Duration::ZERO);
        }
        Ok(())
    }

    /// A failure is logged, and put down for another try.
    pub async fn deliver(
        &self,
        delivery: &Delivery,
        transport: &mut impl Transport,
    ) -> std::result::Result<(), Undelivered> {
        let shared = Arc::clone(&self.backlog.games.entry(delivery.game).or_default());
        let mut progress = shared.lock().await;
        if let Some(denial) = progress.resting_from() {
            return Err(denial);
        }
        let attempt = if progress.in_doubt { Attempt::AfterFailure } else { Attempt::First };
        progress.in_doubt = true;
        let mut outcome = self.attempt(delivery, transport, attempt).await;
        if let Err(Undelivered::Transient(_)) = outcome {
            tokio::time::sleep(SETTLING).await;
            outcome = self.attempt(delivery, transport, Attempt::AfterFailure).await;
        }
        match &outcome {
            Ok(()) => *progress = Progress::default(),
            Err(cause) => {
                tracing::warn!(game = delivery.game.0, %cause, "a thread is behind its game");
                Counter::FailedDeliveries.count();
                progress.note_failure(cause);
            }
        }
        drop(progress);
        self.backlog.forget_if_idle(delivery.game);
        outcome
    }

    async fn attempt<T: Transport>(
        &self,
        delivery: &Delivery,
        transport: &mut T,
        attempt: Attempt,
    ) -> std::result::Result<(), Undelivered> {
        let update = guarded(self.update::<T>(delivery, transport.pressed(), attempt)).await?;
        let Some(update) = update else { return Ok(()) };
        self.prepare_for(&update).await?;

        let mut sent = Vec::new();
        let shown = update.row.content.language.speaking(pin!(transport.show(&update, &mut sent))).await;
        match shown {
            Ok(card) => Ok(self.save_success(&update, sent, card).await?),
            Err(Undelivered::ThreadGone) => {
                self.channel_deleted(update.row.server, update.channel).await?;
                Err(Undelivered::ThreadGone)
            }
            Err(cause) => {
                self.save_progress(&update, sent).await?;
                Err(cause)
            }
        }
    }

    /// Its games wait for a new one.
    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) -> Result {
        self.store.lose_channel(server, channel).await?;
        self.saved_settings
            .tidy_server_settings(server, |settings| settings.keep_channels(|other| other != channel))
            .await
    }
}

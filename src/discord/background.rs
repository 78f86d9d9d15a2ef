//! What the bot does unasked. Every deadline is read from the database, so none is lost in a restart.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::Bot;
use crate::core::ids::GameId;
use crate::service::{Delivery, guarded};
use crate::service::{Error, Result};

const TIDY_EVERY: Duration = Duration::from_secs(10);
/// A repeat after this long is caught by the journal instead.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(5);

/// Reminders are committed no faster than they go out, so that none waits its way into quiet hours.
const REMINDERS_IN_FLIGHT: usize = 32;

pub async fn run(bot: &Arc<Bot>) -> std::result::Result<(), String> {
    // An injected clock jumps, and a test should not have to wait for the bot to notice.
    let tick = if bot.service.world().clock.is_some() { Duration::from_millis(20) } else { Duration::from_secs(1) };
    let in_flight = Arc::new(Semaphore::new(REMINDERS_IN_FLIGHT));
    tokio::join!(
        every(tick, async || bot.retry_deliveries()),
        every(tick, async || bot.keep_time(&in_flight).await),
        every(Duration::from_secs(1), async || bot.forget_interactions()),
        every(tick * 10, async || bot.erase_removed_servers().await),
        every(TIDY_EVERY, async || bot.tidy().await),
    );
    Ok(())
}

async fn every(period: Duration, round: impl AsyncFn() -> Result) {
    loop {
        if let Err(error) = round().await {
            tracing::error!(%error, "a background round failed");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        tokio::time::sleep(period).await;
    }
}

impl Bot {
    /// `held` is dropped when the delivery is over.
    fn deliver_later(self: &Arc<Self>, game: GameId, held: impl Send + 'static) {
        let bot = Arc::clone(self);
        tokio::spawn(async move {
            // A failure is logged and put down for another try.
            let _ = bot.deliver(&Delivery::of(game), None).await;
            drop(held);
        });
    }

    fn retry_deliveries(self: &Arc<Self>) -> Result {
        self.courier.take_due().into_iter().for_each(|game| self.deliver_later(game, ()));
        Ok(())
    }

    async fn keep_time(self: &Arc<Self>, in_flight: &Arc<Semaphore>) -> Result {
        let service = &self.service;
        while let due @ [_, ..] = &service.store.due(service.world().now()).await?[..] {
            for &game in due {
                let permit = Arc::clone(in_flight).acquire_owned().await;
                match guarded(service.meet_deadline(game)).await {
                    Err(Error::Fault(fault)) => {
                        tracing::error!(game = game.0, fault, "a game's clocks are stopped");
                        service.store.stop_clock(game).await?;
                    }
                    kept => kept.map(|()| self.deliver_later(game, permit))?,
                }
            }
        }
        Ok(())
    }

    async fn erase_removed_servers(&self) -> Result {
        if self.shards_heard.len() < self.shards() as usize {
            Ok(())
        } else {
            self.service.erase_removed_servers().await
        }
    }

    fn forget_interactions(&self) -> Result {
        self.seen.retain(|_, at| at.elapsed() < REMEMBER_INTERACTIONS);
        self.service.forget_old_presses();
        Ok(())
    }

    async fn tidy(&self) -> Result {
        self.api.forget_idle_buckets().await;
        // A commit whose task died before it reached the courier.
        for game in self.service.store.undelivered().await? {
            if !self.courier.knows(game) {
                self.courier.recheck(game, TIDY_EVERY);
            }
        }
        Ok(())
    }
}

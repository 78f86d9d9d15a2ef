//! What the bot does unasked. Every deadline is read from the database, so none is lost in a restart.

use std::sync::Arc;
use std::time::Duration;

use super::Bot;
use crate::desk::Delivery;
use crate::service::Result;

const TICK: Duration = Duration::from_millis(100);
const TIDY_EVERY: Duration = Duration::from_secs(10);
/// A repeat after this long is caught by the journal instead.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(10);

pub async fn run(bot: &Arc<Bot>) -> std::result::Result<(), String> {
    tokio::join!(every(TICK, async || bot.retry_deliveries()), every(TIDY_EVERY, async || bot.tidy().await));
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
    fn retry_deliveries(self: &Arc<Self>) -> Result {
        for game in self.courier.take_due() {
            let bot = Arc::clone(self);
            tokio::spawn(async move {
                // A failure is logged and put down for another try.
                let _ = bot.deliver(&Delivery::of(game), None).await;
            });
        }
        Ok(())
    }

    async fn tidy(&self) -> Result {
        self.seen.retain(|_, at| at.elapsed() < REMEMBER_INTERACTIONS);
        self.desk.forget_old_presses();
        self.api.forget_idle_buckets().await;
        // A commit whose task died before it reached the courier.
        for game in self.desk.service.store.undelivered().await? {
            if !self.courier.knows(game) {
                self.courier.recheck(game, TIDY_EVERY);
            }
        }
        Ok(())
    }
}

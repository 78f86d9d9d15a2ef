//! Forgetting what the bot no longer needs to remember about Discord.

use std::time::Duration;

use crate::discord::bot::Bot;

/// A repeat after this long is caught by the journal instead.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(5);

impl Bot {
    /// Runs for ever.
    pub async fn keep_house(&self) {
        loop {
            self.seen.retain(|_, at| at.elapsed() < REMEMBER_INTERACTIONS);
            self.taps.forget_old();
            self.api.pacing.forget_buckets_with_room();
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

//! Counting each player's presses, to refuse those that come too fast.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use crate::core::ids::UserId;

const SECOND: Duration = Duration::from_secs(1);

/// Each player's presses in the present second. Losing it costs nothing.
#[derive(Default)]
pub struct PressCounts(DashMap<UserId, (Instant, u32)>);

impl PressCounts {
    /// Counts one more, and returns how many that makes.
    pub fn count(&self, person: UserId) -> u32 {
        let mut entry = self.0.entry(person).or_insert((Instant::now(), 0));
        let (since, count) = &mut *entry;
        if since.elapsed() >= SECOND {
            *since = Instant::now();
            *count = 0;
        }
        *count += 1;
        *count
    }

    pub fn forget_old(&self) {
        self.0.retain(|_, (since, _)| since.elapsed() < SECOND);
    }
}

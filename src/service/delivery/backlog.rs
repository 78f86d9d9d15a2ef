//! The games whose threads are behind, and when each is tried again. All of it may be lost.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::core::ids::GameId;
use crate::service::Undelivered;
use crate::service::request::error::Error;

/// A thread that keeps denying us is not tried for every press: all threads share one allowance of denials.
const DENIALS_BEFORE_RESTING: u32 = 5;

const REST: Duration = Duration::from_secs(30);

/// The games that are being delivered, or are waiting for another try.
#[derive(Default)]
pub struct Backlog {
    pub games: DashMap<GameId, Arc<Mutex<Progress>>>,
}

#[derive(Default)]
pub struct Progress {
    /// A send may have happened that the cursor does not show.
    pub in_doubt: bool,
    failures: u32,
    /// The last failure that only a person can mend, and when it came.
    denied: Option<(Instant, Undelivered)>,
    retry_at: Option<Instant>,
}

impl Progress {
    pub fn resting_from(&self) -> Option<Undelivered> {
        let (at, denial) = self.denied.as_ref()?;
        (self.failures >= DENIALS_BEFORE_RESTING && at.elapsed() < REST).then(|| denial.clone())
    }

    /// What only a person can mend is tried seldom: each denial counts toward Discord's ban.
    pub fn note_failure(&mut self, cause: &Undelivered) {
        let (first_wait, longest_wait) = match cause {
            Undelivered::Transient(_) | Undelivered::Ours(Error::Storage(_)) => (1, 300),
            _ => (60, 6 * 3600),
        };
        let wait = Duration::from_secs((first_wait << self.failures.min(16)).min(longest_wait));
        self.retry_at = Some(Instant::now() + wait);
        if let Undelivered::NoPermission | Undelivered::Locked = cause {
            self.denied = Some((Instant::now(), cause.clone()));
        }
        self.failures += 1;
    }
}

impl Backlog {
    /// Has a game looked at after `wait`, whatever an earlier failure said.
    pub fn recheck(&self, game: GameId, wait: Duration) {
        if let Ok(mut progress) = self.games.entry(game).or_default().try_lock() {
            progress.in_doubt = true;
            progress.denied = None;
            progress.retry_at = Some(Instant::now() + wait);
        }
    }

    /// Has a game delivered soon, after a commit that no interaction in its thread will show.
    pub fn wake(&self, game: GameId) {
        if let Ok(mut progress) = self.games.entry(game).or_default().try_lock() {
            progress.retry_at.get_or_insert_with(Instant::now);
        }
    }

    pub fn holds(&self, game: GameId) -> bool {
        self.games.contains_key(&game)
    }

    pub fn is_waiting_to_retry(&self, game: GameId) -> bool {
        let Some(progress) = self.games.get(&game) else { return false };
        progress.try_lock().is_ok_and(|progress| progress.retry_at.is_some())
    }

    /// The games whose time to try again has come. Each is named once.
    pub fn take_due(&self) -> Vec<GameId> {
        let mut due = Vec::new();
        for entry in &self.games {
            if let Ok(mut progress) = entry.value().try_lock()
                && progress.retry_at.take_if(|at| *at <= Instant::now()).is_some()
            {
                due.push(*entry.key());
            }
        }
        due
    }

    /// To be called by someone who still holds the game's `Progress`.
    pub fn forget_if_idle(&self, game: GameId) {
        self.games.remove_if(&game, |_, progress| {
            // The map's copy and the caller's are the only two when nobody else is waiting.
            Arc::strong_count(progress) == 2 && progress.try_lock().is_ok_and(|progress| progress.retry_at.is_none())
        });
    }
}

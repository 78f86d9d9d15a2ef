//! Keeps channel requests under Discord's global limit, and refused ones far under its ban.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::failure::Failure;

/// Discord bans an address for 10,000 replies of 401, 403 or 429 in ten minutes.
const REFUSALS_ALLOWED: u32 = 1000;
const REFUSAL_WINDOW: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// A player is waiting for it.
    Player,
    /// Reminders and recovery, which take only the turns that players leave.
    Background,
}

pub struct Pacing {
    gap: Duration,
    state: Mutex<State>,
    /// Background requests book one turn at a time, so a player's never queues behind more than one.
    background: tokio::sync::Mutex<()>,
}

struct State {
    next_turn: Instant,
    window_began: Instant,
    refusals: u32,
}

impl Pacing {
    pub fn new(per_second: u32) -> Self {
        let state = State { next_turn: Instant::now(), window_began: Instant::now(), refusals: 0 };
        Self {
            gap: Duration::from_secs(1) / per_second,
            state: Mutex::new(state),
            background: tokio::sync::Mutex::new(()),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.window_began.elapsed() >= REFUSAL_WINDOW {
            state.window_began = Instant::now();
            state.refusals = 0;
        }
        state
    }

    fn book(&self) -> Result<Instant, Failure> {
        let mut state = self.state();
        if state.refusals >= REFUSALS_ALLOWED {
            return Err(Failure::Limited);
        }
        let turn = state.next_turn.max(Instant::now());
        state.next_turn = turn + self.gap;
        Ok(turn)
    }

    pub async fn wait(&self, urgency: Urgency) -> Result<(), Failure> {
        let _one_at_a_time = if urgency == Urgency::Background { Some(self.background.lock().await) } else { None };
        let turn = self.book()?;
        if turn > Instant::now() {
            tokio::time::sleep_until(turn).await;
        }
        Ok(())
    }

    /// Discord has said that the global limit is reached.
    pub fn hold(&self, wait: Duration) {
        let mut state = self.state();
        state.next_turn = state.next_turn.max(Instant::now() + wait);
    }

    pub fn note(&self, status: u16) {
        if matches!(status, 401 | 403 | 429) {
            self.state().refusals += 1;
            crate::core::metrics::Counter::RefusedByDiscord.count();
        }
    }
}

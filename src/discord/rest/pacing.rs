//! Keeps channel requests under Discord's global limit and each route's, and refused ones far under its ban.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, RatelimitingBucket, Route};
use tokio::time::{Instant, sleep, sleep_until};

use crate::core::ids::ChannelId;
use crate::core::metrics::Counter;
use crate::discord::failure::Failure;

/// Discord bans an address for 10,000 replies of 401, 403 or 429 in ten minutes.
const REFUSALS_ALLOWED: u32 = 1000;
const REFUSAL_WINDOW: Duration = Duration::from_secs(600);
const SECOND: Duration = Duration::from_secs(1);
/// How often the first in line looks for a turn.
const GLANCE: Duration = Duration::from_millis(10);
/// A limit is taken to last no longer than this, whatever Discord says.
pub const LONGEST_HOLD: Duration = Duration::from_secs(600);
/// A request that would have to wait longer than this fails instead.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Requests that share a limit of their own, such as the new messages of one thread.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bucket(LightMethod, RatelimitingBucket);

impl Bucket {
    pub fn of(method: LightMethod, route: Route<'_>) -> Self {
        Self(method, route.ratelimiting_bucket())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// A player is waiting for it.
    Player,
    /// Reminders and recovery, which leave a third of the allowance for players.
    Background,
}

pub struct Pacing {
    per_second: usize,
    state: Mutex<State>,
    /// Each player's request holds a copy while it is in line.
    players: Arc<tokio::sync::Mutex<()>>,
    background: Arc<tokio::sync::Mutex<()>>,
    /// The buckets that take no more requests for now, and when they will again.
    full_buckets: DashMap<Bucket, Instant>,
}

struct State {
    in_flight: usize,
    /// When each of the last second's requests was answered.
    answered: VecDeque<Instant>,
    held_until: Instant,
    /// This holds back even the routes that the global limit exempts.
    blocked_until: Option<Instant>,
    window_began: Instant,
    refusals: u32,
}

/// A request's place in the allowance. Discord counts it at some moment before it answers, so the place is only free
/// again a second after that.
pub struct Permit<'a>(&'a Pacing);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.in_flight -= 1;
        state.answered.push_back(Instant::now());
    }
}

impl State {
    fn has_room(&self, requests: usize, allowance: usize) -> bool {
        self.held_until <= Instant::now() && self.in_flight + self.answered.len() + requests <= allowance
    }
}

async fn wait_out(until: Option<Instant>) -> Result<(), Failure> {
    match until {
        Some(until) if until > Instant::now() + LONGEST_WAIT => return Err(Failure::Limited),
        Some(until) => sleep_until(until).await,
        None => {}
    }
    Ok(())
}

pub fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

impl Pacing {
    pub fn new(per_second: u32) -> Self {
        let now = Instant::now();
        let state = State {
            in_flight: 0,
            answered: VecDeque::new(),
            held_until: now,
            blocked_until: None,
            window_began: now,
            refusals: 0,
        };
        Self {
            per_second: per_second as usize,
            state: Mutex::new(state),
            players: Default::default(),
            background: Default::default(),
            full_buckets: DashMap::new(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        while state.answered.pop_front_if(|at| at.elapsed() >= SECOND).is_some() {}
        if state.window_began.elapsed() >= REFUSAL_WINDOW {
            state.window_began = Instant::now();
            state.refusals = 0;
        }
        state
    }

    fn try_for_a_turn(&self, allowance: usize) -> Result<Option<Permit<'_>>, Failure> {
        let mut state = self.state();
        if state.refusals >= REFUSALS_ALLOWED || state.held_until > Instant::now() + LONGEST_WAIT {
            return Err(Failure::Limited);
        }
        if !state.has_room(1, allowance) {
            return Ok(None);
        }
        state.in_flight += 1;
        Ok(Some(Permit(self)))
    }

    pub async fn take_permit(&self, urgency: Urgency) -> Result<Permit<'_>, Failure> {
        let (line, allowance) = match urgency {
            Urgency::Player => (&self.players, self.per_second),
            Urgency::Background => (&self.background, self.per_second - self.per_second / 3),
        };
        let _first_in_line = Arc::clone(line).lock_owned().await;
        loop {
            if let Some(turn) = self.try_for_a_turn(allowance)? {
                return Ok(turn);
            }
            sleep(GLANCE).await;
        }
    }

    fn players_in_line(&self) -> usize {
        Arc::strong_count(&self.players) - 1
    }

    /// Whether this many of a player's requests could go at once.
    pub fn has_room_for(&self, requests: usize) -> bool {
        let state = self.state();
        state.refusals < REFUSALS_ALLOWED && state.has_room(self.players_in_line() + requests, self.per_second)
    }

    /// Whether a player's message could go to this thread at once.
    pub fn can_send_to(&self, thread: ChannelId) -> bool {
        let messages = Bucket::of(LightMethod::Post, Route::ChannelMessages { channel_id: thread.0.into() });
        self.full_until(messages).is_none() && self.has_room_for(1)
    }

    fn full_until(&self, bucket: Bucket) -> Option<Instant> {
        self.full_buckets.get(&bucket).map(|until| *until).filter(|until| *until > Instant::now())
    }

    pub async fn wait_for_bucket(&self, bucket: Bucket) -> Result<(), Failure> {
        wait_out(self.full_until(bucket)).await
    }

    pub async fn wait_until_unblocked(&self) -> Result<(), Failure> {
        let until = self.state().blocked_until;
        wait_out(until.filter(|until| *until > Instant::now())).await
    }

    /// Cloudflare has blocked this machine's address.
    pub fn block(&self, wait: Duration) {
        self.hold_all(wait);
        let mut state = self.state();
        state.blocked_until = state.blocked_until.max(Some(Instant::now() + wait));
    }

    /// Takes a bucket's allowance from Discord's reply.
    pub fn note_bucket(&self, bucket: Bucket, headers: &HeaderMap) {
        let number = |name| number_in(headers, name);
        let reset = number("x-ratelimit-reset-after").and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        if number("x-ratelimit-remaining") == Some(0.0)
            && let Some(reset) = reset
        {
            self.hold_bucket(bucket, reset.min(LONGEST_HOLD));
        }
    }

    pub fn hold_bucket(&self, bucket: Bucket, wait: Duration) {
        self.full_buckets.insert(bucket, Instant::now() + wait);
    }

    pub fn buckets_held(&self) -> usize {
        self.full_buckets.len()
    }

    pub fn forget_buckets_with_room(&self) {
        self.full_buckets.retain(|_, until| *until > Instant::now());
    }

    /// Discord has said that the global limit is reached.
    pub fn hold_all(&self, wait: Duration) {
        let mut state = self.state();
        state.held_until = state.held_until.max(Instant::now() + wait);
    }

    pub fn count_if_refused(&self, status: u16) {
        if matches!(status, 401 | 403 | 429) {
            self.state().refusals += 1;
            Counter::RefusedByDiscord.count();
        }
    }
}

//! Delivers one game at a time per thread, and tries again what failed.
//!
//! All that it holds may be lost: at start-up, every game that is ahead of its cursor is in doubt again.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::conversation::Conversation;
use super::failure::Failure;
use super::pacing::Urgency;
use super::thread::GameThread;
use super::{Bot, delivery};
use crate::core::ids::GameId;
use crate::core::metrics::Counter;
use crate::service::Error;
use crate::service::{Delivery, guarded};

/// Long enough for a request that got no answer to have landed, if it ever will.
const SETTLING: Duration = Duration::from_millis(250);

/// A thread that keeps refusing us is not tried for every press: all threads share one allowance of refusals.
const REFUSALS_BEFORE_RESTING: u32 = 5;
const REST: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Courier {
    lanes: DashMap<GameId, Arc<Mutex<Lane>>>,
}

#[derive(Default)]
struct Lane {
    /// A send may have happened that the cursor does not show.
    in_doubt: bool,
    failures: u32,
    /// The last failure that only a person can mend, and when it came.
    refused: Option<(Instant, Failure)>,
    retry_at: Option<Instant>,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error(transparent)]
    Ours(#[from] Error),
}

impl Trouble {
    /// What only a person can mend is tried seldom: each refusal counts toward Discord's ban.
    fn wait(&self, failures: u32) -> Duration {
        let (first, longest) = match self {
            Self::Discord(Failure::Unsure(_) | Failure::Limited | Failure::Expired) | Self::Ours(Error::Storage(_)) => {
                (1, 300)
            }
            _ => (60, 6 * 3600),
        };
        Duration::from_secs((first << failures.min(16)).min(longest))
    }
}

impl Courier {
    /// Has a game looked at after `wait`, whatever an earlier failure said.
    pub fn recheck(&self, game: GameId, wait: Duration) {
        if let Ok(mut lane) = self.lanes.entry(game).or_default().try_lock() {
            (lane.in_doubt, lane.refused, lane.retry_at) = (true, None, Some(Instant::now() + wait));
        }
    }

    pub fn knows(&self, game: GameId) -> bool {
        self.lanes.contains_key(&game)
    }

    pub fn len(&self) -> usize {
        self.lanes.len()
    }

    pub fn is_waiting_to_retry(&self, game: GameId) -> bool {
        self.lanes.get(&game).is_some_and(|lane| lane.try_lock().is_ok_and(|lane| lane.retry_at.is_some()))
    }

    /// The games whose time to try again has come. Each is named once.
    pub fn take_due(&self) -> Vec<GameId> {
        let is_due = |lane: &Mutex<Lane>| {
            lane.try_lock().is_ok_and(|mut lane| lane.retry_at.take_if(|at| *at <= Instant::now()).is_some())
        };
        self.lanes.iter().filter(|lane| is_due(lane.value())).map(|lane| *lane.key()).collect()
    }
}

impl Bot {
    pub async fn deliver(&self, delivery: &Delivery, conversation: Option<&Conversation<'_>>) -> Result<(), Trouble> {
        let shared = Arc::clone(&self.courier.lanes.entry(delivery.game).or_default());
        let mut lane = shared.lock().await;
        if let Some((_, failure)) =
            lane.refused.as_ref().filter(|(at, _)| lane.failures >= REFUSALS_BEFORE_RESTING && at.elapsed() < REST)
        {
            return Err(failure.clone().into());
        }
        let urgency = if conversation.is_some() { Urgency::Player } else { Urgency::Background };
        let mut outcome = self.attempt(&mut lane, delivery, conversation, urgency).await;
        if let Err(Trouble::Discord(Failure::Unsure(_) | Failure::Expired | Failure::Answered | Failure::Limited)) =
            outcome
        {
            tokio::time::sleep(SETTLING).await;
            outcome = self.attempt(&mut lane, delivery, None, urgency).await;
        }
        match &outcome {
            Ok(()) => *lane = Lane::default(),
            Err(trouble) => {
                tracing::warn!(game = delivery.game.0, %trouble, "a thread is behind its game");
                Counter::FailedDeliveries.count();
                lane.retry_at = Some(Instant::now() + trouble.wait(lane.failures));
                if let Trouble::Discord(failure @ (Failure::NoPermission | Failure::Locked)) = trouble {
                    lane.refused = Some((Instant::now(), failure.clone()));
                }
                lane.failures += 1;
            }
        }
        drop(lane);
        // The map's copy and ours are the only two when nobody else is waiting.
        let is_idle = |lane: &Arc<Mutex<Lane>>| {
            Arc::strong_count(lane) == 2 && lane.try_lock().is_ok_and(|lane| lane.retry_at.is_none())
        };
        self.courier.lanes.remove_if(&delivery.game, |_, lane| is_idle(lane));
        outcome
    }

    async fn attempt(
        &self,
        lane: &mut Lane,
        delivery: &Delivery,
        conversation: Option<&Conversation<'_>>,
        urgency: Urgency,
    ) -> Result<(), Trouble> {
        let store = &self.service.store;
        let Some(pending) = guarded(self.service.pending(delivery, false)).await? else { return Ok(()) };
        let (server, saved, was_locked) = (pending.row.server, pending.row.cursor, pending.row.locked);
        let Some(channel) = pending.row.channel else { return Ok(()) };
        let conversation = match conversation.filter(|conversation| conversation.channel == channel) {
            Some(conversation) if !conversation.is_lost().await => Some(conversation),
            _ => None,
        };
        // A press on a public message below the saved card shows that the cursor missed something.
        let pressed = conversation.and_then(|conversation| conversation.pressed).filter(|pressed| !pressed.private);
        let in_doubt =
            std::mem::replace(&mut lane.in_doubt, true) || pressed.is_some_and(|pressed| Some(pressed.id) > saved.card);
        let thread = GameThread { bot: self, channel, conversation, urgency };
        match delivery::deliver(&thread, pending, &delivery.card, in_doubt).await {
            Ok(cursor) if cursor == saved => Ok(()),
            Ok(cursor) => {
                store.save_cursor(delivery.game, cursor).await?;
                // A new message shows that the thread is open, even if the event that said so was lost.
                if was_locked && cursor.card != saved.card {
                    store.set_locked(delivery.game, false).await?;
                }
                Ok(())
            }
            Err(Failure::ChannelGone) => {
                store.lose_channel(server, channel).await?;
                Err(Failure::ChannelGone.into())
            }
            Err(failure) => Err(failure.into()),
        }
    }
}

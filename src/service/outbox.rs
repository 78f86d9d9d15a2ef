//! Brings threads up to their games, one delivery at a time for each, and tries again what failed.
//!
//! The journal past a game's cursor is what is owed. All that is held here may be lost: at start-up, every game that
//! is ahead of its cursor is in doubt again.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::loading::{kind_of, read_entry, read_table};
use super::{Attempt, CardWish, Delivery, Error, Result, Service, Transport, Undelivered, Update, guarded};
use crate::core::ids::{GameId, MessageId};
use crate::core::metrics::Counter;
use crate::engine::game::Game;
use crate::engine::view::live_card::OpenMenu;
use crate::engine::view::thread::{self, Owed, Seen};
use crate::games::by_kind;
use crate::store::{Cursor, GameRow, JournalRow};

/// Long enough for a request that got no answer to have landed, if it ever will.
const SETTLING: Duration = Duration::from_millis(250);

/// A thread that keeps denying us is not tried for every press: all threads share one allowance of denials.
const DENIALS_BEFORE_RESTING: u32 = 5;
const REST: Duration = Duration::from_secs(30);

/// The games that are being delivered, or are waiting for another try.
#[derive(Default)]
pub(super) struct Outbox {
    games: DashMap<GameId, Arc<Mutex<Progress>>>,
}

#[derive(Default)]
struct Progress {
    /// A send may have happened that the cursor does not show.
    in_doubt: bool,
    failures: u32,
    /// The last failure that only a person can mend, and when it came.
    denied: Option<(Instant, Undelivered)>,
    retry_at: Option<Instant>,
}

impl Progress {
    fn resting_from(&self) -> Option<Undelivered> {
        let (at, denial) = self.denied.as_ref()?;
        (self.failures >= DENIALS_BEFORE_RESTING && at.elapsed() < REST).then(|| denial.clone())
    }

    /// What only a person can mend is tried seldom: each denial counts toward Discord's ban.
    fn note_failure(&mut self, cause: &Undelivered) {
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

impl Outbox {
    /// Has a game looked at after `wait`, whatever an earlier failure said.
    pub fn recheck(&self, game: GameId, wait: Duration) {
        if let Ok(mut progress) = self.games.entry(game).or_default().try_lock() {
            progress.in_doubt = true;
            progress.denied = None;
            progress.retry_at = Some(Instant::now() + wait);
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
    fn forget_if_idle(&self, game: GameId) {
        self.games.remove_if(&game, |_, progress| {
            // The map's copy and the caller's are the only two when nobody else is waiting.
            Arc::strong_count(progress) == 2 && progress.try_lock().is_ok_and(|progress| progress.retry_at.is_none())
        });
    }
}

fn owed<G: Game, T: Transport>(row: &GameRow, journal: &[JournalRow], wish: &CardWish) -> Result<Owed> {
    let table = read_table::<G>(row)?;
    let entries = journal.iter().map(read_entry).collect::<Result<Vec<_>>>()?;
    let menu = match wish {
        CardWish::Menu(prompt, Some(menu)) => Some(OpenMenu { prompt: *prompt, menu: menu.open::<G::Menu>()? }),
        _ => None,
    };
    let seen = Seen { shown: row.cursor.shown, delivered: row.cursor.delivered };
    Ok(thread::owed(&table, &entries, seen, menu.as_ref(), T::fits_on_card))
}

impl Service {
    /// How many threads are being brought up to date, or are waiting for another try.
    pub fn threads_behind(&self) -> usize {
        self.outbox.games.len()
    }

    /// For start-up, before any press can come, so that none is delivered as if its thread were up to date.
    pub async fn doubt_undelivered(&self) -> Result {
        for game in self.store.undelivered().await? {
            self.outbox.recheck(game, Duration::ZERO);
        }
        Ok(())
    }

    /// A failure is logged, and put down for another try.
    pub async fn deliver(
        &self,
        delivery: &Delivery,
        transport: &mut impl Transport,
    ) -> std::result::Result<(), Undelivered> {
        let shared = Arc::clone(&self.outbox.games.entry(delivery.game).or_default());
        let mut progress = shared.lock().await;
        if let Some(denial) = progress.resting_from() {
            return Err(denial);
        }
        let attempt = if progress.in_doubt { Attempt::AfterFailure } else { Attempt::First };
        progress.in_doubt = true;
        let mut outcome = self.attempt(delivery, transport, attempt).await;
        if let Err(Undelivered::Transient(_)) = outcome {
            tokio::time::sleep(SETTLING).await;
            outcome = self.attempt(delivery, transport, Attempt::ImmediateRetry).await;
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
        self.outbox.forget_if_idle(delivery.game);
        outcome
    }

    async fn attempt<T: Transport>(
        &self,
        delivery: &Delivery,
        transport: &mut T,
        attempt: Attempt,
    ) -> std::result::Result<(), Undelivered> {
        let Some(update) = guarded(self.update::<T>(delivery, attempt)).await? else { return Ok(()) };
        match transport.show(&update).await {
            Ok(card) => Ok(self.advance_cursor(&update, card).await?),
            Err(Undelivered::ThreadGone) => {
                self.channel_deleted(update.row.server, update.channel).await?;
                Err(Undelivered::ThreadGone)
            }
            Err(cause) => Err(cause),
        }
    }

    /// None if the game or its thread is gone.
    async fn update<T: Transport>(&self, delivery: &Delivery, attempt: Attempt) -> Result<Option<Update>> {
        let Some((row, journal)) = self.store.unshown(delivery.game).await? else { return Ok(None) };
        let Some(channel) = row.channel else { return Ok(None) };
        let mut owed = by_kind!(kind_of(&row)?, G => owed::<G, T>(&row, &journal, &delivery.card)?);
        if let Some(picture) = owed.picture.take() {
            // The last post matters more than its picture.
            owed.card.file = self.draw(picture).await.ok();
        }
        Ok(Some(Update { row, channel, owed, wish: delivery.card.clone(), attempt }))
    }

    async fn advance_cursor(&self, update: &Update, card: Option<MessageId>) -> Result {
        let row = &update.row;
        let cursor = Cursor { shown: update.owed.shown, delivered: row.version, card };
        if cursor != row.cursor {
            self.store.save_cursor(row.id, cursor).await?;
        }
        // A new message shows that the thread is open, even if the event that said so was lost.
        if row.locked && card != row.cursor.card {
            self.store.set_locked(row.id, false).await?;
        }
        Ok(())
    }
}

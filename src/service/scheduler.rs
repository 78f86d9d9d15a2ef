//! What the bot does unasked. Every deadline is read from the database, so none is lost in a restart.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::opening::ABANDONED_AFTER;
use super::{Delivery, Error, Result, Service, Transport, guarded};
use crate::core::durations::DAY;
use crate::core::ids::{GameId, Realm};

const SECOND: Duration = Duration::from_secs(1);
/// An injected clock jumps, and a test should not have to wait for the bot to notice.
const TEST_TICK: Duration = Duration::from_millis(20);
/// Unsent words, uploads, retired sheets and an upgrade's copy. Someone who looks in once a day may be called away.
const KEPT_FOR: i64 = 7 * DAY;
const LOOK_FOR_STRAYS_EVERY: Duration = Duration::from_secs(10);

/// Reminders are committed no faster than they go out, so that none waits its way into quiet hours.
const REMINDERS_IN_FLIGHT: usize = 32;

struct Scheduler<'a, T> {
    service: &'a Arc<Service>,
    realm: Realm,
    transport: T,
    in_flight: Arc<Semaphore>,
}

impl Service {
    /// Runs for ever. No server is taken to have removed the bot until `knows_its_servers`.
    pub async fn run_scheduler<T>(self: &Arc<Self>, transport: T, knows_its_servers: impl Fn() -> bool)
    where
        T: Transport + Clone + 'static,
    {
        let tick = self.tick();
        let scheduler = Scheduler::new(self, Realm::Servers, transport);
        let erase_removed_servers =
            async || if knows_its_servers() { self.erase_removed_servers().await } else { Ok(()) };
        let shed_undo = async || Ok(self.store.shed_undo(self.world.now() - ABANDONED_AFTER).await?);
        let forget_presses = async || {
            self.presses.forget_old();
            Ok(())
        };
        tokio::join!(
            scheduler.run(),
            every(tick * 10, erase_removed_servers),
            every(tick * 10, shed_undo),
            every(SECOND, forget_presses),
        );
    }

    /// Runs for ever, and touches nothing of a server's, so a bot may be running on the same database.
    pub async fn run_local_scheduler(self: &Arc<Self>, transport: impl Transport + Clone + 'static) {
        Scheduler::new(self, Realm::Local, transport).run().await;
    }

    pub(super) async fn expire_what_waits(&self) -> Result {
        let now = self.world.now();
        self.store.delete_upgrade_copies(now - KEPT_FOR);
        self.store.end_absences_due(now).await?;
        Ok(self.store.expire_what_waits(now - KEPT_FOR).await?)
    }

    fn tick(&self) -> Duration {
        if self.world.clock.is_some() { TEST_TICK } else { SECOND }
    }
}

async fn every(period: Duration, job: impl AsyncFn() -> Result) {
    loop {
        if let Err(error) = job().await {
            tracing::error!(%error, "a background job failed");
            tokio::time::sleep(SECOND).await;
        }
        tokio::time::sleep(period).await;
    }
}

impl<'a, T: Transport + Clone + 'static> Scheduler<'a, T> {
    fn new(service: &'a Arc<Service>, realm: Realm, transport: T) -> Self {
        Self { service, realm, transport, in_flight: Arc::new(Semaphore::new(REMINDERS_IN_FLIGHT)) }
    }

    async fn run(&self) {
        let tick = self.service.tick();
        tokio::join!(
            every(tick, async || self.retry_deliveries()),
            every(tick, async || self.meet_deadlines().await),
            every(tick * 10, async || self.service.expire_what_waits().await),
            every(tick * 10, async || self.service.finish_erasures(self.realm).await),
            every(LOOK_FOR_STRAYS_EVERY, async || self.find_strays().await),
        );
    }

    /// `held` is dropped when the delivery is over.
    fn deliver_later(&self, game: GameId, held: impl Send + 'static) {
        let service = Arc::clone(self.service);
        let mut transport = self.transport.clone();
        tokio::spawn(async move {
            // The outbox deals with a failure.
            let _ = service.deliver(&Delivery::of(game), &mut transport).await;
            drop(held);
        });
    }

    fn retry_deliveries(&self) -> Result {
        for game in self.service.outbox.take_due() {
            self.deliver_later(game, ());
        }
        Ok(())
    }

    async fn meet_deadlines(&self) -> Result {
        let service = self.service;
        loop {
            let due = match self.realm {
                Realm::Servers => service.store.due(service.world.now()).await?,
                Realm::Local => service.store.local_games_due(service.world.now()).await?,
            };
            if due.is_empty() {
                return Ok(());
            }
            // Before any card is drawn that would still show them.
            service.store.end_absences_due(service.world.now()).await?;
            for game in due {
                let permit = Arc::clone(&self.in_flight).acquire_owned().await;
                match guarded(service.meet_deadline(game)).await {
                    Ok(()) => self.deliver_later(game, permit),
                    Err(Error::Fault(fault)) => {
                        tracing::error!(game = game.0, fault, "a game's clocks are stopped");
                        service.store.stop_clock(game).await?;
                    }
                    Err(error) => return Err(error),
                }
            }
        }
    }

    /// Finds commits whose task died before it reached the outbox.
    async fn find_strays(&self) -> Result {
        let Service { store, outbox, .. } = &**self.service;
        for game in store.undelivered(self.realm).await? {
            if !outbox.holds(game) {
                outbox.recheck(game, LOOK_FOR_STRAYS_EVERY);
            }
        }
        Ok(())
    }
}

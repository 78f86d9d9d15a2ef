//! What the bot does unasked. Every deadline is read from the database, so none is lost in a restart.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::places::Places;
use crate::core::durations::Time;
use crate::core::ids::{GameId, Realm};
use crate::service::Transport;
use crate::service::commits::Commits;
use crate::service::delivery::Outbox;
use crate::service::delivery::notices::{Crier, Notices};
use crate::service::host::world::World;
use crate::service::privacy::PersonalData;
use crate::service::request::error::{Error, Result, guarded};
use crate::service::request::press_counts::PressCounts;
use crate::service::request::reply::Delivery;
use crate::service::saved::games::ABANDONED_AFTER;
use crate::service::saved::settings::SavedSettings;
use crate::store::Store;

const SECOND: Duration = Duration::from_secs(1);
/// An injected clock jumps, and a test should not have to wait for the bot to notice.
const TEST_TICK: Duration = Duration::from_millis(20);
const LOOK_FOR_STRAYS_EVERY: Duration = Duration::from_secs(10);

/// Reminders are committed no faster than they go out, so that none waits its way into quiet hours.
const REMINDERS_IN_FLIGHT: usize = 32;

/// The scheduler at work for one realm.
struct Run<'a, T> {
    scheduler: &'a Arc<Scheduler>,
    realm: Realm,
    transport: T,
    in_flight: Arc<Semaphore>,
}

/// Does whatever falls due.
pub struct Scheduler {
    pub(in crate::service) store: Arc<Store>,
    pub(in crate::service) world: Arc<World>,
    pub(in crate::service) press_counts: Arc<PressCounts>,
    pub(in crate::service) saved_settings: Arc<SavedSettings>,
    pub(in crate::service) commits: Arc<Commits>,
    pub(in crate::service) outbox: Arc<Outbox>,
    pub(in crate::service) notices: Arc<Notices>,
    pub(in crate::service) personal_data: Arc<PersonalData>,
    pub(in crate::service) places: Arc<Places>,
    /// A deadline before this moment passed while the bot was down.
    pub(in crate::service) started_at: Time,
}

impl Scheduler {
    /// Runs for ever. No server is taken to have removed the bot until `knows_its_servers`.
    pub async fn run<T>(self: &Arc<Self>, transport: T, knows_its_servers: impl Fn() -> bool)
    where
        T: Transport + Crier + Clone + 'static,
    {
        let tick = self.tick();
        let run = Run::new(self, Realm::Servers, transport);
        let erase_removed_servers =
            async || if knows_its_servers() { self.places.erase_removed_servers().await } else { Ok(()) };
        let shed_undo = async || Ok(self.store.shed_undo(self.world.now() - ABANDONED_AFTER).await?);
        let forget_presses = async || {
            self.press_counts.forget_old();
            Ok(())
        };
        tokio::join!(
            run.run(),
            every(tick * 10, erase_removed_servers),
            every(tick * 10, shed_undo),
            every(tick * 10, async || self.notices.catch_up(&run.transport).await),
            every(SECOND, forget_presses),
        );
    }

    /// Runs for ever, and touches nothing of a server's, so a bot may be running on the same database.
    pub async fn run_locally(self: &Arc<Self>, transport: impl Transport + Clone + 'static) {
        Run::new(self, Realm::Local, transport).run().await;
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

impl<'a, T: Transport + Clone + 'static> Run<'a, T> {
    fn new(scheduler: &'a Arc<Scheduler>, realm: Realm, transport: T) -> Self {
        Self { scheduler, realm, transport, in_flight: Arc::new(Semaphore::new(REMINDERS_IN_FLIGHT)) }
    }

    async fn run(&self) {
        let tick = self.scheduler.tick();
        tokio::join!(
            every(tick, async || self.retry_deliveries()),
            every(tick, async || self.meet_deadlines().await),
            every(tick * 10, async || self.scheduler.expire_what_waits().await),
            every(tick * 10, async || self.scheduler.personal_data.finish_erasures(self.realm).await),
            every(LOOK_FOR_STRAYS_EVERY, async || self.find_strays().await),
        );
    }

    /// `held` is dropped when the delivery is over.
    fn deliver_later(&self, game: GameId, held: impl Send + 'static) {
        let outbox = Arc::clone(&self.scheduler.outbox);
        let mut transport = self.transport.clone();
        tokio::spawn(async move {
            // The outbox deals with a failure.
            let _ = outbox.deliver(&Delivery::of(game), &mut transport).await;
            drop(held);
        });
    }

    fn retry_deliveries(&self) -> Result {
        for game in self.scheduler.outbox.backlog.take_due() {
            self.deliver_later(game, ());
        }
        Ok(())
    }

    async fn meet_deadlines(&self) -> Result {
        let scheduler = self.scheduler;
        loop {
            let due = match self.realm {
                Realm::Servers => scheduler.store.due(scheduler.world.now()).await?,
                Realm::Local => scheduler.store.local_games_due(scheduler.world.now()).await?,
            };
            if due.is_empty() {
                return Ok(());
            }
            // Before any card is drawn that would still show them.
            scheduler.store.end_absences_due(scheduler.world.now()).await?;
            for game in due {
                let permit = Arc::clone(&self.in_flight).acquire_owned().await;
                match guarded(scheduler.meet_deadline(game)).await {
                    Ok(()) => self.deliver_later(game, permit),
                    Err(Error::Fault(fault)) => {
                        tracing::error!(game = game.0, fault, "a game's clocks are stopped");
                        scheduler.store.stop_clock(game).await?;
                    }
                    Err(error) => return Err(error),
                }
            }
        }
    }

    /// Finds commits whose task died before it reached the outbox.
    async fn find_strays(&self) -> Result {
        let Scheduler { store, outbox, .. } = &**self.scheduler;
        for game in store.undelivered(self.realm).await? {
            if !outbox.backlog.holds(game) {
                outbox.backlog.recheck(game, LOOK_FOR_STRAYS_EVERY);
            }
        }
        Ok(())
    }
}

//! The use cases: a command or a press comes in, the table decides, the store saves, and a reply goes out.
//!
//! Every front end comes here, so none of them decides anything, and only this folder uses the store.

mod caller;
mod commit;
mod error;
mod games;
mod gm;
mod keepsakes;
mod loading;
mod opening;
mod outbox;
mod presses;
mod privacy;
mod reminders;
mod reply;
mod requests;
mod settings;
mod sheet_files;
mod sheet_requests;
mod sheets;
mod slow_jobs;
mod speaking;
mod undo;
mod world;

pub use caller::Caller;
pub use error::{Error, Result, explain, guarded};
pub use gm::{GmAction, GmOptions};
pub use opening::NewGame;
pub use outbox::{CardWish, Delivery, Pending};
pub use reply::{Answer, Reply};
pub use settings::{ChannelChange, DefaultsChange, PersonalChanges, ServerChanges};
pub use world::{Limits, World};

use self::requests::PressCounts;
use self::slow_jobs::SlowJobs;
use crate::core::durations::Time;
use crate::store::Store;

pub struct Service {
    pub store: Store,
    world: World,
    limits: Limits,
    /// A deadline before this moment passed while the bot was down.
    started_at: Time,
    presses: PressCounts,
    slow_jobs: SlowJobs,
}

impl Service {
    pub fn new(store: Store, world: World, limits: Limits) -> Self {
        Self {
            started_at: world.now(),
            store,
            world,
            limits,
            presses: PressCounts::default(),
            slow_jobs: SlowJobs::new(),
        }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub fn world(&self) -> &World {
        &self.world
    }
}

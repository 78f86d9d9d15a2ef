//! The use cases: a command or a press comes in, the table decides, the store saves, and a reply goes out.
//!
//! Every front end comes here, so none of them decides anything, and only this folder uses the store.

mod caller;
mod careers;
mod commit;
mod copies;
pub mod database;
mod ending;
mod error;
mod export;
mod game_list;
mod games;
mod gm;
mod hall;
mod home;
mod joining;
mod keepsakes;
mod likenesses;
mod limits;
mod loading;
mod local;
mod my_turn;
mod naming;
mod narrating;
mod opening;
mod outbox;
mod places;
mod planning;
mod portraits;
mod presses;
mod privacy;
mod recaps;
mod reminders;
mod reply;
mod requests;
mod retiring;
mod scheduler;
mod setting_changes;
mod settings;
mod sheet_files;
mod sheet_requests;
mod sheets;
mod shutdown;
mod slow_jobs;
pub mod tools;
mod transport;
mod typed_messages;
mod undo;
mod unsent;
mod updates;
mod world;
pub mod writing;

pub use caller::Caller;
pub use error::{Error, Result, explain, guarded, reference};
pub use gm::{GmAction, GmOptions};
pub use keepsakes::Keepsake;
pub use limits::Limits;
pub use local::{FIRST_PLAYER, HOME_CHANNEL, LocalPlayer, Redrawn, WholeThread, local_player, numbered_player};
pub use opening::NewGame;
pub use portraits::ListedPortrait;
pub use reply::{Reply, Response};
pub use setting_changes::{ChannelChange, DefaultsChange, PersonalChanges, ServerChanges};
pub use shutdown::asked_to_stop;
pub use transport::{CardChange, CardWish, Delivery, SentPage, Transport, Undelivered, Update};
pub use typed_messages::TypedMessage;
pub use world::World;

use std::path::Path;

use tokio::sync::Mutex;

use self::outbox::Outbox;
use self::requests::PressCounts;
use self::slow_jobs::SlowJobs;
use crate::core::durations::Time;
use crate::store::Store;

pub struct Service {
    store: Store,
    world: World,
    limits: Limits,
    /// A deadline before this moment passed while the bot was down.
    started_at: Time,
    presses: PressCounts,
    slow_jobs: SlowJobs,
    seals: likenesses::Seals,
    outbox: Outbox,
    /// Held for the whole of an erasure.
    erasing: Mutex<()>,
}

impl Service {
    /// Makes or migrates the database as needed.
    pub async fn open_database(path: &Path, world: World, limits: Limits) -> Result<Self> {
        let service = Self {
            started_at: world.now(),
            store: Store::open(path, world.now()).await?,
            erasing: Mutex::default(),
            world,
            limits,
            presses: PressCounts::default(),
            slow_jobs: SlowJobs::new(),
            seals: Default::default(),
            outbox: Outbox::default(),
        };
        // The terminal runs no scheduler.
        service.expire_what_waits().await?;
        Ok(service)
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

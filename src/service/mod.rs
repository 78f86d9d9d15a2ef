//! Who may do what. Every change to a game is one commit, made by `Service::change`.

mod commit;
mod error;
mod opening;
mod privacy;
mod reminders;
pub mod settings;
pub mod sheets;
mod world;

pub use error::{Error, Result};
pub use opening::Opening;
pub use world::{Limits, Time, World};

use crate::store::Store;

pub struct Service {
    pub store: Store,
    pub world: World,
    pub limits: Limits,
    /// A deadline before this moment passed while the bot was down.
    started_at: Time,
}

impl Service {
    pub fn new(store: Store, world: World, limits: Limits) -> Self {
        Self { started_at: world.now(), store, world, limits }
    }
}

//! Who may do what. Every change to a game is one commit, made by `Service::change`.

mod commit;
pub mod content;
pub mod draft;
pub mod durations;
mod error;
pub mod game;
mod gm;
mod ids;
pub mod journal;
pub mod lobby;
mod opening;
mod privacy;
pub mod record;
mod reminders;
pub mod say;
pub mod seats;
pub mod settings;
pub mod sheet_file;
pub mod sheets;
pub mod shinobido;
pub mod simulation;
pub mod table;
pub mod tower;
pub mod undo;
pub mod verify;
pub mod waiting;
mod world;

pub use error::{Error, Result};
pub use ids::{Caller, ChannelId, GameId, MessageId, ServerId, SheetId, UserId};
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

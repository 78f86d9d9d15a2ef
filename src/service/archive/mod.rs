//! Looking at games: a person's lists, the hall, chronicles and records.

pub mod files;
pub mod game_list;
pub mod hall;
pub mod status;

use std::sync::Arc;

use super::host::slow_jobs::SlowJobs;
use super::host::world::World;
use super::pictures::Pictures;
use super::saved::games::SavedGames;
use crate::store::Store;

/// Answers questions about games, and changes none.
pub struct Archive {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) slow_jobs: Arc<SlowJobs>,
    pub(super) games: Arc<SavedGames>,
    pub(super) pictures: Arc<Pictures>,
}

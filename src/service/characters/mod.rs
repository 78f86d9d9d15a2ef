//! Players' characters between games: making and changing them, and bringing them to a table.

pub mod careers;
pub mod copies;
pub mod editing;
pub mod importing;
pub mod joining;
pub mod portraits;
pub mod purposes;
pub mod retiring;

use std::sync::Arc;

use super::commits::Commits;
use super::delivery::Outbox;
use super::host::limits::Limits;
use super::host::slow_jobs::SlowJobs;
use super::host::world::World;
use super::lobbies::Lobbies;
use super::pictures::Pictures;
use super::saved::games::SavedGames;
use super::saved::settings::SavedSettings;
use super::saved::sheets::SavedSheets;
use super::story::Narration;
use crate::store::Store;

/// Everything that starts from one of a player's sheets.
pub struct Characters {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) limits: Arc<Limits>,
    pub(super) slow_jobs: Arc<SlowJobs>,
    pub(super) games: Arc<SavedGames>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) sheets: Arc<SavedSheets>,
    pub(super) commits: Arc<Commits>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) narration: Arc<Narration>,
    pub(super) lobbies: Arc<Lobbies>,
}

//! Narration, on its way from a person to a commit.
//!
//! `writing` takes words that are no move's, `before_a_move` those that wait for one, and `typed_messages` those that were
//! typed in the thread. `second_thoughts` corrects or withdraws them, and `unsent` keeps whatever reaches no story.
//! `engine/story/` decides what each adds to a game.

pub mod before_a_move;
pub mod recaps;
pub mod second_thoughts;
pub mod typed_messages;
pub mod unsent;
pub mod writing;

use std::sync::Arc;

use super::commits::Commits;
use super::host::limits::Limits;
use super::host::world::World;
use super::saved::games::SavedGames;
use super::saved::sheets::SavedSheets;
use crate::store::Store;

/// Takes people's words, keeps those that reach no story, and reads a story back.
pub struct Narration {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) limits: Arc<Limits>,
    pub(super) games: Arc<SavedGames>,
    pub(super) sheets: Arc<SavedSheets>,
    pub(super) commits: Arc<Commits>,
}

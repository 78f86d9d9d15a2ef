//! What a new table is set from.

use super::Playable;
use crate::engine::flavour::tone::Tone;
use crate::engine::table::outside::FromTheHall;
use crate::engine::table::outside::{GameDefaults, PlayerData};
use crate::engine::table::sheet::SavedSheet;
use crate::ui::form::Answers;

/// Everything that a new table is set from.
pub struct OpenRequest<G: Playable> {
    pub setup: G::Setup,
    pub mode: StartMode,
    /// The host's sheet, if they bring one.
    pub sheet: Option<SavedSheet<G>>,
    /// For the thread's name only. The table must not keep it.
    pub host_name: String,
    pub defaults: GameDefaults,
    /// What the server keeps for the host.
    pub player_data: PlayerData<G>,
    /// What the host typed with the command. A game that is given words takes its title from them.
    pub answers: Answers,
    pub tone: Tone,
    /// False where nobody else could ever join.
    pub may_have_company: bool,
    pub hall: FromTheHall,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StartMode {
    Alone,
    Lobby,
}

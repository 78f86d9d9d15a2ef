//! What a new table is set from.

use super::Playable;
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::Entry;
use crate::engine::table::Table;
use crate::engine::table::outside::{FromTheHall, GameDefaults, PlayerData};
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
    /// The games that this one follows, the earliest first.
    pub series: Vec<Instalment<G>>,
    /// The sheets of those who played in the last of them, as they are stored now.
    pub sheets_of_the_last: Vec<SavedSheet<G>>,
}

#[cfg(any(test, feature = "simulation"))]
impl<G: Playable> OpenRequest<G> {
    /// With nothing from any server.
    pub fn bare(setup: G::Setup, mode: StartMode) -> Self {
        Self {
            setup,
            mode,
            sheet: None,
            host_name: String::new(),
            defaults: GameDefaults::default(),
            player_data: PlayerData::default(),
            answers: Answers::default(),
            tone: Tone::default(),
            may_have_company: true,
            hall: FromTheHall::default(),
            series: Vec::new(),
            sheets_of_the_last: Vec::new(),
        }
    }
}

/// One of a series of games that follow each other in one thread.
pub struct Instalment<G: Playable> {
    pub table: Table<G>,
    /// Those that hold private prose or a name, or that disclose something.
    pub entries: Vec<Entry<G>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StartMode {
    Alone,
    Lobby,
}

//! The Tower at a table: scenes, the two paces, fatalities and the throne, on top of its rules.

pub mod content;
pub mod erasure;
pub mod free_action;
pub mod guards;
pub mod lineups;
pub mod meetings;
pub mod memory;
pub mod moves;
pub mod opening;
pub mod orders;
pub mod planning;
pub mod preparing;
pub mod saga;
pub mod scenes;
mod state;
pub mod story;

pub use free_action::{Bond, FreeAction};
pub use lineups::{DiceOrder, Pace};
pub use moves::Move;
pub use opening::{Defaults, Setup};
pub use orders::{AtFall, Marking, Order};
pub use state::{Fatality, Foe, TableState, TurnState};
pub use story::PlayEvent;

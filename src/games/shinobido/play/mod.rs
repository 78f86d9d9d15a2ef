//! Shinobido at a table: sides, foes, latecomers, Bravos, the GM's tools, lasting wounds and missions.

pub mod arranging;
pub mod check;
pub mod content;
pub mod entering;
mod free_action;
pub mod gm;
pub mod judging;
pub mod memory;
pub mod mission;
pub mod moves;
pub mod orders;
pub mod planning;
mod recruits;
pub mod ruling;
pub mod sides;
mod state;
pub mod story;

pub use entering::Setup;
pub use free_action::FreeAction;
pub use moves::Move;
pub use orders::{Order, Surging, Warding};
pub use sides::Side;
pub use state::{Authored, OwnScene, TableState, TurnState};
pub use story::PlayEvent;

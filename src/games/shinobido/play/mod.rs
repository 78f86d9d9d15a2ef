//! Shinobido at a table: sides, foes, latecomers, Bravos, the GM's modifier and lasting wounds.

pub mod check;
pub mod content;
pub mod entering;
mod free_action;
pub mod gm;
pub mod moves;
pub mod orders;
pub mod planning;
pub mod story;

pub use entering::{Setup, Side};
pub use free_action::FreeAction;
pub use moves::TurnState;
pub use orders::{Order, Surging, Warding};
pub use story::PlayEvent;

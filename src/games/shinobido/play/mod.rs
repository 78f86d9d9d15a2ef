//! Shinobido at a table. `game.rs` is the way in, and `mode.rs` has all that differs between a battle and a mission.

pub mod authored;
pub mod battle;
pub mod campaign;
pub mod check;
pub mod events;
pub mod game;
mod lessons;
pub mod mission;
pub mod mode;
pub mod moves;
pub mod sides;
pub mod state;
pub mod tools;

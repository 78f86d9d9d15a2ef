//! The Tower at a table: scenes, lineups, moments and the throne, on top of its rules. `game.rs` is the way in.

mod duels;
pub mod erasure;
pub mod game;
pub mod guards;
pub mod hall;
mod lessons;
pub mod lineups;
pub mod meetings;
pub mod memory;
pub mod moves;
pub mod opening;
pub mod orders;
pub mod pace;
pub mod planning;
pub mod preparing;
pub mod reacting;
pub mod saga;
pub mod scenes;
pub(super) mod state;
pub mod story;
pub mod tools;
pub mod variety;
pub mod ways;

//! The Tower: martial artists climb nine floors to face the Warlord (docs/tower.md).
//!
//! `rules` is the book. `play` adds what a table needs: scenes, whole exchanges and the throne. `view` shows both. Start at
//! `game.rs` in either of the last two.

pub mod content;
pub mod play;
pub mod rules;
pub mod sheet;
mod tags;
pub mod view;

//! Shinobido: ninja missions, and battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `rules` is the book. `play` adds what a table needs: sides, foes, latecomers, the GM's tools and lasting wounds. `view`
//! shows both. Start at `game.rs` in either of the last two. In each, `mission` builds on `battle`.

pub mod content;
pub mod play;
pub mod rehearsal;
pub mod rules;
pub mod sheet;
mod tags;
#[cfg(any(test, feature = "simulation"))]
pub mod trials;
pub mod view;

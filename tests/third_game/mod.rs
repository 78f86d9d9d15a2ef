//! Skipping stones: a third game, which proves the account of adding one in docs/architecture.md.
//!
//! It is compiled into the library's unit tests only. Unlike the two that ship, it asks everyone at once and has
//! two versions of its rules.

mod checks;
mod game;
mod rules;
mod sheet;

pub use rules::Contest;

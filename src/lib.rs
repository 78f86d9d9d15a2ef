//! Pagoda referees two tabletop games for people who play by chat. docs/architecture.md shows how the parts fit.
//!
//! `main` is the library's only interface. The rules and the simulations are reachable for the tests and the benchmarks,
//! and may change in any release.

mod cli;
mod config;
#[cfg(test)]
mod control_ids;
mod core;
mod discord;
mod engine;
mod formats;
#[cfg(test)]
mod fuzz;
mod games;
mod service;
mod store;
mod terminal;
mod ui;
mod view;
#[doc(hidden)]
pub mod visits;
mod web;

pub use cli::main;
#[doc(hidden)]
pub use games::{shinobido::trials, simulation};

#[doc(hidden)]
pub mod rules {
    pub use crate::core::dice;
    pub use crate::engine::rules::{CharacterId, Rules, Seat};
    pub use crate::games::shinobido::rules as shinobido;
    pub use crate::games::tower::rules as tower;
}

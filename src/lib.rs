//! Pagoda referees two tabletop games for people who play by chat. docs/architecture.md shows how the parts fit.
//!
//! `main` is the library's only interface. The rules are reachable for the tests, and under the feature `simulation`
//! so are the benchmarks' simulated players. Both may change in any release.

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
#[cfg(any(test, feature = "simulation"))]
#[doc(hidden)]
pub mod visits;
mod web;

pub use cli::main;
#[cfg(any(test, feature = "simulation"))]
#[doc(hidden)]
pub use games::{shinobido::trials, simulation};

#[doc(hidden)]
pub mod rules {
    pub use crate::core::dice;
    pub use crate::engine::rules::{CharacterId, Rules, Seat};
    pub use crate::games::shinobido::rules as shinobido;
    pub use crate::games::tower::rules as tower;
}

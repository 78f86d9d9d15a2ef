//! Pagoda referees two tabletop games for people who play by chat. docs/architecture.md shows how the parts fit.
//!
//! `main` is the library's only interface. The rules and the simulation are reachable for the tests and the benchmarks,
//! and may change in any release.

mod cli;
mod config;
#[cfg(test)]
mod control_ids;
mod desk;
mod discord;
#[cfg(test)]
mod fuzz;
mod metrics;
#[doc(hidden)]
pub mod rules;
mod service;
mod store;
mod terminal;
mod view;
mod words;

pub use cli::main;
#[doc(hidden)]
pub use service::simulation;

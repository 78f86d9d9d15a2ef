//! Pagoda referees two tabletop games for people who play by chat. docs/architecture.md shows how the parts fit.
//!
//! The library is public only as far as the binary, the tests and the benchmarks need.

mod cli;
mod config;
mod desk;
mod discord;
#[cfg(test)]
mod fuzz;
mod metrics;
pub mod rules;
mod service;
mod store;
mod terminal;
mod view;
mod words;

pub use cli::main;
pub use service::simulation;

//! The bot in Discord. It is thin: it parses, calls the service, and sends cards.

pub mod bot;
mod commands;
mod delivery;
pub mod failure;
mod gateway;
mod interactions;
mod render;
mod rest;
mod taps;

pub use self::gateway::liveness::{FatalCloses, IdleLoops};
pub use self::gateway::registration::check_commands;
pub use self::gateway::run;
pub use self::rest::Api;
pub use self::rest::allowance::Allowance;

//! The bot in Discord. It is thin: it parses, calls the service, and sends cards.

pub mod bot;
mod commands;
mod delivery;
mod gateway;
mod interactions;
mod render;
mod rest;
mod taps;

use std::sync::atomic::{AtomicI64, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dashmap::{DashMap, DashSet};
use serenity::all::{ApplicationId, UserId};

pub use self::gateway::liveness::{FatalCloses, IdleLoops};
pub use self::gateway::registration::check_commands;
pub use self::gateway::run;
use self::render::wire;
pub use self::rest::Api;
pub use self::rest::allowance::Allowance;
use crate::core::ids::{ChannelId, ServerId};
use crate::service::Service;

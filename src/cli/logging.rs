//! Logs, on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{FilterExt, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::LogFormat;
use crate::discord;

pub fn start(format: LogFormat, default: &str) {
    let filter = std::env::var("RUST_LOG").unwrap_or_else(|_| default.to_owned());
    // Whatever the host asks for: at finer levels the libraries log requests, with their tokens and players' text.
    let discreet = filter_fn(|event| {
        let ours = event.target().starts_with("pagoda");
        ours || (*event.level() <= Level::WARN && !event.target().starts_with("serenity::gateway::ws"))
    });
    let logs = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let logs = match format {
        LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => logs.json().boxed(),
    };
    let logs = logs.with_filter(EnvFilter::new(filter).and(discreet));
    tracing_subscriber::registry().with(logs).with(discord::FatalCloses.with_filter(LevelFilter::WARN)).init();
}

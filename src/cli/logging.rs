//! Logs, on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{FilterExt, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::LogFormat;
use crate::discord;

/// `everything` and `ours` are directives for the libraries and for Pagoda.
pub fn start(format: LogFormat, everything: &str, ours: &str) {
    // On top of the default, so that `RUST_LOG=pagoda=debug` does not hide the libraries' warnings.
    let filter = format!("{everything},{}", std::env::var("RUST_LOG").unwrap_or_else(|_| ours.to_owned()));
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
    let fatal_closes = discord::FatalCloses.with_filter(LevelFilter::WARN);
    let idle_loops = discord::IdleLoops.with_filter(filter_fn(discord::IdleLoops::watches));
    tracing_subscriber::registry().with(logs).with(fatal_closes).with(idle_loops).init();
}

//! The command line.

mod doctor;
mod odds;

use std::io::{IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::json;
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{FilterExt, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogFormat};
use crate::desk::Desk;
use crate::rules::script::{Fault, Script};
use crate::service::verify::verify;
use crate::service::{Error, Service};
use crate::store::{self, Lock, Store};
use crate::words::t;
use crate::{discord, terminal};

/// Referees two tabletop games for people who play by chat.
#[derive(Parser)]
#[command(name = "pagoda", version)]
struct Arguments {
    /// Settings to read, in place of config.toml
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default). Needs DISCORD_TOKEN
    Run,
    /// Play in this terminal, with no token
    Play {
        #[arg(value_enum, default_value_t)]
        game: terminal::Mode,
    },
    /// Play a script, and print the position after each step
    Referee { file: PathBuf },
    /// Check a finished game's record: its seed, every die and every move
    Verify { file: PathBuf },
    /// Estimate a fighter's chances on each floor, by simulation
    Odds(odds::Arguments),
    /// Check the config, the database, the token and the registered commands
    Doctor,
    /// Take a consistent copy of the database, even during play
    Backup { file: PathBuf },
}

/// A message for standard error, and the exit status.
struct Stop(String, u8);

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self(message, 1)
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop(message, status)) => {
            eprintln!("pagoda: {message}");
            ExitCode::from(status)
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Stop> {
    let load = || Config::load(arguments.config.as_deref());
    let (command, config) = match arguments.command.unwrap_or(Command::Run) {
        // A bad config is one of the faults that it reports.
        Command::Doctor => return block_on(doctor::run(load())),
        command => (command, load()?),
    };
    match command {
        Command::Doctor => unreachable!("it has run by now"),
        Command::Backup { file } => block_on(async {
            let [path, copy] = [&config.database, &file].map(|path| path.display().to_string());
            store::backup(&config.database, &file)
                .await
                .map_err(|error| format!("cannot copy {path} to {copy}: {error}"))?;
            terminal::Screen::new().say(&t!("backup-done", path = path, copy = copy));
            Ok(())
        }),
        Command::Run => {
            let token = config.token.clone().ok_or_else(|| t!("no-token"))?;
            start_logging(config.log_format, "warn,pagoda=info");
            let _only_bot = Lock::take(&config.database).map_err(|error| no_database(&config.database, &error))?;
            block_on(async { discord::run(open(&config).await?, &config, &token).await })
        }
        Command::Play { game } => {
            start_logging(LogFormat::Text, "error");
            let mut config = config;
            config.limits.presses_per_second = 0;
            block_on(async { terminal::play(open(&config).await?, game).await })
        }
        Command::Referee { file } => referee(&file, &config),
        Command::Verify { file } => {
            let verified = read_script(&file, &config).and_then(|script| verify(&script));
            terminal::Screen::new().say(&verified.map_err(|fault| format!("{}: {fault}", file.display()))?);
            Ok(())
        }
        Command::Odds(arguments) => Ok(arguments.run(&config)?),
    }
}

fn block_on(work: impl Future<Output = Result<(), String>>) -> Result<(), Stop> {
    // More workers cost more in wake-ups than they gain. One is too few: serenity can spin on a closed socket.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .enable_all()
        .build()
        .map_err(|error| format!("cannot start: {error}"))?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(outcome?)
}

fn start_logging(format: LogFormat, default: &str) {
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

fn no_database(path: &Path, error: &Error) -> String {
    let cause = if let Error::Storage(cause) = error { t!("fix-database", cause = cause) } else { error.to_string() };
    t!("no-database", path = path.display().to_string(), cause = cause)
}

async fn open(config: &Config) -> Result<Desk, String> {
    let path = std::path::absolute(&config.database).unwrap_or_else(|_| config.database.clone());
    let new = !path.exists();
    let store = Store::open(&path).await.map_err(|error| no_database(&path, &error))?;
    tracing::info!(path = %path.display(), new, "opened the database");
    Ok(Desk::new(Service::new(store, config.world.clone(), config.limits.clone())))
}

/// Reads no more than `most` bytes and one, however large the file.
fn read_file(file: &Path, most: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(file).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| error.to_string())? > most {
        Err(t!("file-too-large", kib = most >> 10))
    } else {
        Ok(bytes)
    }
}

fn read_script(file: &Path, config: &Config) -> Result<Script, Fault> {
    Script::parse(&read_file(file, config.limits.script_bytes).map_err(|cause| Fault::new("cannot be read", cause))?)
}

fn referee(file: &Path, config: &Config) -> Result<(), Stop> {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let played = read_script(file, config).and_then(|script| {
        script.play(&mut |_, outcome| {
            let line = outcome.unwrap_or_else(|refusal| json!({"refused": refusal.to_string()}));
            // A reader that has closed the pipe has seen all that it wants.
            let _ = writeln!(out, "{line}");
            Ok(())
        })
    });
    let _ = out.flush();
    played.map_err(|fault| Stop(format!("{}: {fault}", file.display()), 2))
}

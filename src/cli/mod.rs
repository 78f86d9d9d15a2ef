//! The command line.

mod odds;

use std::io::{IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::json;
use tracing_subscriber::EnvFilter;

use crate::config::{Config, LogFormat};
use crate::desk::Desk;
use crate::rules::script::{Fault, Script};
use crate::service::Service;
use crate::service::verify::verify;
use crate::store::Store;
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
    let config = Config::load(arguments.config.as_deref())?;
    match arguments.command.unwrap_or(Command::Run) {
        Command::Run => {
            let token = config.token.clone().ok_or_else(|| t!("no-token"))?;
            start_logging(config.log_format, "warn,pagoda=info");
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
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(outcome?)
}

fn start_logging(format: LogFormat, default: &str) {
    let filter = std::env::var("RUST_LOG").unwrap_or_else(|_| default.to_owned());
    // Below these levels the libraries log requests, with their tokens and players' text.
    let filter = EnvFilter::new(format!("{filter},serenity=warn,poise=warn,tungstenite=warn,sqlx=error"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    match format {
        LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().init(),
    }
}

async fn open(config: &Config) -> Result<Desk, String> {
    let path = std::path::absolute(&config.database).unwrap_or_else(|_| config.database.clone());
    let new = !path.exists();
    let store = Store::open(&path)
        .await
        .map_err(|error| t!("no-database", path = path.display().to_string(), cause = error.to_string()))?;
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

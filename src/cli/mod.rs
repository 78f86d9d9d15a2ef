//! The command line.

mod doctor;
mod health;
mod logging;
mod odds;
mod pack;
mod scripts;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::{Config, LogFormat};
use crate::core::refusal::plain;
use crate::discord;
use crate::service::host::database;
use crate::service::{Error, Service};
use crate::terminal;
use crate::web;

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
    /// Play in this terminal or in a browser, with no token
    Play {
        #[arg(value_enum, default_value_t)]
        game: terminal::Mode,
        /// Play in a browser on this machine, at the address that is printed
        #[arg(long, conflicts_with = "game")]
        web: bool,
        /// The browser's port; 0 takes any that is free
        #[arg(long, value_name = "N", requires = "web", default_value_t = web::DEFAULT_PORT)]
        port: u16,
    },
    /// Play a script, and print the position after each step
    Referee { file: PathBuf },
    /// Check a finished game's record: its seed, every die and every move
    Verify { file: PathBuf },
    /// Estimate a fighter's chances on each floor, by simulation
    Odds(odds::Arguments),
    /// Write and check a pack of your own guards, foes and missions
    #[command(subcommand)]
    Pack(pack::Command),
    /// Check the config, the database, the token and the registered commands
    Doctor,
    /// Exit 0 if the bot on this machine is connected to Discord. Needs health_port
    Health,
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
    let config = Config::load(arguments.config.as_deref());
    match arguments.command.unwrap_or(Command::Run) {
        Command::Run => run_bot(&config?),
        Command::Play { web: true, port, .. } => play_in_a_browser(&config?.for_local_play()?, port),
        Command::Play { game, .. } => play(&config?.for_local_play()?, game),
        Command::Referee { file } => scripts::referee(&file, &config?),
        Command::Verify { file } => scripts::verify(&file, &config?),
        Command::Pack(command) => command.run(),
        Command::Odds(arguments) => Ok(arguments.run(&config?)?),
        // A bad config is one of the faults that it reports.
        Command::Doctor => block_on(doctor::run(config)),
        Command::Health => block_on(health::run(&config?)),
        Command::Backup { file } => block_on(backup(&config?.database, &file)),
    }
}

fn run_bot(config: &Config) -> Result<(), Stop> {
    let token = config.token.as_ref().ok_or_else(|| plain!(no_token))?;
    logging::start(config.log_format, "warn", "pagoda=info");
    let _only_bot = database::lock(&config.database).map_err(|error| no_database(&config.database, &error))?;
    block_on(async { discord::run(open(config).await?, config, token).await })
}

fn play(config: &Config, game: terminal::Mode) -> Result<(), Stop> {
    logging::start(LogFormat::Text, "error", "pagoda=error");
    block_on(async { terminal::play(open(config).await?, game).await })
}

fn play_in_a_browser(config: &Config, port: u16) -> Result<(), Stop> {
    logging::start(LogFormat::Text, "error", "pagoda=error");
    block_on(async {
        let listener = web::listen(port).await?;
        web::serve(open(config).await?, listener).await
    })
}

async fn backup(database: &Path, to: &Path) -> Result<(), String> {
    let [path, copy] = [database, to].map(|path| path.display().to_string());
    database::backup(database, to).await.map_err(|error| format!("cannot copy {path} to {copy}: {error}"))?;
    terminal::Screen::new().say(&plain!(backup_done, path = path, copy = copy));
    Ok(())
}

fn block_on(work: impl Future<Output = Result<(), String>>) -> Result<(), Stop> {
    // A second worker costs more in wake-ups than it gains. `work` itself stays on this thread, from which it can stop a
    // shard that spins on the worker.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        // An unoptimised build needs more than tokio's 2 MiB. Pages that are never touched cost nothing.
        .thread_stack_size(8 << 20)
        .enable_all()
        .build()
        .map_err(|error| format!("cannot start: {error}"))?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(outcome?)
}

fn no_database(path: &Path, error: &Error) -> String {
    let cause = if let Error::Storage(cause) = error { plain!(fix_database, cause = cause) } else { error.to_string() };
    plain!(no_database, path = path.display().to_string(), cause = cause)
}

async fn open(config: &Config) -> Result<Service, String> {
    let path = std::path::absolute(&config.database).unwrap_or_else(|_| config.database.clone());
    let new = !path.exists();
    let service = Service::open_database(&path, config.world.clone(), config.limits.clone())
        .await
        .map_err(|error| no_database(&path, &error))?;
    tracing::info!(path = %path.display(), new, "opened the database");
    Ok(service)
}

/// Reads no more than `most` bytes and one, however large the file.
fn read_file(file: &Path, most: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(file).map_err(|error| error.to_string())?;
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > most { Err(plain!(file_too_large, kib = most >> 10)) } else { Ok(bytes) }
}

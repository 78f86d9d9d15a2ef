//! The real binary, run against the stand-in in a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use super::{Discord, Shared};

pub const TOKEN: &str = "stand.in.secret-token";
/// Where the injected clock starts: noon UTC on 2 March 2026.
pub const START: i64 = 1_772_452_800;

pub struct Process {
    pub folder: tempfile::TempDir,
    pub program: PathBuf,
    pub environment: Vec<(&'static str, String)>,
    pub now: i64,
    /// Off unless a test is about them: they arrive when they will, and would change what cards show.
    pub own_emojis: bool,
    shared: Arc<Shared>,
    child: Option<(Child, std::thread::JoinHandle<()>)>,
}

impl Process {
    /// Not yet started.
    pub fn new(discord: &Discord, seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let environment = vec![
            ("DISCORD_TOKEN", TOKEN.to_owned()),
            ("PAGODA_DISCORD_API", discord.url.clone()),
            ("PAGODA_PRESSES_PER_SECOND", "0".into()),
            ("PAGODA_TEST_SEED", seed.to_string()),
            ("PAGODA_TEST_CLOCK", "clock".into()),
            ("RUST_LOG", "warn,pagoda=debug".into()),
        ];
        let (program, shared) = (
            std::env::var_os("PAGODA_BINARY").unwrap_or(env!("CARGO_BIN_EXE_pagoda").into()).into(),
            Arc::clone(discord),
        );
        let mut process = Self { folder, program, environment, now: START, own_emojis: false, shared, child: None };
        process.configure("");
        process.advance(0);
        process
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn configure(&self, settings: &str) {
        std::fs::write(
            self.path("config.toml"),
            format!("requests_per_second = 100000\nown_emojis = {}\n{settings}", self.own_emojis),
        )
        .unwrap();
    }

    /// Moves the injected clock on.
    pub fn advance(&mut self, seconds: i64) {
        self.now += seconds;
        std::fs::write(self.path("clock.new"), self.now.to_string()).unwrap();
        std::fs::rename(self.path("clock.new"), self.path("clock")).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env_remove("PAGODA_DATABASE")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C")
            .envs(self.environment.iter().cloned());
        command
    }

    pub fn spawn(&mut self, mut command: Command) {
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(child.stderr.take().unwrap());
        let shared = Arc::clone(&self.shared);
        let reader = std::thread::spawn(move || {
            for line in log.lines().map_while(Result::ok) {
                let handled = line.split_once("handled interaction=").and_then(|(_, id)| id.parse().ok());
                shared.change(|state| match handled {
                    Some(id) => {
                        state.interactions.get_mut(&id).into_iter().for_each(|interaction| interaction.handled = true)
                    }
                    None => state.log.push(line),
                });
            }
        });
        self.child = Some((child, reader));
    }

    /// Starts this command, and waits until it has registered its commands.
    pub fn start_with(&mut self, command: Command) {
        let before = self.shared.state().registrations;
        self.spawn(command);
        self.shared.wait("the bot to start", |state| (state.registrations > before).then_some(()));
    }

    pub fn start(&mut self) {
        self.start_with(self.command(&["run"]));
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().expect("the bot is not running").0.id()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let (mut child, reader) = self.child.take().expect("the bot is not running");
        let status = child.wait().unwrap();
        reader.join().unwrap();
        self.shared.state().sessions.clear();
        status
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        if let Some((child, _)) = &mut self.child {
            child.kill().unwrap();
            self.wait_for_exit();
        }
    }

    pub fn restart(&mut self) {
        self.kill();
        self.start();
    }

    pub fn log(&self) -> String {
        self.shared.state().log.join("\n")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let mut log = self.shared.state().log.clone();
            // An outage repeats this line until it hides all else.
            log.dedup_by(|next, first| [next, first].iter().all(|line| line.contains("is behind its game")));
            eprintln!("the end of the bot's log:\n{}", log[log.len().saturating_sub(12)..].join("\n"));
        }
    }
}

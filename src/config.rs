//! The host's settings: an optional file, with the environment on top.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::Deserialize;

use crate::core::ids::ServerId;
use crate::core::{misread, text};
use crate::service::{Limits, World};

const DEFAULT_FILE: &str = "config.toml";

/// Kept out of logs and errors.
#[derive(Clone, Deserialize)]
pub struct BotToken(String);

impl BotToken {
    /// Without the quotes, spaces or `Bot` that are easily pasted along with it.
    pub fn expose(&self) -> &str {
        let token = self.0.trim().trim_matches(['"', '\'']);
        token.strip_prefix("Bot ").unwrap_or(token)
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("BotToken(..)")
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub token: Option<BotToken>,
    pub database: PathBuf,
    pub log_format: LogFormat,
    pub requests_per_second: u32,
    pub own_emojis: bool,
    /// serenity reads an id with or without quotes.
    pub commands_in_server: Option<serenity::all::GuildId>,
    pub health_port: Option<u16>,
    pub limits: Limits,
    /// A test server that stands in for Discord.
    #[serde(skip)]
    pub discord_api: Option<String>,
    /// With it, the test server speaks TLS.
    #[serde(skip)]
    pub test_ca: Option<PathBuf>,
    #[serde(skip)]
    pub world: World,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: None,
            database: "pagoda.db".into(),
            log_format: LogFormat::Text,
            requests_per_second: 45,
            own_emojis: true,
            commands_in_server: None,
            health_port: None,
            test_ca: None,
            limits: Limits::default(),
            discord_api: None,
            world: World::default(),
        }
    }
}

fn variable<T: FromStr>(name: &str, expected: &str) -> Result<Option<T>, String> {
    let value = std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    value
        .map(|value| value.trim().parse().map_err(|_| format!("{name} must be {expected}, not \"{value}\"")))
        .transpose()
}

fn read(path: &Path) -> Result<Config, String> {
    let name = path.display();
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read the config file {name}: {error}"))?;
    let text = text::decode(&bytes).map_err(|error| format!("{name}: {error}"))?;
    // The parser's own report quotes the line, which may be the token's.
    let explain = |key: String, error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.split('\n').count();
        let cause = misread::in_our_words(error.message());
        format!("{name}, line {line}: {key}{}. config.example.toml shows every key", cause.trim_end_matches('.'))
    };
    let parsed = toml::Deserializer::parse(&text).map_err(|error| explain(String::new(), error))?;
    serde_path_to_error::deserialize(parsed).map_err(|error| explain(format!("{}: ", error.path()), error.into_inner()))
}

fn test_world() -> Result<World, String> {
    Ok(World { seed: variable("PAGODA_TEST_SEED", "a whole number")?, clock: variable("PAGODA_TEST_CLOCK", "a path")? })
}

impl Config {
    pub fn load(file: Option<&Path>) -> Result<Self, String> {
        let default = Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists());
        let mut config = file.or(default).map(read).transpose()?.unwrap_or_default();
        let token = variable("DISCORD_TOKEN", "text")?.map(BotToken).or(config.token);
        config.token = token.filter(|token| !token.expose().is_empty());
        config.database = variable("PAGODA_DATABASE", "a path")?.unwrap_or(config.database);
        config.health_port = variable("PAGODA_HEALTH_PORT", "a port, such as 9187")?.or(config.health_port);
        if let Some(presses) = variable("PAGODA_PRESSES_PER_SECOND", "a whole number, 0 or more")? {
            config.limits.presses_per_second = presses;
        }
        if let Some(api) = variable::<reqwest::Url>("PAGODA_DISCORD_API", "a URL such as http://127.0.0.1:8080")? {
            config.discord_api = Some(api.as_str().trim_end_matches('/').to_owned());
            // Only beside a test server: no real game may have dice that can be known ahead.
            config.world = test_world()?;
            config.test_ca = variable("PAGODA_TEST_CA", "a path")?;
        }
        config.check()?;
        Ok(config)
    }

    /// One person's machine needs no limit on presses, and known dice cheat nobody there.
    pub fn for_local_play(mut self) -> Result<Self, String> {
        self.limits.presses_per_second = 0;
        self.world = test_world()?;
        Ok(self)
    }

    /// The one server in which to register the commands, if they are not to be global.
    pub fn commands_server(&self) -> Option<ServerId> {
        self.commands_in_server.map(|id| ServerId(id.get()))
    }

    fn check(&self) -> Result<(), String> {
        let limits = &self.limits;
        let bounds = [
            ("requests_per_second", self.requests_per_second as usize, 1_000_000),
            // Discord's forms take no more, and its lists show no more.
            ("limits.narration_length", limits.narration_length, 4000),
            ("limits.sheets_per_player", limits.sheets_per_player, 100),
            ("limits.games_per_player", limits.games_per_player, 1_000_000),
            ("limits.games_per_server", limits.games_per_server, 1_000_000),
            ("limits.import_bytes", limits.import_bytes, 1 << 20),
            ("limits.portrait_bytes", limits.portrait_bytes, 100 << 20),
            ("limits.portrait_pixels", limits.portrait_pixels, 250_000_000),
            ("limits.script_bytes", limits.script_bytes, 1 << 30),
        ];
        match bounds.into_iter().find(|(_, value, most)| !(1..=*most).contains(value)) {
            Some((key, value, most)) => Err(format!("{key} must be from 1 to {most}, not {value}")),
            None if self.database.as_os_str().is_empty() => Err("database must be a file's path, and is empty".into()),
            None => Ok(()),
        }
    }
}

//! `pagoda doctor`: what is wrong, and how to mend it. It changes nothing.

use std::path::Path;

use crate::config::Config;
use crate::core::refusal::plain;
use crate::discord;
use crate::service::Error;
use crate::service::host::database;
use crate::terminal::Screen;

async fn check_database(path: &Path) -> Result<String, String> {
    let name = path.display().to_string();
    if !path.exists() {
        let folder = path.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
        let probe = folder.join(".pagoda-doctor");
        let writable = std::fs::write(&probe, "").and_then(|()| std::fs::remove_file(&probe));
        writable.map_err(|error| super::no_database(path, &Error::Storage(error.to_string())))?;
        return Ok(plain!(doctor_database_new, path = name));
    }
    let migrates = database::examine(path).await.map_err(|error| super::no_database(path, &error))?;
    if database::others_can_read(path) {
        return Err(plain!(doctor_database_open, path = name));
    }
    Ok(plain!(doctor_database, path = name, migrates = migrates))
}

async fn check_token(config: &Config) -> Result<discord::Api, String> {
    let token = config.token.as_ref().ok_or_else(|| plain!(no_token))?;
    let api = discord::Api::new(config, token)?;
    discord::Allowance::ask(&api).await?;
    Ok(api)
}

struct Report {
    screen: Screen,
    faults: usize,
}

impl Report {
    /// Prints a check's verdict, and passes on what a later check needs.
    fn add<T>(&mut self, what: &str, finding: Result<T, String>) -> Option<T> {
        match &finding {
            Ok(_) => self.screen.say(&format!("ok    {what}")),
            Err(cause) => self.fault(what, cause),
        }
        finding.ok()
    }

    fn fault(&mut self, what: &str, cause: &str) {
        self.faults += 1;
        self.screen.say(&format!("FAULT {what}: {cause}"));
    }
}

pub async fn run(config: Result<Config, String>) -> Result<(), String> {
    let mut report = Report { screen: Screen::new(), faults: 0 };
    if let Some(config) = report.add("config", config) {
        match check_database(&config.database).await {
            Ok(state) => report.screen.say(&format!("ok    database: {state}")),
            Err(cause) => report.fault("database", &cause),
        }
        if let Some(api) = report.add("token", check_token(&config).await) {
            report.add("commands", discord::check_commands(&api, config.commands_server()).await);
        }
    }
    if report.faults == 0 { Ok(()) } else { Err(plain!(doctor_faults, count = report.faults)) }
}

//! `pagoda doctor`: what is wrong, and how to mend it. It changes nothing.

use std::path::Path;

use crate::config::Config;
use crate::core::refusal::plain;
use crate::discord;
use crate::service::{Error, database};
use crate::terminal::Screen;

async fn check_database(path: &Path) -> Result<String, String> {
    let name = path.display().to_string();
    if !path.exists() {
        let folder = path.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
        let probe = folder.join(".pagoda-doctor");
        let writable = std::fs::write(&probe, "").and_then(|()| std::fs::remove_file(&probe));
        return writable
            .map(|()| plain!(doctor_database_new, path = &name))
            .map_err(|error| super::no_database(path, &Error::Storage(error.to_string())));
    }
    let migrates = database::examine(path).await.map_err(|error| super::no_database(path, &error))?;
    Ok(plain!(doctor_database, path = name, migrates = migrates))
}

pub async fn run(config: Result<Config, String>) -> Result<(), String> {
    let (screen, mut faults) = (Screen::new(), 0);
    let mut report = |what: &str, finding: Result<String, String>| {
        faults += usize::from(finding.is_err());
        let (verdict, detail) = finding.map_or_else(|cause| ("FAULT", cause), |detail| ("ok", detail));
        screen.say(format!("{verdict:5} {what}: {detail}").trim_end_matches([':', ' ']));
    };
    report("config", config.as_ref().map(|_| String::new()).map_err(Clone::clone));
    if let Ok(config) = config {
        report("database", check_database(&config.database).await);
        let api =
            config.token.as_ref().ok_or_else(|| plain!(no_token)).and_then(|token| discord::Api::new(&config, token));
        let api = match api {
            Ok(api) => discord::Allowance::ask(&api).await.map(|_| api),
            failed => failed,
        };
        report("token", api.as_ref().map(|_| String::new()).map_err(Clone::clone));
        if let Ok(api) = api {
            report("commands", discord::check_commands(&api, config.commands_server()).await.map(|()| String::new()));
        }
    }
    if faults == 0 { Ok(()) } else { Err(plain!(doctor_faults, count = faults)) }
}

//! Telling Discord of the commands, and checking that it has them.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, InstallationContext, InteractionContext, Permissions};
use serenity::http::{LightMethod, Route};

use super::localised;
use crate::core::ids::ServerId;
use crate::core::refusal::plain;
use crate::discord::bot::Bot;
use crate::discord::commands;
use crate::discord::failure::Failure;
use crate::discord::interactions::permissions::PERMISSIONS;
use crate::discord::rest::Api;
use crate::discord::rest::call::Call;
use crate::discord::rest::pacing::Urgency;

/// Global commands are for servers and the bot's own direct messages. A server's own can be for nowhere else.
fn definitions(server: Option<ServerId>) -> Value {
    let mut definitions = json!(poise::builtins::create_application_commands(&commands::all()));
    localised::localise(&mut definitions);
    if server.is_none() {
        for command in definitions.as_array_mut().into_iter().flatten() {
            command["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
            // Otherwise a user could install them, and use them in servers that the bot is not in.
            command["integration_types"] = json!([InstallationContext::Guild]);
        }
    }
    definitions
}

fn call(method: LightMethod, application_id: ApplicationId, server: Option<ServerId>) -> Call<'static> {
    let route = match server {
        Some(server) => Route::GuildCommands { application_id, guild_id: server.0.into() },
        None => Route::Commands { application_id },
    };
    Call::new(method, route, Some(Urgency::Player))
}

impl Bot {
    async fn put_commands(
        &self,
        application: ApplicationId,
        server: Option<ServerId>,
        commands: &Value,
    ) -> Result<(), Failure> {
        let mut wait = Duration::from_millis(200);
        loop {
            match self.api.send(call(LightMethod::Put, application, server).json(commands)).await {
                Err(Failure::Unsure(_) | Failure::Limited) if wait < Duration::from_secs(120) => {
                    tokio::time::sleep(wait).await
                }
                outcome => return outcome,
            }
            wait *= 2;
        }
    }

    /// With one, the bot would seem to run, and hear of no command.
    pub async fn warn_of_an_endpoint(&self) {
        if application(&self.api).await.is_ok_and(|application| has_an_endpoint(&application)) {
            tracing::error!("{}", plain!(endpoint_is_set));
        }
    }

    /// In one server, or everywhere. Copies in both places would both show, so the last place is cleared.
    pub async fn register(&self, application: ApplicationId) -> Result<(), String> {
        let server = self.commands_server;
        let last = self.service.places.commands_server().await.map_err(|error| error.to_string())?;
        if last != server {
            if let Err(failure) = self.put_commands(application, last, &json!([])).await {
                tracing::warn!(%failure, "the commands' old copies were not removed");
            }
            self.service.places.set_commands_server(server).await.map_err(|error| error.to_string())?;
        }
        let permissions: Permissions = PERMISSIONS.iter().map(|(permission, _)| *permission).collect();
        let query =
            format!("client_id={application}&scope=bot+applications.commands&permissions={}", permissions.bits());
        tracing::info!("invite the bot with https://discord.com/oauth2/authorize?{query}");
        loop {
            match (self.put_commands(application, server, &definitions(server)).await, server) {
                (Err(Failure::NoPermission), Some(ServerId(server))) => {
                    tracing::warn!("{}", plain!(not_invited, server = server));
                    self.invited.notified().await;
                }
                (outcome, _) => return outcome.map_err(|failure| format!("cannot register the commands: {failure}")),
            }
        }
    }
}

/// Every command, subcommand and option, by its whole name.
fn paths(prefix: &str, commands: &Value) -> BTreeSet<String> {
    let each = |command: &Value| {
        let path = format!("{prefix} {}", command["name"].as_str().unwrap_or_default()).trim().to_owned();
        paths(&path, &command["options"]).into_iter().chain([path])
    };
    commands.as_array().into_iter().flatten().flat_map(each).collect()
}

async fn application(api: &Api) -> Result<Value, Failure> {
    api.fetch(Call::new(LightMethod::Get, Route::Oauth2ApplicationCurrent, Some(Urgency::Background))).await
}

fn has_an_endpoint(application: &Value) -> bool {
    application["interactions_endpoint_url"].as_str().is_some_and(|address| !address.is_empty())
}

/// For `pagoda doctor`.
pub async fn check_commands(api: &Api, server: Option<ServerId>) -> Result<(), String> {
    let asking = |failure: Failure| plain!(doctor_commands_unknown, cause = failure.to_string());
    let application = application(api).await.map_err(asking)?;
    if has_an_endpoint(&application) {
        return Err(plain!(endpoint_is_set));
    }
    let id = serde_json::from_value(application["id"].clone()).map_err(|_| asking(Failure::BadBody))?;
    let registered = paths("", &api.fetch(call(LightMethod::Get, id, server)).await.map_err(asking)?);
    match paths("", &definitions(server)).symmetric_difference(&registered).next() {
        Some(first) => Err(plain!(doctor_commands_differ, name = first)),
        None => Ok(()),
    }
}

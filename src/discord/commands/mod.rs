//! The slash commands, a module per family. Each only hands its options to the desk.

mod battle;
mod fighter;
mod game;
mod general;
mod settings;
mod shinobi;
mod tower;

use std::collections::HashSet;
use std::sync::Arc;

use poise::FrameworkError;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Bot;
use crate::core::refusal::refusal;
use crate::core::text::fold;
use crate::service::{Error, Result};

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Error>;
type Outcome = Result;

/// Runs `$work` with the desk and the caller, and shows its reply. `$typed` goes back to the player if it fails.
macro_rules! serve {
    ($context:expr, $typed:expr, |$desk:ident, $caller:ident| $work:expr) => {{
        let bot: &$crate::discord::Bot = $context.framework.user_data;
        let (request, $desk) = (bot.command($context.interaction), &bot.desk);
        bot.handle(&request, $typed, request.caller.as_ref().map(|$caller| Box::pin($work))).await;
        Ok(())
    }};
    ($context:expr, |$desk:ident, $caller:ident| $work:expr) => {
        serve!($context, &[], |$desk, $caller| $work)
    };
}
pub(crate) use serve;

pub fn all() -> Vec<poise::Command<Arc<Bot>, Error>> {
    vec![
        fighter::fighter(),
        tower::tower(),
        shinobi::shinobi(),
        battle::battle(),
        game::game(),
        general::turns(),
        general::help(),
        settings::settings(),
        general::privacy(),
    ]
}

/// Those of the names that hold what has been typed so far.
fn suggestions(mut names: Vec<String>, partial: &str) -> CreateAutocompleteResponse {
    let (partial, mut seen) = (fold(partial), HashSet::new());
    names.retain(|name| fold(name).contains(&partial) && seen.insert(name.clone()));
    let choices = names.into_iter().take(25).map(|name| AutocompleteChoice::new(name.clone(), name));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Suggests from the names that `$names` gives for the caller.
macro_rules! suggest {
    ($context:expr, $partial:expr, |$desk:ident, $caller:ident| $names:expr) => {{
        let bot: &$crate::discord::Bot = $context.framework.user_data;
        let names = match (&bot.desk, &bot.command($context.interaction).caller) {
            ($desk, Some($caller)) => $names.await,
            _ => Vec::new(),
        };
        super::suggestions(names, $partial)
    }};
}
pub(crate) use suggest;

/// poise's own handler would show players the raw error.
pub async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let (bot, command, error) = match &error {
        FrameworkError::UnknownInteraction { interaction, framework, .. } => {
            (framework.user_data, *interaction, refusal!(unknown_command).into())
        }
        _ => {
            let Some(poise::Context::Application(context)) = error.ctx() else {
                return tracing::error!("the framework failed");
            };
            let error = match error {
                FrameworkError::CommandPanic { .. } => Error::Fault("a command panicked".into()),
                _ => refusal!(bad_option).into(),
            };
            (context.framework.user_data, context.interaction, error)
        }
    };
    bot.seen.remove(&command.id.get());
    bot.handle(&bot.command(command), &[], Some(async { Err(error) })).await;
}

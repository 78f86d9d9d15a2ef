//! The slash commands, a module per family. Each only hands its options to the service.

mod battle;
mod campaign;
mod fighter;
mod game;
mod general;
mod mission;
mod pack;
mod settings;
mod shinobi;
mod tower;
mod words;

use std::collections::HashSet;
use std::sync::Arc;

use poise::FrameworkError;
use serenity::all::{Attachment, AutocompleteChoice, CreateAutocompleteResponse};

use super::bot::Bot;
use crate::core::language::Language;
use crate::core::refusal::refusal;
use crate::core::text;
use crate::service::{Error, Result};
use crate::ui::control::Purpose;
use crate::view::game::Showable;

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Error>;
type Outcome = Result;

/// Discord shows no more suggestions than this.
const MOST_SUGGESTIONS: usize = 25;
const LONGEST_SUGGESTION: usize = 100;

pub fn all() -> Vec<poise::Command<Arc<Bot>, Error>> {
    vec![
        fighter::fighter(),
        tower::tower(),
        shinobi::shinobi(),
        battle::battle(),
        mission::mission(),
        campaign::campaign(),
        game::game(),
        pack::pack(),
        general::turns(),
        general::help(),
        settings::settings(),
        general::privacy(),
        general::play(),
        words::narrated_move(),
        words::use_as_my_move(),
        words::add_to_the_story(),
    ]
}

/// Runs `$work` with the service and the caller, and shows its reply. `$typed` goes back to the player if it fails.
macro_rules! serve {
    ($context:expr, $typed:expr, |$service:ident, $caller:ident| $work:expr) => {{
        let bot: &$crate::discord::bot::Bot = $context.framework.user_data;
        let request = bot.request_for($context.interaction);
        let $service = &*bot.service;
        bot.handle(&request, $typed, request.caller.as_ref().map(|$caller| futures_util::FutureExt::boxed($work)))
            .await;
        Ok(())
    }};
    ($context:expr, |$service:ident, $caller:ident| $work:expr) => {
        serve!($context, None, |$service, $caller| $work)
    };
}
pub(crate) use serve;

/// Suggests from the names that `$names` gives for the caller. With no caller or no names, it suggests nothing.
macro_rules! suggest {
    ($context:expr, $partial:expr, |$service:ident, $caller:ident| $names:expr) => {{
        let bot: &$crate::discord::bot::Bot = $context.framework.user_data;
        let $service = &*bot.service;
        let request = bot.request_for($context.interaction);
        let names = match &request.caller {
            Some($caller) => request.language.speaking(std::pin::pin!($names)).await.unwrap_or_default(),
            None => Vec::new(),
        };
        super::suggestions(names, $partial)
    }};
}
pub(crate) use suggest;

/// The caller's.
fn language(context: Context<'_>) -> Language {
    context.framework.user_data.request_for(context.interaction).language
}

/// Those of the names that hold what has been typed so far.
fn suggestions(mut names: Vec<String>, partial: &str) -> CreateAutocompleteResponse {
    let partial = text::fold(partial);
    let mut seen = HashSet::new();
    names.retain(|name| text::fold(name).contains(&partial) && seen.insert(name.clone()));
    let choices = names.into_iter().take(MOST_SUGGESTIONS).map(|name| AutocompleteChoice::new(name.clone(), name));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Each shows its label, and sends its id.
fn suggestions_by_id(labelled: impl Iterator<Item = (String, u64)>) -> CreateAutocompleteResponse {
    let choice =
        |(label, id): (String, u64)| AutocompleteChoice::new(text::shorten(&label, LONGEST_SUGGESTION), id.to_string());
    CreateAutocompleteResponse::new().set_choices(labelled.take(MOST_SUGGESTIONS).map(choice).collect())
}

/// A command that does one thing with one of the caller's sheets.
async fn with_sheet<G: Showable>(context: Context<'_>, name: Option<String>, purpose: Purpose) -> Outcome {
    serve!(context, |service, caller| service.characters.with_sheet::<G>(caller, name.as_deref(), &purpose))
}

async fn import_sheet<G: Showable>(context: Context<'_>, file: &Attachment) -> Outcome {
    let bot = context.framework.user_data;
    let download = bot.download(file, bot.service.limits.import_bytes);
    serve!(context, |service, caller| async { service.characters.import::<G>(caller, &download.await?).await })
}

async fn upload_portrait<G: Showable>(context: Context<'_>, file: &Attachment, name: Option<String>) -> Outcome {
    let bot = context.framework.user_data;
    let download = bot.download(file, bot.service.limits.portrait_bytes);
    serve!(context, |service, caller| service.characters.upload_portrait::<G>(caller, name.as_deref(), download))
}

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
    bot.handle(&bot.request_for(command), None, Some(Box::pin(async { Err(error) }))).await;
}

//! The commands that belong to no one game.

use serenity::all::CreateAutocompleteResponse;

use super::{Context, Outcome, serve, suggestions};
use crate::games::help_topics;
use crate::ui::control::Privacy;

async fn topics(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggestions(
        super::language(context).speaks(|| help_topics().map(|topic| (topic.title)().to_string()).collect()),
        partial,
    )
}

/// Start here: games, characters and settings, all by buttons
#[poise::command(slash_command)]
pub async fn play(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.home(caller))
}

/// Learn the games, a screen at a time
#[poise::command(slash_command)]
pub async fn help(
    context: Context<'_>,
    #[description = "Which page"]
    #[autocomplete = "topics"]
    topic: Option<String>,
) -> Outcome {
    serve!(context, |service, caller| service.archive.help(caller, topic.as_deref()))
}

/// The games here that are waiting on you
#[poise::command(slash_command)]
pub async fn turns(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.archive.turns(caller))
}

/// What is stored about you; export it, or erase it
#[poise::command(slash_command)]
pub async fn privacy(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.personal_data.privacy(caller, Privacy::Explain))
}

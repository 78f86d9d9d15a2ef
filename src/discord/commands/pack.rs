//! `/pack`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::{Context, Outcome, serve, suggest};
use crate::engine::pack_file::MOST_BYTES;

async fn titles(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| service.library.titles(caller))
}

/// This server's own guards, foes and missions
#[poise::command(slash_command, subcommands("import", "list", "export", "remove"))]
pub async fn pack(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Check a pack and add it, or update the one of the same title
#[poise::command(slash_command)]
async fn import(context: Context<'_>, #[description = "The file"] file: Attachment) -> Outcome {
    let download = context.framework.user_data.download(&file, MOST_BYTES);
    serve!(context, |service, caller| service.library.import(caller, download))
}

/// See the packs here, get an example, or write a guard
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.library.list(caller, 0))
}

/// Get a pack's file
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Which pack"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Outcome {
    serve!(context, |service, caller| service.library.export(caller, title.as_deref()))
}

/// Keep a pack out of new games; those under way keep it
#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[description = "Which pack"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Outcome {
    serve!(context, |service, caller| service.library.ask_to_remove(caller, title.as_deref()))
}

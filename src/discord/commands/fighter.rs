//! `/fighter`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::{Context, Outcome, serve, suggest};
use crate::games::tower::rules::Climb;
use crate::ui::control::Purpose;

pub(super) async fn fighters(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |desk, caller| desk.sheet_names::<Climb>(caller))
}

/// Your fighters for the Tower
#[poise::command(slash_command, subcommands("create", "show", "edit", "list", "retire", "export", "import"))]
pub async fn fighter(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Make a fighter, ready to play at once
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[description = "Leave every option out to get a form"] name: Option<String>,
    #[description = "How they look"] look: Option<String>,
    #[description = "Why they climb"] drive: Option<String>,
    #[description = "Another fighter, and why: \"Bao: we shared a master\""] ally: Option<String>,
    #[description = "Another fighter, and why: \"Shen: he burned our school\""] rival: Option<String>,
) -> Outcome {
    let options = [name, look, drive, ally, rival];
    let fields = options.iter().any(Option::is_some).then(|| options.map(Option::unwrap_or_default).to_vec());
    let typed = fields.as_deref();
    serve!(context, typed.unwrap_or_default(), |desk, caller| desk.create::<Climb>(caller, typed, &Purpose::Edit))
}

/// Show one of your fighters to the channel
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Climb>(caller, name.as_deref(), &Purpose::Show))
}

/// Change a fighter's points, techniques or story
#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Climb>(caller, name.as_deref(), &Purpose::Edit))
}

/// List your fighters in this server
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.list::<Climb>(caller))
}

/// Delete a fighter; games in progress keep their copy
#[poise::command(slash_command)]
async fn retire(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Climb>(caller, name.as_deref(), &Purpose::Retire))
}

/// Get a fighter as a file that you can edit and import anywhere
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Climb>(caller, name.as_deref(), &Purpose::Export))
}

/// Add a fighter from an exported file
#[poise::command(slash_command)]
async fn import(context: Context<'_>, #[description = "The file"] file: Attachment) -> Outcome {
    serve!(context, |desk, caller| desk.import::<Climb>(caller, context.framework.user_data.download(&file)))
}

//! `/fighter`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::{Context, Outcome, import_sheet, serve, suggest, upload_portrait, with_sheet};
use crate::games::tower::rules::Climb;
use crate::games::tower::sheet::{ALLY, DRIVE, LOOK, NAME, RIVAL};
use crate::ui::control::Purpose;
use crate::ui::form::Answers;

pub(super) async fn fighters(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| service.sheets.sheet_names::<Climb>(caller))
}

/// Your fighters for the Tower
#[poise::command(
    slash_command,
    subcommands("create", "show", "edit", "list", "retire", "export", "import", "portrait")
)]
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
    let options = [(NAME, name), (LOOK, look), (DRIVE, drive), (ALLY, ally), (RIVAL, rival)];
    let typed = Answers::from_options(options);
    serve!(context, typed.as_ref(), |service, caller| service.characters.create::<Climb>(
        caller,
        typed.as_ref(),
        &Purpose::Edit
    ))
}

/// Show one of your fighters to the channel
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Climb>(context, name, Purpose::Show).await
}

/// Change a fighter's points, techniques or story
#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Climb>(context, name, Purpose::Edit).await
}

/// List your fighters in this server
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.characters.list::<Climb>(caller))
}

/// Delete a fighter; games in progress keep their copy
#[poise::command(slash_command)]
async fn retire(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Climb>(context, name, Purpose::Retire).await
}

/// Get a fighter as a file that you can edit and import anywhere
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Climb>(context, name, Purpose::Export).await
}

/// Add a fighter from an exported file
#[poise::command(slash_command)]
async fn import(context: Context<'_>, #[description = "The file"] file: Attachment) -> Outcome {
    import_sheet::<Climb>(context, &file).await
}

/// Give a fighter a face, which is shown beside their words
#[poise::command(slash_command)]
async fn portrait(
    context: Context<'_>,
    #[description = "A PNG, JPEG, WebP or GIF picture"] file: Attachment,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    name: Option<String>,
) -> Outcome {
    upload_portrait::<Climb>(context, &file, name).await
}

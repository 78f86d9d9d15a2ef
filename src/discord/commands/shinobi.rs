//! `/shinobi`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::{Context, Outcome, serve, suggest};
use crate::desk::Check;
use crate::games::shinobido::rules::{Attribute, Battle};
use crate::ui::control::Purpose;

pub(super) async fn own(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |desk, caller| desk.sheet_names::<Battle>(caller))
}

async fn specialties(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |desk, caller| desk.specialties(caller))
}

/// In the order of `Attribute::ALL`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum AttributeChoice {
    Intellect,
    Wits,
    Strength,
    Agility,
    Tenacity,
    Charisma,
}

/// Your shinobi for Shinobido
#[poise::command(
    slash_command,
    subcommands("create", "show", "edit", "list", "retire", "export", "import", "rest", "roll")
)]
pub async fn shinobi(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Make a shinobi, ready to play at once
#[poise::command(slash_command)]
async fn create(context: Context<'_>, #[description = "Leave it out to get a form"] name: Option<String>) -> Outcome {
    let typed = name.as_ref().map(std::slice::from_ref);
    serve!(context, typed.unwrap_or_default(), |desk, caller| desk.create::<Battle>(caller, typed, &Purpose::Edit))
}

/// Show one of your shinobi to the channel
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Battle>(caller, name.as_deref(), &Purpose::Show))
}

/// Change a shinobi's attributes, specialties, weapons or techniques
#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Battle>(caller, name.as_deref(), &Purpose::Edit))
}

/// List your shinobi in this server
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.list::<Battle>(caller))
}

/// Delete a shinobi; battles in progress keep their copy
#[poise::command(slash_command)]
async fn retire(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Battle>(caller, name.as_deref(), &Purpose::Retire))
}

/// Heal a shinobi's lethal wounds, outside a battle, when the story allows
#[poise::command(slash_command)]
async fn rest(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Battle>(caller, name.as_deref(), &Purpose::Rest))
}

/// Make a check: an attribute, plus a green die, minus a red one
#[poise::command(slash_command)]
async fn roll(
    context: Context<'_>,
    #[description = "What it tests"] attribute: AttributeChoice,
    #[description = "One of your specialties, for +1"]
    #[autocomplete = "specialties"]
    specialty: Option<String>,
    #[description = "From -10 (hard) to +10 (easy)"] modifier: Option<String>,
    #[description = "What you try"] description: Option<String>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    let (attribute, description) = (Attribute::ALL[attribute as usize], description.unwrap_or_default());
    let check = Check { name, attribute, specialty, modifier, description };
    serve!(context, std::slice::from_ref(&check.description), |desk, caller| desk.check(caller, &check))
}

/// Get a shinobi as a file that you can edit and import anywhere
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.with_sheet::<Battle>(caller, name.as_deref(), &Purpose::Export))
}

/// Add a shinobi from an exported file
#[poise::command(slash_command)]
async fn import(context: Context<'_>, #[description = "The file"] file: Attachment) -> Outcome {
    serve!(context, |desk, caller| desk.import::<Battle>(caller, context.framework.user_data.download(&file)))
}

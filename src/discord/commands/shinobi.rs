//! `/shinobi`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::{Context, Outcome, import_sheet, serve, suggest, upload_portrait, with_sheet};
use crate::core::dice::Dice;
use crate::games::shinobido::play::check::Check;
use crate::games::shinobido::rules::{Attribute, Shinobido};
use crate::games::shinobido::sheet::NAME;
use crate::games::shinobido::view;
use crate::ui::control::Purpose;
use crate::ui::form::{Answers, NARRATION};

pub(super) async fn own(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| service.sheets.sheet_names::<Shinobido>(caller))
}

async fn specialties(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| async {
        let sheets = service.sheets.sheets::<Shinobido>(caller).await;
        sheets.map(|sheets| sheets.into_iter().flat_map(|saved| saved.sheet.specialties).collect())
    })
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum AttributeChoice {
    Intellect,
    Wits,
    Strength,
    Agility,
    Tenacity,
    Charisma,
}

impl From<AttributeChoice> for Attribute {
    fn from(choice: AttributeChoice) -> Self {
        match choice {
            AttributeChoice::Intellect => Self::Intellect,
            AttributeChoice::Wits => Self::Wits,
            AttributeChoice::Strength => Self::Strength,
            AttributeChoice::Agility => Self::Agility,
            AttributeChoice::Tenacity => Self::Tenacity,
            AttributeChoice::Charisma => Self::Charisma,
        }
    }
}

/// Your shinobi for Shinobido
#[poise::command(
    slash_command,
    subcommands("create", "show", "edit", "list", "retire", "export", "import", "portrait", "rest", "roll")
)]
pub async fn shinobi(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Make a shinobi, ready to play at once
#[poise::command(slash_command)]
async fn create(context: Context<'_>, #[description = "Leave it out to get a form"] name: Option<String>) -> Outcome {
    let typed = Answers::from_options([(NAME, name)]);
    serve!(context, typed.as_ref(), |service, caller| service.characters.create::<Shinobido>(
        caller,
        typed.as_ref(),
        &Purpose::Edit
    ))
}

/// Show one of your shinobi to the channel
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Shinobido>(context, name, Purpose::Show).await
}

/// Change a shinobi's attributes, specialties, weapons or techniques
#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Shinobido>(context, name, Purpose::Edit).await
}

/// List your shinobi in this server
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.characters.list::<Shinobido>(caller))
}

/// Delete a shinobi; battles in progress keep their copy
#[poise::command(slash_command)]
async fn retire(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Shinobido>(context, name, Purpose::Retire).await
}

/// Heal a shinobi's lethal wounds, outside a battle, when the story allows
#[poise::command(slash_command)]
async fn rest(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Shinobido>(context, name, Purpose::Rest).await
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
    let check = Check { attribute: attribute.into(), specialty, modifier };
    let typed = Answers::from_options([(NARRATION, description.clone())]);
    let description = description.unwrap_or_default();
    let tell = |sheets: &[_], told: &str, dice: &mut dyn Dice| Ok(view::sums::check(&check.roll(sheets, dice)?, told));
    serve!(context, typed.as_ref(), |service, caller| service.characters.roll_alone(
        caller,
        name.as_deref(),
        &description,
        tell
    ))
}

/// Get a shinobi as a file that you can edit and import anywhere
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    with_sheet::<Shinobido>(context, name, Purpose::Export).await
}

/// Add a shinobi from an exported file
#[poise::command(slash_command)]
async fn import(context: Context<'_>, #[description = "The file"] file: Attachment) -> Outcome {
    import_sheet::<Shinobido>(context, &file).await
}

/// Give a shinobi a face, which is shown beside their words
#[poise::command(slash_command)]
async fn portrait(
    context: Context<'_>,
    #[description = "A PNG, JPEG, WebP or GIF picture"] file: Attachment,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    upload_portrait::<Shinobido>(context, &file, name).await
}

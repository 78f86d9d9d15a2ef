//! `/battle`

use serenity::all::CreateAutocompleteResponse;

use super::shinobi::own;
use super::{Context, Outcome, serve, suggest};
use crate::desk::Addition;
use crate::games::shinobido::play::Side;

/// In the order of `Side::ALL`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum SideChoice {
    #[name = "Their own"]
    Own,
    Cranes,
    Foxes,
    Moths,
    Foes,
}

impl From<SideChoice> for Side {
    fn from(choice: SideChoice) -> Self {
        Self::ALL[choice as usize]
    }
}

async fn addable(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |desk, caller| desk.addable(caller))
}

/// Shinobido battles
#[poise::command(slash_command, subcommands("start", "join", "add", "modifier"))]
pub async fn battle(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Open a lobby for a battle, against friends or the bot
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Which shinobi you bring"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |desk, caller| desk.start_battle(caller, name.as_deref()))
}

/// Enter the battle in this thread, even after it has begun
#[poise::command(slash_command)]
async fn join(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
    #[description = "Whose side you take (your own, unless you say)"] side: Option<SideChoice>,
) -> Outcome {
    serve!(context, |desk, caller| desk.join_battle(caller, name.as_deref(), side.map_or(Side::Own, Side::from)))
}

/// For the GM: add a ready-made foe, or a sheet of your own
#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    #[description = "A foe, or one of your shinobi"]
    #[autocomplete = "addable"]
    name: String,
    #[description = "Whose side they take (the Foes, unless you say)"] side: Option<SideChoice>,
    #[description = "Leave them to the bot (it plays them, unless you hold the GM's seat)"] bot: Option<bool>,
) -> Outcome {
    let addition = Addition { name, side: side.map(Side::from), by_the_bot: bot };
    serve!(context, |desk, caller| desk.add(caller, &addition))
}

/// For the GM: make the present turn's roll easier or harder
#[poise::command(slash_command)]
async fn modifier(context: Context<'_>, #[description = "From -10 (hard) to +10 (easy)"] value: String) -> Outcome {
    serve!(context, |desk, caller| desk.set_modifier(caller, &value))
}

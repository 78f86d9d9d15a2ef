//! `/battle`

use serenity::all::CreateAutocompleteResponse;

use super::shinobi::own;
use super::{Context, Outcome, serve, suggest};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::modifier::SetModifier;
use crate::games::shinobido::play::battle::recruits::{AddFoes, Source};
use crate::games::shinobido::play::battle::rulings::{RuleByName, Verdict};
use crate::games::shinobido::play::check::read_modifier;
use crate::games::shinobido::play::mission::desk::Desk;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{Conclusion, Shinobido, Wound};
use crate::games::shinobido::view::panel::Panel;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;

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
        match choice {
            SideChoice::Own => Self::Own,
            SideChoice::Cranes => Self::Cranes,
            SideChoice::Foxes => Self::Foxes,
            SideChoice::Moths => Self::Moths,
            SideChoice::Foes => Self::Foes,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum VerdictChoice {
    #[name = "Bruising wound"]
    Bruising,
    #[name = "Lethal wound"]
    Lethal,
    Heal,
    Fell,
    Rout,
    #[name = "Their side wins"]
    Victory,
    #[name = "The others surrender to their side"]
    Surrender,
    #[name = "The others escape from their side"]
    Escape,
}

impl From<VerdictChoice> for Verdict {
    fn from(choice: VerdictChoice) -> Self {
        match choice {
            VerdictChoice::Bruising => Self::Wound(Wound::Bruising),
            VerdictChoice::Lethal => Self::Wound(Wound::Lethal),
            VerdictChoice::Heal => Self::Heal,
            VerdictChoice::Fell => Self::Fell,
            VerdictChoice::Rout => Self::Rout,
            VerdictChoice::Victory => Self::Conclude(Conclusion::Victory),
            VerdictChoice::Surrender => Self::Conclude(Conclusion::Surrender),
            VerdictChoice::Escape => Self::Conclude(Conclusion::Escape),
        }
    }
}

/// Those in the battle or the squad here.
pub(super) async fn at_hand(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| async {
        service
            .games
            .live_table_here::<Shinobido>(caller)
            .await
            .map(|table| table.iter().flat_map(names_at_hand).collect())
    })
}

fn names_at_hand(table: &Table<Shinobido>) -> Vec<String> {
    let places = table.rules().map(Shinobido::at_hand).unwrap_or_default();
    places.into_iter().map(|place| table.cast[place].sheet.name.clone()).collect()
}

/// The ready-made foes, and the caller's own sheets.
pub(super) async fn addable(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| async {
        let content = service.games.content_here::<Shinobido>(caller).await?;
        let foes = content.foes().map(|foe| foe.sheet.name.clone());
        service.sheets.sheet_names::<Shinobido>(caller).await.map(|own| foes.chain(own).collect())
    })
}

/// Shinobido battles
#[poise::command(slash_command, subcommands("start", "join", "add", "encounter", "modifier", "rule"))]
pub async fn battle(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Open a lobby for a battle, against friends or the bot. In a mission, the GM makes one ready
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Which shinobi you bring"]
    #[autocomplete = "own"]
    name: Option<String>,
) -> Outcome {
    serve!(context, |service, caller| async {
        if service.games.live_table_here::<Shinobido>(caller).await?.is_some_and(|table| table.is_a_mission()) {
            return service.presses.command_here(caller, Desk::PrepareBattle, None, None).await;
        }
        service
            .characters
            .start::<Shinobido>(caller, name.as_deref(), &Purpose::OpenLobby(Payload::of(&Setup::default())))
            .await
    })
}

/// Enter the battle in this thread, even after it has begun
#[poise::command(slash_command)]
async fn join(
    context: Context<'_>,
    #[description = "Which shinobi"]
    #[autocomplete = "own"]
    name: Option<String>,
    #[description = "Whose side you take (the players' against foes, or else your own, unless you say)"] side: Option<
        SideChoice,
    >,
) -> Outcome {
    let setup = Setup::Battle(side.map(Side::from));
    serve!(context, |service, caller| service.characters.join_here::<Shinobido>(caller, name.as_deref(), &setup))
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
    #[description = "How many of them (1, unless you say)"]
    #[min = 1]
    #[max = 6]
    copies: Option<u8>,
) -> Outcome {
    let side = side.map_or(Side::Foes, Side::from);
    let foes = AddFoes { foe: Source::Named(name), copies: copies.unwrap_or(1), side, by_the_bot: bot };
    serve!(context, |service, caller| service.presses.command_here(caller, foes, None, None))
}

/// For the GM: make the present turn's roll easier or harder
#[poise::command(slash_command)]
async fn modifier(context: Context<'_>, #[description = "From -10 (hard) to +10 (easy)"] value: String) -> Outcome {
    serve!(context, |service, caller| async {
        service.presses.command_here(caller, SetModifier { modifier: read_modifier(&value)? }, None, None).await
    })
}

/// For the GM: foes, a goal, the sides' names, and encounters to keep and use again
#[poise::command(slash_command)]
async fn encounter(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.panel_here(caller, Panel::Encounter { copies: 1, page: 0 }))
}

/// For the GM: wound, heal, fell or rout a character, or end the battle
#[poise::command(slash_command)]
async fn rule(
    context: Context<'_>,
    #[description = "What happens (leave it out for buttons)"] what: Option<VerdictChoice>,
    #[description = "To whom"]
    #[autocomplete = "at_hand"]
    name: Option<String>,
    #[description = "How many wounds (1, unless you say)"]
    #[min = 1]
    #[max = 30]
    count: Option<u8>,
) -> Outcome {
    let Some(verdict) = what.map(Verdict::from) else {
        return serve!(context, |service, caller| service.presses.panel_here(caller, Panel::Rulings(None)));
    };
    serve!(context, |service, caller| service.presses.command_here(
        caller,
        RuleByName { verdict, name, count },
        None,
        None
    ))
}

//! `/mission`

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::battle::{addable, at_hand};
use super::shinobi::AttributeChoice;
use super::{Context, Outcome, serve, suggest, suggestions};
use crate::engine::rules::Rules;
use crate::games::shinobido::content::Difficulty;
use crate::games::shinobido::play::battle::rulings::{RuleByName, Verdict};
use crate::games::shinobido::play::mission::asking::{AskByName, STAKES};
use crate::games::shinobido::play::mission::desk::Desk;
use crate::games::shinobido::play::mission::opening::{BRIEFING, TITLE};
use crate::games::shinobido::play::mission::whispers::{PRIVATE, Whisper};
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::rules::{Attribute, Shinobido, Wound};
use crate::games::shinobido::view::mission::lobby::opening;
use crate::games::shinobido::view::panel::Panel;
use crate::ui::form::{Answers, NARRATION};
use crate::view::game::capabilities::PanelCard;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Care {
    #[name = "Bruising wound"]
    Bruising,
    #[name = "Lethal wound"]
    Lethal,
    Heal,
    #[name = "Allow the squad a rest"]
    Rest,
}

async fn written(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| async {
        let content = service.games.content_here::<Shinobido>(caller).await;
        content.map(|content| content.missions().map(|written| written.title.clone()).collect())
    })
}

async fn difficulties(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggestions(super::language(context).speaks(|| Difficulty::all().map(Difficulty::word).collect()), partial)
}

/// Shinobido missions
#[poise::command(slash_command, subcommands("start", "scene", "check", "whisper", "squad", "end"))]
pub async fn mission(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Open a mission: with a title you are its GM, and with none the bot is. In a campaign, the next one
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "A title of your own, or that of a written mission"]
    #[autocomplete = "written"]
    title: Option<String>,
    #[description = "Who sends the squad, where, and why"] briefing: Option<String>,
) -> Outcome {
    let typed = Answers::from_options([(TITLE, title), (BRIEFING, briefing)]);
    serve!(context, typed.as_ref(), |service, caller| async {
        let here = service.games.latest_here(caller).await?.filter(|row| row.kind == Shinobido::GAME);
        let table = match here {
            Some(row) => service.games.table::<Shinobido>(caller, row.id).await.ok(),
            None => None,
        };
        match table.filter(|table| table.campaign().is_some()) {
            Some(table) if !table.is_over() => {
                return service.presses.command_here(caller, Desk::Brief, typed.as_ref(), None).await;
            }
            Some(table) if table.check_may_carry_on().is_ok() => {
                return service.lobbies.carry_on::<Shinobido>(caller, table.id(), typed.as_ref()).await;
            }
            _ => {}
        }
        match &typed {
            Some(typed) => service.lobbies.open_with_words::<Shinobido>(caller, Setup::Mission, typed).await,
            None => service.characters.start::<Shinobido>(caller, None, &opening()).await,
        }
    })
}

/// For the GM: set a scene
#[poise::command(slash_command)]
async fn scene(
    context: Context<'_>,
    #[description = "What the squad finds"] text: String,
    #[description = "It heads a chapter of the chronicle"] title: Option<String>,
    #[description = "A picture to show with it"] picture: Option<Attachment>,
) -> Outcome {
    let typed = Answers::from_options([(NARRATION, Some(text)), (TITLE, title)]);
    if let Some(file) = &picture {
        let bot = context.framework.user_data;
        let download = bot.download(file, bot.service.limits.portrait_bytes);
        return serve!(context, typed.as_ref(), |service, caller| service.presses.command_with_a_picture(
            caller,
            Desk::Picture,
            typed.as_ref(),
            download
        ));
    }
    serve!(context, typed.as_ref(), |service, caller| service.presses.command_here(
        caller,
        Desk::Scene,
        typed.as_ref(),
        None
    ))
}

/// For the GM: ask one shinobi, several or the whole squad for a check
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn check(
    context: Context<'_>,
    #[description = "What is tested"] attribute: AttributeChoice,
    #[description = "From easy to desperate, or a number such as -3 (ordinary, unless you say)"]
    #[autocomplete = "difficulties"]
    difficulty: Option<String>,
    #[description = "Names, with commas between them (the whole squad, unless you say)"]
    #[autocomplete = "at_hand"]
    who: Option<String>,
    #[description = "What is at stake"] stakes: Option<String>,
    #[description = "Who opposes it: a foe, a sheet of yours, or anyone in the mission"]
    #[autocomplete = "addable"]
    against: Option<String>,
    #[description = "The opponent's attribute, if it is another"] their: Option<AttributeChoice>,
    #[description = "Roll it at once, for your eyes only until the mission is over"] secret: Option<bool>,
) -> Outcome {
    let typed = Answers::from_options([(STAKES, stakes)]);
    let asking = AskByName {
        language: super::language(context),
        attribute: attribute.into(),
        difficulty,
        who,
        against,
        their_attribute: their.map(Attribute::from),
        is_secret: secret.unwrap_or(false),
    };
    let rolls = asking.is_secret.then_some(&Panel::Secret as &dyn PanelCard<Shinobido>);
    serve!(context, typed.as_ref(), |service, caller| service.presses.command_here(
        caller,
        asking,
        typed.as_ref(),
        rolls
    ))
}

/// For the GM: say something to one player alone, who can answer
#[poise::command(slash_command)]
async fn whisper(
    context: Context<'_>,
    #[description = "Their shinobi"]
    #[autocomplete = "at_hand"]
    who: String,
    #[description = "What only they will read"] text: String,
) -> Outcome {
    let typed = Answers::from_options([(PRIVATE, Some(text))]);
    let whisper = Whisper::ToOneCalled(who);
    serve!(context, typed.as_ref(), |service, caller| service.presses.command_here(
        caller,
        whisper,
        typed.as_ref(),
        Some(&Panel::Whispers)
    ))
}

/// See the squad's sheets. The GM can also wound, heal and allow a rest
#[poise::command(slash_command)]
async fn squad(
    context: Context<'_>,
    #[description = "For the GM: what happens"] what: Option<Care>,
    #[description = "To whom"]
    #[autocomplete = "at_hand"]
    name: Option<String>,
    #[description = "How many wounds (1, unless you say)"]
    #[min = 1]
    #[max = 30]
    count: Option<u8>,
) -> Outcome {
    serve!(context, |service, caller| async move {
        let verdict = match what {
            None => return service.presses.panel_here(caller, Panel::Squad).await,
            Some(Care::Rest) => return service.presses.command_here(caller, Desk::Rest, None, None).await,
            Some(Care::Bruising) => Verdict::Wound(Wound::Bruising),
            Some(Care::Lethal) => Verdict::Wound(Wound::Lethal),
            Some(Care::Heal) => Verdict::Heal,
        };
        service.presses.command_here(caller, RuleByName { verdict, name, count }, None, None).await
    })
}

/// For the GM: end the mission, and say how it went
#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| async {
        let table = service.games.live_table_here::<Shinobido>(caller).await?;
        // In a lobby, or with the bot as GM, there is no outcome to name.
        if table.is_some_and(|table| table.is_a_mission() && !(table.has_started() && table.seating.has_a_seated_gm()))
        {
            return service.presses.ask_to_end(caller).await;
        }
        service.presses.panel_here(caller, Panel::Ending).await
    })
}

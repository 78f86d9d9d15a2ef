//! `/game`

use serenity::all::{CreateAutocompleteResponse, User};

use super::{Context, Outcome, serve, suggest, suggestions_by_id};
use crate::core::ids::UserId;
use crate::engine::story::narration::SPEAKER;
use crate::service::{GameFile, GmAction, GmOptions};
use crate::ui::control::{Press, UndoWish, Writing};
use crate::ui::form::{Answers, NARRATION};
use crate::view::chronicle::Format;

/// The game in this thread, and your others
#[poise::command(
    slash_command,
    subcommands("status", "chronicle", "record", "say", "undo", "orders", "autopilot", "gm", "end", "list", "recap")
)]
pub async fn game(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Post the live card again, at the bottom
#[poise::command(slash_command)]
async fn status(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.archive.status(caller))
}

/// Attach the game so far as a script that can be replayed and checked
#[poise::command(slash_command)]
async fn record(
    context: Context<'_>,
    #[description = "One of your games (this thread's, unless you say)"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Outcome {
    serve!(context, |service, caller| service.archive.game_file(caller, game.as_deref(), GameFile::Record))
}

/// Your games in this server, finished ones too
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.archive.game_list(caller, 0))
}

async fn games(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    let bot = context.framework.user_data;
    let request = bot.request_for(context.interaction);
    let labelled = async {
        let games = bot.service.archive.games_like(request.caller.as_ref()?, partial).await.ok()?;
        Some(games.iter().map(|game| (game.in_full(), game.id.0)).collect::<Vec<_>>())
    };
    suggestions_by_id(request.language.speaking(std::pin::pin!(labelled)).await.unwrap_or_default().into_iter())
}

/// End the game early (for its host, its GM or a server manager; asks first)
#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.ask_to_end(caller))
}

/// Add to the story in character, without making a move
#[poise::command(slash_command)]
async fn say(
    context: Context<'_>,
    #[description = "Leave it out for a form, or to correct a narration"] text: Option<String>,
    #[description = "Speak as another of your characters or, for the GM, as anyone"]
    #[rename = "as"]
    #[autocomplete = "voices"]
    speaker: Option<String>,
) -> Outcome {
    let press = Press::Write(if speaker.is_some() { Writing::AsAnother } else { Writing::AsideOrCorrection });
    let typed = Answers::from_options([(NARRATION, text), (SPEAKER, speaker)]);
    serve!(context, typed.as_ref(), |service, caller| service.presses.as_button(caller, press, typed.as_ref()))
}

async fn voices(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| service.narration.voices(caller))
}

/// The story since your last move, for your eyes only
#[poise::command(slash_command)]
async fn recap(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.as_button(caller, Press::Recap(None), None))
}

/// Take back your last move
#[poise::command(slash_command)]
async fn undo(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.as_button(caller, Press::Undo(UndoWish::Mine), None))
}

/// Standing orders, which answer small prompts for you; and the pace
#[poise::command(slash_command)]
async fn orders(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.as_button(caller, Press::Orders, None))
}

/// Hand your seat to the bot, or take it back
#[poise::command(slash_command)]
async fn autopilot(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.as_button(caller, Press::ToggleAutopilot, None))
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Act {
    #[name = "Nudge whoever is awaited"]
    Nudge,
    #[name = "Move for whoever is awaited"]
    MoveFor,
    #[name = "Hand a seat to a person"]
    HandToPerson,
    #[name = "Hand a seat to the bot"]
    HandToBot,
    #[name = "Remove a player"]
    Remove,
    #[name = "Correct a value"]
    Correct,
    #[name = "Undo the last move"]
    Undo,
    #[name = "Appoint a GM"]
    Appoint,
}

impl From<Act> for GmAction {
    fn from(act: Act) -> Self {
        match act {
            Act::Nudge => Self::Nudge,
            Act::MoveFor => Self::MoveFor,
            Act::HandToPerson => Self::HandToPerson,
            Act::HandToBot => Self::HandToBot,
            Act::Remove => Self::Remove,
            Act::Correct => Self::Correct,
            Act::Undo => Self::Undo,
            Act::Appoint => Self::Appoint,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum What {
    #[name = "Kung-Fu"]
    KungFu,
    Chi,
    Insight,
    Focus,
    Defense,
    #[name = "Bruising wounds"]
    Bruising,
    #[name = "Lethal wounds"]
    Lethal,
}

impl What {
    fn name_in_scripts(self) -> &'static str {
        match self {
            Self::KungFu => "kung_fu",
            Self::Chi => "chi",
            Self::Insight => "insight",
            Self::Focus => "focus",
            Self::Defense => "defense",
            Self::Bruising => "bruising",
            Self::Lethal => "lethal",
        }
    }
}

async fn seats(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggest!(context, partial, |service, caller| service.presses.seat_names(caller))
}

/// For the GM: nudge, move for someone, change seats, correct a value
#[poise::command(slash_command)]
async fn gm(
    context: Context<'_>,
    #[description = "Leave it out for a panel"] action: Option<Act>,
    #[description = "Whose seat (the one that is awaited, unless you say)"]
    #[autocomplete = "seats"]
    seat: Option<String>,
    #[description = "Who gets the seat, or becomes the GM"] person: Option<User>,
    #[description = "The value to correct"] what: Option<What>,
    #[description = "What it should be"] value: Option<i64>,
) -> Outcome {
    let person = person.filter(|person| !person.bot).map(|person| UserId(person.id.get()));
    let options =
        GmOptions { action: action.map(Into::into), seat, person, what: what.map(What::name_in_scripts), value };
    serve!(context, |service, caller| service.presses.gm(caller, &options))
}

#[derive(PartialEq, poise::ChoiceParameter)]
pub(super) enum FormatChoice {
    #[name = "HTML"]
    Html,
    Markdown,
}

impl FormatChoice {
    pub(super) fn or_html(choice: Option<Self>) -> Format {
        if choice == Some(Self::Markdown) { Format::Markdown } else { Format::Html }
    }
}

/// Attach the game as a story to keep
#[poise::command(slash_command)]
async fn chronicle(
    context: Context<'_>,
    #[description = "A web page, unless you say"] format: Option<FormatChoice>,
    #[description = "One of your games (this thread's, unless you say)"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Outcome {
    let format = FormatChoice::or_html(format);
    serve!(context, |service, caller| service.archive.game_file(caller, game.as_deref(), GameFile::Chronicle(format)))
}

//! `/campaign`

use super::game::FormatChoice;
use super::{Context, Outcome, serve};
use crate::games::shinobido::play::campaign::leading::SQUAD_NAME;
use crate::games::shinobido::play::mission::opening::TITLE;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view::campaign::cards::way_in;
use crate::games::shinobido::view::panel::{JournalPage, Panel};
use crate::service::GameFile;
use crate::ui::form::Answers;

/// Shinobido campaigns: one squad, mission after mission
#[poise::command(slash_command, subcommands("start", "chronicle", "journal", "end"))]
pub async fn campaign(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Open a campaign: with a title you are its GM, and with none the bot runs its own
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "It names the thread and the book"] title: Option<String>,
    #[description = "What the squad is called"] squad: Option<String>,
) -> Outcome {
    let typed = Answers::from_options([(TITLE, title), (SQUAD_NAME, squad)]);
    serve!(context, typed.as_ref(), |service, caller| async {
        match &typed {
            Some(typed) => service.lobbies.open_with_words::<Shinobido>(caller, Setup::Campaign, typed).await,
            None => service.characters.start::<Shinobido>(caller, None, &way_in().purpose).await,
        }
    })
}

/// The whole campaign so far, as one book
#[poise::command(slash_command)]
async fn chronicle(
    context: Context<'_>,
    #[description = "HTML, unless you say"] format: Option<FormatChoice>,
) -> Outcome {
    let file = GameFile::Chronicle(FormatChoice::or_html(format));
    serve!(context, |service, caller| service.archive.game_file(caller, None, file))
}

/// The campaign's missions, people, places and loose ends, and your own notes
#[poise::command(slash_command)]
async fn journal(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.panel_here(caller, Panel::Journal(JournalPage::Front(0))))
}

/// For the GM: end the campaign
#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.presses.panel_here(caller, Panel::CampaignEnding))
}

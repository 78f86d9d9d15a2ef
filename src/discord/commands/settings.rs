//! `/settings`

use serenity::all::{CreateAutocompleteResponse, PartialChannel, Role};

use super::tower::{ClimbOptions, PaceChoice, StyleChoice};
use super::{Context, Outcome, serve, suggestions, suggestions_by_id};
use crate::core::ids::ChannelId;
use crate::core::language::Language;
use crate::core::text;
use crate::core::zones::zones_like;
use crate::discord::interactions::request::is_thread;
use crate::engine::flavour::tone::Tone;
use crate::games::tower::play::opening::Setup;
use crate::service::{ChannelChange, DefaultsChange, ListedPortrait, PersonalChanges, ServerChanges};

#[derive(Clone, Copy, PartialEq, poise::ChoiceParameter)]
enum Clear {
    #[name = "The GM role"]
    GmRole,
    #[name = "The list of channels"]
    Channels,
    #[name = "My own tone"]
    Tone,
    #[name = "The server's language"]
    Language,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ToneChoice {
    Wry,
    Grave,
    Plain,
}

impl From<ToneChoice> for Tone {
    fn from(choice: ToneChoice) -> Self {
        match choice {
            ToneChoice::Wry => Self::Wry,
            ToneChoice::Grave => Self::Grave,
            ToneChoice::Plain => Self::Plain,
        }
    }
}

fn as_defaults(chosen: Setup) -> Option<DefaultsChange> {
    if chosen == Setup::default() {
        return None;
    }
    Some(Box::new(move |defaults| defaults.write(&chosen.over(defaults))))
}

async fn zones(_: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    suggestions(zones_like(partial), "")
}

async fn portraits_here(context: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    let bot = context.framework.user_data;
    let mut portraits = match &bot.request_for(context.interaction).caller {
        Some(caller) => bot.service.pictures.portraits_to_moderate(caller).await.unwrap_or_default(),
        None => Vec::new(),
    };
    portraits.retain(|each| text::fold(&each.label).contains(&text::fold(partial)));
    suggestions_by_id(portraits.into_iter().map(|ListedPortrait { label, sheet, .. }| (label, sheet.0)))
}

/// See or change your reminders, and the server's defaults
#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
pub async fn settings(
    context: Context<'_>,
    #[description = "Yours: be reminded when a game waits on you"] reminders: Option<bool>,
    #[description = "Yours: be reminded of solo games too"] solo_reminders: Option<bool>,
    #[description = "Yours: no reminders for a while, such as \"2 days\", or \"off\""] snooze: Option<String>,
    #[description = "Yours: no reminders in these hours, such as \"22-8\", or \"off\""] quiet_hours: Option<String>,
    #[description = "Yours: the time zone of your quiet hours"]
    #[autocomplete = "zones"]
    time_zone: Option<String>,
    #[description = "Server: the pace of new climbs"] pace: Option<PaceChoice>,
    #[description = "Server: this house rule in new climbs"] one_floor: Option<bool>,
    #[description = "Server: this house rule in new climbs"] second_breath: Option<bool>,
    #[description = "Server: this house rule in new climbs"] old_friends: Option<bool>,
    #[description = "Server: this house rule in new climbs"] fading_insight: Option<bool>,
    #[description = "Server: the wait before the first reminder, such as \"36h\""] first_reminder: Option<String>,
    #[description = "Server: the wait before the second, counted from the same moment"] second_reminder: Option<String>,
    #[description = "Server: a role whose members act as GM in any game"] gm_role: Option<Role>,
    #[description = "Server: add a channel to those where games may start, or take it off"] channel: Option<
        PartialChannel,
    >,
    #[description = "Clear a setting"] clear: Option<Clear>,
    #[description = "Yours: how the bot writes in games that you start (plain: it adds no lines)"] tone: Option<
        ToneChoice,
    >,
    #[description = "Server: how the bot writes, for those who have chosen no tone"] server_tone: Option<ToneChoice>,
    #[description = "Server: show the portraits that players upload"] portraits: Option<bool>,
    #[description = "Server: delete this character's portrait"]
    #[autocomplete = "portraits_here"]
    remove_portrait: Option<String>,
    #[description = "Server: this house rule in new group climbs"] together: Option<bool>,
    #[description = "Yours: tell all your games when you are back, such as \"3 Jan\" or \"5 days\", or \"off\""]
    away: Option<String>,
    #[description = "Yours: let the bot play for you while you are away"] away_bot: Option<bool>,
    #[description = "Server: the style of new climbs"] style: Option<StyleChoice>,
    #[description = "Server: the language of new games"] language: Option<String>,
) -> Outcome {
    let tone = match (tone, clear) {
        (Some(tone), _) => Some(Some(tone.into())),
        (None, Some(Clear::Tone)) => Some(None),
        (None, _) => None,
    };
    let own = PersonalChanges {
        may_rise: None,
        language: None,
        reminders,
        solo_reminders,
        snooze,
        quiet_hours,
        time_zone,
        tone,
        away,
        bot_plays_while_away: away_bot,
    };
    let climbs = ClimbOptions { together, one_floor, second_breath, old_friends, fading_insight, pace, style }.setup();
    let gm_role = match (gm_role, clear) {
        (Some(role), _) => Some(Some(role.id.get())),
        (None, Some(Clear::GmRole)) => Some(None),
        (None, _) => None,
    };
    let mut channels = Vec::new();
    if clear == Some(Clear::Channels) {
        channels.push(ChannelChange::AllowAny);
    }
    channels.extend(channel.map(|channel| ChannelChange::Toggle {
        channel: ChannelId(channel.id.get()),
        is_thread: is_thread(channel.kind),
    }));
    let shared = ServerChanges {
        games: as_defaults(climbs),
        portraits,
        remove_portrait,
        tone: server_tone.map(Tone::from),
        language: language.map(|code| Language::of_locale(&code)).or((clear == Some(Clear::Language)).then_some(None)),
        first_reminder,
        second_reminder,
        gm_role,
        channels,
    };
    serve!(context, |service, caller| service.settings.settings(caller, &own, &shared))
}

//! `/settings`, as they stand.

use strum::VariantArray;

use super::privacy;
use crate::core::durations::Time;
use crate::core::language::Language;
use crate::engine::flavour::tone::Tone;
use crate::engine::settings::PersonalSettings;
use crate::engine::table::absence::Away;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Home, SettingsPress};
use crate::ui::document::{Document, document};
use crate::ui::form::{Field, FieldId, Form};
use crate::ui::line::{Line, Token};
use crate::ui::wording::t;
use crate::view::common::tones::{tone_about, tone_name};
use crate::view::home;

pub const QUIET_HOURS: FieldId = FieldId("hours");
pub const TIME_ZONE: FieldId = FieldId("zone");
pub const SNOOZE: FieldId = FieldId("snooze");
pub const AWAY: FieldId = FieldId("away");
const LONGEST_ANSWER: usize = 60;

fn time_of_day(minutes: u16) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

fn quiet_hours(settings: &PersonalSettings) -> Option<String> {
    settings.quiet_hours.map(|(from, until)| format!("{}–{}", time_of_day(from), time_of_day(until)))
}

fn own(settings: &PersonalSettings, now: Time) -> Line {
    let snooze = (settings.snoozed_until > now).then_some(Token::Date(settings.snoozed_until));
    t!(
        settings_personal,
        muted = settings.muted,
        solo = settings.remind_solo,
        snooze = Line::from(snooze).or_else(|| t!(settings_off)),
        quiet = Line::from(quiet_hours(settings)).or_else(|| t!(settings_off)),
        zone = settings.time_zone.as_deref().unwrap_or("UTC"),
    )
}

/// `shared` is the server's part, where there is a server, and `manages` says whether the reader may change it.
pub fn card(
    personal: &PersonalSettings,
    away: Option<Away>,
    shared: Option<Document>,
    manages: bool,
    now: Time,
) -> Card {
    let button = |label, press| Button::new(label, &Control::Home(Home::Settings(press)));
    let reminders = vec![
        button(t!(button_reminders, muted = personal.muted), SettingsPress::Reminders(personal.muted)),
        button(
            t!(button_solo_reminders, on = personal.remind_solo),
            SettingsPress::SoloReminders(!personal.remind_solo),
        ),
        button(t!(button_quiet_times), SettingsPress::QuietTimes),
    ];
    let of_the_server = manages.then(super::server_settings::button);
    let rising = button(t!(button_may_rise, on = !personal.stays_dead), SettingsPress::MayRise(personal.stays_dead));
    let elsewhere = [rising].into_iter().chain(of_the_server).chain([privacy::button(), home::button()]).collect();
    let going_away = match away {
        None => vec![button(t!(button_away), SettingsPress::Away)],
        Some(Away { bot_plays, .. }) => vec![
            button(t!(button_bot_plays_while_away, on = bot_plays), SettingsPress::BotPlaysWhileAway(!bot_plays)),
            button(t!(button_change_return), SettingsPress::Away),
            button(t!(button_back_early), SettingsPress::BackEarly),
        ],
    };
    let away = away.map(|away| t!(settings_away, until = Token::Date(away.until), bot = away.bot_plays));
    let text = Document::paragraphs([document![own(personal, now), away], shared.into()]);
    let tone = |tone: Option<Tone>| {
        let label = t!(settings_tone_option, tone = tone.map_or_else(|| t!(settings_tone_default), tone_name));
        button(label, SettingsPress::Tone(tone.as_ref().map(Payload::of))).highlighted_if(tone == personal.tone)
    };
    let explained = Tone::VARIANTS.iter().map(|each| tone(Some(*each)).described(tone_about(*each)));
    let tone_list = Row::list(t!(settings_tone_list), explained.chain([tone(None)]));
    let language = |language: Option<Language>| {
        let name = language.map_or_else(|| t!(settings_language_automatic), |language| language.name().into());
        button(t!(settings_language_option, language = name), SettingsPress::Language(language))
            .highlighted_if(language == personal.language)
    };
    let language_list = Row::list(t!(settings_language_list), Language::all().map(Some).chain([None]).map(language));
    Card::new(text).with([
        Row::Buttons(reminders),
        Row::Buttons(going_away),
        tone_list,
        language_list,
        Row::Buttons(elsewhere),
    ])
}

pub fn quiet_times_form(settings: &PersonalSettings) -> Form {
    let field = |id, label: Line, hint: Line| Field::line(id, label, LONGEST_ANSWER).hint(hint);
    let fields = [
        field(QUIET_HOURS, t!(field_quiet_hours), t!(hint_quiet_hours))
            .value(quiet_hours(settings).unwrap_or_default()),
        field(TIME_ZONE, t!(field_time_zone), t!(hint_time_zone)).value(settings.time_zone.clone().unwrap_or_default()),
        field(SNOOZE, t!(field_snooze), t!(hint_snooze)),
    ];
    Form::new(t!(button_quiet_times), fields)
}

pub fn away_form() -> Form {
    Form::new(t!(button_away), [Field::line(AWAY, t!(field_away), LONGEST_ANSWER).hint(t!(hint_away)).required()])
}

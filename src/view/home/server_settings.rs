//! A server's settings, and the two cards on which a manager changes them.

use strum::VariantArray;

use crate::core::durations;
use crate::core::ids::SheetId;
use crate::core::language::Language;
use crate::engine::flavour::tone::Tone;
use crate::engine::settings::ServerSettings;
use crate::ui::card::{Button, Card, OPTIONS_IN_A_LIST, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, GameTag, Home, Pickable, ServerPress, SettingsPress};
use crate::ui::document::{Document, document};
use crate::ui::form::{Field, FieldId, Form};
use crate::ui::line::{Line, Token};
use crate::ui::wording::{blocks, t};
use crate::view::common::tones::{tone_about, tone_name};
use crate::view::game::capabilities::ServerDefaults;

pub const FIRST_REMINDER: FieldId = FieldId("first");
pub const SECOND_REMINDER: FieldId = FieldId("second");
const LONGEST_ANSWER: usize = 60;

fn press(label: impl std::fmt::Display, press: ServerPress) -> Button {
    Button::new(label, &Control::Home(Home::Server(press)))
}

pub(super) fn button() -> Button {
    press(t!(button_server_settings), ServerPress::NewGames)
}

fn language_name(language: Option<Language>) -> Line {
    language.map_or_else(|| t!(settings_language_of_the_host), |language| language.name().into())
}

pub fn new_games(settings: &ServerSettings, games: &[(GameTag, &dyn ServerDefaults)]) -> Document {
    let defaults = blocks!(
        settings_new_games,
        games = Line::stack(games.iter().map(|(_, game)| game.describe(&settings.games))),
        tone = tone_name(settings.tone),
        first = durations::in_words(settings.timing.first_reminder),
        second = durations::in_words(settings.timing.second_reminder),
    );
    document![defaults, t!(settings_server_language, language = language_name(settings.language))]
}

pub fn moderation(settings: &ServerSettings) -> Document {
    blocks!(
        settings_moderation,
        portraits = !settings.no_portraits,
        notices = !settings.no_notices,
        role = Line::from(settings.gm_role.map(Token::Role)).or_else(|| t!(settings_none)),
        channels = Line::join(" ", settings.channels.iter().copied()).or_else(|| t!(settings_anywhere)),
    )
}

pub fn new_games_card(settings: &ServerSettings, games: &[(GameTag, &dyn ServerDefaults)]) -> Card {
    let changes = games.iter().flat_map(|&(tag, game)| {
        game.changes(&settings.games)
            .into_iter()
            .map(move |(label, change)| press(label, ServerPress::GameDefault(tag, change)))
    });
    let tone = |tone: &Tone| {
        let choose = press(t!(button_tone, tone = tone_name(*tone)), ServerPress::Tone(Payload::of(tone)));
        choose.described(tone_about(*tone)).highlighted_if(*tone == settings.tone)
    };
    let language =
        |each| press(language_name(each), ServerPress::Language(each)).highlighted_if(each == settings.language);
    Card::new(new_games(settings, games)).with([
        Row::list(t!(settings_server_language_list), Language::all().map(Some).chain([None]).map(language)),
        Row::list(t!(settings_defaults_list), changes),
        Row::list(t!(tone_list), Tone::VARIANTS.iter().map(tone)),
        Row::Buttons(vec![
            press(t!(button_server_reminders), ServerPress::Reminders),
            press(t!(button_moderation), ServerPress::Moderation),
            Button::new(t!(button_back), &Control::Home(Home::Settings(SettingsPress::Show))),
        ]),
    ])
}

/// `portraits` are those that could be deleted, each with whose it is.
pub fn moderation_card(settings: &ServerSettings, portraits: &[(SheetId, String)], above: Option<Line>) -> Card {
    let delete = |(sheet, whose): &(SheetId, String)| press(whose, ServerPress::RemovePortrait(*sheet));
    let buttons = [
        Some(press(t!(button_portraits, on = !settings.no_portraits), ServerPress::Portraits(settings.no_portraits))),
        Some(press(t!(button_notices, on = !settings.no_notices), ServerPress::Notices(settings.no_notices))),
        settings.gm_role.map(|_| press(t!(button_no_gm_role), ServerPress::NoGmRole)),
        settings.channels.first().map(|_| press(t!(button_any_channel), ServerPress::AnyChannel)),
        Some(press(t!(button_back), ServerPress::NewGames)),
    ];
    Card::new(document![above, moderation(settings)]).with([
        Row::Picker { placeholder: t!(settings_role_list).to_string(), of: Pickable::GmRole },
        Row::Picker { placeholder: t!(settings_channel_list).to_string(), of: Pickable::ChannelForGames },
        Row::list(t!(portraits_choose), portraits.iter().take(2 * OPTIONS_IN_A_LIST).map(delete)),
        Row::Buttons(buttons.into_iter().flatten().collect()),
    ])
}

pub fn reminders_form(settings: &ServerSettings) -> Form {
    let field =
        |id, label: Line, wait| Field::line(id, label, LONGEST_ANSWER).value(durations::in_words(wait)).required();
    let fields = [
        field(FIRST_REMINDER, t!(field_first_reminder), settings.timing.first_reminder),
        field(SECOND_REMINDER, t!(field_second_reminder), settings.timing.second_reminder),
    ];
    Form::new(t!(button_server_reminders), fields)
}

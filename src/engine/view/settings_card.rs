//! `/settings`, as they stand.

use crate::core::durations::{self, Time};
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::ui::card::Card;
use crate::ui::document::Document;
use crate::ui::line::{Line, Token};
use crate::ui::wording::{blocks, t};

fn time_of_day(minutes: u16) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

fn own(settings: &PersonalSettings, now: Time) -> Line {
    let snooze = (settings.snoozed_until > now).then_some(Token::Date(settings.snoozed_until));
    let quiet = settings.quiet_hours.map(|(from, until)| format!("{}–{}", time_of_day(from), time_of_day(until)));
    t!(
        settings_personal,
        muted = settings.muted,
        solo = settings.remind_solo,
        snooze = Line::from(snooze).or_else(|| t!(settings_off)),
        quiet = Line::from(quiet).or_else(|| t!(settings_off)),
        zone = settings.time_zone.as_deref().unwrap_or("UTC"),
    )
}

fn shared(settings: &ServerSettings, game_defaults: Line) -> Document {
    blocks!(
        settings_server,
        games = game_defaults,
        first = durations::in_words(settings.timing.first_reminder),
        second = durations::in_words(settings.timing.second_reminder),
        role = Line::from(settings.gm_role.map(Token::Role)).or_else(|| t!(settings_none)),
        channels = Line::join(" ", settings.channels.iter().copied()).or_else(|| t!(settings_anywhere)),
    )
}

pub fn card(personal: &PersonalSettings, server: &ServerSettings, game_defaults: Line, now: Time) -> Card {
    Card::new(Document::paragraphs([own(personal, now).into(), shared(server, game_defaults)]))
}

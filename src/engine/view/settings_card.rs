//! `/settings`, as they stand.

use super::join;
use crate::core::durations::{self, Time};
use crate::core::words::t;
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::ui::card::Card;
use crate::ui::markdown::escape;

pub fn card(personal: &PersonalSettings, server: &ServerSettings, defaults: Vec<String>, now: Time) -> Card {
    let or = |text: String, otherwise: &str| if text.is_empty() { t!(otherwise) } else { text };
    let clock = |minutes: u16| format!("{:02}:{:02}", minutes / 60, minutes % 60);
    let quiet = personal.quiet_hours.map(|(from, until)| format!("{}–{}", clock(from), clock(until)));
    let snooze = Some(personal.snoozed_until).filter(|until| *until > now).map(|until| format!("<t:{until}:f>"));
    let own = t!(
        "settings-personal",
        muted = personal.muted,
        solo = personal.remind_solo,
        snooze = or(snooze.unwrap_or_default(), "settings-off"),
        quiet = or(quiet.unwrap_or_default(), "settings-off"),
        zone = escape(personal.time_zone.as_deref().unwrap_or("UTC")),
    );
    let shared = t!(
        "settings-server",
        games = join(defaults, "\n"),
        first = durations::in_words(server.timing.first_reminder),
        second = durations::in_words(server.timing.second_reminder),
        role = or(server.gm_role.map(|role| format!("<@&{role}>")).unwrap_or_default(), "settings-none"),
        channels =
            or(join(server.channels.iter().map(|channel| format!("<#{}>", channel.0)), " "), "settings-anywhere"),
    );
    Card::new(format!("{own}\n\n{shared}"))
}

//! `/settings`, as they stand.

use super::{join, variant};
use crate::core::words::t;
use crate::games::tower::view::house_rule;
use crate::service::Time;
use crate::service::settings::{PersonalSettings, ServerSettings};
use crate::ui::card::Card;
use crate::ui::markdown::escape;

/// "1 day 12 hours"
pub fn span(seconds: i64) -> String {
    let parts =
        [("span-days", seconds / 86400), ("span-hours", seconds / 3600 % 24), ("span-minutes", seconds / 60 % 60)];
    join(parts.into_iter().filter(|(_, count)| *count > 0).map(|(key, count)| t!(key, count = count)), " ")
}

pub fn card(personal: &PersonalSettings, server: &ServerSettings, now: Time) -> Card {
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
        pace = variant(server.pace),
        rules = or(join(server.house_rules.iter().map(|rule| house_rule(*rule)), ", "), "settings-none"),
        first = span(server.timing.first_reminder),
        second = span(server.timing.second_reminder),
        role = or(server.gm_role.map(|role| format!("<@&{role}>")).unwrap_or_default(), "settings-none"),
        channels =
            or(join(server.channels.iter().map(|channel| format!("<#{}>", channel.0)), " "), "settings-anywhere"),
    );
    Card::new(format!("{own}\n\n{shared}"))
}

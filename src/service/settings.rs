//! A server's defaults, and each person's wishes about reminders.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Result, Service, Time};
use crate::core::ids::{Caller, ChannelId, ServerId, UserId};
use crate::core::refusal::require;
use crate::engine::waiting::Timing;
use crate::games::tower::play::Pace;
use crate::games::tower::rules::HouseRule;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub pace: Pace,
    pub house_rules: Vec<HouseRule>,
    pub timing: Timing,
    /// Its members act as the GM of any game.
    pub gm_role: Option<u64>,
    /// Where games may start. Empty means anywhere.
    pub channels: Vec<ChannelId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PersonalSettings {
    pub muted: bool,
    pub remind_solo: bool,
    pub snoozed_until: Time,
    /// An IANA name; UTC if there is none.
    pub time_zone: Option<String>,
    /// From and until, in minutes after local midnight.
    pub quiet_hours: Option<(u16, u16)>,
}

impl ServerSettings {
    /// The server's house rules, with these turned on or off.
    pub fn house_rules_with(&self, changes: &[(HouseRule, bool)]) -> Vec<HouseRule> {
        let chosen = |rule: &HouseRule| changes.iter().find(|(changed, _)| changed == rule).map(|(_, on)| *on);
        HouseRule::ALL.into_iter().filter(|rule| chosen(rule).unwrap_or(self.house_rules.contains(rule))).collect()
    }

    pub fn check_place(&self, caller: &Caller) -> Result {
        let allowed = |channel: &ChannelId| *channel == caller.channel || Some(*channel) == caller.parent;
        require!(
            self.channels.is_empty() || self.channels.iter().any(allowed),
            wrong_channel,
            channels = self.channels.clone()
        );
        Ok(())
    }
}

impl PersonalSettings {
    fn is_quiet(&self, zone: &TimeZone, at: Time) -> bool {
        let (Some((from, until)), Ok(at)) = (self.quiet_hours, Timestamp::from_second(at)) else { return false };
        let local = zone.to_datetime(at);
        let minute = u16::from(local.hour().unsigned_abs()) * 60 + u16::from(local.minute().unsigned_abs());
        if from <= until { (from..until).contains(&minute) } else { !(until..from).contains(&minute) }
    }

    /// The first moment from `now` on at which a reminder is welcome.
    pub fn reachable_at(&self, now: Time) -> Time {
        let zone = self.time_zone.as_ref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC);
        let earliest = now.max(self.snoozed_until);
        // Minute by minute, so that a change of the clocks needs no case of its own.
        let minutes = (1..=26 * 60).map(|minute| earliest - earliest % 60 + minute * 60);
        [earliest].into_iter().chain(minutes).find(|at| !self.is_quiet(&zone, *at)).unwrap_or(earliest)
    }
}

impl Service {
    pub async fn server_settings(&self, server: ServerId) -> Result<ServerSettings> {
        self.store.settings(server, None).await
    }

    pub async fn personal_settings(&self, server: ServerId, person: UserId) -> Result<PersonalSettings> {
        self.store.settings(server, Some(person)).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_hours_follow_daylight_saving() {
        let settings = PersonalSettings {
            time_zone: Some("Europe/Berlin".into()),
            quiet_hours: Some((22 * 60, 8 * 60)),
            ..Default::default()
        };
        let at = |text: &str| text.parse::<Timestamp>().unwrap().as_second();
        assert_eq!(settings.reachable_at(at("2026-03-27T22:00Z")), at("2026-03-28T07:00Z"));
        assert_eq!(settings.reachable_at(at("2026-03-28T22:00Z")), at("2026-03-29T06:00Z"));
        assert_eq!(settings.reachable_at(at("2026-03-29T19:59Z")), at("2026-03-29T19:59Z"));
    }
}

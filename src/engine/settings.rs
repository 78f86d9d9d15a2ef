//! A server's defaults, and each person's own.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::flavour::tone::Tone;
use super::table::clock::Timing;
use super::table::outside::GameDefaults;
use crate::core::durations::Time;
use crate::core::ids::ChannelId;
use crate::core::language::Language;
use crate::core::refusal::{Refusal, require};
use crate::core::zones;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    #[serde(flatten)]
    pub games: GameDefaults,
    pub timing: Timing,
    /// Every character shows a seal, and no picture is taken.
    pub no_portraits: bool,
    /// The channel above a game's thread is told only that it has opened.
    pub no_notices: bool,
    pub tone: Tone,
    /// That of new games. With none, each has its host's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Its members act as the GM of any game.
    pub gm_role: Option<u64>,
    /// Where games may start. Empty means anywhere.
    pub channels: Vec<ChannelId>,
    /// Those of them that are known not to be threads. Only these are gone if a server does not list them, since it
    /// lists no archived thread.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plain_channels: Vec<ChannelId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PersonalSettings {
    pub muted: bool,
    pub remind_solo: bool,
    /// Their dead do not rise in other people's games.
    pub stays_dead: bool,
    pub snoozed_until: Time,
    /// An IANA name or an offset; UTC if there is none.
    pub time_zone: Option<String>,
    /// From and until, in minutes after local midnight.
    pub quiet_hours: Option<(u16, u16)>,
    /// For the games that they start. None follows the server's.
    pub tone: Option<Tone>,
    /// For what only they see. None follows their device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl ServerSettings {
    pub fn keep_channels(&mut self, is_kept: impl Fn(ChannelId) -> bool) {
        self.channels.retain(|channel| is_kept(*channel));
        self.plain_channels.retain(|channel| is_kept(*channel));
    }

    /// `present` is all of the server's channels that are not threads.
    pub fn keep_channels_among(&mut self, present: &[ChannelId]) {
        let gone: Vec<ChannelId> = self.plain_channels.iter().copied().filter(|it| !present.contains(it)).collect();
        self.keep_channels(|listed| !gone.contains(&listed));
        self.plain_channels = self.channels.iter().copied().filter(|listed| present.contains(listed)).collect();
    }

    /// Refuses a new game in this channel, or in a thread of this `parent`.
    pub fn check_place(&self, channel: ChannelId, parent: Option<ChannelId>) -> Result<(), Refusal> {
        let is_listed = self.channels.iter().any(|listed| *listed == channel || Some(*listed) == parent);
        require!(is_listed || self.channels.is_empty(), wrong_channel, channels = self.channels.clone());
        Ok(())
    }
}

impl PersonalSettings {
    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(zones::zone).unwrap_or(TimeZone::UTC)
    }

    fn is_quiet(&self, zone: &TimeZone, at: Time) -> bool {
        let Some((from, until)) = self.quiet_hours else { return false };
        let Ok(at) = Timestamp::from_second(at) else { return false };
        let local = zone.to_datetime(at);
        let minute = u16::from(local.hour().unsigned_abs()) * 60 + u16::from(local.minute().unsigned_abs());
        if from <= until { (from..until).contains(&minute) } else { !(until..from).contains(&minute) }
    }

    /// The first moment from `now` on at which a reminder is welcome.
    pub fn reachable_at(&self, now: Time) -> Time {
        let zone = self.zone();
        let earliest = now.max(self.snoozed_until);
        // Minute by minute, so that a change of the clocks needs no case of its own.
        let minutes = (1..=26 * 60).map(|minute| earliest - earliest % 60 + minute * 60);
        [earliest].into_iter().chain(minutes).find(|at| !self.is_quiet(&zone, *at)).unwrap_or(earliest)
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

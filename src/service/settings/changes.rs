//! What `/settings` may be asked to change, and how typed values are read.

use crate::core::durations::{self, Time};
use crate::core::ids::ChannelId;
use crate::core::language::Language;
use crate::core::refusal::{refusal, require};
use crate::core::typed_words::is_off;
use crate::core::{dates, zones};
use crate::engine::flavour::tone::Tone;
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::engine::table::absence::Away;
use crate::engine::table::outside::GameDefaults;
use crate::service::request::error::Result;
use crate::ui::form::Answers;
use crate::view::home::settings_card;

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

/// The options of `/settings` that anyone may use.
#[derive(Default, PartialEq)]
pub struct PersonalChanges {
    pub reminders: Option<bool>,
    pub solo_reminders: Option<bool>,
    pub may_rise: Option<bool>,
    pub snooze: Option<String>,
    pub quiet_hours: Option<String>,
    pub time_zone: Option<String>,
    /// `Some(None)` goes back to the server's.
    pub tone: Option<Option<Tone>>,
    /// `Some(None)` goes back to their device's.
    pub language: Option<Option<Language>>,
    pub away: Option<String>,
    pub bot_plays_while_away: Option<bool>,
}

/// The options of `/settings` that are for those who may manage the server.
#[derive(Default)]
pub struct ServerChanges {
    pub games: Option<DefaultsChange>,
    pub portraits: Option<bool>,
    /// A character's name, or their sheet's id.
    pub remove_portrait: Option<String>,
    pub tone: Option<Tone>,
    /// `Some(None)` leaves it to each game's host.
    pub language: Option<Option<Language>>,
    pub first_reminder: Option<String>,
    pub second_reminder: Option<String>,
    /// `Some(None)` takes the role off.
    pub gm_role: Option<Option<u64>>,
    pub channels: Vec<ChannelChange>,
}

/// Changes a game's defaults.
pub type DefaultsChange = Box<dyn Fn(&mut GameDefaults) + Send + Sync>;

pub enum ChannelChange {
    AllowAny,
    /// Allows a channel, or takes it off the list if it is on it.
    Toggle {
        channel: ChannelId,
        is_thread: bool,
    },
}

impl PersonalChanges {
    /// The form shows the quiet hours and the time zone, so one that comes back blank has been taken out.
    pub fn of_quiet_times(answers: &Answers) -> Self {
        Self {
            quiet_hours: answers.given(settings_card::QUIET_HOURS).or_else(|| Some("off".to_owned())),
            time_zone: answers.given(settings_card::TIME_ZONE).or_else(|| Some("UTC".to_owned())),
            snooze: answers.given(settings_card::SNOOZE),
            ..Self::default()
        }
    }

    pub fn apply(&self, settings: &mut PersonalSettings, now: Time) -> Result {
        if let Some(wanted) = self.reminders {
            settings.muted = !wanted;
        }
        if let Some(wanted) = self.solo_reminders {
            settings.remind_solo = wanted;
        }
        if let Some(wanted) = self.may_rise {
            settings.stays_dead = !wanted;
        }
        if let Some(tone) = self.tone {
            settings.tone = tone;
        }
        if let Some(language) = self.language {
            settings.language = language;
        }
        if let Some(typed) = &self.snooze {
            settings.snoozed_until = if is_off(typed) { 0 } else { now + durations::duration(typed)? };
        }
        if let Some(typed) = &self.quiet_hours {
            settings.quiet_hours = if is_off(typed) { None } else { Some(durations::hours(typed)?) };
        }
        if let Some(typed) = &self.time_zone {
            settings.time_zone = Some(zones::time_zone(typed)?);
        }
        Ok(())
    }

    /// What becomes of their absence.
    pub fn absence(&self, mut away: Option<Away>, settings: &PersonalSettings, now: Time) -> Result<Option<Away>> {
        if let Some(typed) = &self.away {
            let bot_plays = away.is_some_and(|away| away.bot_plays);
            away = if is_off(typed) {
                None
            } else {
                Some(Away { until: dates::until(typed, now, &settings.zone())?, bot_plays })
            };
        }
        if let Some(wanted) = self.bot_plays_while_away {
            away.as_mut().ok_or_else(|| refusal!(not_away))?.bot_plays = wanted;
        }
        Ok(away)
    }
}

impl ServerChanges {
    pub fn is_empty(&self) -> bool {
        let changes_reminders = self.first_reminder.is_some() || self.second_reminder.is_some();
        let changes_games = self.games.is_some() || self.tone.is_some() || self.language.is_some();
        let changes_portraits = self.portraits.is_some() || self.remove_portrait.is_some();
        !changes_games && !changes_portraits && !changes_reminders && self.gm_role.is_none() && self.channels.is_empty()
    }

    pub fn apply(&self, settings: &mut ServerSettings) -> Result {
        if let Some(change) = &self.games {
            change(&mut settings.games);
        }
        if let Some(tone) = self.tone {
            settings.tone = tone;
        }
        if let Some(language) = self.language {
            settings.language = language;
        }
        if let Some(wanted) = self.portraits {
            settings.no_portraits = !wanted;
        }
        let timing = &mut settings.timing;
        if let Some(typed) = &self.first_reminder {
            timing.first_reminder = durations::duration(typed)?;
        }
        if let Some(typed) = &self.second_reminder {
            timing.second_reminder = durations::duration(typed)?;
        }
        let in_order = timing.first_reminder < timing.second_reminder;
        require!(in_order, reminders_out_of_order, second = durations::in_words(timing.second_reminder));
        if let Some(role) = self.gm_role {
            settings.gm_role = role;
        }
        for change in &self.channels {
            match *change {
                ChannelChange::AllowAny => settings.keep_channels(|_| false),
                ChannelChange::Toggle { channel, .. } if settings.channels.contains(&channel) => {
                    settings.keep_channels(|other| other != channel);
                }
                ChannelChange::Toggle { channel, is_thread } => {
                    settings.channels.push(channel);
                    if !is_thread {
                        settings.plain_channels.push(channel);
                    }
                }
            }
        }
        require!(settings.channels.len() <= MOST_CHANNELS, limit_channels, most = MOST_CHANNELS);
        Ok(())
    }
}

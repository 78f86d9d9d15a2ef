//! `/settings`, and the **Snooze** button.

use serde::Serialize;

use super::loading::read_or_default;
use super::requests::Input;
use super::{Caller, Reply, Result, Service};
use crate::core::durations::{self, DAY, Time};
use crate::core::ids::{ChannelId, Realm, ServerId, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::{dates, text};
use crate::engine::absence::Away;
use crate::engine::game::Game;
use crate::engine::outside::GameDefaults;
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::engine::tone::Tone;
use crate::engine::view::settings_card;
use crate::games::{GameKind, by_kind};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::SettingsPress;
use crate::ui::document::document;
use crate::ui::form::Answers;
use crate::ui::line::{Line, Token};
use crate::ui::wording::t;

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;
const SNOOZE: i64 = 3 * DAY;

/// The options of `/settings` that anyone may use.
#[derive(Default, PartialEq)]
pub struct PersonalChanges {
    pub reminders: Option<bool>,
    pub solo_reminders: Option<bool>,
    pub snooze: Option<String>,
    pub quiet_hours: Option<String>,
    pub time_zone: Option<String>,
    /// `Some(None)` goes back to the server's.
    pub tone: Option<Option<Tone>>,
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

fn is_off(typed: &str) -> bool {
    ["off", "none", "no"].contains(&text::fold(typed).as_str())
}

impl PersonalChanges {
    /// The form shows the quiet hours and the time zone, so one that comes back blank has been taken out.
    fn of_quiet_times(answers: &Answers) -> Self {
        Self {
            quiet_hours: answers.given(settings_card::QUIET_HOURS).or_else(|| Some("off".to_owned())),
            time_zone: answers.given(settings_card::TIME_ZONE).or_else(|| Some("UTC".to_owned())),
            snooze: answers.given(settings_card::SNOOZE),
            ..Self::default()
        }
    }

    fn apply(&self, settings: &mut PersonalSettings, now: Time) -> Result {
        if let Some(wanted) = self.reminders {
            settings.muted = !wanted;
        }
        if let Some(wanted) = self.solo_reminders {
            settings.remind_solo = wanted;
        }
        if let Some(tone) = self.tone {
            settings.tone = tone;
        }
        if let Some(typed) = &self.snooze {
            settings.snoozed_until = if is_off(typed) { 0 } else { now + durations::duration(typed)? };
        }
        if let Some(typed) = &self.quiet_hours {
            settings.quiet_hours = if is_off(typed) { None } else { Some(durations::hours(typed)?) };
        }
        if let Some(typed) = &self.time_zone {
            settings.time_zone = Some(durations::time_zone(typed)?);
        }
        settings.away = settings.away_at(now);
        if let Some(typed) = &self.away {
            let bot_plays = settings.away.is_some_and(|away| away.bot_plays);
            settings.away = if is_off(typed) {
                None
            } else {
                Some(Away { until: dates::until(typed, now, &settings.zone())?, bot_plays })
            };
        }
        if let Some(wanted) = self.bot_plays_while_away {
            settings.away.as_mut().ok_or_else(|| refusal!(not_away))?.bot_plays = wanted;
        }
        Ok(())
    }
}

impl ServerChanges {
    fn is_empty(&self) -> bool {
        let changes_reminders = self.first_reminder.is_some() || self.second_reminder.is_some();
        let changes_games = self.games.is_some() || self.tone.is_some();
        let changes_portraits = self.portraits.is_some() || self.remove_portrait.is_some();
        !changes_games && !changes_portraits && !changes_reminders && self.gm_role.is_none() && self.channels.is_empty()
    }

    fn apply(&self, settings: &mut ServerSettings) -> Result {
        if let Some(change) = &self.games {
            change(&mut settings.games);
        }
        if let Some(tone) = self.tone {
            settings.tone = tone;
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

impl Service {
    async fn save_settings(&self, server: ServerId, person: Option<UserId>, settings: &impl Serialize) -> Result {
        let body = serde_json::to_string(settings)?;
        Ok(self.store.save_settings(server, person, &body).await?)
    }

    pub(super) async fn server_settings(&self, server: ServerId) -> Result<ServerSettings> {
        read_or_default(self.store.settings(server, None).await?.as_deref())
    }

    /// Saves the server's settings only if `change` changes them.
    pub(super) async fn tidy_server_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result {
        let before = self.server_settings(server).await?;
        let mut settings = before.clone();
        change(&mut settings);
        if settings == before { Ok(()) } else { self.save_settings(server, None, &settings).await }
    }

    pub(super) async fn personal_settings(&self, server: ServerId, person: UserId) -> Result<PersonalSettings> {
        match self.store.settings(server, Some(person)).await? {
            Some(body) => Ok(serde_json::from_str(&body)?),
            // Every game in direct messages is solo.
            None => Ok(PersonalSettings { remind_solo: server.is_direct(), ..PersonalSettings::default() }),
        }
    }

    /// The caller's own, or else the server's.
    pub(super) async fn tone_of(&self, caller: &Caller) -> Result<Tone> {
        match self.personal_settings(caller.server, caller.user).await?.tone {
            Some(own) => Ok(own),
            None => Ok(self.server_settings(caller.server).await?.tone),
        }
    }

    /// Shows the settings, after any changes. One bad option changes nothing.
    pub async fn settings(&self, caller: &Caller, own: &PersonalChanges, shared: &ServerChanges) -> Result<Reply> {
        require!(caller.manager || shared.is_empty(), managers_only);
        require!(!caller.server.is_direct() || shared.channels.is_empty(), needs_a_server);
        let now = self.world.now();
        let mut personal = self.personal_settings(caller.server, caller.user).await?;
        let mut server = self.server_settings(caller.server).await?;
        own.apply(&mut personal, now)?;
        shared.apply(&mut server)?;
        let mut removed = None;
        if let Some(named) = &shared.remove_portrait {
            let portrait = self.portrait_meant(caller, named).await?;
            self.store.remove_portrait(portrait.sheet).await?;
            removed = Some(t!(portrait_removed, whose = portrait.label));
        }
        if *own != PersonalChanges::default() {
            self.save_settings(caller.server, Some(caller.user), &personal).await?;
            self.reschedule_reminders(caller, &personal).await?;
        }
        if own.away.is_some() || own.bot_plays_while_away.is_some() {
            self.tell_games_of_absence(caller, personal.away).await?;
        }
        if !shared.is_empty() {
            self.save_settings(caller.server, None, &server).await?;
        }
        let defaults = GameKind::all().map(|kind| by_kind!(kind, G => G::describe_defaults(&server.games)));
        let is_in_a_server =
            caller.server.realm() == Realm::Servers && !(caller.server.is_direct() && shared.is_empty());
        let of_the_server =
            is_in_a_server.then(|| document![settings_card::shared(&server, Line::stack(defaults)), removed]);
        Ok(Reply::panel(settings_card::card(&personal, of_the_server, now)))
    }

    pub(super) async fn press_in_settings(&self, input: &Input<'_>, press: SettingsPress) -> Result<Reply> {
        let caller = input.caller;
        let none = PersonalChanges::default();
        let changes = match (press, input.answers) {
            (SettingsPress::Show, _) => none,
            (SettingsPress::Reminders(on), _) => PersonalChanges { reminders: Some(on), ..none },
            (SettingsPress::SoloReminders(on), _) => PersonalChanges { solo_reminders: Some(on), ..none },
            (SettingsPress::Tone(tone), _) => {
                PersonalChanges { tone: Some(tone.as_ref().map(Payload::open).transpose()?), ..none }
            }
            (SettingsPress::Away, None) => return Ok(input.form(settings_card::away_form())),
            (SettingsPress::Away, Some(answers)) => {
                PersonalChanges { away: Some(answers.get(settings_card::AWAY).to_owned()), ..none }
            }
            (SettingsPress::BotPlaysWhileAway(on), _) => PersonalChanges { bot_plays_while_away: Some(on), ..none },
            (SettingsPress::BackEarly, _) => PersonalChanges { away: Some("off".to_owned()), ..none },
            (SettingsPress::QuietTimes, Some(answers)) => PersonalChanges::of_quiet_times(answers),
            (SettingsPress::QuietTimes, None) => {
                let settings = self.personal_settings(caller.server, caller.user).await?;
                return Ok(input.form(settings_card::quiet_times_form(&settings)));
            }
        };
        self.settings(caller, &changes, &ServerChanges::default()).await
    }

    pub(super) async fn snooze(&self, caller: &Caller) -> Result<Reply> {
        let mut settings = self.personal_settings(caller.server, caller.user).await?;
        settings.snoozed_until = settings.snoozed_until.max(self.world.now() + SNOOZE);
        self.save_settings(caller.server, Some(caller.user), &settings).await?;
        Ok(Reply::private(Card::new(t!(snoozed, until = Token::Date(settings.snoozed_until)))))
    }
}

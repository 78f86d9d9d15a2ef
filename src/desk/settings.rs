//! `/settings`

use super::{Desk, Reply};
use crate::core::durations::{duration, hours, time_zone};
use crate::core::ids::{Caller, ChannelId};
use crate::core::refusal::require;
use crate::core::text::fold;
use crate::engine::view::settings;
use crate::games::tower::play::Pace;
use crate::games::tower::rules::HouseRule;
use crate::service::settings::{PersonalSettings, ServerSettings};
use crate::service::{Result, Time};

/// The options of `/settings` that anyone may use.
#[derive(Default, PartialEq)]
pub struct PersonalChanges {
    pub reminders: Option<bool>,
    pub solo_reminders: Option<bool>,
    pub snooze: Option<String>,
    pub quiet_hours: Option<String>,
    pub time_zone: Option<String>,
}

/// The options of `/settings` that are for those who may manage the server.
#[derive(Default, PartialEq)]
pub struct ServerChanges {
    pub pace: Option<Pace>,
    pub house_rules: Vec<(HouseRule, bool)>,
    pub first_reminder: Option<String>,
    pub second_reminder: Option<String>,
    pub gm_role: Option<Option<u64>>,
    /// Allows a channel, or takes it off the list if it is on it.
    pub channel: Option<ChannelId>,
    pub any_channel: bool,
}

/// None for "off".
fn unless_off(typed: &str) -> Option<&str> {
    Some(typed).filter(|typed| !["off", "none", "no"].contains(&fold(typed).as_str()))
}

impl PersonalChanges {
    fn apply(&self, settings: &mut PersonalSettings, now: Time) -> Result {
        settings.muted = self.reminders.map_or(settings.muted, |wanted| !wanted);
        settings.remind_solo = self.solo_reminders.unwrap_or(settings.remind_solo);
        if let Some(typed) = &self.snooze {
            settings.snoozed_until = unless_off(typed).map(duration).transpose()?.map_or(0, |seconds| now + seconds);
        }
        if let Some(typed) = &self.quiet_hours {
            settings.quiet_hours = unless_off(typed).map(hours).transpose()?;
        }
        if let Some(typed) = &self.time_zone {
            settings.time_zone = Some(time_zone(typed)?);
        }
        Ok(())
    }
}

impl ServerChanges {
    fn apply(&self, settings: &mut ServerSettings) -> Result {
        settings.pace = self.pace.unwrap_or(settings.pace);
        settings.house_rules = settings.house_rules_with(&self.house_rules);
        let timing = &mut settings.timing;
        for (typed, seconds) in
            [(&self.first_reminder, &mut timing.first_reminder), (&self.second_reminder, &mut timing.second_reminder)]
        {
            *seconds = typed.as_deref().map(duration).transpose()?.unwrap_or(*seconds);
        }
        require!(
            timing.first_reminder < timing.second_reminder,
            reminders_out_of_order,
            second = settings::span(timing.second_reminder)
        );
        settings.gm_role = self.gm_role.unwrap_or(settings.gm_role);
        settings.channels.retain(|_| !self.any_channel);
        match self.channel {
            Some(listed) if settings.channels.contains(&listed) => {
                settings.channels.retain(|channel| *channel != listed)
            }
            unlisted => settings.channels.extend(unlisted),
        }
        require!(settings.channels.len() <= MOST_CHANNELS, limit_channels, most = MOST_CHANNELS);
        Ok(())
    }
}

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

impl Desk {
    /// Shows the settings, after any changes. One bad option changes nothing.
    pub async fn settings(&self, caller: &Caller, own: &PersonalChanges, shared: &ServerChanges) -> Result<Reply> {
        let (service, now) = (&self.service, self.service.world.now());
        let (mut personal, mut server) = (
            service.personal_settings(caller.server, caller.user).await?,
            service.server_settings(caller.server).await?,
        );
        require!(caller.manager || *shared == ServerChanges::default(), managers_only);
        own.apply(&mut personal, now)?;
        shared.apply(&mut server)?;
        if *own != PersonalChanges::default() {
            service.store.save_settings(caller.server, Some(caller.user), &personal).await?;
        }
        if *shared != ServerChanges::default() {
            service.store.save_settings(caller.server, None, &server).await?;
        }
        Ok(Reply::panel(settings::card(&personal, &server, now)))
    }
}

//! `/settings`, and the **Snooze** button.

use serde::Serialize;

use super::loading::read_or_default;
use super::requests::Input;
use super::setting_changes::{PersonalChanges, ServerChanges};
use super::{Caller, Reply, Result, Service};
use crate::core::durations::DAY;
use crate::core::ids::{Realm, ServerId, UserId};
use crate::core::refusal::require;
use crate::engine::flavour::tone::Tone;
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::games::{GameKind, by_kind};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::SettingsPress;
use crate::ui::document::document;
use crate::ui::line::{Line, Token};
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::home::settings_card;

const SNOOZE: i64 = 3 * DAY;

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
        let was_away = self.absence(caller.user, caller.server.realm()).await?;
        let away = own.absence(was_away, &personal, now)?;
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
        if away != was_away {
            self.set_absence(caller.user, caller.server.realm(), away).await?;
        }
        if !shared.is_empty() {
            self.save_settings(caller.server, None, &server).await?;
        }
        let defaults = GameKind::all()
            .map(|kind| by_kind!(kind, G => Line::from(G::WAYS_IN.map(|ways| ways.describe_defaults(&server.games)))));
        let is_in_a_server =
            caller.server.realm() == Realm::Servers && !(caller.server.is_direct() && shared.is_empty());
        let of_the_server =
            is_in_a_server.then(|| document![settings_card::shared(&server, Line::stack(defaults)), removed]);
        Ok(Reply::panel(settings_card::card(&personal, away, of_the_server, now)))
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

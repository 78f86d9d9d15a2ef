//! `/settings`, and the **Snooze** button.

pub mod changes;
pub mod server;
pub mod telling_games;

use std::sync::Arc;

use self::changes::{PersonalChanges, ServerChanges};
use super::commits::Commits;
use super::delivery::Outbox;
use super::host::world::World;
use super::pictures::Pictures;
use super::request::caller::Caller;
use super::request::error::Result;
use super::request::input::Input;
use super::request::reply::Reply;
use super::saved::settings::SavedSettings;
use crate::core::durations::DAY;
use crate::core::ids::Realm;
use crate::core::refusal::require;
use crate::games::server_defaults;
use crate::store::Store;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::SettingsPress;
use crate::ui::document::document;
use crate::ui::line::Token;
use crate::ui::wording::t;
use crate::view::home::{server_settings, settings_card};

const SNOOZE: i64 = 3 * DAY;

/// Shows and changes settings.
pub struct Settings {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) commits: Arc<Commits>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) outbox: Arc<Outbox>,
}

impl Settings {
    /// Shows the settings, after any changes. One bad option changes nothing.
    pub async fn settings(&self, caller: &Caller, own: &PersonalChanges, shared: &ServerChanges) -> Result<Reply> {
        require!(caller.manager || shared.is_empty(), managers_only);
        require!(!caller.server.is_direct() || shared.channels.is_empty(), needs_a_server);
        let now = self.world.now();
        let mut personal = self.saved_settings.personal_settings(caller.server, caller.user).await?;
        let mut server = self.saved_settings.server_settings(caller.server).await?;
        own.apply(&mut personal, now)?;
        let was_away = self.saved_settings.absence(caller.user, caller.server.realm()).await?;
        let away = own.absence(was_away, &personal, now)?;
        shared.apply(&mut server)?;
        let removed = self.remove_portrait(caller, shared).await?;
        if *own != PersonalChanges::default() {
            self.saved_settings.save_personal_settings(caller, &personal).await?;
            self.reschedule_reminders(caller, &personal).await?;
        }
        if away != was_away {
            self.set_absence(caller.user, caller.server.realm(), away).await?;
        }
        if !shared.is_empty() {
            self.saved_settings.save_settings(caller.server, None, &server).await?;
        }
        let is_in_a_server =
            caller.server.realm() == Realm::Servers && !(caller.server.is_direct() && shared.is_empty());
        let of_the_server = || {
            is_in_a_server.then(|| {
                document![
                    server_settings::new_games(&server, &server_defaults()),
                    server_settings::moderation(&server),
                    removed
                ]
            })
        };
        let manages = is_in_a_server && caller.manager && !caller.server.is_direct();
        // It may have just been changed.
        let language = personal.language.unwrap_or(caller.device);
        Ok(Reply::panel(language.speaks(|| settings_card::card(&personal, away, of_the_server(), manages, now))))
    }

    pub async fn press_in_settings(&self, input: &Input<'_>, press: SettingsPress) -> Result<Reply> {
        let caller = input.caller;
        let none = PersonalChanges::default();
        let changes = match (press, input.answers) {
            (SettingsPress::Show, _) => none,
            (SettingsPress::MayRise(on), _) => PersonalChanges { may_rise: Some(on), ..none },
            (SettingsPress::Reminders(on), _) => PersonalChanges { reminders: Some(on), ..none },
            (SettingsPress::SoloReminders(on), _) => PersonalChanges { solo_reminders: Some(on), ..none },
            (SettingsPress::Tone(tone), _) => {
                PersonalChanges { tone: Some(tone.as_ref().map(Payload::open).transpose()?), ..none }
            }
            (SettingsPress::Language(language), _) => PersonalChanges { language: Some(language), ..none },
            (SettingsPress::Away, None) => return Ok(input.form(settings_card::away_form())),
            (SettingsPress::Away, Some(answers)) => {
                PersonalChanges { away: Some(answers.get(settings_card::AWAY).to_owned()), ..none }
            }
            (SettingsPress::BotPlaysWhileAway(on), _) => PersonalChanges { bot_plays_while_away: Some(on), ..none },
            (SettingsPress::BackEarly, _) => PersonalChanges { away: Some("off".to_owned()), ..none },
            (SettingsPress::QuietTimes, Some(answers)) => PersonalChanges::of_quiet_times(answers),
            (SettingsPress::QuietTimes, None) => {
                let settings = self.saved_settings.personal_settings(caller.server, caller.user).await?;
                return Ok(input.form(settings_card::quiet_times_form(&settings)));
            }
        };
        self.settings(caller, &changes, &ServerChanges::default()).await
    }

    pub async fn snooze(&self, caller: &Caller) -> Result<Reply> {
        let mut settings = self.saved_settings.personal_settings(caller.server, caller.user).await?;
        settings.snoozed_until = settings.snoozed_until.max(self.world.now() + SNOOZE);
        self.saved_settings.save_settings(caller.server, Some(caller.user), &settings).await?;
        Ok(Reply::private(Card::new(t!(snoozed, until = Token::Date(settings.snoozed_until)))))
    }
}

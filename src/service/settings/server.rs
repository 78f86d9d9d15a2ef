//! The cards on which a manager changes a server's settings.

use super::Settings;
use crate::core::ids::ChannelId;
use crate::core::refusal::{refusal, require};
use crate::engine::settings::ServerSettings;
use crate::games::server_defaults;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::{ChannelChange, ServerChanges};
use crate::ui::control::{Pickable, ServerPress};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::home::server_settings::{self, FIRST_REMINDER, SECOND_REMINDER};

impl Settings {
    pub async fn press_as_manager(&self, input: &Input<'_>, press: ServerPress) -> Result<Reply> {
        let caller = input.caller;
        let mut settings = self.to_manage(caller).await?;
        let mut changes = ServerChanges::default();
        match &press {
            ServerPress::NewGames | ServerPress::Moderation => {}
            ServerPress::GameDefault(tag, change) => {
                let (_, game) = server_defaults()
                    .into_iter()
                    .find(|(each, _)| each == tag)
                    .ok_or_else(|| refusal!(unknown_control))?;
                game.change(&mut settings.games, change)?;
            }
            ServerPress::Tone(tone) => changes.tone = Some(tone.open()?),
            ServerPress::Language(language) => changes.language = Some(*language),
            ServerPress::Reminders => {
                let Some(answers) = input.answers else {
                    return Ok(input.form(server_settings::reminders_form(&settings)));
                };
                changes.first_reminder = answers.given(FIRST_REMINDER);
                changes.second_reminder = answers.given(SECOND_REMINDER);
            }
            ServerPress::Notices(on) => settings.no_notices = !on,
            ServerPress::Portraits(on) => changes.portraits = Some(*on),
            ServerPress::RemovePortrait(_) if let Some(question) = input.warn(Some(t!(portrait_remove_ask))) => {
                return Ok(question);
            }
            ServerPress::RemovePortrait(sheet) => changes.remove_portrait = Some(sheet.0.to_string()),
            ServerPress::NoGmRole => changes.gm_role = Some(None),
            ServerPress::AnyChannel => changes.channels.push(ChannelChange::AllowAny),
        }
        let removed = self.remove_portrait(caller, &changes).await?;
        if !matches!(press, ServerPress::NewGames | ServerPress::Moderation) {
            self.save_for_the_server(caller, &mut settings, &changes).await?;
        }
        match press {
            ServerPress::NewGames
            | ServerPress::GameDefault(..)
            | ServerPress::Tone(_)
            | ServerPress::Language(_)
            | ServerPress::Reminders => {
                Ok(Reply::panel(server_settings::new_games_card(&settings, &server_defaults())))
            }
            _ => self.moderation_card(caller, &settings, removed).await,
        }
    }

    /// A choice from one of Discord's own lists.
    pub async fn picked(&self, caller: &Caller, what: Pickable, id: u64) -> Result<Reply> {
        let mut settings = self.to_manage(caller).await?;
        let mut changes = ServerChanges::default();
        match what {
            Pickable::GmRole => changes.gm_role = Some(Some(id)),
            // The list offers no threads.
            Pickable::ChannelForGames => {
                changes.channels.push(ChannelChange::Toggle { channel: ChannelId(id), is_thread: false })
            }
        }
        self.save_for_the_server(caller, &mut settings, &changes).await?;
        self.moderation_card(caller, &settings, None).await
    }

    /// Deletes any portrait that the changes name, and says whose it was.
    pub(super) async fn remove_portrait(&self, caller: &Caller, changes: &ServerChanges) -> Result<Option<Line>> {
        let Some(named) = &changes.remove_portrait else { return Ok(None) };
        let portrait = self.pictures.portrait_meant(caller, named).await?;
        self.store.remove_portrait(portrait.sheet).await?;
        Ok(Some(t!(portrait_removed, whose = portrait.label)))
    }

    async fn to_manage(&self, caller: &Caller) -> Result<ServerSettings> {
        require!(caller.manager, managers_only);
        self.saved_settings.server_settings(caller.server).await
    }

    async fn save_for_the_server(
        &self,
        caller: &Caller,
        settings: &mut ServerSettings,
        changes: &ServerChanges,
    ) -> Result {
        changes.apply(settings)?;
        self.saved_settings.save_settings(caller.server, None, settings).await
    }

    async fn moderation_card(&self, caller: &Caller, settings: &ServerSettings, above: Option<Line>) -> Result<Reply> {
        let portraits = self.pictures.portraits_to_moderate(caller).await?;
        let portraits: Vec<_> = portraits.into_iter().map(|each| (each.sheet, each.label)).collect();
        Ok(Reply::panel(server_settings::moderation_card(settings, &portraits, above)))
    }
}

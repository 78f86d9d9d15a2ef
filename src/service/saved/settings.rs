//! A server's settings and a person's own, as they are stored.

use std::sync::Arc;

use dashmap::DashMap;
use serde::Serialize;

use super::games::read_or_default;
use crate::core::ids::{Realm, ServerId, UserId};
use crate::core::language::Language;
use crate::engine::flavour::tone::Tone;
use crate::engine::settings::{PersonalSettings, ServerSettings};
use crate::engine::table::absence::Away;
use crate::service::host::world::World;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::store::Store;

/// Reads and writes settings.
pub struct SavedSettings {
    pub(in crate::service) store: Arc<Store>,
    pub(in crate::service) world: Arc<World>,
    /// Every request needs its caller's, and few people choose one, so all are kept here.
    pub(in crate::service) languages: DashMap<(ServerId, UserId), Language>,
}

impl SavedSettings {
    pub async fn save_settings(&self, server: ServerId, person: Option<UserId>, settings: &impl Serialize) -> Result {
        let body = serde_json::to_string(settings)?;
        Ok(self.store.save_settings(server, person, &body).await?)
    }

    pub async fn save_personal_settings(&self, caller: &Caller, settings: &PersonalSettings) -> Result {
        self.save_settings(caller.server, Some(caller.user), settings).await?;
        match settings.language {
            Some(language) => drop(self.languages.insert((caller.server, caller.user), language)),
            None => drop(self.languages.remove(&(caller.server, caller.user))),
        }
        Ok(())
    }

    pub fn forget_languages_of(&self, person: UserId, realm: Realm) {
        self.languages.retain(|(server, of), _| (server.realm(), *of) != (realm, person));
    }

    pub async fn server_settings(&self, server: ServerId) -> Result<ServerSettings> {
        read_or_default(self.store.settings(server, None).await?.as_deref())
    }

    /// Saves the server's settings only if `change` changes them.
    pub async fn tidy_server_settings(&self, server: ServerId, change: impl FnOnce(&mut ServerSettings)) -> Result {
        let before = self.server_settings(server).await?;
        let mut settings = before.clone();
        change(&mut settings);
        if settings == before { Ok(()) } else { self.save_settings(server, None, &settings).await }
    }

    pub async fn personal_settings(&self, server: ServerId, person: UserId) -> Result<PersonalSettings> {
        match self.store.settings(server, Some(person)).await? {
            Some(body) => Ok(serde_json::from_str(&body)?),
            // Every game in direct messages is solo.
            None => Ok(PersonalSettings { remind_solo: server.is_direct(), ..PersonalSettings::default() }),
        }
    }

    /// The caller's own, or else the server's.
    pub async fn tone_of(&self, caller: &Caller) -> Result<Tone> {
        match self.personal_settings(caller.server, caller.user).await?.tone {
            Some(own) => Ok(own),
            None => Ok(self.server_settings(caller.server).await?.tone),
        }
    }

    pub async fn absence(&self, person: UserId, realm: Realm) -> Result<Option<Away>> {
        let absence = self.store.absence(person, realm).await?.filter(|it| it.until > self.world.now());
        Ok(absence.map(|it| Away { until: it.until, bot_plays: it.bot_plays }))
    }
}

/// The server's, or else the caller's.
pub async fn language_of_a_new_game(store: &Store, caller: &Caller) -> Result<Language> {
    let settings: ServerSettings = read_or_default(store.settings(caller.server, None).await?.as_deref())?;
    Ok(settings.language.unwrap_or(Language::current()))
}

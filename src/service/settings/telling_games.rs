//! Telling a person's games that their settings have changed.

use super::Settings;
use crate::core::ids::{Realm, UserId};
use crate::engine::commands::bot::BotAction;
use crate::engine::settings::PersonalSettings;
use crate::engine::table::absence::Away;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::store::{AbsenceRow, GameRow};

impl Settings {
    /// For when a person's settings have changed.
    pub async fn reschedule_reminders(&self, caller: &Caller, settings: &PersonalSettings) -> Result {
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            self.tell_game(&row, BotAction::HeedSettings(caller.user, settings.clone())).await?;
        }
        Ok(())
    }

    /// With None, they are back. Their games in every server are told.
    pub async fn set_absence(&self, person: UserId, realm: Realm, away: Option<Away>) -> Result {
        let until = |away: Option<Away>| away.map(|away| away.until);
        let has_a_new_day = until(away) != until(self.saved_settings.absence(person, realm).await?);
        match away {
            Some(Away { until, bot_plays }) => {
                self.store.set_absence(AbsenceRow { person, until, bot_plays }, realm).await?
            }
            None => self.store.end_absence(person, realm).await?,
        }
        for id in self.store.games_holding(person, realm).await? {
            if let Some(row) = self.store.game(id).await?.filter(|row| row.live) {
                self.tell_game(&row, BotAction::HeedAbsence { person, has_a_new_day }).await?;
            }
        }
        Ok(())
    }

    async fn tell_game(&self, row: &GameRow, news: BotAction) -> Result {
        match self.commits.act_as_the_bot(row, news).await {
            Ok(()) => self.outbox.backlog.wake(row.id),
            // It changes nothing there, or the game cannot be read and so has no clock.
            Err(Error::Stale { .. } | Error::Fault(_)) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

//! Acting on a game's deadline.

use super::loading::{kind_of, read_table};
use super::{Caller, Error, Result, Service};
use crate::core::ids::{GameId, Realm, UserId};
use crate::core::refusal::refusal;
use crate::engine::commands::bot::BotAction;
use crate::engine::settings::PersonalSettings;
use crate::engine::table::absence::Away;
use crate::engine::turns::reminders::Deadline;
use crate::games::by_kind;
use crate::store::{AbsenceRow, GameRow};

impl Service {
    /// Like any move it is a commit, so it happens once.
    pub(super) async fn meet_deadline(&self, id: GameId) -> Result {
        let Some(row) = self.store.game(id).await? else { return Ok(()) };
        let mut settings = Vec::new();
        for person in by_kind!(kind_of(&row)?, G => read_table::<G>(&row)?.awaited()) {
            settings.push((person, self.personal_settings(row.server, person).await?));
        }
        let deadline = Deadline {
            seen_version: row.version,
            can_be_seen: row.channel.is_some() && !row.locked && row.cursor.delivered == row.version,
            can_post: !row.locked,
            bot_started_at: self.started_at,
            settings,
        };
        match self.act_as_the_bot(&row, BotAction::MeetDeadline(deadline)).await {
            // Someone moved first, which set new deadlines.
            Err(Error::Conflict | Error::Stale { .. }) => Ok(()),
            Err(Error::Refused(refusal)) => {
                Err(Error::Fault(format!("the bot's move was refused: {}", refusal.0.key())))
            }
            outcome => outcome,
        }
    }

    /// For when a person's settings have changed.
    pub(super) async fn reschedule_reminders(&self, caller: &Caller, settings: &PersonalSettings) -> Result {
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            self.tell_game(&row, BotAction::HeedSettings(caller.user, settings.clone())).await?;
        }
        Ok(())
    }

    pub(super) async fn absence(&self, person: UserId, realm: Realm) -> Result<Option<Away>> {
        let absence = self.store.absence(person, realm).await?.filter(|it| it.until > self.world.now());
        Ok(absence.map(|it| Away { until: it.until, bot_plays: it.bot_plays }))
    }

    /// With None, they are back. Their games in every server are told.
    pub(super) async fn set_absence(&self, person: UserId, realm: Realm, away: Option<Away>) -> Result {
        let until = |away: Option<Away>| away.map(|away| away.until);
        let has_a_new_day = until(away) != until(self.absence(person, realm).await?);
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
        match self.act_as_the_bot(row, news).await {
            Ok(()) => self.outbox.wake(row.id),
            // It changes nothing there, or the game cannot be read and so has no clock.
            Err(Error::Stale { .. } | Error::Fault(_)) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Lets the bots go on, for a front end that runs no scheduler.
    pub async fn play_on(&self, id: GameId) -> Result {
        let row = self.store.game(id).await?.ok_or_else(|| refusal!(no_such_game))?;
        self.act_as_the_bot(&row, BotAction::PlayOn).await
    }
}

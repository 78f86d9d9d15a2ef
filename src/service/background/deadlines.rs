//! Acting on what has run out of time: a game's deadline, or what is kept only for a while.

use super::scheduler::Scheduler;
use crate::core::durations::{DAY, HOUR};
use crate::core::ids::GameId;
use crate::engine::commands::bot::BotAction;
use crate::engine::turns::reminders::Deadline;
use crate::games::by_kind;
use crate::service::request::error::{Error, Result};
use crate::service::saved::games::{kind_of, read_table};

impl Scheduler {
    /// Like any move it is a commit, so it happens once.
    pub async fn meet_deadline(&self, id: GameId) -> Result {
        let Some(row) = self.store.game(id).await? else { return Ok(()) };
        let mut settings = Vec::new();
        for person in by_kind!(kind_of(&row)?, G => read_table::<G>(&row)?.awaited()) {
            settings.push((person, self.saved_settings.personal_settings(row.server, person).await?));
        }
        let deadline = Deadline {
            seen_version: row.version,
            can_be_seen: row.channel.is_some() && !row.locked && row.cursor.delivered == row.version,
            can_post: !row.locked,
            bot_started_at: self.started_at,
            settings,
        };
        match self.commits.act_as_the_bot(&row, BotAction::MeetDeadline(deadline)).await {
            // Someone moved first, which set new deadlines.
            Err(Error::Conflict | Error::Stale { .. }) => Ok(()),
            Err(Error::Refused(refusal)) => {
                Err(Error::Fault(format!("the bot's move was refused: {}", refusal.0.key())))
            }
            outcome => outcome,
        }
    }

    pub async fn expire_what_waits(&self) -> Result {
        let now = self.world.now();
        self.store.delete_upgrade_copies(now - KEPT_FOR);
        self.store.end_absences_due(now).await?;
        // A game that is being set may have just been given a pack.
        self.store.expire_packs(now - HOUR, now).await?;
        Ok(self.store.expire_what_waits(now - KEPT_FOR).await?)
    }
}

/// Unsent words, uploads, retired sheets and an upgrade's copy. Someone who looks in once a day may be called away.
const KEPT_FOR: i64 = 7 * DAY;

//! What happens when a game's deadline falls due: a reminder, dormancy, or the bot's answer for a silent seat.

use super::settings::PersonalSettings;
use super::{Error, Result, Service, Time};
use crate::core::durations::HOUR;
use crate::core::ids::GameId;
use crate::engine::draft::Draft;
use crate::engine::game::{Game, by_kind};
use crate::engine::journal::{Agent, Note, Show};
use crate::engine::table::{Caveat, Table};
use crate::engine::waiting::Silence;
use crate::store::GameRow;

impl Service {
    /// Acts on a game's deadline. Like any move it is a commit, so it happens once.
    pub async fn keep_time(&self, id: GameId) -> Result {
        let Some(row) = self.store.game(id).await? else { return Ok(()) };
        match by_kind!(row.kind, G => self.keep_time_of::<G>(&row).await) {
            // Someone moved first, which set new deadlines.
            Err(Error::Conflict | Error::Stale { .. }) => Ok(()),
            Err(Error::Refused(refusal)) => {
                Err(Error::Fault(format!("the bot's move was refused: {}", refusal.0.key())))
            }
            outcome => outcome,
        }
    }

    async fn keep_time_of<G: Game>(&self, row: &GameRow) -> Result {
        let settings = match Table::<G>::read(row)?.awaited() {
            Some(person) => self.personal_settings(row.server, person).await?,
            None => PersonalSettings { muted: true, ..PersonalSettings::default() },
        };
        let can_be_seen = row.channel.is_some() && !row.locked && row.cursor.delivered == row.version;
        self.change(row, None, &[], |draft: &mut Draft<G>| {
            let is_due =
                draft.table.waiting.due_at(draft.now).is_some_and(|due| due <= draft.now) && !draft.table.is_over();
            if draft.table.version != row.version + 1 || !is_due {
                return Err(Error::Stale { undone: false });
            }
            draft.hush();
            if !draft.pass_time_limit(can_be_seen, self.started_at)? {
                draft.deepen_silence(&settings, !row.locked);
            }
            Ok(())
        })
        .await
    }

    /// A thread that was locked gives everyone fresh time when it opens again.
    pub async fn set_locked(&self, row: &GameRow, locked: bool) -> Result {
        if row.locked && !locked && row.live {
            by_kind!(row.kind, G => self.change::<G>(row, None, &[], |draft| {
                draft.table.waiting.restart(draft.now);
                Ok(())
            }).await?);
        }
        if row.locked == locked { Ok(()) } else { self.store.set_locked(row.id, locked).await }
    }
}

impl<G: Game> Draft<G> {
    /// True if the bot answered. Nobody is skipped for time in which they could not have moved.
    fn pass_time_limit(&mut self, can_be_seen: bool, started_at: Time) -> Result<bool> {
        let (now, waiting) = (self.now, &mut self.table.waiting);
        let Some(due) = waiting.time_limit_at.take_if(|due| *due <= now) else { return Ok(false) };
        let Some((seat, chosen)) = self.table.asked().and_then(|seat| Some((seat, G::bot_move(&self.table, seat)?)))
        else {
            return Ok(false);
        };
        // A deadline just after a restart may have run out while the bot was down, too.
        let was_down = due < started_at + HOUR / 2;
        if was_down || !can_be_seen {
            let waiting = &mut self.table.waiting;
            waiting.time_limit_at = waiting.timing.time_limit.map(|limit| now + limit);
            if was_down {
                (waiting.silence, waiting.next_stage_at, waiting.counted_from) = (Silence::Fresh, now, now);
            }
            return Ok(false);
        }
        self.note(Note::TimedOut(seat));
        self.table.mark(Caveat::Autopilot);
        self.show(Show::Card);
        self.answer(seat, &chosen, Agent::Bot)?;
        Ok(true)
    }

    fn deepen_silence(&mut self, settings: &PersonalSettings, can_post: bool) {
        let in_company = self.table.players().len() > 1 || self.table.play.is_none();
        let wanted = can_post && !settings.muted && (in_company || settings.remind_solo);
        let (now, waiting) = (self.now, &mut self.table.waiting);
        if waiting.next_stage_at > now {
            return;
        }
        let (first, second) = (waiting.timing.first_reminder, waiting.timing.second_reminder);
        let welcome_at = if wanted { settings.reachable_at(now) } else { now };
        (waiting.silence, waiting.next_stage_at) = match waiting.silence {
            Silence::Dormant => return,
            Silence::RemindedTwice => {
                waiting.silence = Silence::Dormant;
                return self.show(if can_post { Show::Quiet } else { Show::Nothing });
            }
            _ if welcome_at > now => return waiting.next_stage_at = welcome_at,
            // However late this one is, the next leaves a fair gap: no burst after downtime.
            Silence::Fresh => {
                (Silence::RemindedOnce, (waiting.counted_from + second).max(now + first.min(second - first)))
            }
            Silence::RemindedOnce => (Silence::RemindedTwice, now + first),
        };
        if wanted {
            waiting.reminded = true;
            self.show(Show::Summons);
        }
    }
}

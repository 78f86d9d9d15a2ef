//! What happens when a prompt's deadline falls due: a reminder, dormancy, or the bot's answer for a silent seat.

use crate::core::durations::{HOUR, Time};
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::commands::Rejection;
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, Show};
use crate::engine::settings::PersonalSettings;
use crate::engine::table::clock::{Silence, Timing, Withheld};
use crate::engine::table::fairness::Caveat;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;

/// What the table needs to know when a deadline of its own has come.
pub struct Deadline {
    /// The table's version when it was found to be due.
    pub seen_version: u64,
    /// The thread shows the present prompts, and can be played in.
    pub can_be_seen: bool,
    pub can_post: bool,
    pub bot_started_at: Time,
    /// Those of everyone who is awaited.
    pub settings: Vec<(UserId, PersonalSettings)>,
}

impl<G: Game> Draft<G> {
    pub fn meet_deadline(&mut self, deadline: &Deadline) -> Result<(), Rejection> {
        let is_due = self.table.due_at(self.now).is_some_and(|due| due <= self.now);
        if !is_due || self.table.version != deadline.seen_version + 1 {
            return Err(Rejection::Stale { undone: false });
        }
        self.show_nothing();
        if self.table.has_an_undo_due() || self.play_a_plan()? || self.table.prompts.paused {
            return Ok(());
        }
        self.remind_voters(deadline);
        let ids: Vec<u64> = self.table.prompts.iter().map(|prompt| prompt.id).collect();
        for id in ids {
            self.pass_time_limit(id, deadline)?;
            self.deepen_silence(id, deadline);
        }
        Ok(())
    }

    /// Nobody is skipped for time in which they could not have moved.
    fn pass_time_limit(&mut self, id: u64, deadline: &Deadline) -> Result<(), Refusal> {
        let now = self.now;
        let timing = self.table.prompts.timing;
        let asked = self.table.asked_seats();
        let Some(prompt) = self.table.prompts.get_mut(id) else { return Ok(()) };
        let Some(due) = prompt.clock.time_limit_at.take_if(|due| *due <= now) else { return Ok(()) };
        let Some(seat) = prompt.seat().filter(|seat| asked.contains(seat)) else { return Ok(()) };

        // A deadline just after a restart may have run out while the bot was down, too.
        let was_down = due < deadline.bot_started_at + HOUR / 2;
        if was_down {
            prompt.clock.silence = Silence::Fresh;
            prompt.clock.next_stage_at = now;
            prompt.clock.counted_from = now;
        }
        if was_down || !deadline.can_be_seen {
            prompt.clock.time_limit_at = timing.time_limit.map(|limit| now + limit);
            return Ok(());
        }
        let Some((chosen, agent)) = G::automatic(&self.table, seat, PlayedBy::Bot) else { return Ok(()) };
        self.note(Note::TimedOut(seat));
        self.table.fairness.add_caveat(Caveat::Autopilot);
        self.show(Show::Card);
        self.make_move(seat, &chosen, agent)
    }

    /// The first moment at which the person awaited would welcome a reminder. None if they want none.
    fn welcome_at(&self, id: u64, deadline: &Deadline) -> Option<Time> {
        let person = self.table.person_for(self.table.prompts.get(id)?)?;
        // A person with several prompts is reminded only of the oldest that is not dormant.
        self.table.prompts_for(person).find(|prompt| !prompt.clock.is_dormant()).filter(|oldest| oldest.id == id)?;
        self.welcome_to(person, deadline)
    }

    pub fn welcome_to(&self, person: UserId, deadline: &Deadline) -> Option<Time> {
        let (_, settings) = deadline.settings.iter().find(|(whose, _)| *whose == person)?;
        let back_at = self.now.max(self.table.away_until(person).unwrap_or_default());
        (deadline.can_post && self.are_reminders_wanted(settings)).then(|| settings.reachable_at(back_at))
    }

    fn are_reminders_wanted(&self, settings: &PersonalSettings) -> bool {
        let in_company = self.table.seating.players().len() > 1 || !self.table.has_started();
        !settings.muted && (in_company || settings.remind_solo)
    }

    /// Has the reminders that this person's old settings held back judged again by their new ones.
    pub fn heed_settings(&mut self, person: UserId, settings: &PersonalSettings) -> Result<(), Rejection> {
        self.show_nothing();
        let mut released = false;
        if self.are_reminders_wanted(settings) {
            for index in 0..self.table.prompts.open.len() {
                if self.table.person_for(&self.table.prompts.open[index]) == Some(person) {
                    let prompts = &mut self.table.prompts;
                    released |= prompts.open[index].clock.release(self.now, prompts.timing);
                }
            }
        }
        if released { Ok(()) } else { Err(Rejection::Stale { undone: false }) }
    }

    fn deepen_silence(&mut self, id: u64, deadline: &Deadline) {
        let now = self.now;
        let Timing { first_reminder, second_reminder, .. } = self.table.prompts.timing;
        let welcome_at = self.welcome_at(id, deadline);
        let Some(prompt) = self.table.prompts.get_mut(id) else { return };
        let seat = prompt.seat();
        let clock = &mut prompt.clock;
        if clock.next_stage_at > now {
            return;
        }

        match (clock.silence, welcome_at) {
            (Silence::Dormant, _) => return,
            (Silence::RemindedTwice, _) => {
                clock.silence = Silence::Dormant;
                self.show(if deadline.can_post { Show::Quiet } else { Show::Nothing });
                return;
            }
            (_, Some(later)) if later > now => {
                clock.next_stage_at = later;
                clock.withheld = Some(Withheld::PutOff);
                return;
            }
            (Silence::Fresh, _) => {
                // However late this one is, the next leaves a fair gap: no burst after downtime.
                let fair_gap = first_reminder.min(second_reminder - first_reminder);
                clock.silence = Silence::RemindedOnce;
                clock.next_stage_at = (clock.counted_from + second_reminder).max(now + fair_gap);
            }
            (Silence::RemindedOnce, _) => {
                clock.silence = Silence::RemindedTwice;
                clock.next_stage_at = now + first_reminder;
            }
        }
        clock.withheld = welcome_at.is_none().then_some(Withheld::Skipped);
        if welcome_at.is_some() {
            clock.reminded = true;
            self.call(seat);
        }
    }
}

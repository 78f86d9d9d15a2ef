//! A game's clocks: how long it has waited, and what falls due next.

use serde::{Deserialize, Serialize};

use crate::core::durations::HOUR;
use crate::service::Time;

/// Seconds after a prompt is raised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub first_reminder: i64,
    pub second_reminder: i64,
    /// When the bot answers for a silent seat.
    pub time_limit: Option<i64>,
}

impl Default for Timing {
    fn default() -> Self {
        Self { first_reminder: 24 * HOUR, second_reminder: 72 * HOUR, time_limit: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Silence {
    #[default]
    Fresh,
    RemindedOnce,
    RemindedTwice,
    Dormant,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub timing: Timing,
    /// When the prompt was raised.
    pub since: Time,
    /// When the clocks last started, which a pause makes later than that.
    pub counted_from: Time,
    pub silence: Silence,
    /// A reminder was in fact sent: the silence deepens for muted players too.
    pub reminded: bool,
    /// When the silence goes on to its next stage.
    pub next_stage_at: Time,
    pub time_limit_at: Option<Time>,
    pub paused: bool,
    /// The bots stopped only because a commit holds so many steps.
    pub bots_go_on: bool,
    /// Automatic steps since a person last moved.
    pub steps_alone: u32,
    pub offers_orders: bool,
}

impl Waiting {
    /// A new prompt, or a new person to answer it.
    pub fn ask(&mut self, now: Time) {
        (self.since, self.offers_orders) = (now, false);
        self.restart(now);
    }

    pub fn restart(&mut self, now: Time) {
        (self.counted_from, self.silence, self.reminded) = (now, Silence::Fresh, false);
        self.next_stage_at = now + self.timing.first_reminder;
        self.time_limit_at = self.timing.time_limit.map(|limit| now + limit);
    }

    pub fn due_at(&self, now: Time) -> Option<Time> {
        let next_stage = Some(self.next_stage_at).filter(|_| self.silence != Silence::Dormant);
        let due = [next_stage, self.time_limit_at, self.bots_go_on.then_some(now)].into_iter().flatten().min();
        due.filter(|_| !self.paused)
    }
}

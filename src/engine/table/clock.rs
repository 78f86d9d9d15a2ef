//! A prompt's clock: how long it has waited, and what falls due next.

use serde::{Deserialize, Serialize};

use crate::core::durations::{HOUR, Time};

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Silence {
    Fresh,
    RemindedOnce,
    RemindedTwice,
    Dormant,
}

/// How long a game will wait for one answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Patience {
    /// For ever, unless the table has a time limit.
    #[default]
    Usual,
    /// The bot answers once both reminders have gone unheeded.
    Limited,
    /// The game goes on without it. Its person is pinged once, and never reminded.
    NotAwaited,
}

impl Patience {
    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }

    pub fn time_limit(self, timing: Timing) -> Option<i64> {
        match self {
            Self::Usual => timing.time_limit,
            Self::Limited => timing.time_limit.or(Some(timing.second_reminder + timing.first_reminder)),
            Self::NotAwaited => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    #[serde(default, skip_serializing_if = "Patience::is_usual")]
    pub patience: Patience,
    /// When the prompt was put to this person.
    pub since: Time,
    /// When the clock last started, which a pause makes later than that.
    pub counted_from: Time,
    pub silence: Silence,
    /// A reminder was in fact sent: the silence deepens for muted players too.
    pub reminded: bool,
    /// When the silence goes on to its next stage.
    pub next_stage_at: Time,
    pub time_limit_at: Option<Time>,
    /// What a setting has done to the last reminder that fell due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withheld: Option<Withheld>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withheld {
    /// By a snooze or by quiet hours.
    PutOff,
    /// The silence went on to its next stage without it.
    Skipped,
}

impl Clock {
    pub fn started(now: Time, timing: Timing, patience: Patience) -> Self {
        Self {
            patience,
            since: now,
            counted_from: now,
            silence: if patience == Patience::NotAwaited { Silence::Dormant } else { Silence::Fresh },
            reminded: false,
            withheld: None,
            next_stage_at: now + timing.first_reminder,
            time_limit_at: patience.time_limit(timing).map(|limit| now + limit),
        }
    }

    pub(super) fn restart(&mut self, now: Time, timing: Timing) {
        *self = Self { since: self.since, ..Self::started(now, timing, self.patience) };
    }

    /// Reminders start afresh, and the time limit goes on from where the pause stopped it.
    pub(super) fn resume(&mut self, paused_at: Time, now: Time, timing: Timing) {
        let stood_still = now - paused_at.max(self.counted_from);
        let time_limit_at = self.time_limit_at.map(|at| at + stood_still);
        *self = Self { since: self.since, time_limit_at, ..Self::started(now, timing, self.patience) };
    }

    /// Makes a reminder that a setting has put off, or passed over, due at once. False if there is none.
    pub fn release(&mut self, now: Time) -> bool {
        let Some(withheld) = self.withheld.take() else { return false };
        if withheld == Withheld::Skipped {
            self.silence = if self.reminded { Silence::RemindedOnce } else { Silence::Fresh };
        }
        self.next_stage_at = now;
        true
    }

    pub fn is_awaited(&self) -> bool {
        self.patience != Patience::NotAwaited
    }

    pub fn is_dormant(&self) -> bool {
        self.silence == Silence::Dormant
    }

    pub(super) fn due_at(&self) -> Option<Time> {
        let next_stage = (!self.is_dormant()).then_some(self.next_stage_at);
        next_stage.into_iter().chain(self.time_limit_at).min()
    }
}

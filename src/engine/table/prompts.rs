//! What a game waits for. Each prompt has its own id, seat and clock, so an answer to one leaves the others standing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Table;
use super::clock::{Clock, Patience, Timing};
use super::game::Game;
use crate::core::durations::Time;
use crate::engine::rules::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompts {
    pub open: Vec<Prompt>,
    /// Ids are never used again. This one was given when the list last changed.
    pub latest_id: u64,
    pub timing: Timing,

    /// When the present pause began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_at: Option<Time>,
    /// The bots stopped only because a commit holds so many moves.
    pub bots_go_on: bool,
    /// Automatic moves since a person last moved.
    #[serde(rename = "steps_alone")]
    pub moves_alone: u32,
    /// When the scheduler is to play a plan whose turn has come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan_due_at: Option<Time>,
    /// The seats whose people are to be pinged, once the plans that are due have been played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_call: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub id: u64,
    pub asked: Asked,
    pub clock: Clock,
    /// The id of the lesson that its card teaches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    /// The entry whose `Call` pinged its person for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    /// In the lobby, to start the game.
    Host,
    Seat(Seat),
}

impl Prompt {
    pub fn seat(&self) -> Option<Seat> {
        match self.asked {
            Asked::Host => None,
            Asked::Seat(seat) => Some(seat),
        }
    }
}

impl Prompts {
    pub fn new(timing: Timing) -> Self {
        Self {
            open: Vec::new(),
            latest_id: 0,
            timing,

            paused_at: None,
            bots_go_on: false,
            moves_alone: 0,
            plan_due_at: None,
            to_call: Vec::new(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Prompt> {
        self.open.iter()
    }

    pub fn get(&self, id: u64) -> Option<&Prompt> {
        self.open.iter().find(|prompt| prompt.id == id)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Prompt> {
        self.open.iter_mut().find(|prompt| prompt.id == id)
    }

    /// The entries whose calls somebody has yet to answer.
    pub fn open_calls(&self) -> BTreeSet<u64> {
        self.iter().filter_map(|prompt| prompt.call).collect()
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// When the oldest prompt that the game waits for was raised.
    pub fn waiting_since(&self) -> Option<Time> {
        self.iter().filter(|prompt| prompt.clock.is_awaited()).map(|prompt| prompt.clock.since).min()
    }

    pub fn due_at(&self, now: Time) -> Option<Time> {
        if self.is_paused() {
            return None;
        }
        let deadlines = self.iter().filter_map(|prompt| prompt.clock.due_at());
        deadlines.chain(self.bots_go_on.then_some(now)).chain(self.plan_due_at).min()
    }

    pub fn pause(&mut self, now: Time) {
        self.paused_at = Some(now);
    }

    pub fn resume(&mut self, now: Time) {
        if let Some(paused_at) = self.paused_at.take() {
            self.open.iter_mut().for_each(|prompt| prompt.clock.resume(paused_at, now, self.timing));
        }
    }

    pub fn restart_clocks(&mut self, now: Time) {
        for prompt in &mut self.open {
            prompt.clock.restart(now, self.timing);
        }
    }

    pub fn restart_clocks_of(&mut self, ids: &[u64], now: Time) {
        for prompt in self.open.iter_mut().filter(|prompt| ids.contains(&prompt.id)) {
            prompt.clock.restart(now, self.timing);
        }
    }

    /// The buttons and open forms of the rest stop working. If such a seat is asked again, that is a new prompt.
    pub fn close_all_but(&mut self, seats: &[Seat]) {
        self.open.retain(|prompt| prompt.seat().is_some_and(|seat| seats.contains(&seat)));
    }

    /// An id is the version of the commit that gives it, unless several are given at once.
    pub fn next_id(&mut self, version: u64) -> u64 {
        self.latest_id = version.max(self.latest_id + 1);
        self.latest_id
    }

    /// Keeps the prompts that are still wanted, and raises those that are missing.
    pub fn match_up(&mut self, wanted: &[Asked], version: u64, now: Time) {
        self.open.retain(|prompt| wanted.contains(&prompt.asked));
        for &asked in wanted {
            if self.iter().all(|prompt| prompt.asked != asked) {
                let id = self.next_id(version);
                self.open.push(Prompt {
                    id,
                    asked,
                    clock: Clock::started(now, self.timing, Patience::Usual),
                    lesson: None,
                    call: None,
                });
            }
        }
    }
}

/// What a table should have prompts for, as it stands.
pub fn wanted<G: Game>(table: &Table<G>) -> Vec<Asked> {
    if table.check_in_lobby().is_ok() {
        return vec![Asked::Host];
    }
    table.asked_seats().into_iter().map(Asked::Seat).collect()
}

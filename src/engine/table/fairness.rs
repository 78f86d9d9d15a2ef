//! What lets anyone check a game: the promise of its seed, the count of its dice, and its caveats (docs/dice.md).

use serde::{Deserialize, Serialize};

use super::Table;
use super::game::Game;
use crate::engine::rules::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fairness {
    pub commitment: String,
    pub dice_rolled: u64,
    #[serde(rename = "marks")]
    caveats: Vec<Caveat>,
}

/// Why a game does not rank as a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    UndoneRoll,
    Correction,
    Autopilot,
}

/// What the end of a game makes public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub seed: String,
    pub digest: String,
    /// Ended by a person and not by the rules.
    pub cut_short: bool,
}

impl Fairness {
    pub(super) fn new(commitment: String) -> Self {
        Self { commitment, dice_rolled: 0, caveats: Vec::new() }
    }

    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    pub fn add_caveat(&mut self, caveat: Caveat) {
        if !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }
}

impl<G: Game> Table<G> {
    /// It is a caveat only for a player's character.
    pub fn mark_as_played_by_the_bot(&mut self, seat: Seat) {
        if seat.place().is_some_and(|place| !G::is_foe(&self.cast[place])) {
            self.fairness.add_caveat(Caveat::Autopilot);
        }
    }
}

//! Under `tactics`, another way for the players' side to win. Being the last one standing still does.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Battle, Role};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;

const LENGTHS: RangeInclusive<u8> = 1..=20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    FellTheBoss,
    /// For so many rounds.
    HoldOut(#[schemars(range(min = *LENGTHS.start(), max = *LENGTHS.end()))] u8),
    /// So many steps, which are made by stunts.
    Objective(#[schemars(range(min = *LENGTHS.start(), max = *LENGTHS.end()))] u8),
}

/// A goal, and the side that has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pursuit {
    pub goal: Goal,
    pub side: CharacterId,
    /// Towards an objective.
    pub progress: u8,
}

impl Battle {
    pub(crate) fn pursuit(&self) -> Option<Pursuit> {
        self.pursuit
    }

    /// The goal is that of the first player who has entered.
    pub(super) fn pursuit_of(&self, goal: Goal) -> Result<Pursuit, Refusal> {
        require!(self.with_tactics, shinobi_needs_tactics);
        let player = self.shinobi.iter().find(|each| !each.sheet.gm);
        let side = player.ok_or_else(|| refusal!(shinobi_goal_needs_a_player))?.sheet.side;
        match goal {
            Goal::FellTheBoss => {
                require!(self.has_a_boss_against(side), shinobi_goal_needs_a_boss);
            }
            Goal::HoldOut(length) | Goal::Objective(length) => {
                require!(LENGTHS.contains(&length), out_of_range, least = *LENGTHS.start(), most = *LENGTHS.end());
            }
        }
        Ok(Pursuit { goal, side, progress: 0 })
    }

    fn has_a_boss_against(&self, side: CharacterId) -> bool {
        self.standing().any(|each| each.is(Role::Boss) && each.sheet.side != side)
    }

    fn live_pursuit(&self) -> Option<Pursuit> {
        self.pursuit.filter(|pursuit| self.standing().any(|each| each.sheet.side == pursuit.side))
    }

    pub(super) fn side_that_met_its_goal(&self) -> Option<CharacterId> {
        let Pursuit { goal, side, progress } = self.live_pursuit()?;
        let is_met = match goal {
            Goal::FellTheBoss => !self.has_a_boss_against(side),
            Goal::Objective(steps) => progress >= steps,
            Goal::HoldOut(_) => false,
        };
        is_met.then_some(side)
    }

    /// For the end of a round.
    pub(super) fn side_that_held_out(&self) -> Option<CharacterId> {
        let Pursuit { goal, side, .. } = self.live_pursuit()?;
        matches!(goal, Goal::HoldOut(rounds) if self.round >= rounds.into()).then_some(side)
    }
}

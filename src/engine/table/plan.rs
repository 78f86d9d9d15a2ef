//! A move that is set ahead, with its words. `turns/plans.rs` plays it.

use serde::{Deserialize, Serialize};

use super::Table;
use super::game::Game;
use crate::core::durations::{DAY, Time};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::rules::Seat;

/// An older plan is not played. It says why for as long again.
pub const PLANS_LAST: i64 = 7 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Plan<G: Game> {
    pub seat: Seat,
    pub by: UserId,
    pub chosen: G::Move,
    pub words: Option<String>,
    pub made_at: Time,
    /// Its dice are rolled for this.
    pub interaction: u64,
    #[serde(rename = "footing")]
    pub basis: PlanBasis,
    /// Why it will not be played.
    pub lapse: Option<Lapse>,
}

/// What a plan is made on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanBasis {
    /// Those that will be left when its turn comes, as far as can be seen.
    pub boxes: u32,
    /// Whom it is made against, if it is for one fight.
    pub against: Option<Seat>,
    /// The seat is asked for such a move now.
    #[serde(skip)]
    pub is_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    Hurt,
    TargetDown,
    Countered,
    NotAllowed,
    /// The fight that it was for is over, or its character is out.
    Overtaken,
    /// The move before it was taken back.
    Undone,
    Expired,
}

impl Lapse {
    pub fn why(self) -> Refusal {
        match self {
            Self::Hurt => refusal!(lapse_hurt),
            Self::TargetDown => refusal!(lapse_target_down),
            Self::Countered => refusal!(lapse_countered),
            Self::NotAllowed => refusal!(lapse_not_allowed),
            Self::Overtaken => refusal!(lapse_overtaken),
            Self::Undone => refusal!(lapse_undone),
            Self::Expired => refusal!(lapse_expired, days = PLANS_LAST / DAY),
        }
    }
}

impl<G: Game> Table<G> {
    pub fn plan_of(&self, seat: Seat) -> Option<&Plan<G>> {
        self.plans.iter().find(|plan| plan.seat == seat)
    }

    pub fn lapsed_plan_of(&self, person: UserId) -> Option<&Plan<G>> {
        self.plans.iter().find(|plan| plan.by == person && plan.lapse.is_some())
    }
}

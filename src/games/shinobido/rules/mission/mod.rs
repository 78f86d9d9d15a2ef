//! A mission: a squad, and a run of scenes, checks and battles, with wounds carried through.

mod action;
mod checks;
mod legal;
pub(super) mod script;
mod state;
mod steps;

pub use action::{MissionEvent, MissionStep};
pub use checks::{Approach, Attempt, Check, OpenCheck, Secret};
pub use state::{Member, Mission, MissionStage, Outcome, SceneResult};

pub(crate) const MOST_IN_A_SQUAD: usize = 6;
/// The squad and all the foes who have fought or are about to.
pub(crate) const MOST_IN_A_MISSION: usize = 60;
/// With those who were sent away, whose sheets the game keeps for its record.
pub(crate) const MOST_IN_A_MISSIONS_CAST: usize = 300;

//! Outside a battle: who is asked, and what the bot would do.

use crate::core::choice::best;
use crate::core::refusal::Refusal;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::games::shinobido::rules::mission::{Attempt, MissionStage};
use crate::games::shinobido::rules::{Action, Attribute, Mission, MissionStep, Shinobido, Wound};

/// How much of a chance the bot would give up to be spared a wound.
const WORTH_OF_A_BRUISE: f64 = 0.25;

const WORTH_OF_A_CUT: f64 = 0.5;

/// Outside a battle: whoever has a check to roll or a change to choose, or is on their way out,
/// and the GM if no check is open.
pub(super) fn asked(table: &Table<Shinobido>) -> Vec<Seat> {
    let Some(mission) =
        table.mission().filter(|it| matches!(it.stage(), MissionStage::Scene(_) | MissionStage::PreparingBattle(_)))
    else {
        return Vec::new();
    };
    let is_asked = |place| {
        mission.check_of(place).is_some()
            || !table.changes_on_offer(place).is_empty()
            || table.seating.played_by(Seat::Character(place)) == PlayedBy::Leaving
    };
    let members = mission.squad().filter(|member| !member.has_left && is_asked(member.place));
    let gm = mission.open_checks().is_empty().then_some(Seat::Gm);
    members.map(|member| Seat::Character(member.place)).chain(gm).collect()
}

/// Each approach to this shinobi's check, and then a way of their own, by their best attribute that none of those tests.
pub fn attempts(mission: &Mission, place: CharacterId) -> Vec<Attempt> {
    let Some((member, check)) = mission.member(place).zip(mission.check_of(place)) else { return Vec::new() };
    let untested = Attribute::all().filter(|each| check.approaches.iter().all(|approach| approach.attribute != *each));
    let own = best(untested, |each| member.sheet.attributes[*each]).filter(|_| mission.offers_an_own_way(check));
    let offered = (0..check.approaches.len()).map(|approach| Attempt::plain(check.number, approach));
    offered.chain(own.map(|_| Attempt { own, ..Attempt::plain(check.number, 0) })).collect()
}

/// The likeliest of those, allowing for what a failure would cost.
pub fn advised(mission: &Mission, place: CharacterId) -> Option<Attempt> {
    let member = mission.member(place)?;
    let check = mission.check_of(place)?;
    best(attempts(mission, place), |attempt| {
        let approach = check.approach_of(*attempt);
        let chance = approach.chance(&member, *attempt);
        let cost =
            approach.risk.map_or(0.0, |wound| if wound == Wound::Lethal { WORTH_OF_A_CUT } else { WORTH_OF_A_BRUISE });
        chance - (1.0 - chance) * cost
    })
}

pub(super) fn gms_step(context: &mut Context<Shinobido>, step: MissionStep) -> Result<(), Refusal> {
    crate::games::shinobido::play::battle::moves::step(context, Seat::Gm, &Action::Mission(step))
}

pub fn bots_step(table: &Table<Shinobido>, place: CharacterId, is_leaving: bool) -> Option<Action> {
    let step = if is_leaving { MissionStep::Leave } else { MissionStep::Roll(advised(table.mission()?, place)?) };
    Some(Action::Mission(step))
}

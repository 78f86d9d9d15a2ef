//! How a mission differs from a battle alone.

use super::desk::check_no_check_is_open;
use super::moves::{self, gms_step};
use super::plot;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::mode::Mode;
use crate::games::shinobido::play::sides::{SQUAD, Side};
use crate::games::shinobido::rules::mission::{
    MOST_IN_A_MISSION, MOST_IN_A_MISSIONS_CAST, MOST_IN_A_SQUAD, MissionStage,
};
use crate::games::shinobido::rules::{Mission, MissionStep, Newcomer, Shinobido};

pub struct WholeMission;

impl Mode for WholeMission {
    fn check_room(&self, table: &Table<Shinobido>) -> Result<(), Refusal> {
        let entered = table.entered().count();
        if table.has_started() {
            require!(entered < MOST_IN_A_MISSION, mission_full, most = MOST_IN_A_MISSION);
            require!(table.cast.len() < MOST_IN_A_MISSIONS_CAST, mission_full, most = MOST_IN_A_MISSIONS_CAST);
        } else {
            require!(entered < MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
        }
        Ok(())
    }

    fn side_to_join(&self, _: &mut Context<Shinobido>, _: Option<Side>) -> Option<String> {
        SQUAD.name()
    }

    fn prepare(&self, context: &mut Context<Shinobido>) -> Result<(), Refusal> {
        context.answer_routine_questions();
        Ok(())
    }

    fn asked(&self, table: &Table<Shinobido>) -> Vec<Seat> {
        moves::asked(table)
    }

    fn has_a_latecomer_due(&self, table: &Table<Shinobido>) -> bool {
        plot::latecomer_due(table).is_some()
    }

    /// One of the squad who is down in a battle still has the rest of the mission to play.
    fn plays_on(&self, table: &Table<Shinobido>, place: CharacterId) -> bool {
        table.mission().and_then(|mission| mission.member(place)).is_some_and(|member| !member.has_left)
    }

    /// True of one of the squad who has gone home, and of a foe whose battle is over.
    fn has_left_the_story(&self, table: &Table<Shinobido>, place: CharacterId) -> bool {
        let Some((rules, mission)) = table.rules().zip(table.mission()) else { return false };
        mission.member(place).map_or_else(|| !rules.at_hand().contains(&place), |member| member.has_left)
    }

    /// While the bot runs a mission, its host has none of the GM's say in the story.
    fn gms_right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        require!(table.seating.has_a_seated_gm(), mission_bot_is_the_gm);
        Ok(Right::Gm)
    }

    fn ready_to_fight(&self, table: &Table<Shinobido>) -> Option<Vec<(CharacterId, Newcomer)>> {
        table.mission().filter(|mission| mission.is_preparing_a_battle()).map(Mission::ready_to_fight)
    }

    /// In a scene, a foe makes a battle ready.
    fn make_way_for_a_foe(&self, context: &mut Context<Shinobido>) -> Result<(), Refusal> {
        let mission = context.table().mission().ok_or_else(|| refusal!(mission_foe_at_the_start))?;
        check_no_check_is_open(context.table())?;
        if matches!(mission.stage(), MissionStage::Scene(_)) {
            gms_step(context, MissionStep::PrepareBattle)
        } else {
            Ok(())
        }
    }

    /// Nobody's last words are spoken in the middle of a mission.
    fn after_a_fall(&self, _: &mut Context<Shinobido>, _: CharacterId) {}

    fn lethal_wounds(&self, table: &Table<Shinobido>) -> Vec<(CharacterId, u8)> {
        table.mission().into_iter().flat_map(Mission::squad).map(|member| (member.place, member.lethal)).collect()
    }
}

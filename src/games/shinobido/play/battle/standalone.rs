//! A battle that is a whole game, and no part of a mission.

use super::sides::side_of_the_players;
use crate::core::refusal::{Refusal, require};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Rules, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::moment::Moment;
use crate::games::shinobido::play::mode::Mode;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{Battle, MOST_SHINOBI, Newcomer, Shinobido};

pub struct OneBattle;

impl Mode for OneBattle {
    fn check_room(&self, table: &Table<Shinobido>) -> Result<(), Refusal> {
        require!(table.entered().count() < MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        Ok(())
    }

    fn side_to_join(&self, context: &mut Context<Shinobido>, asked_for: Option<Side>) -> Option<String> {
        asked_for.map_or_else(|| side_of_the_players(context), Side::name)
    }

    fn prepare(&self, context: &mut Context<Shinobido>) -> Result<(), Refusal> {
        super::ways::prepare(context)
    }

    fn asked(&self, _: &Table<Shinobido>) -> Vec<Seat> {
        Vec::new()
    }

    fn has_a_latecomer_due(&self, _: &Table<Shinobido>) -> bool {
        false
    }

    fn plays_on(&self, _: &Table<Shinobido>, _: CharacterId) -> bool {
        false
    }

    fn has_left_the_story(&self, _: &Table<Shinobido>, _: CharacterId) -> bool {
        false
    }

    fn gms_right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        Ok(Right::Gm)
    }

    fn ready_to_fight(&self, table: &Table<Shinobido>) -> Option<Vec<(CharacterId, Newcomer)>> {
        let entering = |place| (place, Newcomer::at(&table.cast, place, Shinobido::VERSION));
        (!table.has_started()).then(|| table.entered().map(entering).collect())
    }

    fn make_way_for_a_foe(&self, _: &mut Context<Shinobido>) -> Result<(), Refusal> {
        Ok(())
    }

    fn after_a_fall(&self, context: &mut Context<Shinobido>, place: CharacterId) {
        context.story().offer(Seat::Character(place), Moment::LastWords);
    }

    fn lethal_wounds(&self, table: &Table<Shinobido>) -> Vec<(CharacterId, u8)> {
        table.battle().into_iter().flat_map(Battle::shinobi).map(|each| (each.place, each.lethal)).collect()
    }
}

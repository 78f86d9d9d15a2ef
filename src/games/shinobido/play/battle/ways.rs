//! The ways to play that a battle's lobby offers, and what **Start** does for a lobby that has no foes.

use super::recruits::Recruit;
use crate::core::refusal::Refusal;
use crate::engine::play::context::Context;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::games::shinobido::content::even_match;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{HouseRule, MOST_SHINOBI, Shinobido};

const OF_A_SQUAD_BATTLE: [HouseRule; 2] = [HouseRule::Sides, HouseRule::Tactics];

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WayToFight {
    SquadBattle,
    ByTheBook,
}

impl WayToFight {
    pub fn choose(self, context: &mut Context<Shinobido>) {
        let options = context.options_mut();
        OF_A_SQUAD_BATTLE.into_iter().for_each(|rule| options.set(rule, self == Self::SquadBattle));
        options.goal.take_if(|_| self == Self::ByTheBook);
    }
}

impl Table<Shinobido> {
    /// None for a battle that has one of the two house rules without the other.
    pub fn way(&self) -> Option<WayToFight> {
        match OF_A_SQUAD_BATTLE.map(|rule| self.options.has(rule)) {
            [true, true] => Some(WayToFight::SquadBattle),
            [false, false] => Some(WayToFight::ByTheBook),
            _ => None,
        }
    }

    /// Whether, played this way, the lobby's players would be one side with nobody to fight.
    pub fn lacks_foes(&self, way: Option<WayToFight>) -> bool {
        let are_a_squad = way == Some(WayToFight::SquadBattle) && self.cast.iter().all(|each| each.side.is_none());
        let are_one_side = self.cast.iter().all(|each| each.side_name() == self.cast[0].side_name());
        self.cast.iter().all(|each| !each.sheet.gm) && (are_a_squad || are_one_side)
    }
}

/// Unless a GM is there to choose the foes, each player gets an even match.
pub(super) fn prepare(context: &mut Context<Shinobido>) -> Result<(), Refusal> {
    let table = context.table();
    let way = table.way();
    if table.lacks_foes(way) && !table.seating.has_a_seated_gm() {
        let players = table.cast.len();
        let is_taken = table.cast.iter().any(|each| each.side == Side::Foes.name());
        let foe = Recruit::of_the_roster(table, even_match())?;
        for _ in 0..players.min(MOST_SHINOBI - players) {
            foe.add(context, if is_taken { Side::Foxes } else { Side::Foes }, PlayedBy::Bot)?;
        }
    }
    if way == Some(WayToFight::SquadBattle) {
        context.answer_routine_questions();
    }
    Ok(())
}

//! The fights that could come next for a fighter who is in none, so that their odds can be told.

use super::turn::Phase;
use super::{Combatant, Fight, Role, Turn};
use crate::engine::rules::CharacterId;

impl Turn<'_> {
    /// A duel, or one at the head of each stair.
    pub(crate) fn fights_ahead(self) -> Vec<Fight> {
        let fighter = self.fighter();
        let has_guards_left = self.fighters[fighter].cleared < self.last_landing();
        match self.duellist() {
            Some(other) => vec![self.duel_with(other)],
            None if self.open.phase == Phase::Move && (has_guards_left || self.warlord_lives()) => {
                (0..self.ways_up(fighter).len()).map(|stair| self.fight_above(fighter, stair)).collect()
            }
            None => Vec::new(),
        }
    }

    fn duel_with(self, other: CharacterId) -> Fight {
        let mut duel = self.fight_between(self.fighter(), Combatant::Fighter(other));
        // Both are healed for a duel for the throne.
        if self.open.phase == Phase::Challenge {
            for role in [Role::Challenger, Role::Defender] {
                duel[role].now = duel[role].levels;
            }
        }
        duel
    }
}

#[cfg(test)]
mod tests {
    use super::super::state::Throne;
    use super::super::turn::OpenTurn;
    use super::super::{Climb, Levels, Options, Sheet};
    use super::*;

    /// Lin has cleared this many floors and has one box of Kung-Fu left. Bao has beaten the Warlord.
    fn fights_ahead_of_lin(cleared: u8, phase: Phase) -> Vec<Fight> {
        let cast = ["Lin", "Bao"].map(|name| Sheet::with_levels(name, Levels::EVEN));
        let mut climb = Climb::at_the_gate(1, &cast, &Options::default());
        climb.throne = Throne::Champion { fighter: CharacterId(1), unasked: Vec::new() };
        climb.fighters[CharacterId::FIRST].cleared = cleared;
        climb.fighters[CharacterId::FIRST].now.kung_fu = 1;
        Turn { climb: &climb, open: &OpenTurn::new(CharacterId::FIRST, phase) }.fights_ahead()
    }

    #[test]
    fn guards_outlast_the_warlord() {
        assert!(matches!(
            fights_ahead_of_lin(5, Phase::Move)[0][Role::Defender].who,
            Combatant::Guard { floor: 6, .. }
        ));
        assert_eq!(fights_ahead_of_lin(8, Phase::Move), []);
        assert_eq!(fights_ahead_of_lin(5, Phase::Epilogue), []);
    }

    #[test]
    fn a_duel_for_the_throne_begins_with_no_wounds() {
        assert_eq!(fights_ahead_of_lin(5, Phase::Challenge)[0][Role::Challenger].now.kung_fu, 3);
    }
}

//! A Saga together, from version 2 of the rules: gifts, ghosts, the Warlord's shapes, and duels that are chosen in secret.
//!
//! Nobody waits or flees, so all who stand begin each round on the same floor.

pub(super) mod advice;
pub(super) mod duel;
pub(super) mod gifts;

use super::Event;
use super::state::{Climb, Status, Throne};
use super::turn::{OpenTurn, Phase};
use crate::engine::rules::{ByCharacter, CharacterId};

impl Climb {
    /// Whether it is played by the rules of this folder.
    pub fn is_among_friends(&self) -> bool {
        self.version > 1 && self.style.is_saga() && self.is_together()
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = CharacterId> {
        self.order.iter().copied().filter(|fighter| self.is_standing(*fighter))
    }

    /// A fighter who has left is no ghost.
    pub(crate) fn is_a_ghost(&self, fighter: CharacterId) -> bool {
        self.is_among_friends() && matches!(self.fighters[fighter].status, Status::Broken | Status::Dead)
    }

    /// Gives everyone their turn of a new round. A ghost who has not used the last one keeps it.
    pub(super) fn open_turns_among_friends(&mut self, events: &mut Vec<Event>) {
        self.carry_on_rivalries(events);
        for fighter in self.order.clone() {
            self.leave_queue(fighter);
            let phase = match self.duel_of(fighter) {
                _ if self.turn_with(fighter).is_some() => continue,
                Some(_) => Phase::Gambit,
                None if self.is_standing(fighter) => Phase::Move,
                None if self.is_a_ghost(fighter) => Phase::Ghost,
                None => continue,
            };
            self.turns.push(OpenTurn::new(fighter, phase));
        }
    }

    /// After any turn or clash. Nobody waits for a ghost.
    pub(super) fn go_on_among_friends(&mut self, events: &mut Vec<Event>) {
        if self.turns.iter().any(|open| open.phase != Phase::Ghost) || self.clash_due().is_some() {
            return;
        }
        let victors: Vec<CharacterId> = self.standing().filter(|it| self.fighters[*it].cleared == self.top()).collect();
        if self.warlord_lives() && !victors.is_empty() {
            let faced_him = self.order.iter().copied().filter(|fighter| self.fighters[*fighter].floor == self.top());
            events.push(Event::WarlordFell(faced_him.collect()));
            self.throne = Throne::Contested { slayer: victors[0] };
            if let [champion] = victors[..] {
                return self.crown_among_friends(champion);
            }
            self.begin_duel(victors, events);
        }
        self.help_allies_up(events);
        self.begin_round(events);
    }

    fn crown_among_friends(&mut self, champion: CharacterId) {
        self.duels.clear();
        self.throne = Throne::Champion { fighter: champion, unasked: Vec::new() };
        self.turns = vec![OpenTurn::new(champion, Phase::Epilogue)];
    }

    /// It is done between rounds, so that it does not matter who fought first.
    fn help_allies_up(&mut self, events: &mut Vec<Event>) {
        let standing: Vec<CharacterId> = self.standing().collect();
        for place in self.fighters.ids() {
            let fallen = &self.fighters[place];

            let is_beside = |ally: &CharacterId| standing.contains(ally) && self.fighters[*ally].floor == fallen.floor;
            if fallen.ally.filter(is_beside).is_some_and(|by| self.help_up(place, by, events)) {
                let fighter = &mut self.fighters[place];
                (fighter.cleared, fighter.stairs) = (fighter.floor, None);
            }
        }
    }
}

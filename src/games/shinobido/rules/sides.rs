//! The house rule `sides`: sides take turns, and the members of one act in any order.

use super::{Battle, Event, Pending, Status};
use crate::core::dice::Dice;
use crate::engine::rules::CharacterId;

impl Battle {
    pub(crate) fn is_by_sides(&self) -> bool {
        self.by_sides
    }

    /// Each side where its first member stands in the order of play.
    pub(crate) fn sides(&self) -> Vec<CharacterId> {
        let mut sides = Vec::new();
        for each in &self.shinobi {
            if !sides.contains(&each.sheet.side) {
                sides.push(each.sheet.side);
            }
        }
        sides
    }

    /// The side whose turn it is.
    pub(crate) fn side_up(&self) -> Option<CharacterId> {
        self.turns.first().map(|open| self[open.place].sheet.side)
    }

    pub(super) fn call_side(&mut self, side: CharacterId, events: &mut Vec<Event>) {
        let members = self.standing().filter(|each| each.sheet.side == side && self.takes_turns(each));
        let members: Vec<CharacterId> = members.map(|each| each.place).collect();
        for place in members {
            self.open_turn(place);
        }
        events.push(Event::SideUp { side });
    }

    pub(super) fn call_side_after(&mut self, last: CharacterId, events: &mut Vec<Event>) {
        let sides = self.sides();
        let stands = |side: &CharacterId| self.standing().any(|each| each.sheet.side == *side);
        let later = sides.iter().copied().skip_while(|side| *side != last).skip(1).find(stands);
        let first = sides.iter().copied().find(stands);
        if later.is_none() {
            self.begin_round(events);
        }
        if self.winner.is_none()
            && let Some(side) = later.or(first)
        {
            self.call_side(side, events);
        }
    }

    /// Whether this shinobi has an attack to answer, or is falling.
    pub(crate) fn is_under_attack(&self, place: CharacterId) -> bool {
        self.turns().any(|turn| turn.pending() != Pending::Nothing && turn.prompt().0 == place)
    }

    /// Lets each attack go on whose target is free for it. If they have gone down, the attacker chooses again.
    pub(super) fn land_waiting_attacks(&mut self, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        while let Some((by, attack)) = self.turns.iter().find_map(|open| match open.pending {
            Pending::Behind(attack) if !self.is_under_attack(attack.target) => Some((open.place, attack)),
            _ => None,
        }) {
            if self[attack.target].status == Status::Standing {
                let reaches = Event::Reaches { by, target: attack.target };
                events.push(reaches.clone());
                self.land(by, attack, dice, events);
                // If it only asks for an answer, that will say so.
                events.pop_if(|last| *last == reaches);
            } else {
                events.push(Event::Forestalled { by, target: attack.target });
                self.set_pending(by, Pending::Nothing);
            }
        }
    }
}

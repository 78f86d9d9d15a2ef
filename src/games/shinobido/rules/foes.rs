//! Under `tactics`: minions and their groups, bosses, and the morale of the GM's characters.

use super::{Addend, Attribute, Battle, Event, Role, Roll, Shinobi, Stance, Status};
use crate::core::dice::Dice;
use crate::engine::rules::CharacterId;

const MORALE: i8 = -2;

/// Standing minions of one side who have the same numbers.
fn are_one_group(one: &Shinobi, other: &Shinobi) -> bool {
    one.is(Role::Minion) && other.status == Status::Standing && one.sheet == other.sheet
}

impl Battle {
    /// A boss has a box more for each who stands against them, and one turn fewer than they have together. Without
    /// `tactics`, a role means nothing.
    pub(super) fn take_up_role(&mut self, place: CharacterId) {
        if !self.with_tactics {
            self[place].sheet.role = None;
        }
        let sheet = &self[place].sheet;
        let against = self.standing().filter(|each| each.sheet.side != sheet.side && !each.is(Role::Minion));
        let against: u8 = against.map(|_| 1).sum();
        let (boxes, turns) = match sheet.role {
            Some(Role::Minion) => (sheet.lethal + 1, 1),
            Some(Role::Boss) => (sheet.attributes.health() + against, against.saturating_sub(1)),
            None => return,
        };
        self[place].stance.boxes = Some(boxes);
        self[place].stance.further_turns = turns.saturating_sub(1);
    }

    /// In the order of play. Anyone but a minion is a group of one.
    pub(crate) fn group_of(&self, place: CharacterId) -> impl Iterator<Item = &Shinobi> {
        let member = &self[place];
        self.shinobi.iter().filter(move |each| each.place == place || are_one_group(member, each))
    }

    /// The one who takes the group's turns.
    pub(crate) fn leader_of(&self, place: CharacterId) -> CharacterId {
        self.group_of(place).next().map_or(place, |leader| leader.place)
    }

    pub(crate) fn followers_of(&self, place: CharacterId) -> u8 {
        self.group_of(place).skip(1).map(|_| 1).sum()
    }

    pub(crate) fn takes_turns(&self, shinobi: &Shinobi) -> bool {
        shinobi.status == Status::Standing && self.leader_of(shinobi.place) == shinobi.place
    }

    /// What has befallen a group is kept by each of it, so that it outlives the leader.
    pub(super) fn share_within_groups(&mut self) {
        if !self.is_version_3() {
            return;
        }
        for rank in 0..self.shinobi.len() {
            let place = self.shinobi[rank].place;
            if !self[place].is(Role::Minion) || self[place].status != Status::Standing {
                continue;
            }
            let Shinobi { has_acted, stance, .. } = self[self.leader_of(place)];
            let member = &mut self[place];
            member.has_acted |= has_acted;
            member.stance = Stance { exposed: member.stance.exposed, guarding: member.stance.guarding, ..stance };
        }
    }

    /// Where a minion goes in the order of play, if there is a group for them to join.
    pub(super) fn rank_behind_group(&self, newcomer: &Shinobi) -> Option<usize> {
        self.shinobi.iter().rposition(|each| are_one_group(newcomer, each)).map(|last| last + 1)
    }

    /// A side is shaken when it has lost its boss; or, if it never had one, half of its number.
    fn is_shaken(&self, side: CharacterId) -> bool {
        let members = || self.shinobi.iter().filter(|each| each.sheet.side == side);
        let is_out = |each: &Shinobi| each.status != Status::Standing;
        if members().any(|each| each.is(Role::Boss)) {
            members().filter(|each| each.is(Role::Boss)).all(is_out)
        } else {
            members().filter(|each| is_out(each)).count() * 2 >= members().count()
        }
    }

    fn must_test_morale(&self, shinobi: &Shinobi) -> bool {
        self.with_tactics && shinobi.sheet.gm && !shinobi.stance.has_held_firm && self.is_shaken(shinobi.sheet.side)
    }

    /// Each of the GM's characters on a shaken side rolls once, as their turn comes up.
    pub(super) fn test_morale(&mut self, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        loop {
            let Some(by) = self.yet_to_act().find(|place| self.must_test_morale(&self[*place])) else { return };
            let roll = Roll::new([self.attribute(by, Attribute::Tenacity), (Addend::Difficulty, MORALE)], dice);
            let holds = roll.succeeds();
            events.push(Event::Morale { by, roll });
            for member in self.group_of(by).map(|each| each.place).collect::<Vec<_>>() {
                self[member].stance.has_held_firm = holds;
                self[member].status = if holds { Status::Standing } else { Status::Withdrawn };
            }
            if !holds {
                self.end_turn(by, None, events);
            }
        }
    }
}

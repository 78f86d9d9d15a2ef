//! Under `tactics`, a stunt that says what it is for.

use serde::{Deserialize, Serialize};

use super::odds::chance;
use super::roll::{Terms, sum};
use super::{Action, Addend, Attribute, Battle, Event, Goal, Roll, Status, Turn};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::CharacterId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Aim {
    Expose(CharacterId),
    Hinder(CharacterId),
    Aid(CharacterId),
    Rally(CharacterId),
    /// Towards the objective.
    Advance,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stunt {
    pub aim: Aim,
    pub attribute: Attribute,
    pub specialty: Option<usize>,
    pub modifier: i8,
}

impl Aim {
    pub(crate) fn target(self) -> Option<CharacterId> {
        match self {
            Self::Expose(whom) | Self::Hinder(whom) | Self::Aid(whom) | Self::Rally(whom) => Some(whom),
            Self::Advance => None,
        }
    }

    /// A rally is easier, since it has no choice of attribute.
    fn difficulty(self) -> i8 {
        if let Self::Rally(_) = self { 0 } else { -2 }
    }

    /// What a success is worth, before its dramatic steps.
    pub(crate) fn least_effect(self) -> u8 {
        match self {
            Self::Expose(_) | Self::Hinder(_) | Self::Aid(_) => 3,
            Self::Rally(_) | Self::Advance => 1,
        }
    }
}

impl Battle {
    fn stunt_terms(&self, by: CharacterId, stunt: &Stunt) -> Terms {
        vec![
            self.attribute(by, stunt.attribute),
            (Addend::Specialty, stunt.specialty.is_some().into()),
            (Addend::Bravo, self[by].bravo.into()),
            (Addend::Modifier, stunt.modifier),
            (Addend::Difficulty, stunt.aim.difficulty()),
        ]
    }

    /// A group attacks as one, so it is hindered as one.
    pub(super) fn hinder(&mut self, whom: CharacterId, penalty: u8) {
        let leader = self.leader_of(whom);
        let stance = &mut self[leader].stance;
        stance.hindered = stance.hindered.max(penalty);
    }

    pub(super) fn attempt(&mut self, by: CharacterId, stunt: Stunt, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let roll = Roll::new(self.stunt_terms(by, &stunt), dice);
        self[by].bravo = false;
        let mut effect = 0;
        if roll.succeeds() {
            effect = self.achieve(stunt.aim, stunt.aim.least_effect() + roll.dramatic_steps());
        }
        self.end_turn(by, Some(Event::AimedStunt { by, aim: stunt.aim, roll, effect }), events);
    }

    /// Returns as much of the effect as took hold. Two of one kind do not add up: the greater stands.
    fn achieve(&mut self, aim: Aim, effect: u8) -> u8 {
        match aim {
            Aim::Expose(whom) => self[whom].stance.exposed = self[whom].stance.exposed.max(effect),
            Aim::Hinder(whom) => self.hinder(whom, effect),
            Aim::Aid(whom) => self[whom].stance.aided = self[whom].stance.aided.max(effect),
            Aim::Rally(whom) => {
                let effect = if self.is_version_3() { self[whom].mendable(effect) } else { effect };
                let fallen = &mut self[whom];
                fallen.status = Status::Standing;
                fallen.stance.has_been_rallied = true;
                fallen.stance.guarding = None;
                return fallen.heal(effect);
            }
            Aim::Advance => self.pursuit.iter_mut().for_each(|pursuit| pursuit.progress += effect),
        }
        effect
    }
}

impl Turn<'_> {
    /// Those that are allowed now.
    pub(crate) fn aims(self) -> impl Iterator<Item = Aim> {
        let for_allies = self.allies().flat_map(|ally| [Aim::Rally(ally.place), Aim::Aid(ally.place)]);
        let leaders = self.rivals().filter(move |rival| self.takes_turns(rival));
        let hindering = leaders.map(|rival| Aim::Hinder(rival.place));
        let all =
            [Aim::Advance].into_iter().chain(for_allies).chain(self.rivals().map(|rival| Aim::Expose(rival.place)));
        all.chain(hindering).filter(move |aim| self.with_tactics && self.check_aim(*aim, Attribute::Charisma).is_ok())
    }

    pub(super) fn aimed_stunts(self) -> impl Iterator<Item = Action> {
        let stunt = |aim, attribute| Action::AimedStunt(Stunt { aim, attribute, specialty: None, modifier: 0 });
        self.aims().flat_map(move |aim| Attribute::all().map(move |attribute| stunt(aim, attribute)))
    }

    pub(crate) fn stunt_chance(self, stunt: &Stunt) -> f64 {
        chance(sum(&self.stunt_terms(self.actor().place, stunt)))
    }

    pub(super) fn check_aim(self, aim: Aim, attribute: Attribute) -> Result<(), Refusal> {
        require!(self.with_tactics, shinobi_needs_tactics);
        let side = self.actor().sheet.side;
        let ally = |whom| self.allies().find(|ally| ally.place == whom);
        match aim {
            Aim::Expose(whom) => {
                require!(self.standing_at(whom)?.sheet.side != side, shinobi_ally);
            }
            Aim::Hinder(whom) => {
                require!(self.standing_at(whom)?.sheet.side != side, shinobi_ally);
                require!(self.leader_of(whom) == whom, shinobi_hinder_the_leader);
            }
            Aim::Aid(whom) => {
                require!(ally(whom).is_some_and(|ally| self.takes_turns(ally)), shinobi_not_an_ally);
            }
            Aim::Rally(whom) => {
                let fallen = ally(whom).filter(|ally| ally.status == Status::Down && ally.sheet.role.is_none());
                require!(fallen.is_some_and(|fallen| !fallen.stance.has_been_rallied), shinobi_cannot_rally);
                require!(attribute == Attribute::Charisma, shinobi_rally_attribute);
            }
            Aim::Advance => {
                let own = self.pursuit.filter(|pursuit| pursuit.side == side);
                require!(own.is_some_and(|own| matches!(own.goal, Goal::Objective(_))), shinobi_no_objective);
            }
        }
        Ok(())
    }
}

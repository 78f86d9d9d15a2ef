//! Under `together`, a player whose fighter is out may take over a friend's guards.

use super::story::PlayEvent;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::journal::StoryEvent;
use crate::engine::play::context::Context;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::seating::PlayedBy;
use crate::games::tower::rules::Climb;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guarding {
    /// Those of the fighter at this place.
    Take(CharacterId),
    GiveBack(CharacterId),
}

impl Table<Climb> {
    /// The place of the fighter whom this person plays, if they are no longer standing.
    fn fallen_fighter_of(&self, person: UserId) -> Option<CharacterId> {
        let climb = self.rules()?;
        self.seating.character_of(person).filter(|fighter| !climb.is_standing(*fighter))
    }

    pub fn players_who_are_out(&self) -> Vec<UserId> {
        let mut people = self.seating.players();
        people.retain(|person| self.fallen_fighter_of(*person).is_some());
        people
    }

    /// The fighters who have guards still to meet.
    pub fn climbers(&self) -> Vec<CharacterId> {
        let Some(climb) = self.rules().filter(|climb| climb.round().is_some()) else { return Vec::new() };
        let has_guards_ahead = |fighter: &CharacterId| {
            climb.is_standing(*fighter) && climb.fighters()[*fighter].cleared < climb.last_landing()
        };
        climb.order().iter().copied().filter(has_guards_ahead).collect()
    }

    /// Who has taken over this fighter's guards, if anyone has.
    pub fn keeper_of(&self, fighter: CharacterId) -> Option<UserId> {
        let seat = Seat::FoesOf(fighter);
        if self.seating.standing_for(seat) == seat { self.seating.played_by(seat).holder() } else { None }
    }
}

impl Guarding {
    pub fn right(table: &Table<Climb>) -> Result<Right, Refusal> {
        table.check_playing()?;
        Ok(Right::OneOf { people: table.players_who_are_out(), otherwise: refusal!(tower_not_out) })
    }

    pub(super) fn apply(self, context: &mut Context<Climb>, person: UserId) -> Result<(), Refusal> {
        let table = context.table();
        let keeper = table.fallen_fighter_of(person).ok_or_else(|| refusal!(tower_not_out))?;
        let (fighter, takes) = match self {
            Self::Take(fighter) => {
                require!(table.climbers().contains(&fighter), tower_no_guards_left);
                if let Some(keeper) = table.keeper_of(fighter) {
                    return Err(refusal!(seat_taken, person = keeper));
                }
                context.reseat(Seat::FoesOf(fighter), PlayedBy::Person(person));
                (fighter, true)
            }
            Self::GiveBack(fighter) => {
                require!(table.keeper_of(fighter) == Some(person), no_seat);
                context.vacate(Seat::FoesOf(fighter), person);
                (fighter, false)
            }
        };
        context.story().add(StoryEvent::Play(PlayEvent::Guards { of: fighter, keeper, takes }), None);
        Ok(())
    }
}

/// A fighter who is helped up, or whose fall is undone, is in the race again, and cannot also play against it.
pub(super) fn take_from_the_standing(context: &mut Context<Climb>) {
    for fighter in context.table().cast.ids() {
        let table = context.table();
        let Some(keeper) = table.keeper_of(fighter) else { continue };
        let own = table.rules().zip(table.seating.character_of(keeper));
        if own.is_some_and(|(climb, own)| climb.is_standing(own)) {
            context.vacate(Seat::FoesOf(fighter), keeper);
        }
    }
}

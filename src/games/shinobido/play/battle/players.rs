//! What a player can do out of turn.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::Right;
use crate::games::shinobido::rules::{Action, Shinobido};

/// Applause for the shinobi at this place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bravo {
    pub whom: CharacterId,
}

impl GameCommand<Shinobido> for Bravo {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_playing()?;
        let mut people = table.seating.players();
        people.extend(table.seating.gm());
        Ok(Right::OneOf { people, otherwise: refusal!(shinobi_bravo_outsider) })
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let table = context.table();
        require!(table.seating.played_by(Seat::Character(self.whom)).holder() != Some(person), shinobi_bravo_self);
        let by = table.seating.seats_of(person).find(|seat| !Shinobido::has_left_the_story(table, *seat));
        context.step(by.unwrap_or(Seat::Gm), &Action::Bravo(self.whom))
    }
}

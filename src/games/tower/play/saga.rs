//! The Saga at a table: showing each fighter their stairs.

use super::variety::Ascent;
use crate::core::refusal::Refusal;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Climb, GuardId, Stair, Stairs, Style};

impl Table<Climb> {
    pub fn style(&self) -> Style {
        self.rules().map_or(self.options.style, Climb::style)
    }
}

/// Friends who climb side by side would otherwise all read of the same guard.
fn times_on_offer(table: &Table<Climb>, guard: GuardId) -> u32 {
    let all = table.rules().into_iter().flat_map(Climb::fighters).filter_map(|fighter| fighter.stairs);
    all.flat_map(Stairs::iter).filter(|stair| stair.guard == Some(guard)).count() as u32
}

/// A floor of the Tower's player's own is the only way up. Otherwise the guards are the least familiar ones.
fn stairs(table: &Table<Climb>, fighter: CharacterId, floor: u8) -> Stairs {
    match table.design_for(fighter, floor).filter(|design| design.is_own()) {
        Some(design) => Stairs::one(Stair { quirk: design.quirk, ..Stair::default() }),
        None => {
            let is_the_same_for_all = table.table_state.variety.ascent == Some(Ascent::OfTheWeek);
            let familiarity = |guard| {
                if is_the_same_for_all { 0 } else { table.times_met(fighter, guard) + times_on_offer(table, guard) }
            };
            table.varied(
                table.content.roster().stairs(table.style(), table.dealer.salt, (fighter, floor), familiarity),
                fighter,
                floor,
            )
        }
    }
}

pub fn post_stairs(context: &mut Context<Climb>) -> Result<(), Refusal> {
    while let Some((fighter, floor)) = context.table().rules().and_then(|climb| climb.awaiting_stairs().next()) {
        let stairs = stairs(context.table(), fighter, floor);
        context.step(Seat::Opposition, &Action::Post { fighter, stairs })?;
    }
    Ok(())
}

//! What the sides are called.

use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::sides::{SQUAD, Side};
use crate::games::shinobido::rules::Shinobido;
use crate::ui::line::Line;
use crate::ui::wording::t;

/// The GM's name for it, or else the usual one. `stored` is its name in scripts.
pub(super) fn called(table: &Table<Shinobido>, stored: &str) -> Line {
    match table.table_state.battle.name_of_side(stored) {
        Some(given) => given.into(),
        None => usually(table, Side::called(Some(stored))),
    }
}

pub(super) fn usually(table: &Table<Shinobido>, side: Side) -> Line {
    let of_a_campaign = table.squad_name().filter(|_| side == SQUAD).map(Line::from);
    of_a_campaign.or_else(|| table.cards().side_name(side)).unwrap_or_else(|| t!(shinobi_own_side))
}

/// None for a shinobi who fights alone.
pub(super) fn joined_by(table: &Table<Shinobido>, place: CharacterId) -> Option<Line> {
    table.cast[place].side.as_deref().map(|stored| called(table, stored))
}

pub(super) fn called_or_own(table: &Table<Shinobido>, place: CharacterId) -> Line {
    joined_by(table, place).unwrap_or_else(|| t!(shinobi_alone))
}

/// A lone shinobi's side goes by their name.
pub(super) fn of(table: &Table<Shinobido>, place: CharacterId) -> Line {
    joined_by(table, place).unwrap_or_else(|| table.cast[place].side_name().into())
}

pub fn usual_name(side: Side) -> Option<Line> {
    match side {
        Side::Own => None,
        Side::Cranes => Some(t!(side_cranes)),
        Side::Foxes => Some(t!(side_foxes)),
        Side::Moths => Some(t!(side_moths)),
        Side::Foes => Some(t!(side_foes)),
    }
}

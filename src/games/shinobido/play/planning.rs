//! Planning one's next turn.

use super::moves::as_the_piles_stand;
use crate::engine::plans::{Footing, Lapse};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Action, Battle, Turn};

pub fn turn_ahead(table: &Table<Battle>, seat: Seat) -> Option<Turn<'_>> {
    table.rules()?.turn_ahead(seat.place()?)
}

pub fn footing(table: &Table<Battle>, seat: Seat) -> Option<Footing> {
    let turn = turn_ahead(table, seat)?;
    let me = turn.actor();
    let is_up = turn.yet_to_act().any(|place| place == me.place);
    Some(Footing { boxes: me.free_boxes().into(), against: None, is_up })
}

pub fn check(table: &Table<Battle>, seat: Seat, chosen: &Action) -> Result<(), Lapse> {
    let turn = turn_ahead(table, seat).ok_or(Lapse::Overtaken)?;
    match chosen {
        Action::Attack(attack) if turn.standing().all(|each| each.place != attack.target) => Err(Lapse::TargetDown),
        Action::Charge(draw) if turn.allows(&Action::Charge(as_the_piles_stand(draw, turn.piles()))) => Ok(()),
        _ if turn.allows(chosen) => Ok(()),
        _ => Err(Lapse::NotAllowed),
    }
}

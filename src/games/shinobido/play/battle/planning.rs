//! Planning one's next turn in a battle.

use super::moves::as_the_piles_stand;
use crate::engine::play::capabilities::Planning;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::plan::{Lapse, PlanBasis};
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Shinobido, Turn};

/// What `look` makes of the seat's next turn, as that will be when it comes.
pub fn in_the_turn_to_come<T>(table: &Table<Shinobido>, seat: Seat, look: impl FnOnce(Turn) -> T) -> Option<T> {
    let place = seat.place()?;
    table.battle()?.when_up(place).turn_ahead(place).map(look)
}

fn turn_ahead(table: &Table<Shinobido>, seat: Seat) -> Option<Turn<'_>> {
    table.battle()?.turn_ahead(seat.place()?)
}

pub struct Plans;

impl Planning<Shinobido> for Plans {
    fn basis(&self, table: &Table<Shinobido>, seat: Seat) -> Option<PlanBasis> {
        let turn = turn_ahead(table, seat)?;
        let me = turn.actor();
        let is_up = turn.yet_to_act().any(|place| place == me.place);
        // The bot's next battle may begin in the commit that ends this one.
        let against = table
            .mission()
            .and_then(|_| turn.shinobi().iter().filter(|each| each.sheet.gm).map(|each| each.place).min());
        Some(PlanBasis { boxes: me.free_boxes().into(), against: against.map(Seat::Character), is_up })
    }

    fn check(&self, table: &Table<Shinobido>, seat: Seat, chosen: &Move) -> Result<(), Lapse> {
        in_the_turn_to_come(table, seat, |turn| check_in(turn, chosen)).unwrap_or(Err(Lapse::Overtaken))
    }

    fn uses_the_turn(&self, chosen: &Move) -> bool {
        !matches!(chosen, Move::Act(Action::Support { .. }))
    }
}

fn check_in(turn: Turn, chosen: &Move) -> Result<(), Lapse> {
    let Move::Act(action) = chosen else { return Err(Lapse::NotAllowed) };
    match action {
        Action::Attack(attack) if turn.standing().all(|each| each.place != attack.target) => Err(Lapse::TargetDown),
        Action::Charge(draw) if turn.allows(&Action::Charge(as_the_piles_stand(draw, turn.piles()))) => Ok(()),
        Action::Support { .. } => Err(Lapse::NotAllowed),
        _ if turn.allows(action) => Ok(()),
        _ => Err(Lapse::NotAllowed),
    }
}

//! What a fighter can plan: their next technique, while a person plays the other side of the fight; and, under
//! `together`, their next climb.

use super::moves::Move;
use crate::core::ids::UserId;
use crate::engine::play::capabilities::Planning;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::plan::{Lapse, PlanBasis};
use crate::games::tower::rules::{Action, Ask, Climb, Combatant, ExchangeStage, Fight, Role, Turn};

/// The hits that have been rolled against this side and are not yet marked.
fn hits_to_come(fight: &Fight, role: Role) -> u8 {
    let unplayed = fight[role.other()].pool.hits_left();
    match fight.stage {
        ExchangeStage::Thrown { hits, .. } | ExchangeStage::FallThrown { hits, .. } if fight.role == role => hits,
        ExchangeStage::Mark { .. } if fight.role == role => unplayed + 1,
        _ => unplayed,
    }
}

/// The fighter in this seat, and the turn in which they fight or are about to.
pub fn engagement(table: &Table<Climb>, seat: Seat) -> Option<(CharacterId, Turn<'_>)> {
    let fighter = seat.place()?;
    let turn = table.rules()?.turn_with(fighter)?;
    (turn.fight().is_some() || turn.duellist().is_some()).then_some((fighter, turn))
}

/// The fighter in this seat, if the next thing that they can be asked is to climb.
pub fn on_the_stairs(table: &Table<Climb>, seat: Seat) -> Option<(CharacterId, &Climb)> {
    let fighter = seat.place()?;
    let climb = table.rules().filter(|climb| {
        climb.round().is_some() && climb.is_standing(fighter) && climb.fighters()[fighter].cleared < climb.top()
    })?;
    engagement(table, seat).is_none().then_some((fighter, climb))
}

pub struct Plans;

impl Planning<Climb> for Plans {
    fn basis(&self, table: &Table<Climb>, seat: Seat) -> Option<PlanBasis> {
        basis(table, seat)
    }

    fn check(&self, table: &Table<Climb>, seat: Seat, chosen: &Move) -> Result<(), Lapse> {
        check(table, seat, *chosen)
    }

    fn uses_the_turn(&self, chosen: &Move) -> bool {
        !matches!(
            chosen,
            Move::Act(Action::Insight(_) | Action::Flashback(_) | Action::SeeThrough | Action::Give { .. })
        )
    }

    fn prepared_scene(&self, table: &Table<Climb>, seat: Seat) -> Option<(Move, UserId)> {
        let (_, author) = table.scene_written_for(table.turn_of(seat)?)?;
        Some((Move::WrittenScene, author))
    }
}

/// Hits that are on the table already are no surprise, so they spoil no plan.
fn basis(table: &Table<Climb>, seat: Seat) -> Option<PlanBasis> {
    if let Some((fighter, climb)) = on_the_stairs(table, seat) {
        return Some(PlanBasis {
            boxes: climb.tracks(fighter).total(),
            against: None,
            is_up: climb.turn_with(fighter).is_some_and(|turn| turn.prompt().1 == Ask::Move),
        });
    }
    let (fighter, turn) = engagement(table, seat)?;
    let boxes = turn.tracks(fighter).total();
    let Some(fight) = turn.fight() else {
        let other = if turn.fighter() == fighter { turn.duellist()? } else { turn.fighter() };
        return Some(PlanBasis { boxes, against: Some(Seat::Character(other)), is_up: false });
    };
    let me = Combatant::Fighter(fighter);
    let role = fight.role_of(me)?;
    // A defender who has declared has yet to see this exchange's dice, which would spoil almost any plan for the next.
    if role == Role::Defender && fight.stage == ExchangeStage::Declare && fight.role == Role::Challenger {
        return None;
    }
    Some(PlanBasis {
        boxes: boxes.saturating_sub(hits_to_come(fight, role).into()),
        against: Some(turn.seat_of(fight[role.other()].who, turn.fighter())),
        is_up: turn.prompt() == (me, Ask::Declare) && table.asked_in(turn) == seat,
    })
}

fn check(table: &Table<Climb>, seat: Seat, chosen: Move) -> Result<(), Lapse> {
    if let Move::Act(way @ (Action::Climb | Action::ClimbBy(_))) = chosen {
        let (fighter, climb) = on_the_stairs(table, seat).ok_or(Lapse::Overtaken)?;
        return if climb.ways_up(fighter).contains(&way) { Ok(()) } else { Err(Lapse::NotAllowed) };
    }
    let (fighter, turn) = engagement(table, seat).ok_or(Lapse::Overtaken)?;
    let me = Combatant::Fighter(fighter);
    let is_cancelled_ahead = turn.prompt() == (me, Ask::Declare) && turn.fight().is_some_and(|it| it.asked().cancelled);
    match chosen {
        Move::Act(Action::Attack(Some(_))) if is_cancelled_ahead => Err(Lapse::Countered),
        Move::Act(Action::Attack(id)) if id.is_none_or(|id| turn.techniques_of(me).contains(&id)) => Ok(()),
        _ => Err(Lapse::NotAllowed),
    }
}

//! The moves that a fighter could plan.

use super::terms::{bonus, fighter, technique};
use super::{board, saga};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::planning::{engagement, on_the_stairs};
use crate::games::tower::rules::{Action, Climb, Combatant, RollOdds, TechniqueId, Turn, saga_advice};
use crate::ui::document::Document;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::PlanCards;
use crate::view::game::parts::{Asking, Question, Section};

pub struct Cards;

impl PlanCards<Climb> for Cards {
    fn choices(&self, table: &Table<Climb>, to: &Asking) -> Option<Question> {
        next_climb(table, to).or_else(|| next_technique(table, to))
    }

    fn describe(&self, table: &Table<Climb>, _: Seat, chosen: &Move) -> Line {
        describe(table, *chosen)
    }
}

fn next_climb(table: &Table<Climb>, to: &Asking) -> Option<Question> {
    let (me, climb) = on_the_stairs(table, to.seat)?;
    let advice = saga_advice::way_up(climb, me);
    let button = |way: &Action| {
        to.make.play(saga::way_up_label(climb, me, *way), &Move::Act(*way)).highlighted_if(Some(*way) == advice)
    };
    Some(Question {
        situation: board::between_fights(table, climb, me),
        clause: t!(tower_ask_next_climb, name = fighter(table, me)),
        choices: Section::of_buttons(saga::stairs(table, climb, me), climb.ways_up(me).iter().map(button)),
        invitation: None,
    })
}

fn expected_hits(turn: Turn, me: CharacterId, id: TechniqueId) -> f64 {
    match turn.fight().and_then(|fight| Some((fight, fight.role_of(Combatant::Fighter(me))?))) {
        Some((fight, role)) => turn.roll_odds(fight, role, Some(id)).hits,
        None => RollOdds::of(turn.tracks(me), turn.bonus(Some(id))).hits,
    }
}

fn next_technique(table: &Table<Climb>, to: &Asking) -> Option<Question> {
    let (me, turn) = engagement(table, to.seat)?;
    let mut techniques = turn.techniques_of(Combatant::Fighter(me));
    let plainly = techniques
        .is_empty()
        .then(|| to.make.play(t!(tower_do_attack), &Move::Act(Action::Attack(None))).highlighted());
    techniques.sort_by(|one, other| expected_hits(turn, me, *other).total_cmp(&expected_hits(turn, me, *one)));
    // The boxes may change before the roll, so a label gives the bonus and not the dice.
    let button = |(rank, id): (usize, TechniqueId)| {
        let label = t!(tower_do_plan, bonus = bonus(turn.bonus(Some(id))), title = technique(table, id));
        to.make.play(label, &Move::Act(Action::Attack(Some(id)))).highlighted_if(rank == 0)
    };
    Some(Question {
        situation: turn.fight().map(|_| board::of_turn(table, turn)).into(),
        clause: t!(tower_ask_next_technique, name = fighter(table, me)),
        choices: Section::of_buttons(
            Document::default(),
            techniques.into_iter().enumerate().map(button).chain(plainly),
        ),
        invitation: None,
    })
}

fn describe(table: &Table<Climb>, chosen: Move) -> Line {
    match chosen {
        Move::Act(Action::Attack(Some(id))) => technique(table, id).into(),
        Move::Act(Action::Climb) => t!(tower_plan_climb),
        Move::Act(Action::ClimbBy(stair)) => t!(saga_stair, left = stair == 0),
        _ => t!(tower_do_attack),
    }
}

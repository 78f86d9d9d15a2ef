//! The moves that a fighter could plan.

use std::cmp::Reverse;

use super::board;
use super::terms::{bonus, fighter, technique};
use crate::engine::table::Table;
use crate::engine::view::parts::{Asking, Question, Section};
use crate::games::tower::play::Move;
use crate::games::tower::play::planning::engagement;
use crate::games::tower::play::planning::on_the_stairs;
use crate::games::tower::rules::TOP;
use crate::games::tower::rules::{Action, Climb, Combatant, TechniqueId, policy};
use crate::ui::document::Document;
use crate::ui::line::Line;
use crate::ui::wording::t;

pub fn question(table: &Table<Climb>, to: &Asking<Climb>) -> Option<Question> {
    next_climb(table, to).or_else(|| next_technique(table, to))
}

fn next_climb(table: &Table<Climb>, to: &Asking<Climb>) -> Option<Question> {
    let (me, climb) = on_the_stairs(table, to.seat)?;
    let next_floor = climb.fighters()[me].floor + 1;
    let label = t!(tower_do_climb, floor = next_floor, top = next_floor == TOP);
    Some(Question {
        situation: board::between_fights(table, climb, me),
        clause: t!(tower_ask_next_climb, name = fighter(table, me)),
        choices: Section::of_buttons(
            Document::default(),
            [to.make.play(label, &Move::Act(Action::Climb)).highlighted()],
        ),
        invitation: None,
    })
}

fn next_technique(table: &Table<Climb>, to: &Asking<Climb>) -> Option<Question> {
    let (me, turn) = engagement(table, to.seat)?;
    let mut techniques = turn.techniques_of(Combatant::Fighter(me));
    techniques.sort_by_key(|id| Reverse(policy::expected_sixths(turn.tracks(me), turn.bonus(Some(*id)))));
    // The boxes may change before the roll, so a label gives the bonus and not the dice.
    let button = |(rank, id): (usize, TechniqueId)| {
        let label = t!(tower_do_plan, bonus = bonus(turn.bonus(Some(id))), title = technique(table, id));
        to.make.play(label, &Move::Act(Action::Attack(Some(id)))).highlighted_if(rank == 0)
    };
    Some(Question {
        situation: turn.fight().map(|_| board::of_turn(table, turn)).into(),
        clause: t!(tower_ask_next_technique, name = fighter(table, me)),
        choices: Section::of_buttons(Document::default(), techniques.into_iter().enumerate().map(button)),
        invitation: None,
    })
}

pub fn describe(table: &Table<Climb>, chosen: Move) -> Line {
    match chosen {
        Move::Act(Action::Attack(Some(id))) => technique(table, id).into(),
        Move::Act(Action::Climb) => t!(tower_plan_climb),
        _ => t!(tower_do_attack),
    }
}

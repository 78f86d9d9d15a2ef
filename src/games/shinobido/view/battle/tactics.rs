//! What the house rule `tactics` adds to the board.

use super::sides;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Battle, Goal, Role, Shinobi, Shinobido};
use crate::games::shinobido::view::terms::{name, role};
use crate::ui::document::Block;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

pub fn goal(goal: Goal) -> Line {
    match goal {
        Goal::FellTheBoss => t!(goal_fell_the_boss),
        Goal::HoldOut(rounds) => t!(goal_hold_out, rounds = rounds),
        Goal::Objective(steps) => t!(goal_objective, steps = steps),
    }
}

pub(super) fn pursuit(table: &Table<Shinobido>, battle: &Battle) -> Option<Line> {
    let pursuit = battle.pursuit()?;
    let progress = matches!(pursuit.goal, Goal::Objective(_)).then(|| t!(goal_progress, steps = pursuit.progress));
    Some(join!(" · "; t!(goal_of_a_side, side = sides::of(table, pursuit.side), goal = goal(pursuit.goal)), progress))
}

/// The rules that bear on every attack.
pub(super) fn this_round(battle: &Battle) -> Option<Block> {
    let rules = join!(
        " ";
        battle.limit_on_wounds().map(|most| t!(tactics_limit, most = most)),
        (battle.fatigue() > 0).then(|| t!(tactics_fatigue, bonus = battle.fatigue())),
    );
    battle.has_tactics().then_some(Block::SmallPrint(rules))
}

/// What stunts and techniques have left on this shinobi.
pub(super) fn stance(table: &Table<Shinobido>, battle: &Battle, each: &Shinobi) -> Line {
    let stance = each.stance;
    join!(
        " · ";
        (battle.has_tactics() && each.is(Role::Boss)).then(|| role(Role::Boss)),
        battle.guard_of(each.place).map(|guard| t!(tactics_guarded_by, name = name(table, guard))),
        (stance.exposed > 0).then(|| t!(tactics_exposed, by = stance.exposed)),
        (stance.hindered > 0).then(|| t!(tactics_hindered, by = stance.hindered)),
        (stance.aided > 0).then(|| t!(tactics_aided, by = stance.aided)),
    )
}

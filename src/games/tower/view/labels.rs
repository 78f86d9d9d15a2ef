//! The label of each action's button. It says what the action leads to.

use super::terms::{fighter, flashback, technique, track};
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Climb, FightSide, TOP, TechniqueId, Track, Tracks, Turn};
use crate::ui::line::Line;
use crate::ui::wording::t;

/// None for an action that makes no sense where the climb stands.
pub(super) fn label(table: &Table<Climb>, turn: Turn, action: Action) -> Option<Line> {
    Some(match action {
        Action::Climb => {
            let next_floor = turn.floor() + 1;
            t!(tower_do_climb, floor = next_floor, top = next_floor == TOP)
        }
        Action::Duel => {
            t!(tower_do_duel, name = fighter(table, turn.duellist()?))
        }
        Action::Wait => t!(tower_do_wait),
        Action::Concede => t!(tower_do_concede),
        Action::Attack(id) => attack(table, turn, turn.fight()?.asked(), id),
        Action::Flee => t!(tower_do_flee, group = turn.is_group()),
        Action::Breakthrough { .. } if turn.fight()?.opponent().who.fighter().is_none() => t!(tower_do_breakthrough),
        Action::Breakthrough { floors } => {
            let (floors, hits) = turn.throw_of(floors)?;
            t!(tower_do_throw, floors = floors, hits = hits)
        }
        Action::Decline => t!(tower_do_decline),
        Action::Put(place) => {
            let die = turn.fight()?.asked().pool.dice().nth(place)?;
            t!(tower_do_put, face = die.face, hit = die.hit)
        }
        Action::Mark(marked) => mark(turn.fight()?.asked().now, marked),
        Action::Accept => t!(tower_do_accept),
        Action::Insight(restored) => {
            let (boxes, cancelled) = turn.insight_effects(turn.fight()?, restored);
            t!(tower_do_insight, track = track(restored), boxes = boxes, cancels = cancelled.is_some())
        }
        Action::Flashback(which) => t!(tower_do_flashback, name = flashback(which)),
        Action::Reign => t!(tower_do_reign),
        Action::Abdicate => t!(tower_do_abdicate),
        Action::Correct { .. } => return None,
    })
}

fn attack(table: &Table<Climb>, turn: Turn, side: &FightSide, id: Option<TechniqueId>) -> Line {
    let bonus = if side.cancelled { Tracks::default() } else { turn.bonus(id) };
    let title = match id {
        Some(id) => technique(table, id).into(),
        None => t!(tower_do_attack),
    };
    let dice = side.now.kung_fu + bonus.kung_fu;
    let hits_on = (side.now.chi + bonus.chi).min(6);
    t!(tower_do_technique, title = title, dice = dice, chi = hits_on, insight = bonus.insight)
}

fn mark(now: Tracks, marked: Track) -> Line {
    let left = now[marked] - 1;
    match marked {
        Track::Insight => t!(tower_do_mark_insight, left = left),
        _ if left == 0 => t!(tower_do_mark_last, track = track(marked), saved = now.insight > 0),
        Track::KungFu => t!(tower_do_mark_kung_fu, left = left),
        Track::Chi => t!(tower_do_mark_chi, left = left),
    }
}

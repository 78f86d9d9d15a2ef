//! The label of each action's button. It says what the action leads to.

use super::saga;
use super::terms::{fighter, flashback, technique, track};
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Climb, Fight, Quirk, TechniqueId, Track, Turn};
use crate::ui::line::Line;
use crate::ui::wording::t;

/// None for an action that makes no sense where the climb stands.
pub(super) fn label(table: &Table<Climb>, turn: Turn, action: Action) -> Option<Line> {
    Some(match action {
        Action::Climb | Action::ClimbBy(_) => saga::way_up_label(turn.climb(), turn.fighter(), action),
        Action::Duel => {
            t!(tower_do_duel, name = fighter(table, turn.duellist()?))
        }
        Action::Wait => t!(tower_do_wait),
        Action::Concede => t!(tower_do_concede),
        Action::Attack(id) => attack(table, turn, turn.fight()?, id),
        Action::Flee => t!(tower_do_flee, group = turn.is_group()),
        Action::Breakthrough { .. } if turn.fight()?.opponent().who.fighter().is_none() => t!(tower_do_breakthrough),
        Action::Breakthrough { floors } => {
            let (floors, hits) = turn.throw_of(floors)?;
            t!(tower_do_throw, floors = floors, hits = hits)
        }
        Action::Decline => t!(tower_do_decline),
        Action::Put(place) => put(turn, place)?,
        Action::Mark(marked) => mark(turn.fight()?, marked),
        Action::Accept => t!(tower_do_accept),
        Action::Insight(restored) => {
            let (boxes, cancelled) = turn.insight_effects(turn.fight()?, restored);
            t!(tower_do_insight, track = track(restored), boxes = boxes, cancels = cancelled.is_some())
        }
        Action::Flashback(which) => t!(tower_do_flashback, name = flashback(which)),
        Action::Reign => t!(tower_do_reign),
        Action::Abdicate => t!(tower_do_abdicate),
        Action::SeeThrough => t!(saga_do_see_through),
        Action::Give { to, gift } => super::gifts::label(table, turn, to, gift),
        Action::Ready => t!(friends_do_instinct),
        Action::Yield(ally) => t!(friends_do_yield, name = fighter(table, ally)),
        Action::Correct { .. } | Action::Post { .. } | Action::Restyle(_) | Action::Clash(_) => return None,
    })
}

fn attack(table: &Table<Climb>, turn: Turn, fight: &Fight, id: Option<TechniqueId>) -> Line {
    let side = fight.asked();
    let stance = turn.stance(fight, fight.role, side.now, id.filter(|_| !side.cancelled));
    let title = match id {
        Some(id) => technique(table, id).into(),
        None => t!(tower_do_attack),
    };
    t!(tower_do_technique, title = title, dice = stance.dice(), chi = stance.hits_on(), insight = stance.bonus.insight)
}

fn put(turn: Turn, place: usize) -> Option<Line> {
    let fight = turn.fight()?;
    let role = fight.role;
    let die = fight.asked().pool.dice().nth(place)?;
    let effect = if die.hit {
        fight.parry(role, die).map(|_| t!(saga_do_parried))
    } else {
        // A label has room for one, and harm matters more than help.
        let last = turn.quirks_answering_a_miss(fight).pop();
        last.map(|quirk| if quirk == Quirk::Hungry { t!(saga_do_feeds) } else { t!(saga_do_trips) })
    };
    Some(Line::labelled(t!(tower_do_put, hit = die.hit), effect))
}

fn mark(fight: &Fight, marked: Track) -> Line {
    let now = fight.asked().now;
    let can_be_saved = now.insight > 0 && !fight.is_up_against(fight.role, Quirk::Clouding);
    let left = now[marked] - 1;
    match marked {
        Track::Insight => t!(tower_do_mark_insight, left = left),
        _ if left == 0 => t!(tower_do_mark_last, track = track(marked), saved = can_be_saved),
        Track::KungFu => t!(tower_do_mark_kung_fu, left = left),
        Track::Chi => t!(tower_do_mark_chi, left = left),
    }
}

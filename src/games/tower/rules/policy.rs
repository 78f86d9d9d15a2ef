//! The plain policy: the baseline by which the bot plays the Tower (docs/tower.md).

use super::{Action, Ask, Combatant, Fight, Flashback, Quirk, Track, Tracks, Turn};
use crate::core::choice::best;

/// The plain choice at the present prompt. It never waits, flees or concedes.
pub fn plain(turn: Turn) -> Option<Action> {
    let (_, ask) = turn.prompt();
    let first_allowed = |actions: &[Action]| actions.iter().copied().find(|action| turn.allows(action));
    let Some(fight) = turn.fight() else {
        let onward = [Action::Climb, Action::ClimbBy(0), Action::Duel, Action::Ready, Action::Reign];
        return first_allowed(&onward).or_else(|| super::advised_gift(turn));
    };
    let side = fight.asked();
    match ask {
        Ask::Declare if wants_look(turn, fight) => Some(Action::Flashback(Flashback::Look)),
        Ask::Declare => declare(turn, fight),
        Ask::Breakthrough if side.who == Combatant::Warlord && !warlord_throws(turn, fight) => Some(Action::Decline),
        Ask::Breakthrough => first_allowed(&[Action::Breakthrough { floors: 2 }, Action::Breakthrough { floors: 1 }]),
        Ask::Put => best(side.pool.unplayed(), |die| die.hit).map(|die| Action::Put(die.place)),
        Ask::Mark => Some(Action::Mark(mark(fight))),
        _ => first_allowed(&RESCUES).or(Some(Action::Accept)),
    }
}

pub(super) fn any_flashback(turn: Turn) -> Option<Action> {
    RESCUES.into_iter().find(|rescue| matches!(rescue, Action::Flashback(_)) && turn.allows(rescue))
}

/// What averts a fall, in the order in which the plain policy spends it.
const RESCUES: [Action; 5] = [
    Action::Insight(Track::KungFu),
    Action::Insight(Track::Chi),
    Action::Flashback(Flashback::Drive),
    Action::Flashback(Flashback::Ally),
    Action::Flashback(Flashback::Rival),
];

/// Six times the hits to expect from a roll, which keeps it whole.
pub(crate) fn expected_sixths(now: Tracks, bonus: Tracks) -> u8 {
    (now.kung_fu + bonus.kung_fu) * (now.chi + bonus.chi).min(6)
}

fn declare(turn: Turn, fight: &Fight) -> Option<Action> {
    let side = fight.asked();
    let opponent = fight.opponent();
    let seeks_run = matches!(opponent.who, Combatant::Guard { .. } | Combatant::Undead(_)) && opponent.now.kung_fu > 1;
    let techniques = turn.choices().filter_map(|action| if let Action::Attack(id) = action { Some(id) } else { None });
    let score = |technique: &_| {
        let bonus = turn.bonus(*technique);
        let hits = expected_sixths(side.now, bonus);
        // On a tie the Tower keeps its Gu.
        (if seeks_run { bonus.kung_fu } else { 0 }, hits, technique.is_none() == (side.gu > 0))
    };
    best(techniques, score).map(Action::Attack)
}

/// The furthest drop, and then the most hits.
pub(super) fn furthest_throw(turn: Turn) -> Option<Action> {
    best([1, 2], |floors| turn.throw_of(*floors)).map(|floors| Action::Breakthrough { floors })
}

fn warlord_throws(turn: Turn, fight: &Fight) -> bool {
    let warlord = fight.asked();
    let hits = fight.opponent().pool.hits_left();
    let finishes_him = hits >= warlord.hits_to_fell();
    !turn.fighters()[turn.fighter()].thrown_by_warlord && (hits > warlord.pool.hits_left() || finishes_him)
}

pub(crate) fn mark(fight: &Fight) -> Track {
    let side = fight.asked();
    let Tracks { kung_fu, chi, insight } = side.now;
    let marks_chi = if insight > 0 && !fight.is_up_against(fight.role, Quirk::Clouding) {
        side.levels.chi >= 2 && side.levels.chi >= side.levels.kung_fu
    } else {
        chi > kung_fu || (chi == kung_fu && chi > 1 && side.who.fighter().is_some())
    };
    if marks_chi || fight.is_up_against(fight.role, Quirk::Draining) { Track::Chi } else { Track::KungFu }
}

fn wants_look(turn: Turn, fight: &Fight) -> bool {
    let side = fight.asked();
    let strength = |tracks: Tracks| {
        let recovery: u8 = (1..=tracks.insight).map(|left| turn.insight_recovers(side.levels.insight, left)).sum();
        u32::from(tracks.kung_fu + tracks.chi + recovery)
    };
    let percent = if fight.opponent().who == Combatant::Warlord { 85 } else { 50 };
    strength(side.now) * 100 < strength(side.levels) * percent && turn.allows(&Action::Flashback(Flashback::Look))
}

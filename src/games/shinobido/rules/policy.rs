//! How the bot fights: by expected wounds, with Focus valued at what it could add to an attack.

use super::tactician::{self, Piles};
use super::{Action, Attack, Means, Pending, TechniqueKind, Turn};
use crate::core::choice::best;

/// The wounds that a point of Focus must avert for a ward to be worth it. Found by mirror duels.
const WORTH_OF_FOCUS: f64 = 0.2;

/// The bot's choice at the present prompt. It never withdraws.
pub fn sensible(turn: Turn) -> Option<Action> {
    if turn.has_tactics() {
        return tactician::choose(turn, Piles::Heeded);
    }
    Some(match turn.pending() {
        Pending::Nothing => action(turn)?,
        Pending::Answer(attack) => ward(turn, &attack, |_| 0.0).map_or(Action::Accept, Action::Ward),
        Pending::Fall { .. } => Action::Surge,
        Pending::Behind(_) => return None,
    })
}

/// As `sensible`, for a turn that is yet to come.
pub(crate) fn planned(turn: Turn) -> Option<Action> {
    if turn.has_tactics() { tactician::plan(turn) } else { sensible(turn) }
}

/// A baseline that never spends Focus.
pub fn frugal(turn: Turn) -> Option<Action> {
    match turn.pending() {
        Pending::Nothing => {
            best_attack(turn, |attack| !matches!(attack.means, Means::Technique(_))).map(Action::Attack)
        }
        Pending::Answer(_) => Some(Action::Accept),
        _ => sensible(turn),
    }
}

/// A baseline for `tactics`. It takes Focus when it needs some, and never asks what it leaves on the table.
pub fn heedless(turn: Turn) -> Option<Action> {
    tactician::choose(turn, Piles::Ignored)
}

pub(crate) fn best_split(turn: Turn) -> Option<Vec<u8>> {
    split_of(turn, turn.actor().sheet.attributes.focus_rating())
}

/// As much as can be drawn, up to `most`. The newest piles go first: more rivals can reach them, and the older ones
/// will keep.
pub(crate) fn split_of(turn: Turn, most: u8) -> Option<Vec<u8>> {
    let mut draw = turn.within_reach();
    let mut room = most;
    for amount in draw.iter_mut().rev() {
        *amount = room.min(*amount);
        room -= *amount;
    }
    Some(draw).filter(|draw| draw.iter().any(|amount| *amount > 0))
}

/// The attack that is likely to take the largest share of its target's health.
fn best_attack(turn: Turn, allowed: impl Fn(&Attack) -> bool) -> Option<Attack> {
    best(turn.attacks().filter(allowed), |attack| {
        turn.odds(attack, 0).wounds / f64::from(turn[attack.target].free_boxes())
    })
}

fn action(turn: Turn) -> Option<Action> {
    let me = turn.actor();
    let attack = best_attack(turn, |_| true)?;
    if me.art(attack.means).is_some() {
        return Some(Action::Attack(attack));
    }
    let Some(draw) = best_split(turn) else { return Some(Action::Attack(attack)) };
    let now = turn.odds(&attack, 0).wounds;
    let focus = me.focus + draw.iter().sum::<u8>();
    let strikes = me.sheet.techniques.iter().enumerate().filter(|(_, art)| art.kind == TechniqueKind::Strike);
    let gain = |(slot, art): (usize, &super::Art)| {
        let strike = Attack { means: Means::Technique(slot), ..attack };
        let strikes_paid_for = f64::from(focus / art.cost);
        (turn.odds(&strike, 0).wounds - now) * strikes_paid_for
    };
    Some(if strikes.map(gain).any(|gain| gain > now) { Action::Charge(draw) } else { Action::Attack(attack) })
}

/// `worth_of_paying` is what it gains to put so much on the pile.
pub(super) fn ward(turn: Turn, attack: &Attack, worth_of_paying: impl Fn(u8) -> f64) -> Option<usize> {
    let me = &turn[attack.target];
    let bare = turn.odds(attack, 0).wounds;
    // Focus is no use to someone who is down.
    let price = if bare * 2.0 >= f64::from(me.free_boxes()) { 0.01 } else { WORTH_OF_FOCUS };
    let worth = |cost: u8| bare - turn.odds(attack, cost).wounds - price * f64::from(cost) + worth_of_paying(cost);
    let wards = me.wards().map(|(slot, art)| (slot, worth(art.cost)));
    best(wards, |(_, worth)| *worth).filter(|(_, worth)| *worth > 0.0).map(|(slot, _)| slot)
}

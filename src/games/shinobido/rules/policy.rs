//! How the bot fights: by expected wounds, with Focus valued at what it could add to an attack.

use super::{Action, Attack, Battle, Means, Pending, TechniqueKind};
use crate::core::choice::best;

/// The wounds that a point of Focus must avert for a ward to be worth it. Found by mirror duels.
const WORTH_OF_FOCUS: f64 = 0.2;

/// The bot's choice at the present prompt. It never withdraws.
pub fn sensible(battle: &Battle) -> Option<Action> {
    Some(match battle.pending() {
        Pending::Nothing => turn(battle)?,
        Pending::Answer(attack) => ward(battle, &attack).map_or(Action::Accept, Action::Ward),
        Pending::Fall { .. } => Action::Surge,
        Pending::Won { .. } => return None,
    })
}

/// A baseline that never spends Focus.
pub fn frugal(battle: &Battle) -> Option<Action> {
    match battle.pending() {
        Pending::Nothing => {
            best_attack(battle, |attack| !matches!(attack.means, Means::Technique(_))).map(Action::Attack)
        }
        Pending::Answer(_) => Some(Action::Accept),
        _ => sensible(battle),
    }
}

/// The most that can be drawn. The newest piles go first: more rivals can reach them, and the older ones will keep.
pub(crate) fn best_split(battle: &Battle) -> Option<Vec<u8>> {
    let mut draw = battle.within_reach();
    let mut room = battle.actor().sheet.attributes.focus_rating();
    for amount in draw.iter_mut().rev() {
        *amount = room.min(*amount);
        room -= *amount;
    }
    Some(draw).filter(|draw| draw.iter().any(|amount| *amount > 0))
}

/// The share of a target's remaining health that an attack is likely to take.
fn best_attack(battle: &Battle, allowed: impl Fn(&Attack) -> bool) -> Option<Attack> {
    best(battle.attacks().filter(allowed), |attack| {
        battle.odds(attack, 0).wounds / f64::from(battle[attack.target].free_boxes())
    })
}

fn turn(battle: &Battle) -> Option<Action> {
    let me = battle.actor();
    let attack = best_attack(battle, |_| true)?;
    if me.art(attack.means).is_some() {
        return Some(Action::Attack(attack));
    }
    let Some(draw) = best_split(battle) else { return Some(Action::Attack(attack)) };
    let now = battle.odds(&attack, 0).wounds;
    let focus = me.focus + draw.iter().sum::<u8>();
    let strikes = me.sheet.techniques.iter().enumerate().filter(|(_, art)| art.kind == TechniqueKind::Strike);
    let gain = |(slot, art): (usize, &super::Art)| {
        let strike = Attack { means: Means::Technique(slot), ..attack };
        let strikes_paid_for = f64::from(focus / art.cost);
        (battle.odds(&strike, 0).wounds - now) * strikes_paid_for
    };
    Some(if strikes.map(gain).any(|gain| gain > now) { Action::Charge(draw) } else { Action::Attack(attack) })
}

fn ward(battle: &Battle, attack: &Attack) -> Option<usize> {
    let me = &battle[attack.target];
    let bare = battle.odds(attack, 0).wounds;
    // Focus is no use to someone who is down.
    let price = if bare * 2.0 >= f64::from(me.free_boxes()) { 0.01 } else { WORTH_OF_FOCUS };
    let worth = |cost: u8| bare - battle.odds(attack, cost).wounds - price * f64::from(cost);
    let wards = me.wards().map(|(slot, art)| (slot, worth(art.cost)));
    best(wards, |(_, worth)| *worth).filter(|(_, worth)| *worth > 0.0).map(|(slot, _)| slot)
}

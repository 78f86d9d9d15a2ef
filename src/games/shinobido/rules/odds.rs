//! Exact chances for the attack in hand, from the same terms that its rolls will use.

use super::roll::{steps, sum};
use super::tactics::KI_BONUS;
use super::{Attack, Pending, Turn};
use crate::engine::rules::CharacterId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub hit: f64,
    /// Expected, counting only those that would find a free box.
    pub wounds: f64,
}

/// Each total of a roll with this sum of terms, and its chance.
fn totals(base: i8) -> impl Iterator<Item = (i8, f64)> + Clone {
    (-5..=5_i8).map(move |swing| (base + swing, f64::from(6 - swing.abs()) / 36.0))
}

pub(super) fn chance(base: i8) -> f64 {
    totals(base).filter(|(total, _)| *total > 0).map(|(_, chance)| chance).sum()
}

/// From the sums of the attack's and the soak's terms. `dealt` gives the wounds for so many extras.
pub(super) fn expected_wounds(attack: i8, soak: i8, dealt: impl Fn(u8) -> u8) -> f64 {
    let failed_soaks = totals(soak).filter(|(soak, _)| *soak <= 0);
    let wounds = |(total, chance): (i8, f64)| -> f64 {
        let with_soak = |(soak, also): (i8, f64)| chance * also * f64::from(dealt(steps(total) + steps(-soak)));
        failed_soaks.clone().map(with_soak).sum()
    };
    totals(attack).filter(|(total, _)| *total > 0).map(wounds).sum()
}

impl Turn<'_> {
    fn odds_against(self, attack: &Attack, ward: Option<u8>) -> Odds {
        let me = self.actor();
        let will_seize = self.pending() == Pending::Nothing && self.brimming_pile(me.place).is_some();
        let base = sum(&self.attack_terms(me.place, attack, ward)) + if will_seize { KI_BONUS } else { 0 };
        let soak = sum(&self.soak_terms(me.place, attack));
        let harm = self.harm(me.place, attack, will_seize || me.stance.has_seized);
        let free = self[attack.target].free_boxes();
        Odds { hit: chance(base), wounds: expected_wounds(base, soak, |extras| harm.wounds(extras).min(free)) }
    }

    /// For an attack by the one whose turn it is, if its target pays this much for a ward whenever they can.
    pub fn odds(self, attack: &Attack, ward: u8) -> Odds {
        let guarded = self.odds_against(attack, Some(ward));
        // Once the target is asked to answer, they have seen the ambush.
        if self.pending() != Pending::Nothing {
            return guarded;
        }
        let Some(alert) = self.alert_terms(self.actor().place, attack) else { return guarded };
        let alert = chance(sum(&alert));
        let surprised = self.odds_against(attack, None);
        let blend = |guarded: f64, surprised: f64| alert * guarded + (1.0 - alert) * surprised;
        Odds { hit: blend(guarded.hit, surprised.hit), wounds: blend(guarded.wounds, surprised.wounds) }
    }

    pub(crate) fn surge_chance(self, place: CharacterId) -> f64 {
        chance(sum(&self.surge_terms(place)))
    }
}

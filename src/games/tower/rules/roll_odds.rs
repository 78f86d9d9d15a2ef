//! Exact chances for one roll.

use std::sync::LazyLock;

use super::{Climb, Fight, Quirk, Role, Stance, TechniqueId, Tracks};

/// Kung-Fu 7, with a technique's three dice and three that are lent.
const LARGEST_POOL: usize = 13;

static RUN_CHANCES: LazyLock<[f64; LARGEST_POOL + 1]> = LazyLock::new(|| chances(|set| set & set >> 1 & set >> 2 != 0));
static PAIR_CHANCES: LazyLock<[f64; LARGEST_POOL + 1]> = LazyLock::new(|| chances(|set| set & set >> 1 != 0));

/// For each size of pool. A run depends only on which faces show, so this follows each set of faces, die by die.
fn chances(holds_a_run: fn(usize) -> bool) -> [f64; LARGEST_POOL + 1] {
    let mut sets = [0.0; 64];
    sets[0] = 1.0;
    std::array::from_fn(|_| {
        let with_a_run = (0..64).filter(|set| holds_a_run(*set)).map(|set| sets[set]).sum();
        let mut next = [0.0; 64];
        for (set, chance) in sets.iter().enumerate() {
            for face in 0..6 {
                next[set | 1 << face] += chance / 6.0;
            }
        }
        sets = next;
        with_a_run
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollOdds {
    pub dice: u8,
    /// Expected, of those that are not parried.
    pub hits: f64,
    /// That the dice hold a run.
    pub run: f64,
}

impl RollOdds {
    /// Against a foe with no quirk.
    pub fn of(now: Tracks, bonus: Tracks) -> Self {
        let dice = now.kung_fu + bonus.kung_fu;
        let hits = f64::from(super::policy::expected_sixths(now, bonus)) / 6.0;
        Self { dice, hits, run: RUN_CHANCES[usize::from(dice)] }
    }

    pub(crate) fn in_fight(fight: &Fight, role: Role, stance: Stance) -> Self {
        let dice = stance.dice();
        let runs = if fight.is_up_against(role, Quirk::Unsteady) { &PAIR_CHANCES } else { &RUN_CHANCES };
        let hits = outcomes(stance).map(|(hits, chance)| chance * landing(fight, role, stance, hits)).sum();
        Self { dice, hits, run: runs[usize::from(dice)] }
    }
}

/// Each number of hits that a roll can show, with its chance.
pub(super) fn outcomes(stance: Stance) -> impl Iterator<Item = (u8, f64)> {
    let dice = stance.dice();
    let hit = f64::from(stance.hits_on()) / 6.0;
    (0..=dice).scan(1.0, move |ways: &mut f64, hits| {
        let chance = *ways * hit.powi(hits.into()) * (1.0 - hit).powi((dice - hits).into());
        *ways *= f64::from(dice - hits) / f64::from(hits + 1);
        Some((hits, chance))
    })
}

/// How many of this many hits get past any parry, on average, if they are put forward in the best order.
pub(super) fn landing(fight: &Fight, role: Role, stance: Stance, hits: u8) -> f64 {
    let faces = f64::from(stance.hits_on());
    let has_no_feint = hits == stance.dice() && fight.is_up_against(role, Quirk::Wary);
    if hits == 0 || stance.hits_on() == 0 {
        0.0
    } else if fight.is_up_against(role, Quirk::Drilled) {
        faces * (1.0 - (1.0 - 1.0 / faces).powi(hits.into()))
    } else {
        f64::from(hits - u8::from(has_no_feint))
    }
}

impl Climb {
    /// For a side's next roll with this technique. What a stair hides cannot change it, since that acts after the roll.
    pub fn roll_odds(&self, fight: &Fight, role: Role, technique: Option<TechniqueId>) -> RollOdds {
        RollOdds::in_fight(fight, role, self.stance(fight, role, fight[role].now, technique))
    }
}

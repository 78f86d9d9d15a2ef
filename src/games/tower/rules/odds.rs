//! Exact chances for a roll, and a fighter's chances on the whole climb by simulation.

use std::sync::LazyLock;

use super::Turn;
use super::{Action, Climb, Options, Sheet, TOP, Tracks};
use crate::core::dice::Simulated;
use crate::engine::rules::Rules;
use crate::engine::rules::Seat;

/// The Warlord's nine dice, and three from Gu.
const LARGEST_POOL: usize = 12;

/// A run depends only on which faces show, so this follows the chance of each set of faces, die by die.
static RUN_CHANCES: LazyLock<[f64; LARGEST_POOL + 1]> = LazyLock::new(|| {
    let mut sets = [0.0; 64];
    sets[0] = 1.0;
    std::array::from_fn(|_| {
        let with_a_run = (0..64).filter(|set| set & set >> 1 & set >> 2 != 0).map(|set| sets[set]).sum();
        let mut next = [0.0; 64];
        for (set, chance) in sets.iter().enumerate() {
            for face in 0..6 {
                next[set | 1 << face] += chance / 6.0;
            }
        }
        sets = next;
        with_a_run
    })
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollOdds {
    pub dice: u8,
    /// Expected.
    pub hits: f64,
    /// That the dice hold a run.
    pub run: f64,
}

impl RollOdds {
    pub fn of(now: Tracks, bonus: Tracks) -> Self {
        let dice = now.kung_fu + bonus.kung_fu;
        Self {
            dice,
            hits: f64::from(super::policy::expected_sixths(now, bonus)) / 6.0,
            run: RUN_CHANCES[usize::from(dice)],
        }
    }
}

pub type Policy = fn(Turn) -> Option<Action>;

/// The step that a policy takes in the first open turn. None once the game is over.
pub fn next_step(climb: &Climb, policy: Policy) -> Option<(Seat, Action)> {
    let turn = climb.turns().next()?;
    Some((turn.waiting(), policy(turn)?))
}

/// Solo climbs by one fighter, and how far they got.
pub struct Estimate {
    cast: [Sheet; 1],
    options: Options,
    policy: Policy,
    dice: Simulated,
    pub climbs: u32,
    /// How many climbs cleared each floor, from floor 1.
    pub cleared: [u32; TOP as usize],
}

impl Estimate {
    pub fn new(sheet: &Sheet, options: &Options, policy: Policy, seed: u64) -> Self {
        Self {
            cast: [sheet.clone()],
            options: options.clone(),
            policy,
            dice: Simulated::new(seed),
            climbs: 0,
            cleared: [0; 9],
        }
    }

    /// Adds more climbs.
    pub fn run(mut self, climbs: u32) -> Self {
        for _ in 0..climbs {
            let (mut climb, _) =
                Climb::start(&self.cast, &self.options, &mut self.dice).expect("one fighter is a party");
            while let Some((seat, action)) = next_step(&climb, self.policy) {
                climb.apply(seat, &action, &mut self.dice).expect("a policy chooses among the choices");
            }
            let floors = usize::from(climb.fighters()[0].cleared);
            for count in &mut self.cleared[..floors] {
                *count += 1;
            }
            self.climbs += 1;
        }
        self
    }

    /// The chance of getting from the gate past this floor.
    pub fn chance(&self, floor: u8) -> f64 {
        floor.checked_sub(1).map_or(1.0, |below| f64::from(self.cleared[usize::from(below)]) / f64::from(self.climbs))
    }

    /// The chance of clearing this floor, once on it. None if no climb got there.
    pub(crate) fn chance_on(&self, floor: u8) -> Option<f64> {
        Some(self.chance(floor) / self.chance(floor - 1)).filter(|chance| chance.is_finite())
    }

    /// Half the width of a 95% interval on the chance of winning (Agresti and Coull's, which holds near 0 too).
    pub fn margin(&self) -> f64 {
        let climbs = f64::from(self.climbs) + 4.0;
        let chance = (f64::from(self.cleared[usize::from(TOP) - 1]) + 2.0) / climbs;
        1.96 * (chance * (1.0 - chance) / climbs).sqrt()
    }
}

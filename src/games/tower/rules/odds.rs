//! A fighter's chances on the whole climb, by simulation.

use super::{Action, Climb, Options, Sheet, Turn, roster};
use crate::core::choice::mix;
use crate::core::dice::Simulated;
use crate::engine::rules::{Rules, Seat};

pub type Policy = fn(Turn) -> Option<Action>;

/// The bot's stairs for a fighter who awaits them, in a game with this salt, if nobody has met any guard before.
pub fn stairs_step(climb: &Climb, salt: u64) -> Option<(Seat, Action)> {
    let (fighter, floor) = climb.awaiting_stairs().next()?;
    let stairs = roster::Roster::default().stairs(climb.style(), salt, (fighter, floor), |_| 0);
    Some((Seat::Opposition, Action::Post { fighter, stairs }))
}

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
    pub cleared: Vec<u32>,
}

impl Estimate {
    pub fn new(sheet: &Sheet, options: &Options, policy: Policy, seed: u64) -> Self {
        Self {
            cast: [sheet.clone()],
            options: options.clone(),
            policy,
            dice: Simulated::new(seed),
            climbs: 0,
            cleared: vec![0; options.style.top().into()],
        }
    }

    /// Adds more climbs.
    pub fn run(mut self, climbs: u32) -> Self {
        for _ in 0..climbs {
            let (mut climb, _) =
                Climb::start(&self.cast, &self.options, &mut self.dice).expect("one fighter is a party");
            let salt = mix(self.climbs.into(), "tower");
            while let Some((seat, action)) = stairs_step(&climb, salt).or_else(|| next_step(&climb, self.policy)) {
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

    pub fn chance_to_win(&self) -> f64 {
        self.chance(self.options.style.top())
    }

    /// The chance of clearing this floor, once on it. None if no climb got there.
    pub(crate) fn chance_on(&self, floor: u8) -> Option<f64> {
        Some(self.chance(floor) / self.chance(floor - 1)).filter(|chance| chance.is_finite())
    }

    /// Half the width of a 95% interval on the chance of winning (Agresti and Coull's, which holds near 0 too).
    pub fn margin(&self) -> f64 {
        let climbs = f64::from(self.climbs) + 4.0;
        let chance = (self.chance_to_win() * f64::from(self.climbs) + 2.0) / climbs;
        1.96 * (chance * (1.0 - chance) / climbs).sqrt()
    }
}

//! What the services take from outside: the time, and fresh seeds.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::core::dice::Seed;
use crate::core::durations::Time;
use crate::core::ids::GameId;

/// Above every channel that has a fixed number.
const FIRST_SEEDED_ID: u64 = 100;

/// The real clock and real randomness, unless a test has put its own in their place.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// A file that holds the time.
    pub clock: Option<PathBuf>,
    /// Makes every game's seed follow from its id, and local ids from the order of requests.
    pub seed: Option<u64>,
}

impl World {
    pub fn now(&self) -> Time {
        let injected = self.clock.as_ref().and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
        injected
            .unwrap_or_else(|| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |t| t.as_secs().cast_signed()))
    }

    /// Ids from the clock differ from one database to the next. A test's must not, since they fix the dice.
    pub fn lowest_local_id(&self) -> u64 {
        match self.seed {
            Some(_) => FIRST_SEEDED_ID,
            None => SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64,
        }
    }

    pub fn seed_for(&self, game: GameId) -> Seed {
        match self.seed {
            Some(seed) => Seed::for_test(seed, game),
            None => Seed(rand::random()),
        }
    }
}

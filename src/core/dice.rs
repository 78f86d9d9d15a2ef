//! Where dice come from: a game's secret seed, a script, or a simulation.

use std::collections::BTreeMap;
use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};

use super::ids::GameId;

pub trait Dice {
    /// One face, from 1 to 6.
    fn roll(&mut self) -> u8;

    /// The face that has lain hidden under this label since the game began.
    fn hidden(&mut self, _label: &str) -> u8 {
        self.roll()
    }
}

/// The hidden faces that one step brought to light, by their labels.
pub type Revealed = BTreeMap<String, u8>;

/// Fast, repeatable dice for simulations. Real games never use them.
pub struct Simulated(Xoshiro256PlusPlus);

impl Simulated {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for Simulated {
    fn roll(&mut self) -> u8 {
        self.0.random_range(1..=6)
    }
}

/// The faces that a script lists. It counts on past their end, so that the fault can say how many were needed.
pub(crate) struct Listed<'a> {
    faces: &'a [u8],
    hidden: &'a Revealed,
    pub rolled: usize,
    /// The labels that were asked for.
    pub revealed: Vec<String>,
}

impl<'a> Listed<'a> {
    pub fn new(faces: &'a [u8], hidden: &'a Revealed) -> Self {
        Self { faces, hidden, rolled: 0, revealed: Vec::new() }
    }
}

impl Dice for Listed<'_> {
    fn roll(&mut self) -> u8 {
        self.rolled += 1;
        // A 6 ends a roll-off, so a short list cannot loop for ever.
        self.faces.get(self.rolled - 1).copied().unwrap_or(6)
    }

    fn hidden(&mut self, label: &str) -> u8 {
        self.revealed.push(label.to_owned());
        self.hidden.get(label).copied().unwrap_or(6)
    }
}

/// A game's secret, from which all of its dice follow (docs/dice.md).
#[derive(Clone, PartialEq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }

    /// Follows from a test's own seed and the game's id, so its dice can be known ahead.
    pub(crate) fn for_test(seed: u64, game: GameId) -> Self {
        Self(Sha256::digest(format!("{seed}/{}", game.0)).into())
    }

    pub(crate) fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub(crate) fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The die with this number, rolled for this interaction.
    pub(crate) fn face(&self, counter: u64, interaction: u64) -> u8 {
        self.face_for([counter.to_be_bytes(), interaction.to_be_bytes()].concat())
    }

    pub(crate) fn hidden_face(&self, label: &str) -> u8 {
        self.face_for(format!("hidden/{label}").into_bytes())
    }

    fn face_for(&self, mut message: Vec<u8>) -> u8 {
        loop {
            let mut mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
            mac.update(&message);
            let bytes = mac.finalize().into_bytes();
            // 252 is the largest multiple of 6 in a byte; taking more would favour the low faces.
            if let Some(byte) = bytes.iter().find(|byte| **byte < 252) {
                return byte % 6 + 1;
            }
            message = bytes.to_vec();
        }
    }
}

/// Keeps a live seed out of logs and errors.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// The dice of one step of a real game.
pub(crate) struct Sealed<'a> {
    seed: &'a Seed,
    counter: u64,
    interaction: u64,
    pub faces: Vec<u8>,
    pub revealed: Revealed,
}

impl<'a> Sealed<'a> {
    /// `counter` is the number of the first die.
    pub fn new(seed: &'a Seed, counter: u64, interaction: u64) -> Self {
        Self { seed, counter, interaction, faces: Vec::new(), revealed: Revealed::new() }
    }
}

impl Dice for Sealed<'_> {
    fn roll(&mut self) -> u8 {
        let face = self.seed.face(self.counter + self.faces.len() as u64, self.interaction);
        self.faces.push(face);
        face
    }

    fn hidden(&mut self, label: &str) -> u8 {
        let face = self.seed.hidden_face(label);
        self.revealed.insert(label.to_owned(), face);
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seed() -> Seed {
        Seed(std::array::from_fn(|place| place as u8))
    }

    /// The vector in docs/dice.md, which was worked out with Python's `hmac`.
    #[test]
    fn the_documented_vector_holds() {
        assert_eq!(seed().commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 6, 7].map(|counter| seed().face(counter, 1_400_000_000_000_000_001)),
            [5, 6, 4, 6, 1, 6, 1, 2]
        );
        assert_eq!(["a", "b", "c", "d"].map(|label| seed().hidden_face(label)), [3, 2, 1, 6]);
    }

    #[test]
    fn a_million_dice_are_uniform() {
        let seed = seed();
        let mut counts = [0.0; 6];
        (0..1_000_000).for_each(|counter| counts[usize::from(seed.face(counter, counter / 7) - 1)] += 1.0);
        let expected = 1e6 / 6.0;
        let chi_squared: f64 = counts.iter().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        // The 99.9th percentile for five degrees of freedom. Without rejection sampling it would be over 100.
        assert!(chi_squared < 20.5, "{chi_squared}: {counts:?}");
    }
}

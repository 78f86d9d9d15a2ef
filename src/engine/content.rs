//! The bot's own lines, dealt so that a game repeats none until it has used them all.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::journal::Words;

/// Reads one of the data files under `assets/`, which are built in and checked by the tests.
pub fn asset<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("built-in assets parse")
}

/// A well-spread number for each salt and purpose.
pub fn mix(salt: u64, purpose: &str) -> u64 {
    let stir = |state: u64, byte: u8| (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    purpose.bytes().chain(salt.to_le_bytes()).chain([0; 2]).fold(salt, stir) >> 16
}

pub fn pick<'a, T>(items: &'a [T], salt: u64, purpose: &str) -> &'a T {
    &items[mix(salt, purpose) as usize % items.len()]
}

/// Puts names into one of the bot's lines. One pass, so a name that looks like a placeholder stays a name.
pub fn fill(line: &str, names: &[(&str, &str)]) -> String {
    let mut pieces = line.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (key, rest) = piece.split_once('}').unwrap_or(("", piece));
        filled += names.iter().find(|(name, _)| *name == key).map_or("", |(_, value)| value);
        filled += rest;
    }
    filled
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineDealer {
    /// Taken from the public commitment: flavour must tell nothing about the dice.
    pub salt: u64,
    dealt: BTreeMap<String, usize>,
}

impl LineDealer {
    pub fn new(commitment: &str) -> Self {
        Self { salt: mix(0, commitment), dealt: BTreeMap::new() }
    }

    pub fn deal(&mut self, pool: &str, lines: &[String]) -> Words {
        // A stride that is prime, and longer than any pool, visits every line once before it repeats.
        const STRIDES: [usize; 6] = [1009, 2003, 3001, 4001, 5003, 6007];
        let dealt = self.dealt.entry(pool.to_owned()).or_default();
        let place = mix(self.salt, pool) as usize % lines.len() + *dealt * pick(&STRIDES, self.salt, "stride");
        *dealt += 1;
        Words::Stock(lines[place % lines.len()].clone())
    }

    /// A line of a small pool, until it runs dry.
    pub fn deal_once(&mut self, pool: &str, lines: &[String]) -> Option<Words> {
        (self.dealt.get(pool).copied().unwrap_or_default() < lines.len()).then(|| self.deal(pool, lines))
    }

    pub fn reshuffle(&mut self, pool: &str) {
        self.dealt.remove(pool);
    }
}

//! The bot's own lines, dealt so that a game repeats none until it has used them all.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::tone::{ByTone, Tone};
use crate::core::choice::{mix, pick};
use crate::ui::line::Line;

/// Puts names into one of the bot's lines. One pass, so a name that looks like a placeholder stays a name.
pub fn filled(line: &str, names: &[(&str, &str)]) -> Line {
    let mut pieces = line.split('{');
    let mut filled = Line::from(pieces.next());
    for piece in pieces {
        let (key, rest) = piece.split_once('}').unwrap_or(("", piece));
        filled.append(names.iter().find(|(name, _)| *name == key).map(|(_, value)| *value).into());
        filled.append(rest.into());
    }
    filled
}

/// The names in braces that a line has.
pub fn placeholders(line: &str) -> impl Iterator<Item = &str> {
    line.split('{').skip(1).map(|piece| piece.split_once('}').map_or(piece, |(key, _)| key))
}

/// As `filled`, but as text to store or to edit.
pub fn fill(line: &str, names: &[(&str, &str)]) -> String {
    filled(line, names).plain(|_| String::new())
}

/// A game's lines, by occasion.
pub type Pools = ByTone<HashMap<String, Vec<String>>>;

impl Pools {
    pub fn lines(&self, tone: Tone, pool: &str) -> &[String] {
        self.filler(tone).map_or(&[], |pools| pools.get(pool).map_or(&[], Vec::as_slice))
    }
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

    /// The next of these lines. None if there are none.
    pub fn deal(&mut self, pool: &str, lines: &[String]) -> Option<String> {
        if lines.is_empty() {
            return None;
        }
        // A stride that is prime, and longer than any pool, visits every line once before it repeats.
        const STRIDES: [usize; 6] = [1009, 2003, 3001, 4001, 5003, 6007];
        let dealt = self.dealt.entry(pool.to_owned()).or_default();
        let place = mix(self.salt, pool) as usize % lines.len() + *dealt * pick(&STRIDES, self.salt, "stride");
        *dealt += 1;
        Some(lines[place % lines.len()].clone())
    }

    /// A line of a small pool, until it runs dry.
    pub fn deal_once(&mut self, pool: &str, lines: &[String]) -> Option<String> {
        let has_run_dry = self.dealt.get(pool).copied().unwrap_or_default() >= lines.len();
        if has_run_dry { None } else { self.deal(pool, lines) }
    }

    pub fn reshuffle(&mut self, pool: &str) {
        self.dealt.remove(pool);
    }
}

#[cfg(test)]
impl crate::core::language::PerLanguage<Pools> {
    /// Every tone of every language must have each of the English pools, and fill it with none but the same names.
    pub fn assert_alike(&self) {
        let english = &self.current().wry;
        for language in crate::core::language::Language::all() {
            for (tone, (pool, lines)) in
                [Tone::Wry, Tone::Grave].into_iter().flat_map(|tone| english.iter().map(move |pool| (tone, pool)))
            {
                let (own, known) = (self.of(language).names(tone)[pool].concat(), lines.concat());
                let is_known = |name| placeholders(&known).any(|known| known == name);
                assert!(!own.is_empty() && placeholders(&own).all(is_known), "{pool} in {}", language.code());
            }
        }
    }
}

//! What is wrong with a pack, and on which line.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use serde_json::Value;

use crate::core::choice::best;
use crate::core::refusal::{Phrase, phrase};
use crate::core::text;
use crate::engine::flavour::lines::placeholders;

/// A file with more is most likely no pack at all.
pub const MOST_FAULTS: usize = 200;
/// So many known words are listed, where none of them is near.
const MOST_LISTED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// None for a fault of the whole file.
    pub line: Option<usize>,
    pub cause: Phrase,
}

impl Fault {
    pub fn in_words(&self) -> Phrase {
        let cause = self.cause.clone();
        self.line.map_or(cause.clone(), |line| phrase!(pack_fault, line = line, cause = cause))
    }
}

/// A value's path from the top of its file, as a JSON pointer.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Place(String);

impl Place {
    pub fn at(&self, key: impl Display) -> Self {
        Self(format!("{}/{}", self.0, key.to_string().replace('~', "~0").replace('/', "~1")))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// Itself, and then each that holds it.
    fn outwards(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(self.as_str()), |path| Some(path.rsplit_once('/')?.0))
    }
}

/// The known word that was most likely meant.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = text::fold(&text::echo(typed));
    let likeness = |word: &&str| strsim::normalized_damerau_levenshtein(&typed, &word.to_lowercase());
    best(known, likeness).filter(|word| likeness(word) >= 0.6)
}

pub struct Faults {
    found: Vec<Fault>,
    line_starts: Vec<usize>,
    offsets: HashMap<String, usize>,
    /// The places of stand-ins, of which nothing more is said.
    spoilt: HashSet<String>,
    /// The lines that are not TOML. What the parser made of them is a guess.
    garbled: HashSet<usize>,
}

impl Faults {
    pub(super) fn in_text(text: &str) -> Self {
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self {
            found: Vec::new(),
            line_starts,
            offsets: HashMap::new(),
            spoilt: HashSet::new(),
            garbled: HashSet::new(),
        }
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset) + 1
    }

    /// For a key that is left out, that of the table which lacks it.
    pub fn line_of(&self, place: &Place) -> usize {
        place.outwards().find_map(|path| self.offsets.get(path)).map_or(1, |offset| self.line_at(*offset))
    }

    pub(super) fn locate(&mut self, place: &Place, offset: usize) {
        self.offsets.insert(place.0.clone(), offset);
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= MOST_FAULTS
    }

    pub(super) fn add_on_line(&mut self, line: usize, cause: Phrase) {
        let fault = Fault { line: Some(line), cause };
        if !self.is_full() && !self.garbled.contains(&line) && !self.found.contains(&fault) {
            self.found.push(fault);
        }
    }

    pub(super) fn add_garbled(&mut self, line: usize, cause: Phrase) {
        self.add_on_line(line, cause);
        self.garbled.insert(line);
    }

    pub fn add(&mut self, place: &Place, cause: Phrase) {
        if !place.outwards().any(|path| self.spoilt.contains(path)) {
            self.add_on_line(self.line_of(place), cause);
        }
    }

    /// For a value that gets a stand-in.
    pub(super) fn spoil(&mut self, place: &Place, cause: Phrase) {
        self.add(place, cause);
        self.spoilt.insert(place.0.clone());
    }

    /// Adds the fault of a word that is not known, with what may have been meant. Returns that, if anything is near.
    pub fn add_unknown<'a>(&mut self, place: &Place, cause: Phrase, typed: &str, known: &[&'a str]) -> Option<&'a str> {
        let near = nearest(typed, known.iter().copied().filter(|_| !self.is_full()));
        let cause = match near {
            Some(near) => phrase!(pack_did_you_mean, cause = cause, near = near),
            None if (1..=MOST_LISTED).contains(&known.len()) => {
                phrase!(pack_one_of, cause = cause, known = known.join(", "))
            }
            None => cause,
        };
        self.add(place, cause);
        near
    }

    pub(super) fn check_names<'a>(
        &mut self,
        value: &Value,
        place: &Place,
        key: &str,
        defined: &impl Fn(&str) -> Vec<&'a str>,
    ) {
        match value {
            Value::String(text) if text.contains('{') => {
                let defined = defined(key);
                if text.split('{').skip(1).any(|piece| !piece.contains('}')) {
                    return self.add(place, phrase!(pack_open_brace));
                }
                for name in placeholders(text).filter(|name| !defined.contains(name)) {
                    let cause = phrase!(
                        pack_undefined_name,
                        name = format!("{{{}}}", text::echo(name)),
                        none = defined.is_empty()
                    );
                    self.add_unknown(place, cause, name, &defined);
                }
            }
            Value::Array(items) => {
                items
                    .iter()
                    .enumerate()
                    .for_each(|(index, item)| self.check_names(item, &place.at(index), key, defined));
            }
            Value::Object(keys) => {
                for (inner, value) in keys {
                    let is_a_tone = matches!(inner.as_str(), "wry" | "grave");
                    self.check_names(value, &place.at(inner), if is_a_tone { key } else { inner }, defined);
                }
            }
            _ => {}
        }
    }

    /// In the order of their lines.
    pub fn into_list(mut self) -> Vec<Fault> {
        self.found.sort_by_key(|fault| fault.line);
        self.found
    }
}

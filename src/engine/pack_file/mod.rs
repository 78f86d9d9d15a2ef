//! A pack as a TOML file that a person writes (docs/packs.md).
//!
//! Reading never stops at a fault. `shape` holds the file to the schema and puts a stand-in for whatever is wrong, and each
//! game then checks the sense of its own part, so that an author is told of everything at once.

mod faults;
mod schema;
mod shape;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use toml::de::DeTable;

use crate::core::content::Credit;
use crate::core::language::Language;

pub use self::faults::{Fault, Faults, MOST_FAULTS, Place};
pub use self::schema::schema;
use crate::core::refusal::phrase;
use crate::core::{misread, pasted, text};

pub const MOST_BYTES: usize = 2 << 20;
/// The parser needs some hundreds of bytes for each. A pack of `MOST_BYTES` that is written like ours has half as many.
const MOST_TOKENS: usize = 250_000;

/// What a pack says of itself.
#[derive(Default, Deserialize, JsonSchema)]
pub struct Header {
    /// Importing a pack of the same title again updates it.
    #[schemars(length(max = 60))]
    pub title: String,
    /// It is shown beside the pack's guards, foes and missions.
    #[schemars(length(max = 32))]
    pub author: Option<String>,
    /// The code of the language that it is written in, such as "en" or "pt-BR".
    #[schemars(length(max = 20))]
    language: Option<String>,
}

/// What one game, or several, take from a pack. Its fields are the file's keys.
pub trait Part: JsonSchema {
    fn read(file: &mut PackFile) -> Self;
}

/// Whose pack it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    Imported,
}

/// A pack that is being read.
pub struct PackFile {
    pub header: Header,
    pub origin: Origin,
    pub language: Option<Language>,
    pub faults: Faults,
    values: Value,
}

/// The text of a file as it was saved, with a word processor's or a chat's marks undone if they keep it from being read.
pub fn text_of(bytes: &[u8]) -> Result<String, Fault> {
    let whole = |cause| Fault { line: None, cause };
    if bytes.len() > MOST_BYTES {
        return Err(whole(phrase!(file_too_large, kib = MOST_BYTES >> 10)));
    }
    let text = pasted::without_fences(&text::decode(bytes).map_err(|refusal| whole(refusal.0))?);
    let is_too_many = |text: &str| toml_parser::Source::new(text).lex().nth(MOST_TOKENS).is_some();
    let text =
        if is_too_many(&text) || DeTable::parse(&text).is_err() { pasted::without_typesetting(&text) } else { text };
    if is_too_many(&text) { Err(whole(phrase!(pack_too_many_values))) } else { Ok(text) }
}

impl PackFile {
    pub fn open(text: &str, schema: &Value, origin: Origin) -> Self {
        let mut faults = Faults::in_text(text);
        let values = shape::read(text, schema, &mut faults);
        let header = Header::deserialize(&values).unwrap_or_default();
        let language = header.language.as_deref().and_then(Language::of_locale);
        if let (Some(typed), None) = (&header.language, language) {
            let codes: Vec<&str> = Language::all().map(Language::code).collect();
            faults.add_unknown(
                &Place::default().at("language"),
                phrase!(pack_unknown_word, key = "language", word = typed),
                "",
                &codes,
            );
        }
        let language = language.or((origin == Origin::BuiltIn).then_some(Language::ENGLISH));
        Self { header, origin, language, faults, values }
    }

    /// In the pack's own language, since it may call our foes by their names in that.
    pub fn part<P: Part>(&mut self) -> P {
        self.language.unwrap_or_default().speaks(|| P::read(self))
    }

    /// The name of one of its items, as it differs from any other pack's.
    pub fn id_of(&self, name: &str) -> String {
        match self.origin {
            Origin::BuiltIn => name.to_owned(),
            Origin::Imported => text::fold(&format!("{}/{name}", self.header.title)),
        }
    }

    pub fn credit(&self) -> Credit {
        let Header { title, author, .. } = &self.header;
        let author = (self.origin == Origin::Imported).then(|| author.as_ref().unwrap_or(title).clone());
        Credit { author, language: self.language }
    }

    /// The items under a key, each with its place. No two may have the same `id`, or value under `named_by`.
    pub fn list<T: DeserializeOwned>(&mut self, key: &str, named_by: &str) -> Vec<(T, Place)> {
        let mut names = HashSet::new();
        let mut items = Vec::new();
        for (index, value) in self.values[key].as_array().into_iter().flatten().enumerate() {
            let place = Place::default().at(key).at(index);
            let name = value[named_by].as_str().unwrap_or_default();
            let id = value["id"].as_str().filter(|id| !text::same_name(id, name));
            for (key, name) in [(named_by, name)].into_iter().chain(id.map(|id| ("id", id))) {
                if !names.insert(text::fold(name)) {
                    self.faults.add(&place.at(key), phrase!(pack_name_twice, name = name));
                }
            }
            match serde_path_to_error::deserialize(value) {
                Ok(item) => items.push((item, place)),
                Err(error) => {
                    let within = error.path().iter().map(|segment| segment.to_string().replace(['[', ']'], ""));
                    let place = within.fold(place, |place, segment| place.at(segment));
                    self.faults
                        .add(&place, phrase!(pack_bad_item, name = name, cause = misread::in_our_words(error.inner())));
                }
            }
        }
        items
    }

    /// Checks the names in braces of every text at or under a place. `defined` gives those that the text under a key may have.
    pub fn check_names<'a>(&mut self, place: &Place, defined: &impl Fn(&str) -> Vec<&'a str>) {
        if let Some(value) = self.values.pointer(place.as_str()) {
            self.faults.check_names(value, place, "", defined);
        }
    }
}

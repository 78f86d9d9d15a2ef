//! Interface text, from the Fluent files under `locales/`.
//!
//! Fluent chooses a message's wording. What the message shows, such as a player's text, is put in afterwards, so that
//! it is never read as part of the wording.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::language::{Language, PerLanguage};

/// A struct for each message, which `build.rs` writes.
#[allow(non_camel_case_types, reason = "a struct has the name of its message")]
pub mod catalog {
    use super::{Argument, Arguments, Count, Inline, Message};

    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

struct Bundle {
    messages: FluentBundle<FluentResource>,
    /// The `.gender` of each message that has one, under its wording.
    genders: HashMap<String, String>,
}

static BUNDLES: PerLanguage<Bundle> = PerLanguage::new(|language| {
    let source = if language == Language::PSEUDO { Language::ENGLISH } else { language };
    Bundle::of(language, source.files(|path| path.ends_with(".ftl")))
});

impl Bundle {
    /// A message that cannot be read is left out, and so is worded in English.
    fn of(language: Language, files: impl Iterator<Item = &'static str>) -> Self {
        let mut messages = FluentBundle::new_concurrent(Vec::from_iter(language.code().parse()));
        // Isolation marks would break links and mentions.
        messages.set_use_isolating(false);
        if language == Language::PSEUDO {
            messages.set_transform(Some(lengthened));
        }
        let mut gendered = Vec::new();
        for file in files {
            let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable);
            gendered.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) if !message.attributes.is_empty() => Some(message.id.name.to_owned()),
                _ => None,
            }));
            messages.add_resource_overriding(resource);
        }
        let with_its_gender = |key: String| {
            let message = messages.get_message(&key)?;
            let word = |pattern| messages.format_pattern(pattern, None, &mut Vec::new()).into_owned();
            Some((word(message.value()?), word(message.get_attribute("gender")?.value())))
        };
        Self { genders: gendered.into_iter().filter_map(with_its_gender).collect(), messages }
    }

    /// The wording, with `{0}`, `{1}` and so on where arguments are to be shown. None if it lacks the message.
    fn wording<T: Shown>(&self, message: &Message<T>) -> Option<String> {
        let mut values = FluentArgs::with_capacity(message.arguments.len());
        for (place, (name, argument)) in message.arguments.iter().enumerate() {
            match argument {
                // A translation may choose a plural by a number that English only shows.
                Argument::Shown(value) if let Some(count) = value.count() => values.set(*name, count),
                Argument::Shown(value) => {
                    if !self.genders.is_empty()
                        && let Some(gender) = self.genders.get(&value.to_string())
                    {
                        values.set(format!("{name}_gender"), gender);
                    }
                    values.set(*name, format!("{{{place}}}"));
                }
                Argument::Flag(flag) => values.set(*name, if *flag { "true" } else { "false" }),
                Argument::Count(Count(count)) => values.set(*name, *count),
                Argument::Word(word) => values.set(*name, word.as_str()),
            }
        }
        let pattern = self.messages.get_message(message.key)?.value()?;
        Some(self.messages.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }
}

/// Every vowel gets an accent, and most are doubled.
fn lengthened(english: &str) -> Cow<'_, str> {
    let vowels = [
        ('a', "áá"),
        ('e', "éé"),
        ('i', "í"),
        ('o', "óó"),
        ('u', "úú"),
        ('y', "ý"),
        ('A', "Á"),
        ('E', "É"),
        ('I', "Í"),
        ('O', "Ó"),
        ('U', "Ú"),
    ];
    vowels.into_iter().fold(english.to_owned(), |text, (vowel, longer)| text.replace(vowel, longer)).into()
}

/// What a message can show.
pub trait Shown: fmt::Display {
    /// If it is a whole number of ours, and nothing else.
    fn count(&self) -> Option<u32>;
}

/// A struct of the catalog.
pub trait Arguments<T> {
    fn message(self) -> Message<T>;
}

/// Of a message with no heading, small print or list in it.
pub trait Inline<T>: Arguments<T> {}

pub fn any<T>(arguments: impl Arguments<T>) -> Message<T> {
    arguments.message()
}

pub fn inline<T>(arguments: impl Inline<T>) -> Message<T> {
    arguments.message()
}

/// A message with its arguments. `T` is the type of those that it only shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Message<T> {
    key: &'static str,
    arguments: Vec<(&'static str, Argument<T>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument<T> {
    Shown(T),
    /// These three choose between wordings.
    Flag(bool),
    Count(Count),
    Word(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count(i64);

macro_rules! count_from {
    ($($number:ty),+) => {$(
        impl From<$number> for Count {
            fn from(number: $number) -> Self {
                Self(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )+};
}
count_from!(u8, u32, i64, usize);

/// A message is our wording and its arguments, by turns.
pub enum Piece<'a, T> {
    Wording(String),
    Shown(&'a T),
}

impl<T> Message<T> {
    fn new(key: &'static str, arguments: Vec<(&'static str, Argument<T>)>) -> Self {
        Self { key, arguments }
    }

    /// It names the message without any of a player's text, and so is fit for a log.
    pub fn key(&self) -> &'static str {
        self.key
    }
}

impl<T: Shown> Message<T> {
    fn wording(&self) -> String {
        let in_english =
            || BUNDLES.of(Language::ENGLISH).wording(self).expect("the catalog was made from the same files");
        BUNDLES.current().wording(self).unwrap_or_else(in_english)
    }

    pub fn pieces(&self) -> Vec<Piece<'_, T>> {
        let shown_at = |place: &str| match self.arguments.get(place.parse::<usize>().ok()?)? {
            (_, Argument::Shown(value)) => Some(value),
            _ => None,
        };
        let piece = |(index, part): (usize, &str)| match shown_at(part) {
            Some(value) if index % 2 == 1 => Piece::Shown(value),
            _ => Piece::Wording(part.to_owned()),
        };
        self.wording().split(['{', '}']).enumerate().map(piece).collect()
    }
}

impl<T: Shown> fmt::Display for Message<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| match piece {
            Piece::Wording(wording) => f.write_str(wording),
            Piece::Shown(value) => value.fmt(f),
        })
    }
}

/// The catalog's struct for a key, filled in: `arguments!(blank, field = "Name")`.
macro_rules! arguments {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::core::messages::catalog::$key { $($name: Into::into($value)),* }
    };
}
pub(crate) use arguments;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::refusal::{Detail, phrase};

    #[test]
    fn a_translation_has_terms_plurals_and_genders_and_may_lack_a_message() {
        let file = "-die = Würfel\nfield_name = Waffe\n  .gender = f\n\
            too_long = { $field_gender ->\n [f] Die\n *[m] Der\n} { $field } hat { $length ->\n [one] einen { -die }\n *[other] { $length }\n}.";
        let bundle = Bundle::of(Language::of_locales(["de"]), [file].into_iter());
        let wording =
            |field: &str, length: u32| bundle.wording(&phrase!(too_long, field = field, length = length, limit = 0));
        assert_eq!(wording("Waffe", 1).unwrap(), "Die {0} hat einen Würfel.");
        assert_eq!(wording("Name", 2).unwrap(), "Der {0} hat 2.");
        assert_eq!(bundle.wording::<Detail>(&phrase!(someone)), None);
    }
}

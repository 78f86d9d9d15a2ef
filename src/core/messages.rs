//! Interface text, from the Fluent files under `locales/`.
//!
//! Fluent chooses a message's wording. What the message shows, such as a player's text, is put in afterwards, so that
//! it is never read as part of the wording.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A struct for each message, which `build.rs` writes.
#[allow(non_camel_case_types, reason = "a struct has the name of its message")]
pub mod catalog {
    use super::{Argument, Arguments, Count, Inline, Message};

    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
    // Isolation marks would break links and mentions.
    bundle.set_use_isolating(false);
    for file in catalog::FILES {
        let resource = FluentResource::try_new((*file).to_owned()).expect("the build has parsed it");
        bundle.add_resource(resource).expect("two messages of one name would not compile");
    }
    bundle
});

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

    /// The wording, with `{0}`, `{1}` and so on where arguments are to be shown.
    fn wording(&self) -> String {
        let mut values = FluentArgs::with_capacity(self.arguments.len());
        for (place, (name, argument)) in self.arguments.iter().enumerate() {
            match argument {
                Argument::Shown(_) => values.set(*name, format!("{{{place}}}")),
                Argument::Flag(flag) => values.set(*name, if *flag { "true" } else { "false" }),
                Argument::Count(Count(count)) => values.set(*name, *count),
                Argument::Word(word) => values.set(*name, word.as_str()),
            }
        }
        let pattern = BUNDLE.get_message(self.key).and_then(|message| message.value());
        let pattern = pattern.expect("the catalog was made from the same files");
        BUNDLE.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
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

impl<T: fmt::Display> fmt::Display for Message<T> {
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

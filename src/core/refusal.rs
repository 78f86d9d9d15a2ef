//! Why something was not done, for a player to read; and other phrases that need no emphasis or dice of their own.

use std::fmt;

use super::ids::{ChannelId, UserId};
use super::messages::{Message, Shown};

/// It is put into words only when shown: the rules make one for every choice that they turn down.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub(crate) Phrase);

pub type Phrase = Message<Detail>;

/// What a phrase can name.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// Anything that a player may have typed.
    Text(String),
    Number(i128),
    /// None for someone who has been erased.
    Person(Option<UserId>),
    Channels(Vec<ChannelId>),
    /// Our own words, such as a command.
    Phrase(Phrase),
}

macro_rules! detail_from {
    ($variant:ident: $($type:ty),+) => {$(
        impl From<$type> for Detail {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}
detail_from!(Text: &str, &String, String);
detail_from!(Number: u8, i8, u32, i32, u64, i64);
detail_from!(Person: UserId, Option<UserId>);
detail_from!(Channels: Vec<ChannelId>);
detail_from!(Phrase: Phrase);

impl From<ChannelId> for Detail {
    fn from(channel: ChannelId) -> Self {
        Self::Channels(vec![channel])
    }
}

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        Self::Number(number as i128)
    }
}

/// For the command line, where nobody has a name.
impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::Person(Some(person)) => person.0.fmt(f),
            Self::Person(None) => f.write_str(&plain!(someone)),
            Self::Channels(channels) => {
                let each: Vec<_> = channels.iter().map(|channel| channel.0.to_string()).collect();
                f.write_str(&each.join(", "))
            }
            Self::Phrase(phrase) => phrase.fmt(f),
        }
    }
}

impl Shown for Detail {
    fn count(&self) -> Option<u32> {
        if let Self::Number(number) = self { (*number).try_into().ok() } else { None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A message by its key: `phrase!(blank, field = "Name")`.
macro_rules! phrase {
    ($($message:tt)+) => {
        $crate::core::messages::inline::<$crate::core::refusal::Detail>($crate::core::messages::arguments!($($message)+))
    };
}
pub(crate) use phrase;

/// A message as a string, for the command line and for names.
macro_rules! plain {
    ($($message:tt)+) => {
        $crate::core::refusal::phrase!($($message)+).to_string()
    };
}
pub(crate) use plain;

/// A refusal by its message's key: `refusal!(out_of_range, least = 1, most = 9)`.
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::core::refusal::Refusal($crate::core::refusal::phrase!($($message)+))
    };
}
pub(crate) use refusal;

/// Returns the refusal unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::core::refusal::refusal!($($message)+).into());
        }
    };
}
pub(crate) use require;

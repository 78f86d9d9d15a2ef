//! Why something was not done, for a player to read.

use std::fmt;

use super::ids::{ChannelId, UserId};
use super::words::Message;

/// It is put into words only when shown: the rules make one for every choice that they turn down.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub(crate) Message<Detail>);

/// What a refusal can name.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// Anything that a player may have typed.
    Text(String),
    Number(i128),
    /// None for someone who has been erased.
    Person(Option<UserId>),
    Channels(Vec<ChannelId>),
    /// Our own words, such as a command.
    Words(Message<Detail>),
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
detail_from!(Words: Message<Detail>);

impl From<bool> for Detail {
    fn from(flag: bool) -> Self {
        Self::Text(flag.to_string())
    }
}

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

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::Person(Some(person)) => write!(f, "<@{}>", person.0),
            Self::Person(None) => f.write_str(&super::words::plain!(someone)),
            Self::Channels(channels) => {
                let each: Vec<_> = channels.iter().map(|channel| format!("<#{}>", channel.0)).collect();
                f.write_str(&each.join(", "))
            }
            Self::Words(message) => message.fmt(f),
        }
    }
}

impl Refusal {
    // Until views build documents.
    pub(crate) fn escaped(&self, escape: impl Fn(&str) -> String) -> String {
        let piece = |piece: &super::words::Piece<Detail>| match piece {
            super::words::Piece::Wording(wording) => wording.clone(),
            super::words::Piece::Shown(Detail::Text(text)) => escape(text),
            super::words::Piece::Shown(other) => other.to_string(),
        };
        self.0.pieces().iter().map(piece).collect()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A refusal by its message's key: `refusal!(out_of_range, least = 1, most = 9)`.
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::core::refusal::Refusal(
            $crate::core::words::message!(Inline<$crate::core::refusal::Detail>, $($message)+)
        )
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

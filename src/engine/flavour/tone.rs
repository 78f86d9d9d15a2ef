//! The manner in which the bot writes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ui::codec::tags;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Wry,
    Grave,
    /// The bot only referees, and supplies no lines.
    Plain,
}

tags!(Tone {
    0 => Wry,
    1 => Grave,
    2 => Plain,
});

/// Something that is written in one tone, or once in each tone that has any writing.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "AsWritten<T>", bound = "T: Deserialize<'de> + Default")]
#[schemars(bound = "T: JsonSchema")]
pub struct ByTone<T> {
    pub wry: T,
    /// Without it, a grave game has the other.
    pub grave: Option<T>,
}

/// It may have names in braces. If it is empty, nothing is said.
pub type Text = ByTone<String>;

/// Give it once, or give its `wry` and `grave` forms.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum AsWritten<T> {
    Once(T),
    InTones { wry: Option<T>, grave: Option<T> },
}

impl<T: Default> From<AsWritten<T>> for ByTone<T> {
    fn from(written: AsWritten<T>) -> Self {
        match written {
            AsWritten::Once(wry) => Self { wry, grave: None },
            AsWritten::InTones { wry, grave } => Self::of_either(wry, grave),
        }
    }
}

impl<T: Default> ByTone<T> {
    pub fn of_either(wry: Option<T>, grave: Option<T>) -> Self {
        match wry {
            Some(wry) => Self { wry, grave },
            None => Self { wry: grave.unwrap_or_default(), grave: None },
        }
    }
}

impl<T> ByTone<T> {
    /// For what a plain game does without.
    pub fn filler(&self, tone: Tone) -> Option<&T> {
        (tone != Tone::Plain).then(|| self.names(tone))
    }

    /// For what even a plain game needs.
    pub fn names(&self, tone: Tone) -> &T {
        match tone {
            Tone::Wry => &self.wry,
            Tone::Grave | Tone::Plain => self.grave.as_ref().unwrap_or(&self.wry),
        }
    }
}

/// What decides the names that the bot makes up for a sheet.
#[derive(Clone, Copy)]
pub struct Inspiration {
    pub tone: Tone,
    pub salt: u64,
}

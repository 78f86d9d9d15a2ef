//! The manner in which the bot writes.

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

/// Something that is written once in each tone that has any writing.
#[derive(Deserialize)]
pub struct ByTone<T> {
    pub wry: T,
    pub grave: T,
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
            Tone::Grave | Tone::Plain => &self.grave,
        }
    }
}

/// What decides the names that the bot makes up for a sheet.
#[derive(Clone, Copy)]
pub struct Inspiration {
    pub tone: Tone,
    pub salt: u64,
}

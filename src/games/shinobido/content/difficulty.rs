//! How hard a check is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::core::refusal::plain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Ordinary,
    Tricky,
    Hard,
    Daunting,
    Desperate,
}

impl Difficulty {
    pub fn modifier(self) -> i8 {
        match self {
            Self::Easy => 2,
            Self::Ordinary => 0,
            Self::Tricky => -2,
            Self::Hard => -3,
            Self::Daunting => -4,
            Self::Desperate => -5,
        }
    }

    pub fn word(self) -> String {
        match self {
            Self::Easy => plain!(difficulty_easy),
            Self::Ordinary => plain!(difficulty_ordinary),
            Self::Tricky => plain!(difficulty_tricky),
            Self::Hard => plain!(difficulty_hard),
            Self::Daunting => plain!(difficulty_daunting),
            Self::Desperate => plain!(difficulty_desperate),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

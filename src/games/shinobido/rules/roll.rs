//! Attribute + modifiers + a green die − a red die, kept term by term so that a player can check the sum.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Attribute;
use crate::core::dice::Dice;

pub(crate) const MODIFIERS: RangeInclusive<i8> = -10..=10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Addend {
    Attribute(Attribute),
    Weapon,
    Technique,
    Specialty,
    Bravo,
    Modifier,
    Defense,
    Ward,
    Rank,
    Damage,
    Surge,
    Difficulty,
    /// The attribute of whoever opposes a check.
    Opposed(Attribute),
    Group,
    Ki,
    Aid,
    Exposed,
    Hindered,
    Fatigue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub green: u8,
    pub red: u8,
    pub terms: Vec<(Addend, i8)>,
}

pub(super) type Terms = Vec<(Addend, i8)>;

pub(super) fn sum(terms: &[(Addend, i8)]) -> i8 {
    terms.iter().map(|(_, value)| value).sum()
}

impl Roll {
    pub fn new(terms: impl IntoIterator<Item = (Addend, i8)>, dice: &mut dyn Dice) -> Self {
        Self::with_faces(terms, dice.roll(), dice.roll())
    }

    /// Terms of 0 are left out, but for Defense, whose absence would puzzle.
    pub(super) fn with_faces(terms: impl IntoIterator<Item = (Addend, i8)>, green: u8, red: u8) -> Self {
        let terms = terms.into_iter().filter(|(term, value)| *value != 0 || *term == Addend::Defense).collect();
        Self { green, red, terms }
    }

    /// A check or a stunt.
    pub fn of(
        attributes: &super::Attributes,
        attribute: Attribute,
        specialty: bool,
        modifier: i8,
        dice: &mut dyn Dice,
    ) -> Self {
        let base = (Addend::Attribute(attribute), attributes[attribute].cast_signed());
        Self::new([base, (Addend::Specialty, specialty.into()), (Addend::Modifier, modifier)], dice)
    }

    pub fn total(&self) -> i8 {
        self.green.cast_signed() - self.red.cast_signed() + sum(&self.terms)
    }

    pub(crate) fn succeeds(&self) -> bool {
        self.total() > 0
    }

    pub(crate) fn dramatic_steps(&self) -> u8 {
        steps(self.total())
    }
}

/// Each full 3 points above 0.
pub(super) fn steps(total: i8) -> u8 {
    total.max(0).unsigned_abs() / 3
}

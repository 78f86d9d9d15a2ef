//! How a shinobi's numbers change in a campaign.

use serde::{Deserialize, Serialize};

use super::sheet::{Attribute, Attributes, Edge, Sheet};
use crate::core::choice::best;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Advance {
    Might,
    Speed,
    Resolve,
    Mastery,
    Breadth,
    Steel,
}

/// None lowers Strength, so none can take away a box that is wounded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scar {
    Limp,
    Brand,
    Dread,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    Advance(Advance),
    Scar(Scar),
}

impl Advance {
    /// How often one shinobi may take it.
    pub fn most(self) -> usize {
        if matches!(self, Self::Speed | Self::Mastery | Self::Steel) { 1 } else { 2 }
    }
}

impl Growth {
    /// What it would add to each of these attributes.
    pub fn changes(self, attributes: &Attributes) -> Vec<(Attribute, i8)> {
        use Attribute::*;
        match self {
            Self::Advance(Advance::Might) => vec![(Strength, 1)],
            Self::Advance(Advance::Speed) => vec![(Agility, 1)],
            Self::Advance(Advance::Resolve) => vec![(Tenacity, 1)],
            Self::Advance(Advance::Mastery) => {
                Vec::from_iter(best([Wits, Intellect, Charisma], |each| attributes[*each]).map(|forte| (forte, 2)))
            }
            Self::Advance(Advance::Breadth) => {
                let mut weakest: Vec<Attribute> = Attribute::all().collect();
                weakest.sort_by_key(|each| attributes[*each]);
                weakest[..3].iter().map(|each| (*each, 1)).collect()
            }
            Self::Advance(Advance::Steel) => Vec::new(),
            Self::Scar(Scar::Limp) => vec![(Agility, -1), (Wits, 1), (Tenacity, 1)],
            Self::Scar(Scar::Brand) => vec![(Charisma, -1), (Tenacity, 1)],
            Self::Scar(Scar::Dread) => vec![(Tenacity, -1), (Wits, 1)],
        }
    }

    /// Whether there is something left to pay a scar's cost with, or to put an edge on.
    pub fn fits(self, attributes: &Attributes, is_armed: bool) -> bool {
        let is_in_range = |(each, by): &(Attribute, i8)| {
            (1..=Attributes::MOST).contains(&attributes[*each].saturating_add_signed(*by))
        };
        self.changes(attributes).iter().all(is_in_range) && (is_armed || self != Self::Advance(Advance::Steel))
    }

    pub(super) fn apply<'a>(self, attributes: &mut Attributes, weapons: impl Iterator<Item = &'a mut Edge>) {
        for (each, by) in self.changes(attributes) {
            attributes[each] = attributes[each].saturating_add_signed(by).clamp(1, Attributes::MOST);
        }
        if self == Self::Advance(Advance::Steel) {
            weapons.for_each(|edge| edge.bonus = Edge::BEST.min(edge.bonus + 2));
        }
    }
}

impl Sheet {
    pub fn grown(mut self, growth: &[Growth]) -> Self {
        for each in growth {
            each.apply(&mut self.attributes, self.weapons.iter_mut().map(|weapon| &mut weapon.edge));
        }
        self
    }
}

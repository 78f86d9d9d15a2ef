//! A shinobi's sheet. Whatever is read must be within a GM's bounds; a player's are narrower.

use std::ops::{Index, IndexMut, RangeInclusive};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::core::refusal::{Refusal, require};
use crate::core::text;

/// Makes a type's `check` part of reading it. The type derives serde's traits with `remote = "Self"`.
macro_rules! checked_when_read {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = Self::deserialize(deserializer)?;
                value.check().map_err(serde::de::Error::custom)?;
                Ok(value)
            }
        }
    )+};
}
checked_when_read!(Attributes, Edge, Art, Sheet, Entrant);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Intellect,
    Wits,
    Strength,
    #[default]
    Agility,
    Tenacity,
    Charisma,
}

impl Attribute {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Those that a technique can attack with.
    pub(crate) const ATTACKING: [Self; 4] = [Self::Agility, Self::Intellect, Self::Wits, Self::Charisma];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self")]
pub struct Attributes {
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    intellect: u8,
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    wits: u8,
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    strength: u8,
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    agility: u8,
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    tenacity: u8,
    #[schemars(range(min = 1, max = Self::MOST), extend("default" = 2))]
    charisma: u8,
}

impl Index<Attribute> for Attributes {
    type Output = u8;
    fn index(&self, attribute: Attribute) -> &u8 {
        match attribute {
            Attribute::Intellect => &self.intellect,
            Attribute::Wits => &self.wits,
            Attribute::Strength => &self.strength,
            Attribute::Agility => &self.agility,
            Attribute::Tenacity => &self.tenacity,
            Attribute::Charisma => &self.charisma,
        }
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        match attribute {
            Attribute::Intellect => &mut self.intellect,
            Attribute::Wits => &mut self.wits,
            Attribute::Strength => &mut self.strength,
            Attribute::Agility => &mut self.agility,
            Attribute::Tenacity => &mut self.tenacity,
            Attribute::Charisma => &mut self.charisma,
        }
    }
}

impl Attributes {
    pub(crate) const MOST: u8 = 8;
    pub(crate) const MOST_OF_A_PLAYER: u8 = 5;
    pub(crate) const POINTS_OF_A_PLAYER: u32 = 16;
    pub(crate) const STARTING: Self = Self { intellect: 2, wits: 3, strength: 3, agility: 3, tenacity: 3, charisma: 2 };

    pub(crate) fn health(&self) -> u8 {
        self.strength + 2
    }

    pub fn focus_rating(&self) -> u8 {
        self.tenacity + 2
    }

    pub fn total(&self) -> u32 {
        Attribute::VARIANTS.iter().map(|each| u32::from(self[*each])).sum()
    }

    fn check(&self) -> Result<(), Refusal> {
        require!(Attribute::VARIANTS.iter().all(|each| (1..=Self::MOST).contains(&self[*each])), shinobi_bad_attribute);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wound {
    Bruising,
    Lethal,
}

/// What a weapon does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self")]
pub struct Edge {
    #[serde(default)]
    #[schemars(range(max = Self::BEST))]
    pub bonus: u8,
    #[schemars(extend("default" = "lethal"))]
    pub wound: Wound,
}

impl Edge {
    pub(crate) const BEST: u8 = 3;
    pub(crate) const BEST_OF_A_PLAYER: u8 = 1;

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require!(self.bonus <= Self::BEST, shinobi_bad_weapon);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum TechniqueKind {
    Strike,
    Ambush,
    Ward,
    Guard,
    Mend,
    Bind,
    Sweep,
    Drain,
}

impl TechniqueKind {
    pub(crate) fn attacks(self) -> bool {
        self != Self::Ward && !self.supports()
    }

    /// Whether it is used on an ally.
    pub(crate) fn supports(self) -> bool {
        matches!(self, Self::Guard | Self::Mend)
    }

    pub(crate) fn needs_tactics(self) -> bool {
        !matches!(self, Self::Strike | Self::Ambush | Self::Ward)
    }
}

/// What a GM's character is under `tactics`, if not an equal of the players'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Minion,
    Boss,
}

/// What a technique does. One that does not attack needs no wound type, and its attribute is never used.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self")]
pub struct Art {
    pub kind: TechniqueKind,
    #[schemars(range(min = 1, max = 4), extend("default" = 2))]
    pub cost: u8,
    #[serde(default)]
    #[schemars(extend("default" = "lethal"))]
    pub wound: Option<Wound>,
    #[serde(default)]
    pub attribute: Attribute,
}

impl Art {
    pub(crate) const COSTS: RangeInclusive<u8> = 1..=4;

    pub fn new(kind: TechniqueKind, cost: u8) -> Self {
        Self { kind, cost, wound: kind.attacks().then_some(Wound::Lethal), attribute: Attribute::Agility }
    }

    /// A pack gives every technique a wound by default.
    pub(crate) fn drop_an_unused_wound(&mut self) {
        self.wound = self.wound.filter(|_| self.kind.attacks());
    }

    pub(crate) fn rank(&self) -> u8 {
        self.cost + 2
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require!(Self::COSTS.contains(&self.cost), shinobi_bad_cost);
        require!(!self.kind.attacks() || self.wound.is_some(), missing_key, key = "wound");
        require!(Attribute::ATTACKING.contains(&self.attribute), shinobi_bad_attack_attribute);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Weapon {
    #[schemars(length(max = text::NAME))]
    pub name: String,
    #[serde(flatten)]
    pub edge: Edge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Technique {
    #[schemars(length(max = text::NAME))]
    pub name: String,
    #[serde(flatten)]
    pub art: Art,
    /// How it looks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = text::DETAIL))]
    pub description: String,
}

impl Technique {
    pub fn new(name: String, art: Art) -> Self {
        Self { name, art, description: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self")]
pub struct Sheet {
    #[schemars(length(max = text::NAME))]
    pub name: String,
    /// A GM's character, who is not held to a player's points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(skip)]
    pub gm: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[serde(flatten)]
    pub attributes: Attributes,
    #[serde(default)]
    #[schemars(length(max = 3), inner(length(max = text::NAME)))]
    pub specialties: Vec<String>,
    #[serde(default)]
    #[schemars(length(max = Self::MOST_WEAPONS))]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    #[schemars(length(max = Self::MOST_TECHNIQUES))]
    pub techniques: Vec<Technique>,
}

impl Sheet {
    pub(crate) const MOST_WEAPONS: usize = 3;
    pub(crate) const MOST_TECHNIQUES: usize = 4;

    /// A new player's shinobi. The names are those of a weapon, a strike, a ward and an ambush.
    pub fn new(name: &str, [weapon, strike, ward, ambush]: [&str; 4]) -> Self {
        let technique = |name: &str, kind, cost| Technique::new(name.to_owned(), Art::new(kind, cost));
        Self {
            name: name.to_owned(),
            gm: false,
            role: None,
            attributes: Attributes::STARTING,
            specialties: Vec::new(),
            weapons: vec![Weapon { name: weapon.to_owned(), edge: Edge { bonus: 1, wound: Wound::Lethal } }],
            techniques: vec![
                technique(strike, TechniqueKind::Strike, 3),
                technique(ward, TechniqueKind::Ward, 2),
                technique(ambush, TechniqueKind::Ambush, 2),
            ],
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let few_enough = self.weapons.len() <= Self::MOST_WEAPONS && self.techniques.len() <= Self::MOST_TECHNIQUES;
        require!(few_enough && self.specialties.len() <= 3, shinobi_too_much);
        self.attributes.check()
    }

    pub(crate) fn check_alive(&self, lethal: u8) -> Result<(), Refusal> {
        require!(lethal < self.attributes.health(), shinobi_dying, name = text::echo(&self.name));
        Ok(())
    }

    pub(crate) fn check_as_a_players(&self) -> Result<(), Refusal> {
        let total = self.attributes.total();
        let is_spread = Attribute::all().all(|each| self.attributes[each] <= Attributes::MOST_OF_A_PLAYER);
        require!(total == Attributes::POINTS_OF_A_PLAYER && is_spread, shinobi_bad_points, total = total);
        require!(self.weapons.iter().all(|weapon| weapon.edge.bonus <= Edge::BEST_OF_A_PLAYER), shinobi_bad_weapon);
        require!(self.role.is_none(), shinobi_role_of_a_player);
        Ok(())
    }
}

/// A sheet as it comes to one battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Entrant {
    #[serde(flatten)]
    pub sheet: Sheet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// Wounds brought along.
    #[serde(default)]
    pub lethal: u8,
    #[serde(default)]
    pub late: bool,
}

impl Entrant {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, side: None, lethal: 0, late: false }
    }

    pub(crate) fn side_name(&self) -> &str {
        self.side.as_deref().unwrap_or(&self.sheet.name)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        self.sheet.check_alive(self.lethal)
    }
}

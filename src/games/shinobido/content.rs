//! Shinobido's foes, names and lines, from `assets/shinobido/`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rules::{Art, Attributes, Edge, Sheet, TechniqueKind};
use crate::core::text;
use crate::engine::flavour::lines::Pools;
use crate::engine::flavour::tone::ByTone;
use crate::games::assets::{archetypes, asset, by_tone};

#[derive(Deserialize)]
pub struct Foe {
    pub blurb: String,
    /// For one that is not shaped like a person, the pool of lines for its attacks.
    creature: Option<String>,
    #[serde(flatten)]
    pub sheet: Sheet,
}

#[derive(Deserialize)]
pub struct Names {
    /// For ready-made shinobi.
    pub names: Vec<String>,
    pub weapons: Vec<String>,
    pub strikes: Vec<String>,
    pub wards: Vec<String>,
    pub ambushes: Vec<String>,
    guards: Vec<String>,
    mends: Vec<String>,
    binds: Vec<String>,
    sweeps: Vec<String>,
    drains: Vec<String>,
}

impl Names {
    pub fn of(&self, kind: TechniqueKind) -> &[String] {
        match kind {
            TechniqueKind::Strike => &self.strikes,
            TechniqueKind::Ambush => &self.ambushes,
            TechniqueKind::Ward => &self.wards,
            TechniqueKind::Guard => &self.guards,
            TechniqueKind::Mend => &self.mends,
            TechniqueKind::Bind => &self.binds,
            TechniqueKind::Sweep => &self.sweeps,
            TechniqueKind::Drain => &self.drains,
        }
    }
}

#[derive(Deserialize)]
pub struct Roster {
    /// Posted buttons hold these by position: add foes at the end only.
    pub foes: Vec<Foe>,
}

#[derive(Deserialize)]
pub struct Archetype {
    pub name: String,
    pub about: String,
    pub attributes: Attributes,
    pub specialty: String,
    pub edge: Edge,
    /// A strike, a ward and an ambush, and for some a technique of `tactics`.
    pub arts: Vec<Art>,
}

pub static ARCHETYPES: LazyLock<Vec<Archetype>> =
    LazyLock::new(|| archetypes(include_str!("../../../assets/shinobido/archetypes.toml")));
pub static ROSTER: LazyLock<Roster> = LazyLock::new(|| asset(include_str!("../../../assets/shinobido/foes.toml")));
pub static NAMES: LazyLock<ByTone<Names>> = by_tone!("shinobido", "names.toml");
pub static LINES: LazyLock<Pools> = by_tone!("shinobido", "lines.toml");

/// Its place in the roster.
pub fn foe_called(name: &str) -> Option<usize> {
    ROSTER.foes.iter().position(|foe| text::same_name(&foe.sheet.name, name))
}

/// The pool of lines for a foe that is not shaped like a person. A mission renames foes, so it is known by its weapon.
pub fn creature(sheet: &Sheet) -> Option<&'static str> {
    let weapon = |sheet: &Sheet| sheet.weapons.first().map(|weapon| weapon.name.clone());
    let mut creatures = ROSTER.foes.iter().filter(|foe| sheet.gm && foe.creature.is_some());
    creatures.find(|foe| weapon(&foe.sheet) == weapon(sheet))?.creature.as_deref()
}

/// The foe whose points are nearest a player's.
pub fn even_match() -> usize {
    let equals = (0..ROSTER.foes.len()).filter(|foe| ROSTER.foes[*foe].sheet.role.is_none());
    equals
        .min_by_key(|foe| ROSTER.foes[*foe].sheet.attributes.total().abs_diff(Attributes::POINTS_OF_A_PLAYER))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_tones_have_the_same_pools() {
        super::LINES.assert_alike();
        assert!(
            super::ROSTER.foes.iter().flat_map(|foe| &foe.creature).all(|pool| super::LINES.wry.contains_key(pool))
        );
    }
}

//! The Tower's guards, archetypes, lines and names: a server's from its packs, and ours from `assets/tower/`.

pub mod draft;
mod guards;
mod names;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::core::language::PerLanguage;

pub use self::guards::Guard;
pub use self::names::{ready_made, technique_name_unlike};
use super::rules::{Bonus, Levels, TOP};
use crate::core::content::{Content, ContentId};
use crate::engine::flavour::lines::Pools;
use crate::engine::pack_file::{PackFile, Part};
use crate::games::assets::{by_tone, packs};

#[derive(JsonSchema)]
pub struct TowerPart {
    /// Those who wait on the Tower's floors.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub guards: Vec<Guard>,
    /// Guards of the top floor.
    #[serde(default)]
    pub warlords: Vec<Guard>,
    /// Ready numbers for a fighter's sheet.
    #[serde(default)]
    pub fighter_archetypes: Vec<Archetype>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Archetype {
    #[serde(skip)]
    pub id: ContentId,
    #[schemars(length(max = 32))]
    pub name: String,
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub about: String,
    /// They total 9.
    pub levels: Levels,
    /// One for each technique, each of which totals 3.
    #[serde(default = "usual_bonuses")]
    pub bonuses: [Bonus; 3],
}

fn usual_bonuses() -> [Bonus; 3] {
    Bonus::DEFAULTS
}

impl Part for TowerPart {
    fn read(file: &mut PackFile) -> Self {
        let guards = guards::read(file, "guards");
        let warlords = guards::read(file, "warlords").into_iter().map(|guard| Guard { floor: TOP, ..guard }).collect();
        let archetypes = file.list::<Archetype>("fighter_archetypes", "name").into_iter();
        let with_its_id =
            |(archetype, _): (Archetype, _)| Archetype { id: ContentId::of(&file.id_of(&archetype.name)), ..archetype };
        Self { guards, warlords, fighter_archetypes: archetypes.map(with_its_id).collect() }
    }
}

impl TowerPart {
    pub fn all_guards(&self) -> impl Iterator<Item = &Guard> + Clone {
        self.guards.iter().chain(&self.warlords)
    }

    pub fn is_empty(&self) -> bool {
        self.all_guards().next().is_none() && self.fighter_archetypes.is_empty()
    }
}

static OURS: PerLanguage<Vec<TowerPart>> = packs!("tower/guards.toml", "tower/archetypes.toml");
static LINES: PerLanguage<Pools> = by_tone!("tower", "lines.toml");

/// Those that a ready-made fighter may have.
pub fn our_archetypes() -> impl Iterator<Item = &'static Archetype> {
    OURS.current().iter().flat_map(|part| &part.fighter_archetypes)
}

impl Content {
    fn of_the_tower(&self) -> impl Iterator<Item = &TowerPart> {
        OURS.of(self.language).iter().chain(self.parts())
    }

    pub fn fighter_archetypes(&self) -> impl Iterator<Item = &Archetype> {
        self.of_the_tower().flat_map(|part| &part.fighter_archetypes)
    }

    pub fn lines_of_the_tower(&self) -> &'static Pools {
        LINES.of(self.language)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tone_and_language_has_the_same_pools() {
        super::LINES.assert_alike();
    }
}

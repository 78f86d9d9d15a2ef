//! The names that the bot makes up for a shinobi.

use serde::Deserialize;

use crate::core::language::PerLanguage;
use crate::engine::flavour::tone::ByTone;
use crate::games::assets::by_tone;
use crate::games::shinobido::rules::TechniqueKind;

pub static NAMES: PerLanguage<ByTone<Names>> = by_tone!("shinobido", "names.toml");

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

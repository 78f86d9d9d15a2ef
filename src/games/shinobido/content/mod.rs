//! Shinobido's foes, archetypes, missions, campaigns, lines and names: a server's from its packs, and ours from
//! `assets/shinobido/`.

pub mod campaigns;
mod difficulty;
mod foes;
pub mod missions;
mod names;
mod plots;

use schemars::JsonSchema;

use self::campaigns::WrittenCampaign;
pub use self::difficulty::Difficulty;
pub use self::foes::{Archetype, Foe, even_match};
use self::missions::Written;
pub use self::names::NAMES;
use crate::core::content::{Content, ContentId};
use crate::core::language::PerLanguage;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::flavour::lines::Pools;
use crate::engine::pack_file::{PackFile, Part};
use crate::games::assets::{by_tone, packs};

#[derive(JsonSchema)]
pub struct ShinobidoPart {
    /// For a GM's desk, and for the pack's missions.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub foes: Vec<Foe>,
    /// Ready numbers for a shinobi's sheet.
    #[serde(default)]
    pub shinobi_archetypes: Vec<Archetype>,
    /// For the bot, or a GM, to run.
    #[serde(default)]
    pub missions: Vec<Written>,
    /// Runs of missions.
    #[serde(default)]
    #[schemars(length(max = 10))]
    pub campaigns: Vec<WrittenCampaign>,
}

impl Part for ShinobidoPart {
    fn read(file: &mut PackFile) -> Self {
        let foes = foes::read(file);
        let mut plots = plots::Checker::new(&foes);
        let missions = missions::read(file, &mut plots);
        let campaigns = campaigns::read(file, &mut plots, &missions);
        Self { shinobi_archetypes: foes::read_archetypes(file), foes, missions, campaigns }
    }
}

impl ShinobidoPart {
    pub fn is_empty(&self) -> bool {
        self.foes.is_empty()
            && self.shinobi_archetypes.is_empty()
            && self.missions.is_empty()
            && self.campaigns.is_empty()
    }
}

// Each of these three is checked against those before it, and is not read until it is needed.
static SHEETS: PerLanguage<Vec<ShinobidoPart>> = packs!("shinobido/foes.toml", "shinobido/archetypes.toml");
static MISSIONS: PerLanguage<Vec<ShinobidoPart>> = packs!(
    "shinobido/missions/bell.toml",
    "shinobido/missions/pass.toml",
    "shinobido/missions/ferry.toml",
    "shinobido/missions/festival.toml",
    "shinobido/missions/mine.toml",
    "shinobido/missions/archive.toml",
    "shinobido/missions/finale.toml"
);
static CAMPAIGN: PerLanguage<Vec<ShinobidoPart>> = packs!("shinobido/campaign.toml");
static LINES: PerLanguage<Pools> = by_tone!("shinobido", "lines.toml");

pub fn our_foes() -> impl Iterator<Item = &'static Foe> + Clone {
    SHEETS.current().iter().flat_map(|part| &part.foes)
}

/// Those that a ready-made shinobi may have.
pub fn our_archetypes() -> impl Iterator<Item = &'static Archetype> + Clone {
    SHEETS.current().iter().flat_map(|part| &part.shinobi_archetypes)
}

pub fn our_missions() -> impl Iterator<Item = &'static Written> {
    MISSIONS.current().iter().flat_map(|part| &part.missions)
}

#[cfg(test)]
pub fn our_campaign() -> &'static WrittenCampaign {
    &CAMPAIGN.current()[0].campaigns[0]
}

/// In every list, a server's own come first.
impl Content {
    fn before<'a>(&'a self, ours: &'a PerLanguage<Vec<ShinobidoPart>>) -> impl Iterator<Item = &'a ShinobidoPart> {
        self.parts().chain(ours.of(self.language))
    }

    pub fn foes(&self) -> impl Iterator<Item = &Foe> {
        self.before(&SHEETS).flat_map(|part| &part.foes)
    }

    pub fn foe(&self, id: ContentId) -> Result<&Foe, Refusal> {
        self.foes().find(|foe| foe.known_by == id).ok_or_else(|| refusal!(pack_item_gone))
    }

    pub fn foe_called(&self, name: &str) -> Option<&Foe> {
        let name = ContentId::of(name);
        self.foes().find(|foe| foe.called == name || foe.known_by == name)
    }

    pub fn shinobi_archetypes(&self) -> impl Iterator<Item = &Archetype> {
        self.before(&SHEETS).flat_map(|part| &part.shinobi_archetypes)
    }

    /// Those that can be played by themselves.
    pub fn missions(&self) -> impl Iterator<Item = &Written> {
        self.before(&MISSIONS).flat_map(|part| &part.missions).filter(|written| !written.campaign_only)
    }

    pub fn mission(&self, id: &str) -> Option<&Written> {
        self.before(&MISSIONS).flat_map(|part| &part.missions).find(|written| written.known_by == id)
    }

    pub fn mission_titled(&self, title: &str) -> Option<&Written> {
        let title = text::fold(title);
        self.missions().find(|written| text::fold(&written.title) == title)
    }

    pub fn campaigns(&self) -> impl Iterator<Item = &WrittenCampaign> {
        self.before(&CAMPAIGN).flat_map(|part| &part.campaigns)
    }

    pub fn lines_of_shinobido(&self) -> &'static Pools {
        LINES.of(self.language)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tone_and_language_has_the_same_pools() {
        super::LINES.assert_alike();
        assert!(
            super::our_foes()
                .filter_map(|foe| foe.creature)
                .all(|pool| super::LINES.current().wry.contains_key(<&str>::from(pool)))
        );
    }
}

//! Foes and archetypes, as a pack has them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::our_foes;
use crate::core::content::{Content, ContentId, Credit};
use crate::core::refusal::phrase;
use crate::core::text;
use crate::engine::pack_file::PackFile;
use crate::games::shinobido::rules::{Art, Attributes, Edge, Sheet, Weapon};

#[derive(Deserialize, JsonSchema)]
pub struct Foe {
    #[serde(skip)]
    pub known_by: ContentId,
    /// That of its name alone.
    #[serde(skip)]
    pub(super) called: ContentId,
    #[serde(skip)]
    pub credit: Credit,
    /// Another name by which a mission may call it.
    #[schemars(length(max = 40))]
    pub(super) id: Option<String>,
    /// A line for the list of foes.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub blurb: String,
    /// For one that is not shaped like a person, the kind of lines that its attacks get.
    pub(super) creature: Option<Creature>,
    #[serde(flatten)]
    pub sheet: Sheet,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Creature {
    Hound,
    Kappa,
    Paper,
    Snow,
}

#[derive(Deserialize, JsonSchema)]
pub struct Archetype {
    #[serde(skip)]
    pub id: ContentId,
    #[schemars(length(max = text::NAME))]
    pub name: String,
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub about: String,
    /// They total 16, and none is over 5.
    pub attributes: Attributes,
    #[schemars(length(max = text::NAME))]
    pub specialty: String,
    /// That of the first weapon.
    #[schemars(extend("default" = { "bonus": 1, "wound": "lethal" }))]
    pub edge: Edge,
    /// A strike, a ward and an ambush, and for some a technique of tactics.
    #[serde(default)]
    #[schemars(length(max = Sheet::MOST_TECHNIQUES))]
    pub arts: Vec<Art>,
}

pub(super) fn read(file: &mut PackFile) -> Vec<Foe> {
    let foes = file.list::<Foe>("foes", "name").into_iter();
    let finish = |(mut foe, _): (Foe, _)| {
        foe.sheet.techniques.iter_mut().for_each(|technique| technique.art.drop_an_unused_wound());
        let known_by = ContentId::of(&file.id_of(foe.id.as_ref().unwrap_or(&foe.sheet.name)));
        Foe { known_by, called: ContentId::of(&foe.sheet.name), credit: file.credit(), ..foe }
    };
    foes.map(finish).collect()
}

pub(super) fn read_archetypes(file: &mut PackFile) -> Vec<Archetype> {
    let mut archetypes = Vec::new();
    for (mut archetype, place) in file.list::<Archetype>("shinobi_archetypes", "name") {
        let weapons = vec![Weapon { name: String::new(), edge: archetype.edge }];
        if let Err(refusal) =
            (Sheet { attributes: archetype.attributes, weapons, ..Sheet::new("", [""; 4]) }).check_as_a_players()
        {
            file.faults.add(&place, phrase!(pack_bad_item, name = &archetype.name, cause = refusal.0));
        }
        archetype.arts.iter_mut().for_each(Art::drop_an_unused_wound);
        archetypes.push(Archetype { id: ContentId::of(&file.id_of(&archetype.name)), ..archetype });
    }
    archetypes
}

impl Content {
    /// The pool of lines for a foe that is not shaped like a person. A mission renames foes, so it is known by its weapon.
    pub fn creature(&self, sheet: &Sheet) -> Option<&'static str> {
        let weapon = sheet.weapons.first().filter(|_| sheet.gm)?;
        let has_that_weapon = |foe: &&Foe| foe.sheet.weapons.first().is_some_and(|own| own.name == weapon.name);
        self.foes().filter(has_that_weapon).find_map(|foe| foe.creature).map(Into::into)
    }
}

/// The foe of ours whose points are nearest a player's.
pub fn even_match() -> ContentId {
    let equals = our_foes().filter(|foe| foe.sheet.role.is_none());
    let nearest = equals.min_by_key(|foe| foe.sheet.attributes.total().abs_diff(Attributes::POINTS_OF_A_PLAYER));
    nearest.map(|foe| foe.known_by).unwrap_or_default()
}

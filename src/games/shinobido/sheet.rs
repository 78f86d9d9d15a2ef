//! Making and changing a shinobi.

use super::content::{Archetype, NAMES, our_archetypes};
use super::rules::{Art, Attribute, Edge, Entrant, Role, Sheet, Technique, TechniqueKind, Weapon, Wound};
use crate::core::choice::{best, mix, pick};
use crate::core::content::{Content, ContentId};
use crate::core::refusal::{Phrase, Refusal, phrase, plain, refusal, require};
use crate::core::text;
use crate::engine::flavour::tone::{Inspiration, Tone};
use crate::engine::table::sheet::{CharacterSheet, SheetKey};
use crate::ui::form::{Answers, FieldId};
use crate::view::home::sheet_cards::DESCRIPTION;

/// The fields of a sheet's forms.
pub const NAME: FieldId = FieldId("name");
pub const SPECIALTIES: [FieldId; 3] = [FieldId("specialty1"), FieldId("specialty2"), FieldId("specialty3")];

/// By slot.
pub const TECHNIQUES: [FieldId; 4] = [FieldId("t0"), FieldId("t1"), FieldId("t2"), FieldId("t3")];
pub const WEAPONS: [FieldId; 3] = [FieldId("w0"), FieldId("w1"), FieldId("w2")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// The name and the specialties, from a form.
    Story,
    MovePoint {
        from: Attribute,
        to: Attribute,
    },
    /// For a GM's character.
    Set(Attribute, u8),
    Gm(bool),
    AddWeapon,
    Weapon(usize, Edge),
    NameWeapon(usize),
    DropWeapon(usize),
    AddTechnique,
    Technique(usize, Art),
    NameTechnique(usize),
    DropTechnique(usize),
    /// How a technique looks, from a form.
    Describe(usize),
    Archetype(ContentId),
    /// The names of techniques and weapons, from one form.
    AllNames,
    /// For a GM's character.
    Role(Option<Role>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Attribute(Attribute),
    Weapon(usize),
    Technique(usize),
    /// The main page, with a later part of its list of archetypes.
    Archetypes(usize),
}

fn write_story(sheet: &mut Sheet, answers: &Answers) {
    sheet.name = answers.get(NAME).to_owned();
    let typed = SPECIALTIES.into_iter().map(|field| answers.get(field));
    sheet.specialties = typed.filter(|name| !name.trim().is_empty()).map(str::to_owned).collect();
}

/// A form has no room for every slot of a full sheet, so those that it lacks stay as they are.
fn write_names(sheet: &mut Sheet, answers: &Answers) {
    let techniques = sheet.techniques.iter_mut().map(|technique| &mut technique.name).zip(TECHNIQUES);
    let weapons = sheet.weapons.iter_mut().map(|weapon| &mut weapon.name).zip(WEAPONS);
    for (name, field) in techniques.chain(weapons) {
        if let Some(typed) = answers.given(field) {
            *name = typed;
        }
    }
}

/// Nothing that was typed is lost.
pub(super) fn adopt(
    sheet: &mut Sheet,
    archetype: &Archetype,
    Inspiration { tone, salt }: Inspiration,
    content: &Content,
) {
    sheet.attributes = archetype.attributes;
    let is_an_archetypes = |specialty: &String| content.shinobi_archetypes().any(|each| each.specialty == *specialty);
    if sheet.specialties.len() <= 1 && sheet.specialties.iter().all(is_an_archetypes) {
        sheet.specialties = vec![archetype.specialty.clone()];
    }
    if let Some(weapon) = sheet.weapons.first_mut() {
        weapon.edge = archetype.edge;
    }
    for art in &archetype.arts {
        let same_kind = sheet.techniques.iter().position(|technique| technique.art.kind == art.kind);
        let has_room = sheet.techniques.len() < Sheet::MOST_TECHNIQUES;
        let fresh = Technique::new(pick(NAMES.current().names(tone).of(art.kind), salt, "t").clone(), *art);
        match (same_kind, sheet.techniques.iter().position(is_an_archetypes_own)) {
            (Some(slot), _) => sheet.techniques[slot].art = *art,
            _ if !art.kind.needs_tactics() => {}
            (None, Some(slot)) => sheet.techniques[slot] = fresh,
            (None, None) if has_room => sheet.techniques.push(fresh),
            (None, None) => {}
        }
    }
}

/// The one whose attributes these are, and of two such the one whose specialty this is.
pub fn archetype_of(sheet: &Sheet) -> Option<&'static Archetype> {
    let alike = our_archetypes().filter(|archetype| archetype.attributes == sheet.attributes);
    alike.min_by_key(|archetype| !sheet.specialties.contains(&archetype.specialty))
}

/// Of an archetype that excels at what the cast's players do worst, so that each is the one for some job.
pub fn ready_made(cast: &[Entrant], inspiration: Inspiration) -> Sheet {
    let players = || cast.iter().map(|each| &each.sheet).filter(|sheet| !sheet.gm);
    let overlap = |archetype: &&Archetype| {
        let forte = best(Attribute::all(), |each| archetype.attributes[*each]).unwrap_or_default();
        let alike = players().filter(|sheet| archetype_of(sheet).is_some_and(|theirs| theirs.name == archetype.name));
        let theirs = players().map(|sheet| sheet.attributes[forte]).max();
        (alike.count(), theirs, mix(inspiration.salt, &archetype.name))
    };
    let mut sheet = Sheet::create(None, inspiration);
    if let Some(archetype) = our_archetypes().min_by_key(overlap) {
        adopt(&mut sheet, archetype, inspiration, &Content::default());
    }
    sheet
}

/// One that an archetype added, and that its owner has not made their own.
fn is_an_archetypes_own(technique: &Technique) -> bool {
    let kind = technique.art.kind;
    let has_our_name = [Tone::Wry, Tone::Grave]
        .map(|tone| NAMES.current().names(tone))
        .iter()
        .any(|names| names.of(kind).contains(&technique.name));
    kind.needs_tactics() && has_our_name && technique.description.is_empty()
}

fn at<T>(gear: &mut [T], slot: usize) -> Result<&mut T, Refusal> {
    gear.get_mut(slot).ok_or_else(|| refusal!(shinobi_not_on_sheet))
}

fn drop_from<T>(gear: &mut Vec<T>, slot: usize) -> Result<(), Refusal> {
    require!(slot < gear.len(), shinobi_not_on_sheet);
    gear.remove(slot);
    Ok(())
}

fn clean_name(name: &mut String, label: Phrase) -> Result<(), Refusal> {
    *name = text::name(name, label, text::NAME)?;
    Ok(())
}

/// The numbers stay.
pub fn anonymise(sheet: &mut Sheet, name: String) {
    let numbered = |label: String, slot: usize| format!("{label} {}", slot + 1);
    sheet.name = name;
    for (slot, specialty) in sheet.specialties.iter_mut().enumerate() {
        *specialty = numbered(plain!(field_specialty), slot);
    }
    for (slot, weapon) in sheet.weapons.iter_mut().enumerate() {
        weapon.name = numbered(plain!(field_weapon), slot);
    }
    for (slot, technique) in sheet.techniques.iter_mut().enumerate() {
        technique.name = numbered(plain!(field_technique), slot);
        technique.description.clear();
    }
}

impl CharacterSheet for Sheet {
    const KEYS: &[SheetKey] = &[
        SheetKey::Other("name"),
        SheetKey::Other("gm"),
        SheetKey::Word("role"),
        SheetKey::Number("intellect"),
        SheetKey::Number("wits"),
        SheetKey::Number("strength"),
        SheetKey::Number("agility"),
        SheetKey::Number("tenacity"),
        SheetKey::Number("charisma"),
        SheetKey::Other("specialties"),
        SheetKey::Other("weapons"),
        SheetKey::Number("bonus"),
        SheetKey::Word("wound"),
        SheetKey::Other("techniques"),
        SheetKey::Other("description"),
        SheetKey::Word("kind"),
        SheetKey::Number("cost"),
        SheetKey::Word("attribute"),
    ];

    fn create(answers: Option<&Answers>, Inspiration { tone, salt }: Inspiration) -> Self {
        let names = NAMES.current().names(tone);
        let gear = [
            pick(&names.weapons, salt, "w"),
            pick(&names.strikes, salt, "s"),
            pick(&names.wards, salt, "d"),
            pick(&names.ambushes, salt, "a"),
        ];
        let mut sheet = Self::new(pick(&names.names, salt, "name").as_str(), gear.map(String::as_str));
        if let Some(answers) = answers {
            write_story(&mut sheet, answers);
        }
        sheet
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn rename(&mut self, name: String) {
        self.name = name;
    }

    fn validate(&mut self) -> Result<(), Refusal> {
        clean_name(&mut self.name, phrase!(field_name))?;
        for specialty in &mut self.specialties {
            clean_name(specialty, phrase!(field_specialty))?;
        }
        for weapon in &mut self.weapons {
            clean_name(&mut weapon.name, phrase!(field_weapon))?;
        }
        for technique in &mut self.techniques {
            clean_name(&mut technique.name, phrase!(field_technique))?;
            technique.description = text::line(&technique.description, phrase!(field_description), text::DETAIL)?;
        }
        self.check()?;
        if self.gm { Ok(()) } else { self.check_as_a_players() }
    }

    fn check_fit(&self, wounds: u8) -> Result<(), Refusal> {
        self.check_alive(wounds)
    }

    fn check_players_own(&self) -> Result<(), Refusal> {
        require!(!self.gm, shinobi_gm_sheet, name = &self.name);
        Ok(())
    }
}

impl Edit {
    /// Returns the page at which the editor stands afterwards.
    pub fn apply(
        self,
        sheet: &mut Sheet,

        answers: &Answers,
        Inspiration { tone, salt }: Inspiration,
        content: &Content,
    ) -> Result<Page, Refusal> {
        let names = NAMES.current().names(tone);
        match self {
            Edit::Story => write_story(sheet, answers),
            Edit::MovePoint { from, to } => {
                sheet.attributes[from] -= 1;
                sheet.attributes[to] += 1;
            }
            Edit::Set(attribute, value) => sheet.attributes[attribute] = value,
            Edit::Archetype(id) => {
                let archetype = content.shinobi_archetypes().find(|each| each.id == id);
                adopt(sheet, archetype.ok_or_else(|| refusal!(pack_item_gone))?, Inspiration { tone, salt }, content);
            }
            Edit::Role(role) => sheet.role = role,
            Edit::AllNames => write_names(sheet, answers),
            Edit::Gm(gm) => sheet.gm = gm,
            Edit::AddWeapon => {
                let name = pick(&names.weapons, salt, "w").clone();
                sheet.weapons.push(Weapon { name, edge: Edge { bonus: 1, wound: Wound::Lethal } });
            }
            Edit::Weapon(slot, edge) => at(&mut sheet.weapons, slot)?.edge = edge,
            Edit::NameWeapon(slot) => at(&mut sheet.weapons, slot)?.name = answers.get(NAME).to_owned(),
            Edit::DropWeapon(slot) => drop_from(&mut sheet.weapons, slot)?,
            Edit::AddTechnique => {
                let name = pick(&names.strikes, salt, "s").clone();
                sheet.techniques.push(Technique::new(name, Art::new(TechniqueKind::Strike, 2)));
            }
            Edit::Technique(slot, art) => at(&mut sheet.techniques, slot)?.art = art,
            Edit::NameTechnique(slot) => at(&mut sheet.techniques, slot)?.name = answers.get(NAME).to_owned(),
            Edit::Describe(slot) => at(&mut sheet.techniques, slot)?.description = answers.get(DESCRIPTION).to_owned(),
            Edit::DropTechnique(slot) => drop_from(&mut sheet.techniques, slot)?,
        }
        Ok(match self {
            Edit::Weapon(slot, _) | Edit::NameWeapon(slot) => Page::Weapon(slot),
            Edit::Technique(slot, _) | Edit::NameTechnique(slot) | Edit::Describe(slot) => Page::Technique(slot),
            _ => Page::Main,
        })
    }
}

//! Making and changing a shinobi.

use super::content::ROSTER;
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::game::Sheets;
use crate::games::shinobido::rules::{Art, Attribute, Battle, Edge, Sheet, Technique, TechniqueKind, Weapon, Wound};
use crate::ui::control::GameTag;
use crate::ui::form::{Answers, FieldId};

/// The fields of a sheet's forms. A weapon's or a technique's has only a name.
pub const NAME: FieldId = FieldId("0");
pub const SPECIALTIES: [FieldId; 3] = [FieldId("1"), FieldId("2"), FieldId("3")];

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
}

fn write_story(sheet: &mut Sheet, answers: &Answers) {
    sheet.name = answers.get(NAME).to_owned();
    let typed = SPECIALTIES.into_iter().map(|field| answers.get(field));
    sheet.specialties = typed.filter(|name| !name.trim().is_empty()).map(str::to_owned).collect();
}

fn slot<T>(items: &mut [T], slot: usize) -> Result<&mut T, Refusal> {
    items.get_mut(slot).ok_or_else(|| refusal!(shinobi_not_on_sheet))
}

impl Sheets for Battle {
    const TAG: GameTag = GameTag { tag: 1 };
    type Sheet = Sheet;
    type Edit = Edit;

    fn new_sheet(answers: &Answers, salt: u64) -> Sheet {
        let mut sheet = Self::ready_made(salt);
        write_story(&mut sheet, answers);
        sheet
    }

    fn ready_made(salt: u64) -> Sheet {
        let gear = [(&ROSTER.weapons, "w"), (&ROSTER.strikes, "s"), (&ROSTER.wards, "d"), (&ROSTER.ambushes, "a")];
        Sheet::new(
            pick(&ROSTER.names, salt, "name").as_str(),
            gear.map(|(names, purpose)| pick(names, salt, purpose).as_str()),
        )
    }

    fn sheet_name(sheet: &Sheet) -> &str {
        &sheet.name
    }

    fn sheet_name_mut(sheet: &mut Sheet) -> &mut String {
        &mut sheet.name
    }

    fn edit(sheet: &mut Sheet, edit: &Edit, answers: &Answers, salt: u64) -> Result<(), Refusal> {
        match *edit {
            Edit::Story => write_story(sheet, answers),
            Edit::MovePoint { from, to } => {
                sheet.attributes[from] -= 1;
                sheet.attributes[to] += 1;
            }
            Edit::Set(attribute, value) => sheet.attributes[attribute] = value,
            Edit::Gm(gm) => sheet.gm = gm,
            Edit::AddWeapon => {
                let name = pick(&ROSTER.weapons, salt, "w").clone();
                sheet.weapons.push(Weapon { name, edge: Edge { bonus: 1, wound: Wound::Lethal } });
            }
            Edit::Weapon(place, edge) => slot(&mut sheet.weapons, place)?.edge = edge,
            Edit::NameWeapon(place) => slot(&mut sheet.weapons, place)?.name = answers.get(NAME).to_owned(),
            Edit::DropWeapon(place) => {
                slot(&mut sheet.weapons, place)?;
                sheet.weapons.remove(place);
            }
            Edit::AddTechnique => {
                sheet.techniques.push(Technique {
                    name: pick(&ROSTER.strikes, salt, "s").clone(),
                    art: Art::new(TechniqueKind::Strike, 2),
                });
            }
            Edit::Technique(place, art) => slot(&mut sheet.techniques, place)?.art = art,
            Edit::NameTechnique(place) => slot(&mut sheet.techniques, place)?.name = answers.get(NAME).to_owned(),
            Edit::DropTechnique(place) => {
                slot(&mut sheet.techniques, place)?;
                sheet.techniques.remove(place);
            }
        }
        Ok(())
    }

    fn vet(sheet: &mut Sheet) -> Result<(), Refusal> {
        let vet_name = |name: &mut String, label: String| -> Result<(), Refusal> {
            *name = text::name(name, &label, text::NAME)?;
            Ok(())
        };
        vet_name(&mut sheet.name, plain!(field_name))?;
        for specialty in &mut sheet.specialties {
            vet_name(specialty, plain!(field_specialty))?;
        }
        for weapon in &mut sheet.weapons {
            vet_name(&mut weapon.name, plain!(field_weapon))?;
        }
        for technique in &mut sheet.techniques {
            vet_name(&mut technique.name, plain!(field_technique))?;
        }
        sheet.check()?;
        if sheet.gm { Ok(()) } else { sheet.check_as_a_players() }
    }

    fn check_players_own(sheet: &Sheet) -> Result<(), Refusal> {
        require!(!sheet.gm, shinobi_gm_sheet, name = &sheet.name);
        Ok(())
    }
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
    }
}

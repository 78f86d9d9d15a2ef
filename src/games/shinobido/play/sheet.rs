//! Making and changing a shinobi.

use super::content::ROSTER;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::content::pick;
use crate::engine::game::{GameKind, Sheets};
use crate::games::shinobido::rules::{
    Art, Attribute, Battle, Edge, Entrant, Sheet, Technique, TechniqueKind, Weapon, Wound,
};
use crate::service::sheets::SavedSheet;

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

fn write_story(sheet: &mut Sheet, fields: &[String]) {
    sheet.name = fields.first().cloned().unwrap_or_default();
    sheet.specialties = fields.iter().skip(1).filter(|field| !field.trim().is_empty()).cloned().collect();
}

fn slot<T>(items: &mut [T], slot: usize) -> Result<&mut T, Refusal> {
    items.get_mut(slot).ok_or_else(|| refusal!(shinobi_not_on_sheet))
}

impl Sheets for Battle {
    const KIND: GameKind = GameKind::Shinobido;
    type Sheet = Sheet;
    type Edit = Edit;

    fn new_sheet(fields: &[String], salt: u64) -> Sheet {
        let mut sheet = Self::ready_made(salt);
        write_story(&mut sheet, fields);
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

    fn edit(sheet: &mut Sheet, edit: &Edit, typed: &[String], salt: u64) -> Result<(), Refusal> {
        let typed_name = || typed.first().cloned().unwrap_or_default();
        match *edit {
            Edit::Story => write_story(sheet, typed),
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
            Edit::NameWeapon(place) => slot(&mut sheet.weapons, place)?.name = typed_name(),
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
            Edit::NameTechnique(place) => slot(&mut sheet.techniques, place)?.name = typed_name(),
            Edit::DropTechnique(place) => {
                slot(&mut sheet.techniques, place)?;
                sheet.techniques.remove(place);
            }
        }
        Ok(())
    }

    fn vet(sheet: &mut Sheet) -> Result<(), Refusal> {
        let specialties = sheet.specialties.iter_mut().map(|name| (name, plain!(field_specialty)));
        let weapons = sheet.weapons.iter_mut().map(|each| (&mut each.name, plain!(field_weapon)));
        let techniques = sheet.techniques.iter_mut().map(|each| (&mut each.name, plain!(field_technique)));
        for (name, field) in
            [(&mut sheet.name, plain!(field_name))].into_iter().chain(specialties).chain(weapons).chain(techniques)
        {
            *name = text::name(name, &field, text::NAME)?;
        }
        sheet.check()?;
        if sheet.gm { Ok(()) } else { sheet.check_as_a_players() }
    }

    fn character(saved: &SavedSheet<Self>, name: String) -> Result<Entrant, Refusal> {
        let entrant = Entrant { lethal: saved.wounds, ..Entrant::new(Sheet { name, ..saved.sheet.clone() }) };
        entrant.check().map(|()| entrant)
    }

    fn check_players_own(sheet: &Sheet) -> Result<(), Refusal> {
        require!(!sheet.gm, shinobi_gm_sheet, name = &sheet.name);
        Ok(())
    }
}

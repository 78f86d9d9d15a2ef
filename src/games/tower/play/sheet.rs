//! Making and changing a fighter.

use super::content;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::content::mix;
use crate::engine::game::{GameKind, Sheets};
use crate::games::tower::rules::{Bonus, Climb, Levels, Sheet, Technique};
use crate::service::sheets::SavedSheet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Name, Look, Drive, Ally and Rival, from a form.
    Story,
    Levels(Levels),
    Bonus(usize, Bonus),
    /// A technique's name, from a form.
    Name(usize),
    NewName(usize),
}

/// Splits "Bao: we shared a master" into the name and the reason.
fn bond(typed: &str) -> (Option<String>, String) {
    let cut = [":", ",", " - ", " – ", " — "]
        .iter()
        .filter_map(|mark| typed.split_once(mark))
        .min_by_key(|(name, _)| name.len());
    let (name, reason) = cut.unwrap_or((typed, ""));
    (Some(name.trim().to_owned()).filter(|name| !name.is_empty()), reason.trim().to_owned())
}

fn technique_names(salt: u64) -> [String; 3] {
    ["1", "2", "3"].map(|slot| content::technique_name(mix(salt, slot)))
}

fn write_story(sheet: &mut Sheet, fields: &[String]) {
    let field = |place: usize| fields.get(place).cloned().unwrap_or_default();
    (sheet.name, sheet.look, sheet.drive) = (field(0), field(1), field(2));
    (sheet.ally, sheet.ally_reason) = bond(&field(3));
    (sheet.rival, sheet.rival_reason) = bond(&field(4));
}

fn technique(sheet: &mut Sheet, slot: usize) -> Result<&mut Technique, Refusal> {
    sheet.techniques.get_mut(slot).ok_or_else(|| refusal!(unknown_control))
}

impl Sheets for Climb {
    const KIND: GameKind = GameKind::Tower;
    type Sheet = Sheet;
    type Edit = Edit;

    fn new_sheet(fields: &[String], salt: u64) -> Sheet {
        let mut sheet = Sheet::new("", technique_names(salt));
        write_story(&mut sheet, fields);
        sheet
    }

    fn ready_made(salt: u64) -> Sheet {
        let ready = content::ready_made(salt);
        Sheet { look: ready.look.clone(), drive: ready.drive.clone(), ..Sheet::new(&ready.name, technique_names(salt)) }
    }

    fn sheet_name(sheet: &Sheet) -> &str {
        &sheet.name
    }

    fn sheet_name_mut(sheet: &mut Sheet) -> &mut String {
        &mut sheet.name
    }

    fn edit(sheet: &mut Sheet, edit: &Edit, typed: &[String], salt: u64) -> Result<(), Refusal> {
        match *edit {
            Edit::Story => write_story(sheet, typed),
            Edit::Levels(levels) => sheet.levels = levels,
            Edit::Bonus(place, bonus) => technique(sheet, place)?.bonus = bonus,
            Edit::Name(place) => technique(sheet, place)?.name = typed.first().cloned().unwrap_or_default(),
            Edit::NewName(place) => technique(sheet, place)?.name = content::technique_name(salt),
        }
        Ok(())
    }

    fn vet(sheet: &mut Sheet) -> Result<(), Refusal> {
        sheet.name = text::name(&sheet.name, &plain!(field_name), text::NAME)?;
        for technique in &mut sheet.techniques {
            technique.name = text::name(&technique.name, &plain!(field_technique), text::TECHNIQUE_NAME)?;
        }
        let Sheet { look, drive, ally, ally_reason, rival, rival_reason, .. } = sheet;
        let named = [(ally, plain!(field_ally)), (rival, plain!(field_rival))]
            .into_iter()
            .filter_map(|(n, key)| Some((n.as_mut()?, key)));
        let details = [
            (look, plain!(field_look)),
            (drive, plain!(field_drive)),
            (ally_reason, plain!(field_ally)),
            (rival_reason, plain!(field_rival)),
        ];
        for (value, field) in details.into_iter().chain(named) {
            *value = text::line(value, &field, text::DETAIL)?;
        }
        Ok(())
    }

    fn character(saved: &SavedSheet<Self>, name: String) -> Result<Sheet, Refusal> {
        Ok(Sheet { name, ..saved.sheet.clone() })
    }
}

//! Making and changing a fighter.

use super::content;
use crate::core::choice::mix;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::game::Sheets;
use crate::games::tower::rules::{Bonus, Climb, Levels, Sheet, Technique};
use crate::ui::control::GameTag;
use crate::ui::form::{Answers, FieldId};

/// The fields of a sheet's forms. A technique's has only a name.
pub const NAME: FieldId = FieldId("0");
pub const LOOK: FieldId = FieldId("1");
pub const DRIVE: FieldId = FieldId("2");
pub const ALLY: FieldId = FieldId("3");
pub const RIVAL: FieldId = FieldId("4");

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

fn write_story(sheet: &mut Sheet, answers: &Answers) {
    sheet.name = answers.get(NAME).to_owned();
    sheet.look = answers.get(LOOK).to_owned();
    sheet.drive = answers.get(DRIVE).to_owned();
    (sheet.ally, sheet.ally_reason) = bond(answers.get(ALLY));
    (sheet.rival, sheet.rival_reason) = bond(answers.get(RIVAL));
}

fn technique(sheet: &mut Sheet, slot: usize) -> Result<&mut Technique, Refusal> {
    sheet.techniques.get_mut(slot).ok_or_else(|| refusal!(unknown_control))
}

impl Sheets for Climb {
    const TAG: GameTag = GameTag { tag: 0 };
    type Sheet = Sheet;
    type Edit = Edit;

    fn new_sheet(answers: &Answers, salt: u64) -> Sheet {
        let mut sheet = Sheet::new("", technique_names(salt));
        write_story(&mut sheet, answers);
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

    fn edit(sheet: &mut Sheet, edit: &Edit, answers: &Answers, salt: u64) -> Result<(), Refusal> {
        match *edit {
            Edit::Story => write_story(sheet, answers),
            Edit::Levels(levels) => sheet.levels = levels,
            Edit::Bonus(place, bonus) => technique(sheet, place)?.bonus = bonus,
            Edit::Name(place) => technique(sheet, place)?.name = answers.get(NAME).to_owned(),
            Edit::NewName(place) => technique(sheet, place)?.name = content::technique_name(salt),
        }
        Ok(())
    }

    fn vet(sheet: &mut Sheet) -> Result<(), Refusal> {
        sheet.name = text::name(&sheet.name, &plain!(field_name), text::NAME)?;
        for technique in &mut sheet.techniques {
            technique.name = text::name(&technique.name, &plain!(field_technique), text::TECHNIQUE_NAME)?;
        }
        let vet_detail = |value: &mut String, label: String| -> Result<(), Refusal> {
            *value = text::line(value, &label, text::DETAIL)?;
            Ok(())
        };
        vet_detail(&mut sheet.look, plain!(field_look))?;
        vet_detail(&mut sheet.drive, plain!(field_drive))?;
        vet_detail(&mut sheet.ally_reason, plain!(field_ally))?;
        vet_detail(&mut sheet.rival_reason, plain!(field_rival))?;
        if let Some(ally) = &mut sheet.ally {
            vet_detail(ally, plain!(field_ally))?;
        }
        if let Some(rival) = &mut sheet.rival {
            vet_detail(rival, plain!(field_rival))?;
        }
        Ok(())
    }
}

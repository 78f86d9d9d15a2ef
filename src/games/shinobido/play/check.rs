//! A check outside any battle or mission.

use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::{Attribute, MODIFIERS, Roll, Sheet, Shinobido};
use crate::ui::form::FieldId;
use crate::ui::speaker::Speaker;

/// As many names as a refusal lists.
const MOST_NAMES: usize = 10;

/// The fields of a check's form, beside its description.
pub const SPECIALTY: FieldId = FieldId("specialty");
pub const MODIFIER: FieldId = FieldId("modifier");

/// The options of `/shinobi roll`, as typed.
pub struct Check {
    pub attribute: Attribute,
    pub specialty: Option<String>,
    pub modifier: Option<String>,
}

/// A check that has been rolled.
pub struct Checked<'a> {
    pub speaker: Speaker,
    pub specialty: Option<&'a str>,
    pub roll: Roll,
}

/// Reads a modifier as people type it.
pub fn read_modifier(typed: &str) -> Result<i8, Refusal> {
    let number = text::number(typed).and_then(|number| i8::try_from(number).ok());
    number.filter(|number| MODIFIERS.contains(number)).ok_or_else(|| refusal!(shinobi_bad_modifier))
}

pub(super) fn specialty_slot(sheet: &Sheet, wanted: &str) -> Result<usize, Refusal> {
    let found = sheet.specialties.iter().position(|each| text::same_name(each, wanted));
    found.ok_or_else(|| refusal!(shinobi_no_such_specialty, name = &sheet.name, wanted = text::echo(wanted)))
}

impl Check {
    /// `sheets` are those that the player could mean, of which there must be one.
    pub fn roll<'a>(&self, sheets: &'a [SavedSheet<Shinobido>], dice: &mut dyn Dice) -> Result<Checked<'a>, Refusal> {
        let modifier = self.modifier.as_deref().map(read_modifier).transpose()?.unwrap_or(0);
        let saved = match sheets {
            [] => return Err(refusal!(shinobi_none)),
            [only] => only,
            several => {
                let names: Vec<&str> = several.iter().take(MOST_NAMES).map(SavedSheet::name).collect();
                return Err(refusal!(shinobi_which, names = names.join(", ")));
            }
        };
        let sheet = &saved.sheet;
        let slot = self.specialty.as_ref().map(|wanted| specialty_slot(sheet, wanted)).transpose()?;
        let specialty = slot.map(|slot| sheet.specialties[slot].as_str());
        let roll = Roll::of(&sheet.attributes, self.attribute, specialty.is_some(), modifier, dice);
        Ok(Checked { speaker: saved.speaker(), specialty, roll })
    }
}

//! Making and changing a fighter.

use super::content::{self, Archetype};
use super::rules::{Bonus, Levels, Sheet, Technique};
use crate::core::choice::mix;
use crate::core::content::{Content, ContentId};
use crate::core::refusal::{Phrase, Refusal, phrase, refusal};
use crate::core::text;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::table::sheet::{CharacterSheet, SheetKey};
use crate::ui::form::{Answers, FieldId};
use crate::ui::line::join;
use crate::view::home::sheet_cards::DESCRIPTION;

/// The fields of a sheet's forms.
pub const NAME: FieldId = FieldId("name");
pub const LOOK: FieldId = FieldId("look");
pub const DRIVE: FieldId = FieldId("drive");
pub const ALLY: FieldId = FieldId("ally");
pub const RIVAL: FieldId = FieldId("rival");

pub const TECHNIQUES: [FieldId; 3] = [FieldId("t0"), FieldId("t1"), FieldId("t2")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Name, Look, Drive, Ally and Rival, from a form.
    Story,
    Levels(Levels),
    Bonus(usize, Bonus),
    /// A technique's name, from a form.
    Name(usize),
    NewName(usize),
    /// How a technique looks, from a form.
    Describe(usize),
    Archetype(ContentId),
    /// Every technique's name, from one form.
    AllNames,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Technique(usize),
    /// The main page, with a later part of its list of archetypes.
    Archetypes(usize),
}

/// Splits "Bao: we shared a master" into the name and the reason. A name may hold a comma, so that is the last resort.
fn split_bond(typed: &str) -> (Option<String>, String) {
    let cuts = [":", " - ", " – ", " — "].into_iter().filter_map(|mark| typed.split_once(mark));
    let (name, reason) = cuts.min_by_key(|(name, _)| name.len()).or(typed.split_once(',')).unwrap_or((typed, ""));
    let name = name.trim();
    ((!name.is_empty()).then(|| name.to_owned()), reason.trim().to_owned())
}

fn write_story(sheet: &mut Sheet, answers: &Answers) {
    sheet.name = answers.get(NAME).to_owned();
    sheet.look = answers.get(LOOK).to_owned();
    sheet.drive = answers.get(DRIVE).to_owned();
    for (field, name, reason) in
        [(ALLY, &mut sheet.ally, &mut sheet.ally_reason), (RIVAL, &mut sheet.rival, &mut sheet.rival_reason)]
    {
        // One that comes back as the form showed it is not split again, perhaps in another place.
        if answers.get(field) != bond(name, reason) {
            (*name, *reason) = split_bond(answers.get(field));
        }
    }
}

/// It sets numbers only, so nothing that was typed is lost.
pub fn adopt(sheet: &mut Sheet, archetype: &Archetype) {
    sheet.levels = archetype.levels;
    for (technique, bonus) in sheet.techniques.iter_mut().zip(archetype.bonuses) {
        technique.bonus = bonus;
    }
}

/// The one whose levels these are.
pub fn archetype_of(sheet: &Sheet) -> Option<&'static Archetype> {
    content::our_archetypes().find(|archetype| archetype.levels == sheet.levels)
}

/// Of the first of the archetypes that the cast has fewest of.
pub fn ready_made(cast: &[Sheet], inspiration: Inspiration) -> Sheet {
    let mut sheet = Sheet::create(None, inspiration);
    let in_the_cast = |archetype: &&Archetype| cast.iter().filter(|other| other.levels == archetype.levels).count();
    if let Some(archetype) = content::our_archetypes().min_by_key(in_the_cast) {
        adopt(&mut sheet, archetype);
    }
    sheet
}

fn technique_at(sheet: &mut Sheet, slot: usize) -> Result<&mut Technique, Refusal> {
    sheet.techniques.get_mut(slot).ok_or_else(|| refusal!(unknown_control))
}

fn clean_detail(value: &mut String, label: Phrase) -> Result<(), Refusal> {
    *value = text::line(value, label, text::DETAIL)?;
    Ok(())
}

impl CharacterSheet for Sheet {
    const KEYS: &[SheetKey] = &[
        SheetKey::Other("name"),
        SheetKey::Number("kung_fu"),
        SheetKey::Number("chi"),
        SheetKey::Number("insight"),
        SheetKey::Other("techniques"),
        SheetKey::Other("description"),
        SheetKey::Other("look"),
        SheetKey::Other("drive"),
        SheetKey::Other("ally"),
        SheetKey::Other("ally_reason"),
        SheetKey::Other("rival"),
        SheetKey::Other("rival_reason"),
    ];

    fn create(answers: Option<&Answers>, inspiration: Inspiration) -> Self {
        let ready = content::ready_made(inspiration);
        let for_slot = |slot| Inspiration { salt: mix(inspiration.salt, slot), ..inspiration };
        let mut techniques: [String; 3] = Default::default();
        for (place, slot) in ["1", "2", "3"].into_iter().enumerate() {
            techniques[place] = content::technique_name_unlike(&techniques, for_slot(slot));
        }
        let mut sheet =
            Self { look: ready.look.clone(), drive: ready.drive.clone(), ..Self::new(&ready.name, techniques) };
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
        self.name = text::name(&self.name, phrase!(field_name), text::NAME)?;
        for technique in &mut self.techniques {
            technique.name = text::name(&technique.name, phrase!(field_technique), text::TECHNIQUE_NAME)?;
            clean_detail(&mut technique.description, phrase!(field_description))?;
        }
        clean_detail(&mut self.look, phrase!(field_look))?;
        clean_detail(&mut self.drive, phrase!(field_drive))?;
        clean_detail(&mut self.ally_reason, phrase!(field_ally))?;
        clean_detail(&mut self.rival_reason, phrase!(field_rival))?;
        if let Some(ally) = &mut self.ally {
            clean_detail(ally, phrase!(field_ally))?;
        }
        if let Some(rival) = &mut self.rival {
            clean_detail(rival, phrase!(field_rival))?;
        }
        Ok(())
    }
}

/// "Bao: we shared a master", as it is typed.
pub fn bond(name: &Option<String>, reason: &str) -> String {
    join!(": "; name.as_ref(), reason).plain(|_| String::new())
}

impl Edit {
    /// Returns the page at which the editor stands afterwards.
    pub fn apply(
        self,
        sheet: &mut Sheet,
        answers: &Answers,
        inspiration: Inspiration,
        content: &Content,
    ) -> Result<Page, Refusal> {
        match self {
            Edit::Story => write_story(sheet, answers),
            Edit::Archetype(id) => adopt(
                sheet,
                content.fighter_archetypes().find(|each| each.id == id).ok_or_else(|| refusal!(pack_item_gone))?,
            ),
            Edit::AllNames => {
                for (technique, field) in sheet.techniques.iter_mut().zip(TECHNIQUES) {
                    technique.name = answers.get(field).to_owned();
                }
            }
            Edit::Levels(levels) => sheet.levels = levels,
            Edit::Bonus(slot, bonus) => technique_at(sheet, slot)?.bonus = bonus,
            Edit::Name(slot) => technique_at(sheet, slot)?.name = answers.get(NAME).to_owned(),
            Edit::Describe(slot) => technique_at(sheet, slot)?.description = answers.get(DESCRIPTION).to_owned(),
            Edit::NewName(slot) => {
                let names = sheet.techniques.each_ref().map(|technique| technique.name.clone());
                technique_at(sheet, slot)?.name = content::technique_name_unlike(&names, inspiration);
            }
        }
        Ok(match self {
            Edit::Story | Edit::Levels(_) | Edit::Archetype(_) | Edit::AllNames => Page::Main,
            Edit::Bonus(slot, _) | Edit::Name(slot) | Edit::NewName(slot) | Edit::Describe(slot) => {
                Page::Technique(slot)
            }
        })
    }
}

//! The editor of a fighter's sheet. Every control offers legal values only.

use super::terms::{bonus, levels};
use crate::core::content::Content;
use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::flavour::tone::Inspiration;
use crate::games::tower::content::Archetype;
use crate::games::tower::rules::{Bonus, Climb, Levels, Sheet, Technique};
use crate::games::tower::sheet::{ALLY, DRIVE, Edit, LOOK, NAME, Page, RIVAL, TECHNIQUES, bond};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::document::document;
use crate::ui::form::{Answers, Field, FieldId, Form};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::paged;
use crate::view::game::capabilities::Editor;
use crate::view::game::parts::Section;
use crate::view::home::sheet_cards;

/// With this much Insight or less, the editor warns that few reach the top.
const LOW_INSIGHT: u8 = 2;

pub struct FighterEditor;

impl Editor<Climb> for FighterEditor {
    fn page(
        &self,
        sheet: &Sheet,
        page: Option<&Payload>,
        make: SheetButtons,
        content: &Content,
    ) -> Result<Section, Refusal> {
        Ok(match page.map(Payload::open).transpose()? {
            Some(Page::Technique(slot)) if slot < sheet.techniques.len() => {
                technique_page(&sheet.techniques[slot], slot, make)
            }
            Some(Page::Archetypes(page)) => main_page(sheet, make, content, page),
            _ => main_page(sheet, make, content, 0),
        })
    }

    fn form(&self, sheet: &Sheet, edit: &Payload) -> Result<Option<Form>, Refusal> {
        Ok(edit_form(sheet, edit.open()?))
    }

    fn apply(
        &self,
        sheet: &mut Sheet,
        edit: &Payload,
        answers: &Answers,
        inspiration: Inspiration,
        content: &Content,
    ) -> Result<Payload, Refusal> {
        Ok(Payload::of(&edit.open::<Edit>()?.apply(sheet, answers, inspiration, content)?))
    }
}

fn main_page(sheet: &Sheet, make: SheetButtons, content: &Content, page: usize) -> Section {
    let technique = |slot| make.page(t!(tower_technique_number, number = slot + 1), &Page::Technique(slot));
    let mut buttons = vec![make.edit(t!(button_story), &Edit::Story), make.edit(t!(button_all_names), &Edit::AllNames)];
    buttons.extend((0..sheet.techniques.len()).map(technique));
    let archetype = |each: &Archetype| {
        make.edit(&each.name, &Edit::Archetype(each.id)).described(join!(" · "; &each.about, levels(each.levels.get())))
    };
    let turn = |label, page| make.page(label, &Page::Archetypes(page));
    let archetypes = Row::list(t!(archetype_list), paged(content.fighter_archetypes().map(archetype), page, turn));
    let insight = sheet.levels.get().insight;
    let warning = (insight <= LOW_INSIGHT).then(|| t!(tower_low_insight, insight = insight));
    // The 28 spreads do not fit one list, so one list sets Insight and the other splits what is left.
    let rows = vec![
        archetypes,
        insight_list(sheet.levels, make),
        split_list(sheet.levels, make),
        Row::Buttons(buttons),
        sheet_cards::done_editing(make),
    ];
    Section { text: document![warning, blocks!(tower_edit_main)], rows }
}

fn with_insight(insight: u8) -> impl Iterator<Item = Levels> {
    Levels::all().filter(move |each| each.get().insight == insight)
}

fn insight_list(present: Levels, make: SheetButtons) -> Row {
    let now = present.get();
    let distance = |each: &Levels| each.get().kung_fu.abs_diff(now.kung_fu).max(each.get().chi.abs_diff(now.chi));
    let nearest = (1..=7).filter_map(|insight| with_insight(insight).min_by_key(distance));
    let option = |each: Levels| {
        let insight = each.get().insight;
        let label = t!(tower_spread_insight, insight = insight, left = 9 - insight);
        if each == present {
            // It edits nothing, which also keeps its id apart from the other list's.
            make.page(label, &Page::Main).highlighted()
        } else {
            make.edit(label, &Edit::Levels(each))
        }
    };
    Row::list(t!(track_insight), nearest.map(option))
}

fn split_list(present: Levels, make: SheetButtons) -> Row {
    let option = |each: Levels| {
        let label = t!(tower_spread_rest, kung_fu = each.get().kung_fu, chi = each.get().chi);
        make.edit(label, &Edit::Levels(each)).highlighted_if(each == present)
    };
    Row::list(t!(tower_spread_rest_list), with_insight(present.get().insight).map(option))
}

fn technique_page(technique: &Technique, slot: usize, make: SheetButtons) -> Section {
    let option =
        |each: Bonus| make.edit(bonus(each.get()), &Edit::Bonus(slot, each)).highlighted_if(each == technique.bonus);
    let buttons = vec![
        make.edit(t!(button_rename), &Edit::Name(slot)),
        make.edit(t!(button_new_name), &Edit::NewName(slot)),
        make.edit(t!(field_description), &Edit::Describe(slot)),
        make.page(t!(button_back), &Page::Main),
    ];
    let rows = vec![Row::list(t!(tower_bonus_list), Bonus::all().map(option)), Row::Buttons(buttons)];
    Section { text: t!(tower_edit_technique, name = &technique.name).into(), rows }
}

fn story_form(title: Line, sheet: &Sheet) -> Form {
    let detail = |id, label: Line, hint: Line| Field::line(id, label, text::DETAIL).hint(hint);
    let fields = [
        Field::line(NAME, t!(field_name), text::NAME).hint(t!(tower_hint_name)).value(&sheet.name).required(),
        detail(LOOK, t!(field_look), t!(tower_hint_look)).value(&sheet.look),
        detail(DRIVE, t!(field_drive), t!(tower_hint_drive)).value(&sheet.drive),
        detail(ALLY, t!(field_ally), t!(tower_hint_ally)).value(bond(&sheet.ally, &sheet.ally_reason)),
        detail(RIVAL, t!(field_rival), t!(tower_hint_rival)).value(bond(&sheet.rival, &sheet.rival_reason)),
    ];
    Form::new(title, fields)
}

pub fn creation_form() -> Form {
    story_form(t!(tower_form_create), &Sheet::new("", Default::default()))
}

fn edit_form(sheet: &Sheet, edit: Edit) -> Option<Form> {
    match edit {
        Edit::Story => Some(story_form(t!(button_story), sheet)),
        Edit::Name(slot) => {
            let field = Field::line(NAME, t!(field_technique), text::TECHNIQUE_NAME).hint(t!(tower_hint_technique));
            Some(Form::new(t!(button_rename), [field.value(&sheet.techniques.get(slot)?.name).required()]))
        }
        Edit::Describe(slot) => {
            sheet.techniques.get(slot).map(|each| sheet_cards::description_form(&each.name, &each.description))
        }
        Edit::AllNames => {
            let field = |(technique, id): (&Technique, FieldId)| {
                Field::line(
                    id,
                    t!(with_detail, what = t!(field_technique), detail = bonus(technique.bonus.get())),
                    text::TECHNIQUE_NAME,
                )
                .value(&technique.name)
                .required()
            };
            Some(Form::new(t!(button_all_names), sheet.techniques.iter().zip(TECHNIQUES).map(field)))
        }
        Edit::Archetype(_) | Edit::Levels(_) | Edit::Bonus(..) | Edit::NewName(_) => None,
    }
}

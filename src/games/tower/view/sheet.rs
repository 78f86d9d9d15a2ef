//! A fighter's sheet and its editor. Every control offers legal values only.

use super::{bond, bonus, levels};
use crate::core::text;
use crate::core::words::t;
use crate::engine::outside::SavedSheet;
use crate::engine::view::{Part, SheetView, join};
use crate::games::tower::play::Edit;
use crate::games::tower::play::sheet::{ALLY, DRIVE, LOOK, NAME, RIVAL};
use crate::games::tower::rules::{Bonus, Climb, Levels, Sheet};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::Row;
use crate::ui::form::{Field, Form};
use crate::ui::markdown::escape;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Technique(usize),
}

fn story_form(title: String, sheet: Option<&Sheet>) -> Form {
    let values = sheet.map(|s| {
        [
            s.name.clone(),
            s.look.clone(),
            s.drive.clone(),
            bond(&s.ally, &s.ally_reason),
            bond(&s.rival, &s.rival_reason),
        ]
    });
    let fields = [(NAME, "name"), (LOOK, "look"), (DRIVE, "drive"), (ALLY, "ally"), (RIVAL, "rival")]
        .into_iter()
        .zip(values.unwrap_or_default())
        .map(|((id, key), value)| {
            let field = Field::line(id, t!(format!("field-{key}")), text::DETAIL)
                .hint(t!(format!("tower-hint-{key}")))
                .value(value);
            if key == "name" { Field { limit: Some(text::NAME), ..field.required() } } else { field }
        });
    Form::new(title, fields)
}

/// The 28 spreads do not fit one list, so one list sets Insight and the other splits what is left.
fn spreads(sheet: &Sheet, make: SheetButtons) -> [Row; 2] {
    let now = sheet.levels.get();
    let with_insight = |insight: u8| Levels::all().filter(move |each| each.get().insight == insight);
    let nearest = |insight| {
        with_insight(insight)
            .min_by_key(|each| each.get().kung_fu.abs_diff(now.kung_fu).max(each.get().chi.abs_diff(now.chi)))
    };
    let insight = |each: Levels| {
        // The present value edits nothing, which also keeps its id apart from the other list's.
        let label = t!("tower-spread-insight", insight = each.get().insight, left = 9 - each.get().insight);
        if each == sheet.levels {
            make.page(label, &Page::Main).highlighted(true)
        } else {
            make.edit(label, &Edit::Levels(each))
        }
    };
    let split = |each: Levels| {
        let label = t!("tower-spread-rest", kung_fu = each.get().kung_fu, chi = each.get().chi);
        make.edit(label, &Edit::Levels(each)).highlighted(each == sheet.levels)
    };
    [
        Row::list(t!("track-insight"), (1..=7).filter_map(nearest).map(insight)),
        Row::list(t!("tower-spread-rest-list"), with_insight(now.insight).map(split)),
    ]
}

impl SheetView for Climb {
    type Page = Page;

    fn sheet_text(SavedSheet { sheet, .. }: &SavedSheet<Self>) -> String {
        let technique = |each: &crate::games::tower::rules::Technique| {
            format!("- {} ({})", escape(&each.name), bonus(each.bonus.get()))
        };
        let detail = |(key, value): (&str, String)| {
            if value.is_empty() { value } else { format!("**{}** {}", t!(key), escape(&value)) }
        };
        let details = [
            ("field-look", sheet.look.clone()),
            ("field-drive", sheet.drive.clone()),
            ("field-ally", bond(&sheet.ally, &sheet.ally_reason)),
            ("field-rival", bond(&sheet.rival, &sheet.rival_reason)),
        ];
        let head = [format!("### {}", escape(&sheet.name)), levels(sheet.levels.get())];
        join(head.into_iter().chain(sheet.techniques.iter().map(technique)).chain(details.map(detail)), "\n")
    }

    fn blurb(saved: &SavedSheet<Self>) -> String {
        levels(saved.sheet.levels.get())
    }

    fn editor(SavedSheet { sheet, .. }: &SavedSheet<Self>, make: SheetButtons, page: &Page) -> Part {
        if let Page::Technique(slot) = *page
            && let Some(technique) = sheet.techniques.get(slot)
        {
            let option = |each: Bonus| {
                make.edit(bonus(each.get()), &Edit::Bonus(slot, each)).highlighted(each == technique.bonus)
            };
            let buttons = vec![
                make.edit(t!("button-rename"), &Edit::Name(slot)),
                make.edit(t!("button-new-name"), &Edit::NewName(slot)),
                make.page(t!("button-back"), &Page::Main),
            ];
            let rows = vec![Row::list(t!("tower-bonus-list"), Bonus::all().map(option)), Row::Buttons(buttons)];
            return Part { text: t!("tower-edit-technique", name = escape(&technique.name)), rows };
        }
        let techniques =
            (0..3).map(|slot| make.page(t!("tower-technique-number", number = slot + 1), &Page::Technique(slot)));
        let buttons = techniques.chain([make.edit(t!("button-story"), &Edit::Story)]).collect();
        let insight = sheet.levels.get().insight;
        let warning = if insight <= 2 { t!("tower-low-insight", insight = insight) } else { String::new() };
        let rows = spreads(sheet, make).into_iter().chain([Row::Buttons(buttons)]).collect();
        Part { text: join([warning, t!("tower-edit-main")], "\n"), rows }
    }

    fn create_form() -> Form {
        story_form(t!("tower-form-create"), None)
    }

    fn edit_form(sheet: &Sheet, edit: &Edit) -> Option<Form> {
        match *edit {
            Edit::Story => Some(story_form(t!("button-story"), Some(sheet))),
            Edit::Name(slot) => {
                let field = Field::line(NAME, t!("field-technique"), text::TECHNIQUE_NAME)
                    .value(&sheet.techniques.get(slot)?.name);
                Some(Form::new(t!("button-rename"), [field.hint(t!("tower-hint-technique")).required()]))
            }
            _ => None,
        }
    }

    fn page_after(edit: &Edit) -> Page {
        match *edit {
            Edit::Bonus(slot, _) | Edit::Name(slot) | Edit::NewName(slot) => Page::Technique(slot),
            Edit::Story | Edit::Levels(_) => Page::Main,
        }
    }
}

//! The forms and the card with which a member writes a guard.

use strum::VariantArray;

use super::saga::{quirk_line, quirk_words};
use crate::core::ids::PackId;
use crate::core::text;
use crate::games::tower::content::draft::{DEFEAT, GuardDraft, GuardEdit, HINT, HITS, MISSES, NAME, ROOM, WARNING};
use crate::games::tower::rules::{Quirk, TOP};
use crate::ui::card::{Button, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, PackPress};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::Line;
use crate::ui::wording::t;

/// So that all of a guard fits on the card from which it is approved.
const LONGEST_SCENE: usize = 1200;
const LONGEST_LINE: usize = 300;

fn edit(label: Line, draft: Option<PackId>, edit: GuardEdit) -> Button {
    Button::new(label, &Control::Pack(PackPress::Guard(draft, Payload::of(&edit))))
}

pub fn button() -> Button {
    edit(t!(button_write_a_guard), None, GuardEdit::Scene)
}

pub fn form(guard: &GuardDraft, edit: GuardEdit) -> Option<Form> {
    let field = |id, label: Line, most, hint: Line, value: &str| Field::line(id, label, most).hint(hint).value(value);
    let fields = match edit {
        GuardEdit::Scene => vec![
            field(NAME, t!(field_name), text::NAME, t!(guard_hint_name), &guard.name).required(),
            field(ROOM, t!(guard_field_room), LONGEST_SCENE, t!(guard_hint_room), &guard.room).required(),
            field(WARNING, t!(guard_field_warning), LONGEST_LINE, t!(guard_hint_warning), &guard.warning),
            field(HINT, t!(guard_field_hint), LONGEST_LINE, t!(guard_hint_hint), &guard.hint),
            field(DEFEAT, t!(guard_field_defeat), LONGEST_LINE, t!(guard_hint_defeat), &guard.defeat),
        ],
        GuardEdit::Blows => vec![
            field(
                HITS,
                t!(guard_field_hits),
                LONGEST_SCENE,
                t!(guard_hint_hits, target = "{target}"),
                &guard.hits.join("\n"),
            ),
            field(
                MISSES,
                t!(guard_field_misses),
                LONGEST_SCENE,
                t!(guard_hint_misses, target = "{target}"),
                &guard.misses.join("\n"),
            ),
        ],
        GuardEdit::Floor(_) | GuardEdit::Quirk(_) => return None,
    };
    Some(Form::new(t!(button_write_a_guard), fields))
}

/// Every word of it.
pub fn describe(guard: &GuardDraft) -> Document {
    let part = |label: Line, text: &str| {
        (!text.is_empty()).then(|| document![Block::SmallPrint(label), Block::Speech(Line::stack(text.lines()))])
    };
    document![
        t!(tower_prepared_floor, floor = guard.floor),
        guard.quirk.map(quirk_line),
        part(t!(guard_field_hint), &guard.hint),
        part(t!(guard_field_room), &guard.room),
        part(t!(guard_field_warning), &guard.warning),
        part(t!(guard_field_hits), &guard.hits.join("\n")),
        part(t!(guard_field_misses), &guard.misses.join("\n")),
        part(t!(guard_field_defeat), &guard.defeat),
    ]
}

/// Its writer's.
pub fn controls(id: PackId, guard: &GuardDraft) -> Vec<Row> {
    let floor = |floor| {
        edit(t!(tower_prepared_floor, floor = floor), Some(id), GuardEdit::Floor(floor))
            .highlighted_if(floor == guard.floor)
    };
    let quirk = |label, quirk| edit(label, Some(id), GuardEdit::Quirk(quirk)).highlighted_if(quirk == guard.quirk);
    let with_its_rule = |each: &Quirk| {
        let (name, rule) = quirk_words(*each);
        quirk(name, Some(*each)).described(rule)
    };
    let quirks = [quirk(t!(saga_no_quirk), None)].into_iter().chain(Quirk::VARIANTS.iter().map(with_its_rule));
    let forms = [(t!(button_guards_scene), GuardEdit::Scene), (t!(button_guards_blows), GuardEdit::Blows)];
    vec![
        Row::list(t!(guard_floor_list), (1..=TOP).map(floor)),
        Row::list(t!(saga_quirk_list), quirks),
        Row::Buttons(forms.map(|(label, form)| edit(label, Some(id), form)).to_vec()),
    ]
}

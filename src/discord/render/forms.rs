//! Forms as Discord's JSON, and their answers back from it.
//!
//! They use action rows of text inputs: serenity silently loses the values of the newer Label shape.

use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, ModalInteraction};

use super::wire::ACTION_ROW;
use crate::core::text;
use crate::ui::document::Block;
use crate::ui::form::{Answers, Field, Form, MOST_FIELDS};

/// The longest text that a form's input takes.
const INPUT_LIMIT: usize = 4000;

/// As much of the story as leaves the first input in sight on a phone.
const STORY_SHOWN: usize = 600;
const TEXT_DISPLAY: u8 = 10;

const TEXT_INPUT: u8 = 4;
const SHORT: u8 = 1;
const PARAGRAPH: u8 = 2;

pub fn json(id: &str, form: &Form, narration_length: usize) -> Value {
    let input = |field: &Field| {
        let limit = field.most_length(narration_length);
        let mut input = json!({
            "type": TEXT_INPUT,
            "custom_id": field.id.0,
            "label": field.label,
            "required": field.required,
            "style": if field.has_rows() { PARAGRAPH } else { SHORT },
            "max_length": limit.min(INPUT_LIMIT),
        });
        for (key, text) in [("placeholder", &field.hint), ("value", &field.value)] {
            if !text.is_empty() {
                input[key] = json!(text);
            }
        }
        json!({"type": ACTION_ROW, "components": [input]})
    };
    let quoted = |story: &String| {
        let rows = text::last_part(story, STORY_SHOWN).lines().map(|row| Block::Speech(row.into())).collect();
        json!({"type": TEXT_DISPLAY, "content": super::markdown::write(&rows, &super::markdown::keycap)})
    };
    let story = form.answering.as_ref().filter(|_| form.fields.len() < MOST_FIELDS).map(quoted);
    let components: Vec<Value> = story.into_iter().chain(form.fields.iter().map(input)).collect();
    json!({"custom_id": id, "title": form.title, "components": components})
}

pub fn typed(submitted: &ModalInteraction) -> Answers {
    let answer = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => Some((input.custom_id.clone(), input.value.clone()?)),
        _ => None,
    };
    submitted.data.components.iter().flat_map(|row| &row.components).filter_map(answer).collect()
}

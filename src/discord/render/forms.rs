//! Forms as Discord's JSON, and their answers back from it.
//!
//! They use action rows of text inputs: serenity silently loses the values of the newer Label shape.

use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, ModalInteraction};

use super::wire::ACTION_ROW;
use crate::core::choice::mix;
use crate::core::text;
use crate::ui::form::{Answers, Field, Form, MISPLACED};
use crate::ui::wording::t;

/// The longest text that a form's input takes.
const INPUT_LIMIT: usize = 4000;

/// It starts the id of the input that shows what a narration is answering. Nothing else in such a form can show more
/// than a line.
const ANSWERING: &str = "answering";

const TEXT_INPUT: u8 = 4;
const SHORT: u8 = 1;
const PARAGRAPH: u8 = 2;

pub fn json(id: &str, form: &Form, narration_length: usize) -> Value {
    let input = |id: &str, field: &Field| {
        let limit = field.most_length(narration_length);
        let mut input = json!({
            "type": TEXT_INPUT,
            "custom_id": id,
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
    let mut inputs: Vec<Value> = form.fields.iter().map(|field| input(field.id.0, field)).collect();
    // It comes last, because a phone opens its keyboard on the first.
    if let Some(story) = &form.answering {
        let field = Field::prose(MISPLACED, t!(field_answering)).hint("").value(text::last_part(story, INPUT_LIMIT));
        inputs.push(input(&answering_id(&field.value), &field));
    }
    json!({"custom_id": id, "title": form.title, "components": inputs})
}

/// It tells whether the input comes back with the words that it went out with.
fn answering_id(story: &str) -> String {
    let letters: String = story.chars().filter(|c| c.is_alphanumeric()).collect();
    format!("{ANSWERING}:{:x}", mix(0, &letters))
}

pub fn typed(submitted: &ModalInteraction) -> Answers {
    let answer = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => Some((input.custom_id.clone(), input.value.clone()?)),
        _ => None,
    };
    let inputs = submitted.data.components.iter().flat_map(|row| &row.components).filter_map(answer);
    let (mut story, typed): (Vec<_>, Vec<_>) = inputs.partition(|(id, _)| id.starts_with(ANSWERING));
    // That input cannot be locked, and someone may write their reply in it and nowhere else.
    let is_blank = typed.iter().all(|(_, text)| text.trim().is_empty());
    let misplaced = story.pop().filter(|(id, text)| is_blank && *id != answering_id(text));
    typed.into_iter().chain(misplaced.map(|(_, text)| (MISPLACED.0.to_owned(), text))).collect()
}

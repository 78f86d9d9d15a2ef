//! What one player has typed in one room, and not yet sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::core::ids::UserId;
use crate::ui::control::{Control, PromptRef};
use crate::ui::form::NARRATION;
use crate::ui::form::{Answers, Field, Form};

/// The oldest go beyond this, since the whole draft is saved as one types.
const MOST_FORMS_KEPT: usize = 20;
/// A page posts each input's text under this and its id.
const FIELD: &str = "field-";

/// A form's id as `form`, and the text of its inputs.
pub type Posted = BTreeMap<String, String>;
type TextByField = BTreeMap<String, String>;

/// What was typed is apart from the form, which may quote others and so goes when one of them is erased.
#[derive(Default, Serialize, Deserialize)]
pub struct Draft {
    pub form: Option<OpenForm>,
    /// The fields that were changed, under what their form is for. The oldest is first.
    #[serde(default)]
    kept: Vec<(String, TextByField)>,
}

#[derive(Serialize, Deserialize)]
pub struct OpenForm {
    /// It comes back under this id.
    pub id: String,
    /// The private reply whose control opened it.
    pub panel: Option<u64>,
    pub title: String,
    pub inputs: Vec<Input>,
    /// The label of the file that it asks for, and the most bytes that are taken.
    #[serde(default)]
    pub file: Option<(String, usize)>,
    #[serde(default)]
    pub answering: Option<String>,
    /// Those whom it may quote. The store reads this at an erasure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    people: Option<Vec<UserId>>,
}

#[derive(Serialize, Deserialize)]
pub struct Input {
    pub id: String,
    pub label: String,
    pub hint: String,
    pub text: String,
    pub is_required: bool,
    pub has_rows: bool,
    pub most_length: usize,
    /// It is the form's narration, and began with nothing of this form's.
    is_narration: bool,
}

impl Input {
    fn new(field: Field, narration_length: usize) -> Self {
        Self {
            id: field.id.0.to_owned(),
            is_required: field.required,
            has_rows: field.has_rows(),
            most_length: field.most_length(narration_length),
            is_narration: field.id == NARRATION
                && field.limit.is_none()
                && (field.value.is_empty() || field.holds_unsent_words),
            label: field.label,
            hint: field.hint,
            text: field.value,
        }
    }
}

impl OpenForm {
    pub fn new(id: String, form: Form, panel: Option<u64>, people: Vec<UserId>, narration_length: usize) -> Self {
        let inputs = form.fields.into_iter().map(|field| Input::new(field, narration_length)).collect();
        let file = form.file.map(|field| (field.label, field.most_bytes));
        Self { id, panel, title: form.title, inputs, file, answering: form.answering, people: Some(people) }
    }
}

pub fn form_id(posted: &Posted) -> &str {
    posted.get("form").map_or("", String::as_str)
}

fn fields(posted: &Posted) -> impl Iterator<Item = (&str, &String)> {
    posted.iter().filter_map(|(name, text)| Some((name.strip_prefix(FIELD)?, text)))
}

pub fn answers(posted: &Posted) -> Answers {
    fields(posted).map(|(field, text)| (field.to_owned(), text.clone())).collect()
}

/// The same for each opening of a form, however far its game has moved on.
fn purpose(form_id: &str) -> String {
    match Control::decode(form_id) {
        Ok(Control::Game(prompt, press) | Control::InMyTurn(prompt, press)) => {
            Control::Game(PromptRef { prompt: 0, ..prompt }, press).encode()
        }
        Ok(control) => control.encode(),
        Err(_) => String::new(),
    }
}

impl Draft {
    /// The open form, if it is the one of this id. Another tab may have sent or replaced it.
    pub fn form_called(&self, id: &str) -> Option<&OpenForm> {
        self.form.as_ref().filter(|form| form.id == id)
    }

    fn take_kept(&mut self, form_id: &str) -> TextByField {
        let purpose = purpose(form_id);
        let place = self.kept.iter().position(|(its, _)| *its == purpose);
        place.map(|place| self.kept.remove(place).1).unwrap_or_default()
    }

    /// Notes the fields that were posted, and leaves the others as they are.
    pub fn keep(&mut self, posted: &Posted) {
        let id = form_id(posted);
        let mut kept = self.take_kept(id);
        let inputs = self.form.iter().filter(|form| form.id == id).flat_map(|form| &form.inputs);
        for (field, text) in fields(posted) {
            let input = inputs.clone().find(|input| input.id == field);
            if input.is_some_and(|input| input.text.lines().eq(text.lines())) {
                kept.remove(field);
            } else {
                kept.insert(field.to_owned(), text.clone());
            }
        }
        self.kept.extend((!kept.is_empty()).then(|| (purpose(id), kept)));
        self.kept.drain(..self.kept.len().saturating_sub(MOST_FORMS_KEPT));
    }

    /// Closes the open form, and returns its narration and its other prose, for the game's unsent words. Its other fields
    /// wait here for the next such form, and so does a narration that is too long for the service to offer again.
    pub fn close(&mut self) -> Option<(String, Vec<String>)> {
        let form = self.form.take()?;
        let (_, kept) = self.kept.iter_mut().find(|(its, _)| *its == purpose(&form.id))?;
        let mut narration = String::new();
        let mut others = Vec::new();
        for input in form.inputs.iter().filter(|input| input.has_rows) {
            let Some(typed) = kept.get(&input.id).cloned() else { continue };
            if !input.is_narration {
                others.push(typed);
                continue;
            }
            if typed.encode_utf16().count() <= input.most_length {
                kept.remove(&input.id);
            }
            narration = typed;
        }
        Some((narration, others))
    }

    /// The form was taken, so nothing of it need be kept.
    pub fn sent(&mut self, posted: &Posted) {
        let id = form_id(posted);
        self.take_kept(id);
        self.form.take_if(|form| form.id == id);
    }

    /// The open form, with what has been typed for it.
    pub fn filled_in(mut self) -> Option<OpenForm> {
        let mut form = self.form.take()?;
        let mut kept = self.take_kept(&form.id);
        for input in &mut form.inputs {
            if let Some(typed) = kept.remove(&input.id) {
                input.text = typed;
            }
        }
        Some(form)
    }
}

//! A form, and what was typed in it.

use std::fmt::Display;

use crate::core::ids::MessageId;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::core::text::{self, shorten};

pub const MOST_FIELDS: usize = 5;
const TITLE_LIMIT: usize = 45;
const LABEL_LIMIT: usize = 45;
const HINT_LIMIT: usize = 100;
/// A field that takes more than this gets several rows.
const LONGEST_LINE: usize = 1000;

/// Names a field within its form. Forms that are open hold it, so like a button's tag it never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldId(pub &'static str);

/// The field of any form in which a move is told.
pub const NARRATION: FieldId = FieldId("narration");

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    pub fields: Vec<Field>,
    /// Only on this machine can a form take one.
    pub file: Option<FileField>,
    /// The end of the story, which the form covers.
    pub answering: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileField {
    pub label: String,
    /// A front end need read only one byte more than this.
    pub most_bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: FieldId,
    pub label: String,
    pub hint: String,
    pub value: String,
    pub required: bool,
    /// None for narration, whose limit is the host's.
    pub limit: Option<usize>,
    /// Its value is its reader's unsent words, and nothing that belongs to this form.
    pub holds_unsent_words: bool,
}

impl Form {
    pub fn new(title: impl Display, fields: impl IntoIterator<Item = Field>) -> Self {
        Self {
            title: text::abridge(&title.to_string(), TITLE_LIMIT),
            fields: fields.into_iter().collect(),
            file: None,
            answering: None,
        }
    }

    /// Its narration starts with these words, if there are any.
    pub fn starting_with(mut self, words: Option<&str>) -> Self {
        if let Some((field, words)) = self.fields.iter_mut().find(|field| field.id == NARRATION).zip(words) {
            field.value = words.to_owned();
        }
        self
    }

    /// As `starting_with`, for words that would start any form.
    pub fn offering(mut self, words: Option<&str>) -> Self {
        for field in self.fields.iter_mut().filter(|field| field.id == NARRATION && words.is_some()) {
            field.holds_unsent_words = true;
            field.label = plain!(field_unsent);
        }
        self.starting_with(words)
    }

    pub fn has_an_empty_narration(&self) -> bool {
        self.fields.iter().any(|field| field.id == NARRATION && field.limit.is_none() && field.value.is_empty())
    }

    pub fn takes_narration(&self) -> bool {
        self.fields.iter().any(|field| field.limit.is_none())
    }

    pub fn for_file(title: impl Display, label: impl Display, most_bytes: usize) -> Self {
        Self { file: Some(FileField { label: label.to_string(), most_bytes }), ..Self::new(title, []) }
    }

    /// The usual form: one input, which may be left to the bot.
    pub fn narration(title: impl Display, label: impl Display) -> Self {
        Self::new(title, [Field::prose(NARRATION, label)])
    }
}

impl Field {
    pub fn prose(id: FieldId, label: impl Display) -> Self {
        Self {
            id,
            label: text::abridge(&label.to_string(), LABEL_LIMIT),
            hint: plain!(hint_narration),
            value: String::new(),
            required: false,
            limit: None,
            holds_unsent_words: false,
        }
    }

    pub fn line(id: FieldId, label: impl Display, limit: usize) -> Self {
        Self { hint: String::new(), limit: Some(limit), ..Self::prose(id, label) }
    }

    pub fn hint(self, hint: impl Display) -> Self {
        Self { hint: shorten(&hint.to_string(), HINT_LIMIT), ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn has_rows(&self) -> bool {
        self.limit.is_none_or(|limit| limit > LONGEST_LINE)
    }

    /// In UTF-16 units. What it already holds always fits.
    pub fn most_length(&self, narration_length: usize) -> usize {
        self.limit.unwrap_or(narration_length).max(self.value.encode_utf16().count())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// What was typed, under the id of each field.
    typed: Vec<(String, String)>,
    file: Option<Vec<u8>>,
    /// The person's own message, if that is where the narration comes from.
    message: Option<MessageId>,
}

impl FromIterator<(String, String)> for Answers {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Self {
        Self { typed: fields.into_iter().collect(), ..Self::default() }
    }
}

impl Answers {
    /// A command's options, as if they had been typed in a form. None if it gave no option.
    pub fn from_options(options: impl IntoIterator<Item = (FieldId, Option<String>)>) -> Option<Self> {
        let given = options.into_iter().filter_map(|(id, text)| Some((id.0.to_owned(), text?)));
        Some(given.collect()).filter(|answers: &Self| !answers.typed.is_empty())
    }

    pub fn of_file(bytes: Vec<u8>) -> Self {
        Self { file: Some(bytes), ..Self::default() }
    }

    pub fn narration(text: String, message: Option<MessageId>) -> Self {
        Self { typed: vec![(NARRATION.0.to_owned(), text)], file: None, message }
    }

    /// With the other fields of a form too.
    pub fn and(mut self, form: Option<&Self>) -> Self {
        self.typed.extend(form.into_iter().flat_map(|form| form.typed.iter().cloned()));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn message(&self) -> Option<MessageId> {
        self.message
    }

    pub fn file(&self) -> Result<&[u8], Refusal> {
        self.file.as_deref().filter(|bytes| !bytes.is_empty()).ok_or_else(|| refusal!(no_file))
    }

    /// Empty for a field that is not there.
    pub fn get(&self, id: FieldId) -> &str {
        self.typed.iter().find(|(field, _)| field == id.0).map_or("", |(_, text)| text)
    }

    /// None for a field that was left blank.
    pub fn given(&self, id: FieldId) -> Option<String> {
        Some(self.get(id).trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// The field's text, only once, and only if there is any.
    pub fn take(&mut self, id: FieldId) -> Option<String> {
        let (_, text) = self.typed.iter_mut().find(|(field, text)| field == id.0 && !text.is_empty())?;
        Some(std::mem::take(text))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.typed.iter().map(|(_, text)| text.as_str())
    }

    /// Each field cleaned as narration is, and refused if it is over the limit. A message has only Discord's.
    pub fn cleaned(&self, limit: usize) -> Result<Self, Refusal> {
        let limit = if self.message.is_some() { usize::MAX } else { limit };
        let clean = |(id, typed): &(String, String)| Ok((id.clone(), text::prose(typed, limit)?));
        Ok(Self {
            typed: self.typed.iter().map(clean).collect::<Result<_, Refusal>>()?,
            file: None,
            message: self.message,
        })
    }
}

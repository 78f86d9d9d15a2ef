//! What a person typed for one journal entry. It is stored apart from the rest, so that it can be erased.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::FromRepr)]
#[serde(into = "usize", try_from = "usize")]
pub enum Part {
    /// The main text, which its author can correct.
    Narration,
    /// A second text of the same form, such as a scene's title.
    Addition,
    /// The name of a speaker or an opponent who is not in the cast.
    Name,
    /// A whisper or a note, which no story, record or card shows unless it asks for this part.
    Private,
    PrivateTitle,
}

/// Each text is stored at the number of its `Part`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Prose(Vec<Option<String>>);

impl From<Part> for usize {
    fn from(part: Part) -> Self {
        part as Self
    }
}

impl TryFrom<usize> for Part {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::from_repr(number).ok_or("no part of an entry's prose has this number")
    }
}

impl Prose {
    pub fn get(&self, part: Part) -> Option<&str> {
        self.0.get(usize::from(part))?.as_deref()
    }

    pub fn set(&mut self, part: Part, text: String) {
        self.0.resize(self.0.len().max(usize::from(part) + 1), None);
        self.0[usize::from(part)] = Some(text);
    }

    pub fn is_empty(&self) -> bool {
        self.texts().next().is_none()
    }

    /// Every part that was typed for the story, in order.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(Part::Private.into()).flatten().map(String::as_str)
    }

    pub fn private_texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().skip(Part::Private.into()).flatten().map(String::as_str)
    }

    /// Makes a whisper a narration like any other.
    pub fn unveil(&mut self) {
        if let Some(whisper) = self.get(Part::Private).map(str::to_owned) {
            self.set(Part::Narration, whisper);
        }
    }
}

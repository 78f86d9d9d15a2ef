//! A guard that a member writes in forms. It is stored as a pack of one guard.

use serde::{Deserialize, Serialize};

use crate::core::language::Language;
use crate::core::refusal::{Refusal, phrase, plain, refusal, require};
use crate::core::text;
use crate::games::tower::rules::Quirk;
use crate::ui::form::{Answers, FieldId};

pub const NAME: FieldId = FieldId("name");
pub const HINT: FieldId = FieldId("hint");
pub const ROOM: FieldId = FieldId("room");
pub const WARNING: FieldId = FieldId("warning");
pub const DEFEAT: FieldId = FieldId("defeat");
pub const HITS: FieldId = FieldId("hits");
pub const MISSES: FieldId = FieldId("misses");

/// It begins the id of a member's guard, which stays the same whatever becomes of its pack's title.
pub(super) const OF_A_MEMBER: char = '#';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuardEdit {
    Scene,
    Blows,
    Floor(u8),
    Quirk(Option<Quirk>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GuardDraft {
    id: String,
    pub name: String,
    pub floor: u8,
    pub quirk: Option<Quirk>,
    pub hint: String,
    pub room: String,
    pub warning: String,
    pub hits: Vec<String>,
    pub misses: Vec<String>,
    pub defeat: String,
}

#[derive(Serialize, Deserialize)]
struct OneGuard {
    title: String,
    author: Option<String>,
    language: Option<Language>,
    guards: [GuardDraft; 1],
}

impl GuardDraft {
    /// No other guard has this `number`.
    pub fn new(number: u64) -> Self {
        Self { id: format!("{OF_A_MEMBER}{number}"), floor: 1, ..Self::default() }
    }

    pub fn of_pack(text: &str) -> Result<Self, Refusal> {
        let OneGuard { guards: [guard], .. } = toml::from_str(text).map_err(|_| refusal!(unknown_control))?;
        require!(guard.id.starts_with(OF_A_MEMBER), unknown_control);
        Ok(guard)
    }

    /// Two drafts of one guard have the same, whatever they call it. No title folds to it.
    pub fn key(&self) -> String {
        format!(" {}", self.id)
    }

    pub fn as_a_pack(&self, author: Option<&str>, language: Option<Language>) -> String {
        let author = author.map(|name| text::abridge(name, text::NAME));
        toml::to_string_pretty(&OneGuard { title: self.name.clone(), author, language, guards: [self.clone()] })
            .expect("it is plain data")
    }

    pub fn apply(&mut self, edit: GuardEdit, answers: &Answers) -> Result<(), Refusal> {
        // As a pack's loader would clean it, so that a story's copy of a line is the same as this one.
        let answers = answers.cleaned(usize::MAX)?;
        let lines =
            |field| answers.get(field).lines().filter(|line| !text::is_blank(line)).map(str::to_owned).collect();
        match edit {
            GuardEdit::Scene => {
                self.name = text::name(answers.get(NAME), phrase!(field_name), text::NAME)?;
                require!(!text::is_blank(answers.get(ROOM)), blank, field = phrase!(guard_field_room));
                [self.hint, self.room, self.warning, self.defeat] =
                    [HINT, ROOM, WARNING, DEFEAT].map(|field| answers.get(field).to_owned());
            }
            GuardEdit::Blows => (self.hits, self.misses) = (lines(HITS), lines(MISSES)),
            GuardEdit::Floor(floor) => self.floor = floor,
            GuardEdit::Quirk(quirk) => self.quirk = quirk,
        }
        Ok(())
    }

    /// The lines that a story may have copied.
    pub fn lines(&self) -> Vec<String> {
        [&self.room, &self.warning, &self.defeat].into_iter().chain(&self.hits).chain(&self.misses).cloned().collect()
    }

    /// The same guard for the games that have it, with none of its writer's words.
    pub fn without_words(self) -> Self {
        let Self { id, floor, quirk, .. } = self;
        Self { id, floor, quirk, name: plain!(guard_erased_name), room: plain!(guard_erased_room), ..Self::default() }
    }
}

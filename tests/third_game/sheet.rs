//! A thrower has only a name.

use super::rules::Thrower;
use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::table::sheet::{CharacterSheet, SheetKey};
use crate::ui::form::{Answers, FieldId};

pub const NAME: FieldId = FieldId("name");

impl CharacterSheet for Thrower {
    const KEYS: &[SheetKey] = &[SheetKey::Other("name")];

    fn create(answers: Option<&Answers>, _: Inspiration) -> Self {
        Self { name: answers.map_or("Pebble", |answers| answers.get(NAME)).to_owned() }
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn rename(&mut self, name: String) {
        self.name = name;
    }

    fn validate(&mut self) -> Result<(), Refusal> {
        self.name = text::name(&self.name, "Name", text::NAME)?;
        Ok(())
    }
}

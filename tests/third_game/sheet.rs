//! A thrower has only a name.

use std::convert::Infallible;

use super::rules::Thrower;
use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::table::sheet::{CharacterSheet, Description, SheetKey};
use crate::ui::buttons::SheetButtons;
use crate::ui::form::{Answers, Field, FieldId, Form};
use crate::ui::line::Line;
use crate::view::game::parts::Section;

pub const NAME: FieldId = FieldId("name");

impl CharacterSheet for Thrower {
    const KEYS: &[SheetKey] = &[SheetKey::Other("name")];
    type Edit = Infallible;
    type Page = ();

    fn create(answers: Option<&Answers>, _: Inspiration) -> Self {
        Self { name: answers.map_or("Pebble", |answers| answers.get(NAME)).to_owned() }
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn rename(&mut self, name: String) {
        self.name = name;
    }

    fn edit(&mut self, edit: &Infallible, _: &Answers, _: Inspiration) -> Result<(), Refusal> {
        match *edit {}
    }

    fn vet(&mut self) -> Result<(), Refusal> {
        self.name = text::name(&self.name, "Name", text::NAME)?;
        Ok(())
    }

    fn describe(&self, _: u8) -> Description {
        Description { full: Line::from(&self.name).into(), brief: "a thrower".into() }
    }

    fn editor(&self, (): &(), _: SheetButtons) -> Section {
        Section::default()
    }

    fn creation_form() -> Form {
        Form::new("A thrower", [Field::line(NAME, "Name", text::NAME).required()])
    }

    fn edit_form(&self, edit: &Infallible) -> Option<Form> {
        match *edit {}
    }
}

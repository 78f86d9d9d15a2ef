//! Adding to the story without a move, and correcting a narration.

use crate::core::text;
use crate::engine::story::narration::{LastNarration, SPEAKER};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::{PromptRef, Writing};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::wording::t;

pub fn say_or_reword(prompt: PromptRef, last: &LastNarration) -> Card {
    let make = GameButtons(prompt);
    Card::new(t!(say_panel)).with_buttons([
        make.write(t!(button_say_something), Writing::Aside).highlighted(),
        make.write(t!(button_reword), Writing::Correction(last.seq)),
    ])
}

pub fn say_form() -> Form {
    Form::new(t!(button_write), [Field::prose(NARRATION, t!(field_say)).hint(t!(hint_say)).required()])
}

pub fn say_as_form(name: Option<String>) -> Form {
    let who =
        Field::line(SPEAKER, t!(field_speaker), text::NAME).hint(t!(hint_speaker)).value(name.unwrap_or_default());
    Form::new(t!(button_say_as), [who, Field::prose(NARRATION, t!(field_say_as)).hint(t!(hint_say)).required()])
}

pub fn reword_form(last: &LastNarration) -> Form {
    let field = Field::prose(NARRATION, t!(field_narration)).hint("").value(&last.text).required();
    Form::new(t!(button_reword), [field])
}

//! Adding to the story without a move, and correcting a narration.

use crate::core::text;
use crate::engine::story::narration::{Narration, SPEAKER};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::{Press, PromptRef};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::wording::t;

pub fn say_or_reword(prompt: PromptRef, last: &Narration) -> Card {
    let make = GameButtons(prompt);
    Card::new(t!(say_panel)).with_buttons([
        make.press(t!(button_say_something), Press::SayMore).highlighted(),
        make.press(t!(button_reword), Press::Reword(last.seq)),
    ])
}

pub fn say_form() -> Form {
    Form::new(t!(button_say), [Field::prose(NARRATION, t!(field_say)).hint(t!(hint_say)).required()])
}

pub fn say_as_form(name: Option<String>) -> Form {
    let who =
        Field::line(SPEAKER, t!(field_speaker), text::NAME).hint(t!(hint_speaker)).value(name.unwrap_or_default());
    Form::new(t!(button_say_as), [who, Field::prose(NARRATION, t!(field_say_as)).hint(t!(hint_say)).required()])
}

pub fn reword_form(last: &Narration) -> Form {
    let field = Field::prose(NARRATION, t!(field_narration)).hint("").value(&last.text).required();
    Form::new(t!(button_reword), [field])
}

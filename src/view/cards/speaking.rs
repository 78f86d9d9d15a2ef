//! Adding to the story without a move, naming it, and correcting or withdrawing a narration.

use crate::core::ids::UserId;
use crate::core::refusal::plain;
use crate::core::text;
use crate::engine::story::narration::{LONGEST_TITLE, Narrated, SPEAKER, TITLE};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, LONGEST_LABEL, Row};
use crate::ui::control::{PromptRef, Writing};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};

/// As much of some words as a card repeats.
const PREVIEW: usize = 140;

pub fn preview(text: &str) -> Document {
    Block::Speech(text::shorten(&text.replace('\n', " "), PREVIEW).into()).into()
}

pub fn narrations_button(make: GameButtons) -> Button {
    make.write(t!(button_narrations), Writing::Narrations(None))
}

pub fn title_button(make: GameButtons) -> Button {
    make.write(t!(button_title), Writing::Title)
}

/// `earlier` are the narrations before the one that is shown, the latest first.
pub fn narrations(
    make: GameButtons,
    reader: UserId,
    shown: &Narrated,
    earlier: &[Narrated],
    is_the_latest: bool,
) -> Card {
    let about = match (shown.author == reader, shown.is_typed) {
        (true, false) => Document::default(),
        (true, true) => blocks!(narrations_typed),
        (false, _) => blocks!(narrations_claimed, person = shown.author),
    };
    let buttons = [
        (!shown.is_typed).then(|| make.write(t!(button_correct), Writing::Correction(shown.seq)).highlighted()),
        Some(make.write(t!(button_withdraw), Writing::Withdrawal(shown.seq))),
        (!is_the_latest).then(|| make.write(t!(button_latest_narration), Writing::Narrations(None))),
    ];
    let option = |each: &Narrated| {
        let words = each.text.replace('\n', " ");
        make.write(label_of(&words), Writing::Narrations(Some(each.seq))).described(words)
    };
    let list = Row::list(t!(narrations_earlier), earlier.iter().map(option));
    Card::new(document![preview(&shown.text), about])
        .with([Row::Buttons(buttons.into_iter().flatten().collect()), list])
}

pub fn title_form(usual: Line) -> Form {
    Form::new(t!(button_title), [Field::line(TITLE, t!(field_story_title), LONGEST_TITLE).hint(usual).required()])
}

/// The start of a person's words. It may not be blank, or end as though it were cut short.
pub fn label_of(words: &str) -> String {
    let label = text::abridge(words, LONGEST_LABEL).trim_end_matches('…').to_owned();
    if label.trim().is_empty() { plain!(field_narration) } else { label }
}

pub fn say_or_reword(prompt: PromptRef) -> Card {
    let make = GameButtons(prompt);
    Card::new(t!(say_panel))
        .with_buttons([make.write(t!(button_say_something), Writing::Aside).highlighted(), narrations_button(make)])
}

pub fn say_form() -> Form {
    Form::new(t!(button_write), [Field::prose(NARRATION, t!(field_say)).hint(t!(hint_say)).required()])
}

pub fn say_as_form(name: Option<String>) -> Form {
    let who =
        Field::line(SPEAKER, t!(field_speaker), text::NAME).hint(t!(hint_speaker)).value(name.unwrap_or_default());
    Form::new(t!(button_say_as), [who, Field::prose(NARRATION, t!(field_say_as)).hint(t!(hint_say)).required()])
}

pub fn reword_form(narrated: &Narrated) -> Form {
    let field = Field::prose(NARRATION, t!(field_narration)).hint("").value(&narrated.text).required();
    Form::new(t!(button_correct), [field])
}

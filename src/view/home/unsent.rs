//! **Unsent words**: all that a person has written and no story holds, a text to a page.

use crate::core::durations::Time;
use crate::ui::card::{Button, Card};
use crate::ui::control::{Control, Home};
use crate::ui::document::{Block, document};
use crate::ui::line::Token;
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::page_turns;
use crate::view::home;

/// None if there are none.
pub fn button(count: u32) -> Option<Button> {
    (count > 0).then(|| Button::new(t!(button_unsent, count = count), &Control::Home(Home::Unsent(0))))
}

/// `words` are those of this page, and when they were kept. Pages count from 0.
pub fn page(number: u32, count: u32, words: Option<(String, Time)>) -> Card {
    let Some((text, at)) = words else { return Card::new(t!(unsent_none)).with_buttons([home::button()]) };
    let heading = blocks!(unsent_heading, number = number + 1, count = count, since = Token::TimeFromNow(at));
    let mut buttons = page_turns(number, number + 1 < count, |page| Control::Home(Home::Unsent(page)));
    buttons.push(home::button());
    Card::paged(document![heading, Block::Verbatim(text)]).with_buttons(buttons)
}

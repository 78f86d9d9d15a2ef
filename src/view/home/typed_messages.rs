//! What the author of a typed message is told about the copy that a story holds.

use super::privacy;
use crate::core::ids::MessageId;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Privacy};
use crate::ui::document::document;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::cards::speaking::label_of;
use crate::view::common::lists::page_turns;

/// As many as one list holds.
pub const PAGE_LENGTH: u32 = 25;

fn withdraw(label: impl std::fmt::Display, message: MessageId) -> Button {
    Button::new(label, &Control::Privacy(Privacy::Withdraw(message)))
}

pub fn added(message: MessageId) -> Card {
    Card::new(t!(message_added)).with_buttons([withdraw(t!(button_withdraw_message), message)])
}

pub fn corrected(message: MessageId) -> Card {
    Card::new(t!(message_corrected)).with_buttons([withdraw(t!(button_withdraw_message), message)])
}

/// It reaches a copy whose message has been deleted. `above` says what has just been done.
/// `copies` has one more than a page if there is a next one.
pub fn list(above: Option<Line>, page: u32, copies: &[(MessageId, String)]) -> Card {
    let (shown, further) = copies.split_at(copies.len().min(PAGE_LENGTH as usize));
    let option = |(message, text): &(MessageId, String)| {
        let words = text.replace('\n', " ");
        withdraw(label_of(&words), *message).described(words)
    };
    let mut turns = page_turns(page, !further.is_empty(), |page| Control::Privacy(Privacy::Messages(page)));
    turns.push(privacy::button());
    Card::new(document![above, t!(messages_held, count = shown.len())])
        .with([Row::list(t!(messages_choose), shown.iter().map(option)), Row::Buttons(turns)])
}

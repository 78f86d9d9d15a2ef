//! `/help`: a screen to a topic.

use crate::ui::card::{Button, Card};
use crate::ui::control::Control;
use crate::ui::document::{Block, document};
use crate::ui::wording::{blocks, t};
use crate::view::game::parts::Topic;
use crate::view::home;

/// The topics that belong to no one game.
pub const SHARED: &[Topic] = &[
    Topic { tag: 10, title: || t!(help_words_title), text: || blocks!(help_words) },
    Topic { tag: 9, title: || t!(help_slow_play_title), text: || blocks!(help_slow_play) },
    Topic { tag: 11, title: || t!(help_nobody_waits_title), text: || blocks!(help_nobody_waits) },
    Topic { tag: 6, title: || t!(help_commands_title), text: || blocks!(help_commands) },
];

/// With a button for each of the other topics.
pub fn page<'a>(topic: &Topic, all: impl Iterator<Item = &'a Topic>) -> Card {
    let others = all.filter(|other| other.tag != topic.tag);
    let buttons = others.map(|other| Button::new((other.title)(), &Control::Help(other.tag)));
    Card::new(document![Block::Heading((topic.title)()), (topic.text)()]).with_buttons(buttons.chain([home::button()]))
}

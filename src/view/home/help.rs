//! `/help`: a screen to a topic.

use crate::core::ids::Realm;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::Control;
use crate::ui::document::{Block, document};
use crate::ui::wording::{blocks, t};
use crate::view::game::parts::Topic;
use crate::view::home;

/// The topics that belong to no one game.
pub const SHARED: &[Topic] = &[
    Topic {
        tag: 10,
        title: || t!(help_words_title),
        text: |realm| {
            Some(document![blocks!(help_words), (realm == Realm::Servers).then(|| blocks!(help_words_in_discord))])
        },
    },
    Topic { tag: 9, title: || t!(help_slow_play_title), text: |_| Some(blocks!(help_slow_play)) },
    Topic { tag: 11, title: || t!(help_nobody_waits_title), text: |_| Some(blocks!(help_nobody_waits)) },
    Topic {
        tag: 6,
        title: || t!(help_commands_title),
        text: |realm| (realm == Realm::Servers).then(|| blocks!(help_commands)),
    },
];

/// With a list of the other topics.
pub fn page<'a>(topic: &Topic, all: impl Iterator<Item = &'a Topic>, realm: Realm) -> Card {
    let others = all.filter(|other| other.tag != topic.tag && (other.text)(realm).is_some());
    let options = others.map(|other| Button::new((other.title)(), &Control::Help(other.tag)));
    Card::new(document![Block::Heading((topic.title)()), (topic.text)(realm)])
        .with([Row::list(t!(help_list), options), Row::Buttons(vec![home::button()])])
}

//! One person's whispers in a mission, and the form for another.

use crate::core::ids::UserId;
use crate::core::text;
use crate::engine::journal::Entry;
use crate::engine::journal::prose::Part;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::mission::whispers::{PRIVATE, Whisper};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Mission, Shinobido};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::name;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::wording::t;
use crate::view::common::people::seat_name;

/// The latest. A recap has any that are older.
const WHISPERS_SHOWN: usize = 12;

pub fn button(table: &Table<Shinobido>, label: Line) -> Button {
    GameButtons::of_game(table.id()).panel(label, &Panel::Whispers)
}

pub fn card(table: &Table<Shinobido>, entries: &[Entry<Shinobido>], reader: UserId) -> Card {
    let make = GameButtons::of_game(table.id());
    let tool = |label: Line, whisper| make.tool_then(label, &Tool::Whisper(whisper), &Panel::Whispers);
    let is_the_gm = table.seating.played_by(Seat::Gm).holder() == Some(reader);
    let theirs = entries.iter().filter(|entry| [entry.author, entry.subject].contains(&Some(reader)));
    let mut whispers: Vec<_> =
        theirs.filter_map(|entry| Some((entry.seq, entry.whisper()?, entry.prose.get(Part::Private)?))).collect();
    whispers.drain(..whispers.len().saturating_sub(WHISPERS_SHOWN));

    let (mut text, mut for_the_book) = (Document::default(), Vec::new());
    for (seq, (from, to), words) in whispers {
        let is_in_the_book = entries.iter().any(|entry| entry.discloses() == Some(seq));
        let heading =
            t!(whisper_heading, from = seat_name(table, from), to = seat_name(table, to), book = is_in_the_book);
        text.push(document![Block::SmallPrint(heading.clone()), Block::Speech(narration(words))]);
        for_the_book.extend(
            (is_the_gm && !is_in_the_book)
                .then(|| tool(heading, Whisper::PutInTheBook(seq)).described(text::shorten(words, 90))),
        );
    }
    let hearers = table.mission().into_iter().flat_map(Mission::squad).map(|member| member.place);
    let hearers = hearers
        .filter(|place| table.seating.played_by(Seat::Character(*place)).holder().is_some_and(|it| it != reader));
    let buttons = match table.played_as_a_player(reader) {
        _ if table.is_over() => Vec::new(),
        _ if is_the_gm => {
            hearers.map(|place| tool(t!(button_whisper_to, name = name(table, place)), Whisper::To(place))).collect()
        }
        own => Vec::from_iter(own.map(|_| tool(t!(button_whisper_to_the_gm), Whisper::ToTheGm))),
    };
    Card::paged(document![t!(whisper_panel, none = text.is_empty()), text])
        .with([Row::Buttons(buttons), Row::list(t!(whisper_book_list), for_the_book)])
}

pub fn form() -> Form {
    Form::new(t!(button_whisper), [Field::prose(PRIVATE, t!(field_whisper)).hint("").required()])
}

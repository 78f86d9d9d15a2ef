//! Asking before something that cannot be taken back, and answering something that could not be done.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::Control;
use crate::ui::document::{Block, Document, document};
use crate::ui::form::Answers;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::Showable;

/// An explanation, followed by everything that the player had typed.
pub fn with_text_back(why: Line, typed: Option<&Answers>) -> Card {
    let texts = typed.into_iter().flat_map(Answers::texts).filter(|text| !text.trim().is_empty());
    let texts: Document = texts.map(|text| Block::Verbatim(text.to_owned())).collect();
    let heading = (!texts.is_empty()).then(|| t!(text_back));
    Card::paged(document![why, heading, texts])
}

/// Asks before something that cannot be taken back. **Cancel** is alone on the last row, since a panel's dangerous
/// buttons are on its last row too, and a double tap must not land on `yes`.
pub fn confirm(question: Line, yes: Button) -> Card {
    Card::new(question).with([yes.danger(), cancel_button()].map(|button| Row::Buttons(vec![button])))
}

pub fn cancel_button() -> Button {
    Button::new(t!(button_cancel), &Control::Dismiss)
}

/// A warning for someone who is about to give up this seat, if the bot would then play the others' characters alone.
pub fn last_to_play<G: Showable>(table: &Table<G>, seat: Seat) -> Option<Line> {
    let others = || table.seats().filter(|other| *other != seat && G::is_in_play(table, *other));
    let has_company = others().any(|other| table.seating.played_by(other).person().is_some());
    let is_a_players = |other: Seat| other.place().is_some_and(|place| !G::is_foe(&table.cast[place]));
    let players = || others().filter(|other| is_a_players(*other)).map(|other| table.seating.played_by(other));
    // The bot stops playing for an absent player who has no company.
    let is_absent =
        |played_by: PlayedBy| played_by.holder().and_then(|it| table.cover_of(it)).is_some_and(|it| it.is_covered);
    let goes_on = players().any(|played_by| played_by != PlayedBy::Leaving) && !players().any(is_absent);
    (!has_company && goes_on).then(|| t!(last_to_play))
}

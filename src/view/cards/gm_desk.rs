//! The GM's desk: the game's own tools, and those that every game has.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::commands::gm::ShownSeat;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::{Payload, tags};
use crate::ui::control::{Press, UndoWish};
use crate::ui::form::{Field, FieldId, Form};
use crate::ui::wording::{blocks, t};
use crate::view::common::people::{self, player, seat_name};
use crate::view::game::Showable;
use crate::view::game::capabilities::{Correctable, offered};

pub const VALUE: FieldId = FieldId("value");
const LONGEST_VALUE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GmPress {
    Desk,
    /// Opens the page of seats.
    Seats,
    /// Opens one seat's own page.
    Seat(ShownSeat),
    /// To a person, or with none to the bot.
    HandOver(ShownSeat, Option<UserId>),
    Remove(ShownSeat),
    /// By the value's place in `GmTools::correctable`.
    Correct(ShownSeat, usize),
    Appoint(UserId),
}
tags!(GmPress {
    0 => Desk,
    1 => Seat(seat),
    2 => HandOver(seat, to),
    3 => Remove(seat),
    4 => Correct(seat, value),
    5 => Appoint(person),
    6 => Seats,
});

/// Someone to whom the GM could give a seat.
pub struct Candidate {
    pub person: UserId,
    pub name: String,
}

pub fn button(make: GameButtons, label: impl std::fmt::Display, press: GmPress) -> Button {
    make.press(label, Press::Gm(Payload::of(&press)))
}

pub fn correctable<G: Showable>(place: usize) -> Result<&'static Correctable, Refusal> {
    offered(G::GM_TOOLS)?.correctable().get(place).ok_or_else(|| refusal!(unknown_control))
}

/// It ends each of the desk's other pages.
pub fn back(make: GameButtons) -> Button {
    button(make, t!(button_back), GmPress::Desk)
}

pub fn card<G: Showable>(table: &Table<G>) -> Card {
    let make = GameButtons(table.prompt_ref());
    let mut buttons = vec![make.press(t!(button_nudge), Press::Nudge)];
    if table.has_started() {
        buttons.push(make.press(t!(button_move_for), Press::MoveFor));
        buttons.push(make.press(t!(button_gm_undo), Press::Undo(UndoWish::Last)));
    }
    buttons.push(button(make, t!(button_seats), GmPress::Seats));
    let own_rows = G::GM_TOOLS.into_iter().flat_map(|tools| tools.rows(table, make));
    Card::new(blocks!(gm_desk, person = people::awaited(table))).with(own_rows.chain([Row::Buttons(buttons)]))
}

pub fn seats_card<G: Showable>(table: &Table<G>, candidates: &[Candidate]) -> Card {
    let make = GameButtons(table.prompt_ref());
    let seat = |seat| button(make, seat_name(table, seat), GmPress::Seat(ShownSeat::of(table, seat)));
    let others = candidates.iter().filter(|each| table.seating.gm() != Some(each.person));
    Card::new(t!(gm_seats)).with([
        Row::list(t!(gm_seat_list), table.seats_for_the_gm().map(seat)),
        Row::list(t!(gm_appoint_list), others.map(|each| button(make, &each.name, GmPress::Appoint(each.person)))),
        Row::Buttons(vec![back(make)]),
    ])
}

pub fn seat_card<G: Showable>(table: &Table<G>, shown: ShownSeat, candidates: &[Candidate]) -> Card {
    let make = GameButtons(table.prompt_ref());
    let holder = table.seating.played_by(shown.seat).holder();
    let mut rows = Vec::new();
    let mut buttons = Vec::new();
    if table.has_started() {
        let hand_to = |each: &Candidate| button(make, &each.name, GmPress::HandOver(shown, Some(each.person)));
        let others = candidates.iter().filter(|each| Some(each.person) != holder);
        rows.push(Row::list(t!(gm_hand_list), others.map(hand_to)));

        let correct =
            |(place, value): (usize, &Correctable)| button(make, (value.label)(), GmPress::Correct(shown, place));
        rows.push(Row::list(
            t!(gm_correct_list),
            G::GM_TOOLS.into_iter().flat_map(|tools| tools.correctable()).enumerate().map(correct),
        ));
        buttons.extend(holder.map(|_| button(make, t!(button_hand_to_bot), GmPress::HandOver(shown, None))));
    }
    buttons.push(button(make, t!(button_remove_from_game), GmPress::Remove(shown)).danger());
    buttons.push(button(make, t!(button_back), GmPress::Seats));
    rows.push(Row::Buttons(buttons));
    Card::new(t!(gm_seat_panel, name = seat_name(table, shown.seat), player = player(table, shown.seat))).with(rows)
}

pub fn correction_form(value: &Correctable) -> Form {
    let field = Field::line(VALUE, t!(field_correction, what = (value.label)()), LONGEST_VALUE);
    Form::new(t!(gm_correct_list), [field.required()])
}

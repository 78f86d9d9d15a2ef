//! The private card that **Plan** opens.

use super::my_turn;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::plan::Plan;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::{Payload, tags};
use crate::ui::control::{Control, Press};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::wording::{blocks, t};
use crate::view::common::people::seat_name;
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Question};

#[derive(Clone, Debug, PartialEq)]
pub enum PlanPress {
    /// With no seat, whichever most needs it.
    Open(Option<Seat>),
    /// The choices, even if there is a plan already; or one of their menus.
    Choose(Seat, Option<Payload>),
    Set(Seat, Payload),
    Drop(Seat),
}

tags!(PlanPress {
    0 => Open(seat),
    1 => Choose(seat, menu),
    2 => Set(seat, chosen),
    3 => Drop(seat),
});

fn press(make: GameButtons, label: Line, press: PlanPress) -> Button {
    make.press(label, Press::Plan(Payload::of(&press)))
}

pub fn button(make: GameButtons) -> Button {
    press(make, t!(button_plan), PlanPress::Open(None))
}

fn describe<G: Showable>(table: &Table<G>, seat: Seat, chosen: &G::Move) -> Line {
    G::PLAN_CARDS.map(|cards| cards.describe(table, seat, chosen)).into()
}

pub fn form<G: Showable>(table: &Table<G>, seat: Seat, chosen: &G::Move) -> Form {
    let words = table.plan_of(seat).and_then(|plan| plan.words.as_deref());
    Form::narration(describe(table, seat, chosen), t!(field_plan)).starting_with(words)
}

/// Why a plan was not played.
pub(super) fn lapse<G: Showable>(table: &Table<G>, plan: &Plan<G>) -> Option<Document> {
    let Refusal(why) = plan.lapse?.why();
    let planned = describe(table, plan.seat, &plan.chosen);
    Some(t!(plan_lapsed, plan = planned, why = why).into())
}

/// It is of the `wanted` seat, or else of one that has no plan yet.
pub fn card<G: Showable>(table: &Table<G>, person: UserId, wanted: Option<Seat>) -> Result<Card, Refusal> {
    let make = GameButtons(table.prompt_ref());
    let seats = table.seats_to_plan_for(person);
    let holding = |seat: Seat| table.plan_of(seat).filter(|plan| plan.lapse.is_none());
    if let Some(plan) = table.lapsed_plan_of(person).filter(|plan| wanted.is_none() && !seats.contains(&plan.seat)) {
        let my_turn = table.prompt_for(person).map(|own| my_turn::button(GameButtons(table.ref_to(own))));
        let dismiss = press(make, t!(button_drop_plan), PlanPress::Drop(plan.seat));
        return Ok(Card::paged(lapse(table, plan)).with_buttons(my_turn.into_iter().chain([dismiss])));
    }
    let unplanned = seats.iter().copied().find(|seat| holding(*seat).is_none());
    let seat = wanted.filter(|seat| seats.contains(seat)).or(unplanned).or(seats.first().copied());
    let seat = seat.ok_or_else(|| refusal!(nothing_to_plan))?;
    let Some(plan) = holding(seat) else { return choices(table, person, seat, None) };
    let summary = t!(plan_set, name = seat_name(table, seat), plan = describe(table, seat, &plan.chosen));
    let words = plan.words.as_deref().map(|words| Block::Speech(narration(words)));
    let buttons = [
        press(make, t!(button_change_plan), PlanPress::Choose(seat, None)),
        press(make, t!(button_drop_plan), PlanPress::Drop(seat)),
    ];
    let buttons = buttons.into_iter().chain(next_seat(table, person, seat));
    Ok(Card::new(document![summary, words, blocks!(plan_about)]).with_buttons(buttons))
}

pub fn choices<G: Showable>(
    table: &Table<G>,
    person: UserId,
    seat: Seat,
    menu: Option<&Payload>,
) -> Result<Card, Refusal> {
    require!(table.seating.played_by(seat).holder() == Some(person), no_seat);
    let asking = Asking { seat, make: GameButtons(table.prompt_ref()), menu, has_words: false };
    let question =
        G::PLAN_CARDS.and_then(|cards| cards.choices(table, &asking)).ok_or_else(|| refusal!(nothing_to_plan))?;
    let Question { situation, clause, choices, .. } = question;
    let choices = choices.with_few_choices();
    let lapsed = table.plan_of(seat).and_then(|plan| lapse(table, plan));
    let ask = document![t!(plan_ask, question = clause), choices.text, blocks!(plan_about)];
    let as_a_plan = |prompt, pressed| {
        let planning = match pressed {
            Press::Move(chosen) => PlanPress::Set(seat, chosen),
            Press::Menu(menu) => PlanPress::Choose(seat, Some(menu)),
            Press::Back => PlanPress::Choose(seat, None),
            _ => return None,
        };
        Some(Control::Game(prompt, Press::Plan(Payload::of(&planning))))
    };
    let mut rows: Vec<Row> = choices.rows.into_iter().map(|row| row.filter_map(|it| it.rerouted(as_a_plan))).collect();
    rows.push(Row::Buttons(Vec::from_iter(next_seat(table, person, seat))));
    Ok(Card::new(Document::paragraphs([my_turn::situation(table, situation), lapsed.into(), ask])).with(rows))
}

/// For a GM, who has several characters to plan for.
fn next_seat<G: Showable>(table: &Table<G>, person: UserId, shown: Seat) -> Option<Button> {
    let seats = table.seats_to_plan_for(person);
    let next = *seats.iter().skip_while(|seat| **seat != shown).chain(&seats).find(|seat| **seat != shown)?;
    let label = t!(button_plan_for, name = seat_name(table, next));
    Some(press(GameButtons(table.prompt_ref()), label, PlanPress::Open(Some(next))))
}

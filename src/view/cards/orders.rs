//! The private card that **Orders** opens.

use std::mem::discriminant;

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::engine::turns::answering::orders_in_force;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Card, Row};
use crate::ui::control::Press;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::people::seat_name;
use crate::view::game::Showable;

/// It shows the orders of the foes' seat if the person has that, and otherwise of their first.
pub fn card<G: Showable>(table: &Table<G>, person: UserId) -> Result<Card, Refusal> {
    let make = GameButtons(table.prompt_ref());
    let seats = table.present_seats_of(person);
    let seat = *seats.iter().min_by_key(|seat| seat.place().is_some()).ok_or_else(|| refusal!(no_seat))?;
    let in_force = orders_in_force(table, seat);
    let mut rows = Vec::new();
    if let Some((orders, cards)) = G::ORDERS.zip(G::ORDER_CARDS) {
        let option = |order: &G::Order| {
            make.order(cards.label(table, seat, order), order).highlighted_if(in_force.contains(order))
        };
        let on_offer = orders.on_offer(table, seat);
        for topic in on_offer.chunk_by(|one, next| discriminant(one) == discriminant(next)) {
            rows.push(Row::list(t!(orders_unset, topic = cards.topic(&topic[0])), topic.iter().map(option)));
        }
    }
    let autopilot = table.seating.has_seat_played_by(PlayedBy::Autopilot(person));
    let paused = table.prompts.is_paused();
    rows.push(Row::Buttons(vec![
        make.press(t!(button_autopilot, on = autopilot), Press::Autopilot(!autopilot)),
        make.press(t!(button_pause, paused = paused), Press::Pause(!paused)),
    ]));
    let names = Line::join(", ", seats.iter().map(|seat| seat_name(table, *seat)));
    Ok(Card::new(t!(orders_panel, names = names, autopilot = autopilot)).with(rows))
}

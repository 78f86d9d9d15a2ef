//! The standing orders on offer.

use strum::VariantArray;

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::{FreeAction, Order, Surging, Warding};
use crate::games::shinobido::rules::{Sheet, Shinobido, TechniqueKind, Turn};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::parts::{OrderTopic, Orders};

pub fn on_offer(table: &Table<Shinobido>, seat: Seat) -> Orders<Shinobido> {
    let topics = seat.place().map(|place| topics(&table.cast[place].sheet)).unwrap_or_default();
    Orders { topics, table_settings: Vec::new() }
}

/// Under `sides` a ward is declared with one's turn, so that no attack need wait for it. It is that standing order.
pub(super) fn brace_list(table: &Table<Shinobido>, turn: Turn, make: GameButtons) -> Option<Row> {
    let place = turn.actor().place;
    let sheet = &table.cast[place].sheet;
    let wardings = wardings(sheet);
    let has_a_ward = wardings.iter().any(|warding| matches!(warding, Warding::With(_)));
    let given = table.seating.orders(Seat::Character(place));
    let option = |warding: Warding| {
        let order = Order::Ward(warding);
        make.free_action(label(sheet, order), &FreeAction::Brace(place, warding)).highlighted_if(given.contains(&order))
    };
    (turn.is_by_sides() && has_a_ward).then(|| Row::list(t!(shinobi_brace_list), wardings.into_iter().map(option)))
}

fn wardings(sheet: &Sheet) -> Vec<Warding> {
    let mut wardings = vec![Warding::Ask, Warding::Advised, Warding::Never];
    for (slot, technique) in sheet.techniques.iter().enumerate() {
        if technique.art.kind == TechniqueKind::Ward {
            wardings.push(Warding::With(slot));
        }
    }
    wardings
}

fn label(sheet: &Sheet, order: Order) -> Line {
    match order {
        Order::Ward(Warding::Ask) => t!(order_ward_ask),
        Order::Ward(Warding::Advised) => t!(order_ward_advised),
        Order::Ward(Warding::Never) => t!(order_ward_never),
        Order::Ward(Warding::With(slot)) => t!(order_ward_with, name = &sheet.techniques[slot].name),
        Order::Surge(Surging::Ask) => t!(order_surge_ask),
        Order::Surge(Surging::Always) => t!(order_surge_always),
        Order::Surge(Surging::Never) => t!(order_surge_never),
    }
}

fn topics(sheet: &Sheet) -> Vec<OrderTopic<Order>> {
    let label = |order: &Order| label(sheet, *order);
    vec![
        OrderTopic::new(t!(order_ward), wardings(sheet).into_iter().map(Order::Ward), label),
        OrderTopic::new(t!(order_surge), Surging::VARIANTS.iter().copied().map(Order::Surge), label),
    ]
}

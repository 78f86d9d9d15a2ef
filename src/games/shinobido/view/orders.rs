//! The standing orders on offer.

use strum::VariantArray;

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::parts::{OrderTopic, Orders};
use crate::games::shinobido::play::{Order, Surging, Warding};
use crate::games::shinobido::rules::{Battle, Sheet, TechniqueKind};
use crate::ui::wording::t;

pub fn on_offer(table: &Table<Battle>, seat: Seat) -> Orders<Battle> {
    let topics = seat.place().map(|place| topics(&table.cast[place].sheet)).unwrap_or_default();
    Orders { topics, table_settings: Vec::new() }
}

fn topics(sheet: &Sheet) -> Vec<OrderTopic<Order>> {
    let mut wardings = vec![Warding::Ask, Warding::Advised, Warding::Never];
    for (slot, technique) in sheet.techniques.iter().enumerate() {
        if technique.art.kind == TechniqueKind::Ward {
            wardings.push(Warding::With(slot));
        }
    }
    let label = |order: &Order| match *order {
        Order::Ward(Warding::Ask) => t!(order_ward_ask),
        Order::Ward(Warding::Advised) => t!(order_ward_advised),
        Order::Ward(Warding::Never) => t!(order_ward_never),
        Order::Ward(Warding::With(slot)) => t!(order_ward_with, name = &sheet.techniques[slot].name),
        Order::Surge(Surging::Ask) => t!(order_surge_ask),
        Order::Surge(Surging::Always) => t!(order_surge_always),
        Order::Surge(Surging::Never) => t!(order_surge_never),
    };
    vec![
        OrderTopic::new(t!(order_ward), wardings.into_iter().map(Order::Ward), label),
        OrderTopic::new(t!(order_surge), Surging::VARIANTS.iter().copied().map(Order::Surge), label),
    ]
}

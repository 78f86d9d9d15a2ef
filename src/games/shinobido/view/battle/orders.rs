//! The standing orders on offer.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::orders::{Order, Surging, Warding, wardings};
use crate::games::shinobido::play::battle::players::Brace;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Sheet, Shinobido, Turn};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::OrderCards;

pub struct Cards;

impl OrderCards<Shinobido> for Cards {
    fn topic(&self, order: &Order) -> Line {
        match order {
            Order::Ward(_) => t!(order_ward),
            Order::Surge(_) => t!(order_surge),
        }
    }

    fn label(&self, table: &Table<Shinobido>, seat: Seat, order: &Order) -> Line {
        seat.place().map(|place| label(&table.cast[place].sheet, *order)).into()
    }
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
        make.tool(label(sheet, order), &Tool::Brace(Brace { place, warding })).highlighted_if(given.contains(&order))
    };
    (turn.is_by_sides() && has_a_ward).then(|| Row::list(t!(shinobi_brace_list), wardings.into_iter().map(option)))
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

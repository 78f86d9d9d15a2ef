//! The standing orders on offer.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::orders::{Order, Surging, Warding};
use crate::games::shinobido::rules::{Sheet, Shinobido};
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

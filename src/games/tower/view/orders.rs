//! The standing orders on offer.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::orders::{AtFall, Delegation, Marking, Order};
use crate::games::tower::rules::Climb;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::OrderCards;

pub struct Cards;

impl OrderCards<Climb> for Cards {
    fn topic(&self, order: &Order) -> Line {
        match order {
            Order::Mark(_) => t!(order_mark),
            Order::Fall(_) => t!(order_fall),
            Order::Gu(_) => t!(track_gu),
            Order::Throw(_) => t!(order_throw),
        }
    }

    fn label(&self, _: &Table<Climb>, _: Seat, order: &Order) -> Line {
        order_label(order)
    }
}

fn order_label(order: &Order) -> Line {
    match order {
        Order::Mark(Marking::Ask) => t!(order_mark_ask),
        Order::Mark(Marking::Advised) => t!(order_mark_advised),
        Order::Mark(Marking::KungFu) => t!(order_mark_kung_fu),
        Order::Mark(Marking::Chi) => t!(order_mark_chi),
        Order::Mark(Marking::Higher) => t!(order_mark_higher),
        Order::Fall(AtFall::Ask) => t!(order_fall_ask),
        Order::Fall(AtFall::Insight) => t!(order_fall_insight),
        Order::Fall(AtFall::InsightThenDrive) => t!(order_fall_insight_then_drive),
        Order::Gu(Delegation::Ask) => t!(order_gu_ask),
        Order::Gu(Delegation::Advised) => t!(order_gu_advised),
        Order::Gu(Delegation::Never) => t!(order_gu_never),
        Order::Throw(Delegation::Ask) => t!(order_throw_ask),
        Order::Throw(Delegation::Advised) => t!(order_throw_advised),
        Order::Throw(Delegation::Never) => t!(order_throw_never),
    }
}

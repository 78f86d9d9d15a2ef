//! The standing orders on offer, and the switch between paces.

use strum::VariantArray;

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::orders::Leave;
use crate::games::tower::play::{AtFall, FreeAction, Marking, Order, Pace};
use crate::games::tower::rules::Climb;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::parts::{OrderTopic, Orders};

pub fn on_offer(table: &Table<Climb>, seat: Seat) -> Orders<Climb> {
    let marks = Marking::VARIANTS.iter().copied().map(Order::Mark);
    let falls = AtFall::VARIANTS.iter().copied().map(Order::Fall);
    let mut topics =
        vec![OrderTopic::new(t!(order_mark), marks, order_label), OrderTopic::new(t!(order_fall), falls, order_label)];
    let leaves = || Leave::VARIANTS.iter().copied();
    if seat.place().is_none() {
        topics.push(OrderTopic::new(t!(track_gu), leaves().map(Order::Gu), order_label));
    }
    if seat == Seat::Opposition {
        topics.push(OrderTopic::new(t!(order_throw), leaves().map(Order::Throw), order_label));
    }
    Orders { topics, table_settings: vec![other_pace(table)] }
}

pub(super) fn order_label(order: &Order) -> Line {
    match order {
        Order::Mark(Marking::Ask) => t!(order_mark_ask),
        Order::Mark(Marking::Advised) => t!(order_mark_advised),
        Order::Mark(Marking::KungFu) => t!(order_mark_kung_fu),
        Order::Mark(Marking::Chi) => t!(order_mark_chi),
        Order::Mark(Marking::Higher) => t!(order_mark_higher),
        Order::Fall(AtFall::Ask) => t!(order_fall_ask),
        Order::Fall(AtFall::Insight) => t!(order_fall_insight),
        Order::Fall(AtFall::InsightThenDrive) => t!(order_fall_insight_then_drive),
        Order::Gu(Leave::Ask) => t!(order_gu_ask),
        Order::Gu(Leave::Advised) => t!(order_gu_advised),
        Order::Gu(Leave::Never) => t!(order_gu_never),
        Order::Throw(Leave::Ask) => t!(order_throw_ask),
        Order::Throw(Leave::Advised) => t!(order_throw_advised),
        Order::Throw(Leave::Never) => t!(order_throw_never),
    }
}

pub(super) fn other_pace(table: &Table<Climb>) -> (Line, FreeAction) {
    match table.table_state.pace {
        Pace::DieByDie => (t!(button_pace_quick), FreeAction::Pace(Pace::Quick)),
        Pace::Quick => (t!(button_pace_die_by_die), FreeAction::Pace(Pace::DieByDie)),
    }
}

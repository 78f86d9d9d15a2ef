//! What a player has already said to do: standing orders, and following a lineup. Both choose among the rules' own choices.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::lineups::{self, Lineup, Pace};
use super::moves::Move;
use crate::engine::draft::Agent;
use crate::engine::play::capabilities::StandingOrders;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Ask, Climb, Combatant, Fight, Flashback, Quirk, Track, Turn, advice, policy};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Mark(Marking),
    Fall(AtFall),
    Gu(Delegation),
    /// The Warlord's breakthrough.
    Throw(Delegation),
}

/// How much the Tower's player leaves to the bot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Delegation {
    Ask,
    Advised,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    Ask,
    Advised,
    KungFu,
    Chi,
    Higher,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum AtFall {
    Ask,
    Insight,
    InsightThenDrive,
}

/// The rule by which a seat's hits are marked. The quick pace would not be quick if it asked.
pub fn marking(table: &Table<Climb>, seat: Seat) -> Marking {
    let given = table.seating.orders(seat).iter().find_map(|order| match order {
        Order::Mark(marking) => Some(*marking),
        _ => None,
    });
    given.unwrap_or(match table.table_state.pace {
        Pace::Quick => Marking::Advised,
        Pace::DieByDie => Marking::Ask,
    })
}

fn mark(turn: Turn, fight: &Fight, marking: Marking, lineup: Option<&Lineup>) -> Option<Action> {
    let side = fight.asked();
    let limits_marking =
        [Quirk::Draining, Quirk::Clouding].into_iter().any(|quirk| fight.is_up_against(fight.role, quirk));

    let higher = if side.now.chi > side.now.kung_fu { Track::Chi } else { Track::KungFu };
    let track = match marking {
        _ if lineup.is_some_and(|lineup| lineup.plays_out) => policy::mark(fight),
        Marking::Ask => return None,
        Marking::Advised => return advice::mark(turn),
        _ if limits_marking => return advice::mark(turn),
        Marking::KungFu => Track::KungFu,
        Marking::Chi => Track::Chi,
        Marking::Higher => higher,
    };
    // No rule of marking fells its player while another box would do.
    let is_safe = side.now[track] > 1 || side.now.insight > 0 || side.now[higher] == 1;
    Some(Action::Mark(if is_safe { track } else { higher }))
}

fn rescue(turn: Turn, orders: &[Order]) -> Option<Action> {
    let mut allowed = Track::VITAL.map(Action::Insight).to_vec();
    if orders.contains(&Order::Fall(AtFall::InsightThenDrive)) {
        allowed.push(Action::Flashback(Flashback::Drive));
    } else if !orders.contains(&Order::Fall(AtFall::Insight)) {
        return None;
    }
    allowed.into_iter().find(|rescue| turn.allows(rescue))
}

/// The order with this leave, for a prompt that only the Tower's side is asked.
fn towers_order(turn: Turn, delegation: Delegation) -> Option<Order> {
    match turn.prompt() {
        (Combatant::Guard { .. } | Combatant::Warlord, Ask::Declare) => Some(Order::Gu(delegation)),
        (Combatant::Warlord, Ask::Breakthrough) => Some(Order::Throw(delegation)),
        _ => None,
    }
}

fn for_the_tower(turn: Turn, orders: &[Order]) -> Option<Action> {
    let is_given = |delegation| towers_order(turn, delegation).is_some_and(|order| orders.contains(&order));
    if is_given(Delegation::Never) {
        return [Action::Attack(None), Action::Decline].into_iter().find(|action| turn.allows(action));
    }
    if is_given(Delegation::Advised) { advice::advised(turn) } else { None }
}

pub struct Orders;

impl StandingOrders<Climb> for Orders {
    fn on_offer(&self, _: &Table<Climb>, seat: Seat) -> Vec<Order> {
        let delegations = || Delegation::VARIANTS.iter().copied();
        let mut orders: Vec<Order> = Marking::VARIANTS.iter().copied().map(Order::Mark).collect();
        orders.extend(AtFall::VARIANTS.iter().copied().map(Order::Fall));
        if seat.place().is_none() {
            orders.extend(delegations().map(Order::Gu));
        }
        if seat == Seat::Opposition {
            orders.extend(delegations().map(Order::Throw));
        }
        orders
    }

    fn is_routine(&self, table: &Table<Climb>, seat: Seat) -> bool {
        let Some(turn) = table.turn_of(seat).filter(|turn| table.scene_due(*turn).is_none()) else { return false };
        matches!(turn.prompt(), (_, Ask::Mark | Ask::Fall)) || towers_order(turn, Delegation::Ask).is_some()
    }

    fn answer(&self, table: &Table<Climb>, seat: Seat) -> Option<(Move, Agent)> {
        let turn = table.turn_of(seat)?;
        // A prepared floor with no scene of its own lets the bot's stand.
        if table.floor_prepared_for(turn).is_some() {
            return Some((Move::Scene { own_words: false }, Agent::Plan));
        }
        standing(table, turn, seat).map(|(action, agent)| (Move::Act(action), agent))
    }
}

fn standing(table: &Table<Climb>, turn: Turn, seat: Seat) -> Option<(Action, Agent)> {
    let fight = turn.fight()?;
    if table.scene_due(turn).is_some() || lineups::whose_lineup(table, turn).is_some() {
        return None;
    }
    let lineup = table.lineup_of(turn, fight.role);
    let agent = if lineup.is_some() || table.table_state.pace == Pace::Quick { Agent::Plan } else { Agent::Orders };
    match fight.stage.ask() {
        Ask::Put => {
            let next = lineup?.order.iter().map(|place| Action::Put(*place)).find(|put| turn.allows(put))?;
            Some((next, agent))
        }
        Ask::Mark => Some((mark(turn, fight, marking(table, seat), lineup)?, agent)),
        Ask::Fall => Some((rescue(turn, table.seating.orders(seat))?, Agent::Orders)),
        _ => Some((for_the_tower(turn, table.seating.orders(seat))?, Agent::Orders)),
    }
}

//! What a player has already said to do: standing orders, and following a lineup. Both choose among the rules' own choices.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::lineups;
use super::moves::Move;
use super::pace::Pace;
use crate::engine::draft::Agent;
use crate::engine::play::capabilities::StandingOrders;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Ask, Climb, Combatant, Fight, Flashback, Quirk, Track, Turn, advice};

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

fn mark(turn: Turn, fight: &Fight, marking: Marking) -> Option<Action> {
    let side = fight.asked();
    let limits_marking =
        [Quirk::Draining, Quirk::Clouding].into_iter().any(|quirk| fight.is_up_against(fight.role, quirk));

    let higher = if side.now.chi > side.now.kung_fu { Track::Chi } else { Track::KungFu };
    let track = match marking {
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

/// The order with this delegation, for a prompt that only the Tower's side is asked.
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

    /// A flashback is its player's to tell, so no usual order spends one.
    fn usual(&self) -> &'static [Order] {
        &[
            Order::Mark(Marking::Advised),
            Order::Fall(AtFall::Insight),
            Order::Gu(Delegation::Advised),
            Order::Throw(Delegation::Advised),
        ]
    }

    fn ask_me(&self) -> &'static [Order] {
        &[
            Order::Mark(Marking::Ask),
            Order::Fall(AtFall::Ask),
            Order::Gu(Delegation::Ask),
            Order::Throw(Delegation::Ask),
        ]
    }

    fn answer(&self, table: &Table<Climb>, seat: Seat, orders: &[Order]) -> Option<(Move, Agent)> {
        let turn = table.turn_of(seat)?;
        // A prepared floor with no scene of its own lets the bot's stand.
        if table.floor_prepared_for(turn).is_some() {
            return Some((Move::Scene { own_words: false }, Agent::Plan));
        }
        standing(table, turn, orders).map(|(action, agent)| (Move::Act(action), agent))
    }
}

fn standing(table: &Table<Climb>, turn: Turn, orders: &[Order]) -> Option<(Action, Agent)> {
    let fight = turn.fight()?;
    if table.scene_due(turn).is_some() || lineups::whose_lineup(table, turn).is_some() {
        return None;
    }
    let lineup = table.lineup_of(turn, fight.role);
    // Whoever plays whole exchanges has left their marks to the bot.
    let plays_it_whole = lineup.is_some() || table.table_state.pace == Some(Pace::Quick);
    let agent = if plays_it_whole { Agent::Plan } else { Agent::Orders };
    match fight.stage.ask() {
        Ask::Put => {
            let next = lineup?.order.iter().map(|place| Action::Put(*place)).find(|put| turn.allows(put))?;
            Some((next, agent))
        }
        Ask::Mark => {
            let given =
                orders.iter().find_map(|order| if let Order::Mark(marking) = order { Some(*marking) } else { None });
            // Where they had no choice but to play it whole, the usual order marks, and the thread says so.
            let was_no_choice = table.answers_routine && lineups::is_settled_whole(table, turn, fight);
            let marking = given.or((plays_it_whole && !was_no_choice).then_some(Marking::Advised))?;
            Some((mark(turn, fight, marking)?, agent))
        }
        Ask::Fall => Some((rescue(turn, orders)?, Agent::Orders)),
        _ => Some((for_the_tower(turn, orders)?, Agent::Orders)),
    }
}

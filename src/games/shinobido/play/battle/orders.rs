//! Standing orders, which answer an attack or a fall.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::draft::Agent;
use crate::engine::play::capabilities::StandingOrders;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Ask, Pending, Sheet, Shinobido, TechniqueKind, Turn, policy};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Ward(Warding),
    Surge(Surging),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warding {
    Ask,
    Never,
    Advised,
    /// With this technique, whenever it can be paid for.
    With(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Surging {
    Ask,
    Always,
    Never,
}

pub struct Orders;

impl StandingOrders<Shinobido> for Orders {
    fn on_offer(&self, table: &Table<Shinobido>, seat: Seat) -> Vec<Order> {
        let Some(place) = seat.place() else { return Vec::new() };
        let wards = wardings(&table.cast[place].sheet).into_iter().map(Order::Ward);
        wards.chain(Surging::VARIANTS.iter().copied().map(Order::Surge)).collect()
    }

    fn is_routine(&self, table: &Table<Shinobido>, seat: Seat) -> bool {
        matches!(table.turn_of(seat).map(Turn::prompt), Some((_, Ask::Answer | Ask::Fall)))
    }

    fn usual(&self) -> &'static [Order] {
        &[Order::Ward(Warding::Advised), Order::Surge(Surging::Always)]
    }

    fn ask_me(&self) -> &'static [Order] {
        &[Order::Ward(Warding::Ask), Order::Surge(Surging::Ask)]
    }

    fn answer(&self, table: &Table<Shinobido>, seat: Seat, orders: &[Order]) -> Option<(Move, Agent)> {
        // A GM who runs a written mission has ordered its latecomers by choosing it.
        if seat == Seat::Gm && table.mode().has_a_latecomer_due(table) {
            return Some((Move::Onward, Agent::Bot));
        }
        let turn = table.turn_of(seat)?;
        let action = orders.iter().find_map(|order| order.answer(turn))?;
        Some((Move::Act(action), Agent::Orders))
    }
}

/// The ways in which this shinobi could meet an attack.
fn wardings(sheet: &Sheet) -> Vec<Warding> {
    let wards = sheet.techniques.iter().enumerate().filter(|(_, technique)| technique.art.kind == TechniqueKind::Ward);
    [Warding::Ask, Warding::Advised, Warding::Never]
        .into_iter()
        .chain(wards.map(|(slot, _)| Warding::With(slot)))
        .collect()
}

impl Order {
    /// What it does at the present prompt, if it has a bearing on it.
    pub(super) fn answer(self, turn: Turn) -> Option<Action> {
        match (turn.pending(), self) {
            (Pending::Answer(_), Self::Ward(Warding::Advised)) => policy::sensible(turn),
            (Pending::Answer(_), Self::Ward(Warding::With(slot))) if turn.allows(&Action::Ward(slot)) => {
                Some(Action::Ward(slot))
            }
            (Pending::Answer(_), Self::Ward(Warding::Never | Warding::With(_))) => Some(Action::Accept),
            (Pending::Fall { .. }, Self::Surge(Surging::Never)) => Some(Action::Accept),
            (Pending::Fall { .. }, Self::Surge(Surging::Always)) => Some(Action::Surge),
            _ => None,
        }
    }
}

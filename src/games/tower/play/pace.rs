//! Whether a player would rather put dice forward one by one, or play whole exchanges. It decides what is highlighted.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::lineups::whose_lineup;
use crate::core::ids::UserId;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::Climb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    DieByDie,
    Quick,
}

/// What a person last chose. Someone who savours each die alone may well hurry when friends are waiting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Paces {
    alone: Option<Pace>,
    in_company: Option<Pace>,
}

impl Table<Climb> {
    /// The pace that this seat's player has chosen, or else the one that was asked for, or else the usual one.
    pub fn pace_of(&self, seat: Seat) -> Pace {
        let paces = self.seating.played_by(seat).holder().and_then(|person| self.table_state.paces.get(&person));
        let (chosen, usual) = if self.is_shared() {
            (paces.and_then(|paces| paces.in_company), Pace::Quick)
        } else {
            (paces.and_then(|paces| paces.alone), Pace::DieByDie)
        };
        chosen.or(self.table_state.pace).unwrap_or(usual)
    }
}

/// A pace that was asked for with this game counts for more than one that is remembered from another.
pub(super) fn recall(context: &mut Context<Climb>, person: UserId, paces: Paces) {
    if context.table().table_state.pace.is_none() && paces != Paces::default() {
        context.table_state_mut().paces.insert(person, paces);
    }
}

/// Only a choice at an exchange's first die counts, since anyone may play out the last few misses.
pub(super) fn note_choice(context: &mut Context<Climb>, seat: Seat, pace: Pace) {
    let table = context.table();
    let Some(turn) = table.turn_of(seat).filter(|turn| whose_lineup(table, *turn).is_none()) else { return };
    let is_the_first_die = turn.fight().is_some_and(|fight| {
        let pool = &fight.asked().pool;
        pool.hits_left() > 0 && pool.dice().count() > 1 && pool.dice().all(|die| !die.spent)
    });
    let player = table.seating.played_by(seat).holder().filter(|player| context.author() == Some(*player));
    let Some(player) =
        player.filter(|_| context.is_a_persons_move() && is_the_first_die && table.pace_of(seat) != pace)
    else {
        return;
    };
    let is_shared = table.is_shared();
    let paces = context.table_state_mut().paces.entry(player).or_default();
    let (key, chosen) = if is_shared { ("in_company", &mut paces.in_company) } else { ("alone", &mut paces.alone) };
    *chosen = Some(pace);
    context.remember_of(player, json!({"paces": {key: pace}}));
}

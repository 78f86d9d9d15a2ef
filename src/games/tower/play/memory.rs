//! What the Tower remembers of a person from one climb to the next: their style and pace, the guards that they have met, and
//! the floors that they have prepared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::pace::Paces;
use super::preparing::{Design, PreparedFloor};
use crate::core::ids::UserId;
use crate::engine::journal::Entry;
use crate::engine::play::capabilities::BetweenGames;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::outside::{Consequence, Memory, PlayerData};
use crate::games::tower::rules::{Climb, Combatant, GuardId, Style};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// The last that they chose for a solo climb.
    pub style: Option<Style>,
    /// The last week whose Tower they have begun.
    pub(super) week_tried: Option<u32>,
    pub has_won: bool,
    paces: Paces,
    met: BTreeMap<GuardId, u32>,
    floors: BTreeMap<u8, Design>,
}

/// How often a player had met each guard when they sat down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acquaintances {
    pub of: UserId,
    times: BTreeMap<GuardId, u32>,
}

impl Table<Climb> {
    /// By this fighter's player, in earlier games.
    pub(super) fn times_met(&self, fighter: CharacterId, guard: GuardId) -> u32 {
        let player = self.seating.owner(fighter);
        let known = self.table_state.acquaintances.iter().find(|each| Some(each.of) == player);
        known.and_then(|known| known.times.get(&guard)).copied().unwrap_or_default()
    }
}

pub struct BetweenClimbs;

impl BetweenGames<Climb> for BetweenClimbs {
    fn recall(&self, context: &mut Context<Climb>, person: UserId, player_data: &PlayerData<Climb>) {
        recall(context, person, &player_data.memory);
    }

    fn consequences(&self, table: &Table<Climb>, last: &Entry<Climb>) -> Vec<Consequence> {
        super::hall::entries(table, last).into_iter().map(Consequence::Remembered).collect()
    }
}

pub fn recall(context: &mut Context<Climb>, person: UserId, memory: &Memory) {
    let Remembered { met, floors, paces, .. } = memory.read();
    super::pace::recall(context, person, paces);
    if context.table().seating.played_by(Seat::Opposition).holder() == Some(person) {
        for (floor, design) in floors {
            if design.is_own() && context.table().floor_prepared_by(person, floor).is_none() {
                context.table_state_mut().prepared.push(PreparedFloor { floor, by: person, design });
            }
        }
    } else if !met.is_empty() {
        let acquaintances = &mut context.table_state_mut().acquaintances;
        acquaintances.retain(|each| each.of != person);
        acquaintances.push(Acquaintances { of: person, times: met });
    }
}

pub(super) fn note_style(context: &mut Context<Climb>, style: Style) {
    if let Some(person) = context.author() {
        context.remember_of(person, json!({"style": style}));
    }
}

pub(super) fn note_guard(context: &mut Context<Climb>, foe: Combatant) {
    let Combatant::Guard { against, .. } = foe else { return };
    let table = context.table();
    let Some((player, guard)) = table.seating.owner(against).zip(table.guard(foe).map(|guard| guard.known_by)) else {
        return;
    };
    let met = BTreeMap::from([(guard, table.times_met(against, guard) + 1)]);
    context.remember_of(player, json!({"met": met}));
}

/// `change` has only the fields of a `Design` that are new, since a table may not know the rest.
pub(super) fn note_floor(context: &mut Context<Climb>, by: UserId, floor: u8, change: Value) {
    context.remember_of(by, json!({"floors": BTreeMap::from([(floor, change)])}));
}

//! What the Tower remembers of a person from one climb to the next: their style, the guards that they have met, and
//! the floors that they have prepared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::content;
use super::preparing::{Design, PreparedFloor};
use crate::core::ids::UserId;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::Memory;
use crate::games::tower::rules::{Climb, Combatant, GuardId, Style};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// The last that they chose.
    pub style: Option<Style>,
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
    pub(super) fn times_met(&self, fighter: usize, guard: GuardId) -> u32 {
        let player = self.seating.owner(fighter);
        let known = self.table_state.acquaintances.iter().find(|each| Some(each.of) == player);
        known.and_then(|known| known.times.get(&guard)).copied().unwrap_or_default()
    }
}

pub fn recall(table: &mut Table<Climb>, person: UserId, memory: &Memory) {
    let Remembered { met, floors, .. } = memory.read();
    if table.seating.played_by(Seat::Opposition).holder() == Some(person) {
        for (floor, design) in floors {
            if design.is_own() && table.floor_prepared_by(person, floor).is_none() {
                table.table_state.prepared.push(PreparedFloor { floor, by: person, design });
            }
        }
    } else if !met.is_empty() {
        let acquaintances = &mut table.table_state.acquaintances;
        acquaintances.retain(|each| each.of != person);
        acquaintances.push(Acquaintances { of: person, times: met });
    }
}

pub(super) fn note_style(draft: &mut Draft<Climb>, style: Style) {
    if let Some(person) = draft.author() {
        draft.remember_of(person, json!({"style": style}));
    }
}

pub(super) fn note_guard(draft: &mut Draft<Climb>, foe: Combatant) {
    let Combatant::Guard { against, .. } = foe else { return };
    let table = &draft.table;
    let Some((player, guard)) = table.seating.owner(against).zip(content::guard_id(table.dealer.salt, foe)) else {
        return;
    };
    let met = BTreeMap::from([(guard, table.times_met(against, guard) + 1)]);
    draft.remember_of(player, json!({"met": met}));
}

/// `change` has only the fields of a `Design` that are new, since a table may not know the rest.
pub(super) fn note_floor(draft: &mut Draft<Climb>, by: UserId, floor: u8, change: Value) {
    draft.remember_of(by, json!({"floors": BTreeMap::from([(floor, change)])}));
}

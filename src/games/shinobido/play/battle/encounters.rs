//! What a server keeps for a GM: the encounters that they have kept, and their own foes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::core::choice::mix;
use crate::core::ids::{SheetId, UserId};
use crate::core::text;
use crate::engine::play::context::Context;
use crate::engine::table::outside::PlayerData;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::rules::{Goal, Sheet, Shinobido};

/// How many of a GM's own sheets the list of foes offers.
const MOST_OWN_FOES: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// Each is in a list of one, which a merge patch replaces whole.
    encounters: BTreeMap<String, [Encounter; 1]>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    pub foes: Vec<KeptFoe>,
    pub goal: Option<Goal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptFoe {
    pub sheet: Sheet,
    /// The GM's own sheet, which is used as it then is for as long as they have it.
    pub copy_of: Option<SheetId>,
    pub side: Option<String>,
}

impl Encounter {
    /// Buttons hold it. Two encounters of one name have the same.
    pub fn key(&self) -> u64 {
        mix(0, &text::fold(&self.name))
    }

    pub(super) fn keep(&self, context: &mut Context<Shinobido>, gm: UserId) {
        context.remember_of(gm, json!({"encounters": {self.key().to_string(): [self]}}));
    }

    pub(super) fn forget(&self, context: &mut Context<Shinobido>, gm: UserId) {
        context.remember_of(gm, json!({"encounters": {self.key().to_string(): null}}));
    }
}

impl Remembered {
    /// In the order of their names.
    pub fn encounters(self) -> Vec<Encounter> {
        let mut encounters: Vec<Encounter> = self.encounters.into_values().flatten().collect();
        encounters.sort_by_key(|encounter| text::fold(&encounter.name));
        encounters
    }
}

/// Puts the GM's own characters in the list of foes.
pub fn list_own_foes(context: &mut Context<Shinobido>, person: UserId, player_data: &PlayerData<Shinobido>) {
    if context.table().seating.gm() == Some(person) {
        let foes = player_data.sheets.iter().filter(|saved| saved.sheet.gm).take(MOST_OWN_FOES);
        let listed = foes.map(|saved| (saved.id, Authored { by: person, text: saved.name().to_owned() }));
        context.table_state_mut().battle.own_foes = listed.collect();
    }
}

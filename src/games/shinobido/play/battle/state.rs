//! What a table keeps of its battles, beside their rules.

use serde::{Deserialize, Serialize};

use super::veils::{Hidden, Unmasked, Veil};
use crate::core::ids::{SheetId, UserId};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::engine::table::game::{Revert, revert_list};
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::rules::{Action, MODIFIERS, Shinobido};

/// What calling on a bond adds to a roll.
pub const WORTH_OF_A_BOND: i8 = 3;

/// What changes from turn to turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleTurns {
    /// The GM's modifiers, each for one shinobi's next roll, by their place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<(CharacterId, i8)>,
    /// The techniques whose description has been told, each by its shinobi's place and its slot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) described: Vec<(CharacterId, usize)>,
    /// Described actions whose dice wait for the GM's modifier, each by its shinobi's place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) held: Vec<(CharacterId, Action)>,
    /// Those who have called on a bond for their next roll.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub emboldened: Vec<CharacterId>,
}

impl BattleTurns {
    pub(super) fn set_modifier(&mut self, place: CharacterId, modifier: i8) {
        self.modifiers.retain(|(whose, _)| *whose != place);
        self.modifiers.extend((modifier != 0).then_some((place, modifier)));
    }

    pub fn keep_only_modifiers_of(&mut self, places: &[CharacterId]) {
        self.modifiers.retain(|(whose, _)| places.contains(whose));
    }
}

impl Revert for BattleTurns {
    fn revert(&mut self, before: &Self, after: &Self) {
        // Every field is named, so that a new one does not compile until it is taken out too.
        let Self { modifiers, described, held, emboldened } = self;
        revert_list(emboldened, &before.emboldened, &after.emboldened);
        revert_list(modifiers, &before.modifiers, &after.modifiers);
        revert_list(described, &before.described, &after.described);
        revert_list(held, &before.held, &after.held);
    }

    /// True if an action that the change held has been rolled since.
    fn has_built_on(&self, before: &Self, after: &Self) -> bool {
        after.held.iter().any(|held| !before.held.contains(held) && !self.held.contains(held))
    }
}

/// How the GM has set battles up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleSetup {
    /// The names that sides were given, each by the side's name in scripts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub side_names: Vec<(String, Authored)>,
    /// The GM's own characters, as the list of foes offers them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_foes: Vec<(SheetId, Authored)>,
    /// A described action waits for the GM's modifier.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waits_for_the_gm: bool,
    /// Of the foes who are added from now on.
    pub hidden: Hidden,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub veils: Vec<Veil>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) unmasked: Vec<Unmasked>,
}

impl BattleSetup {
    pub fn name_of_side(&self, side: &str) -> Option<&str> {
        self.side_names.iter().find(|(stored, _)| stored == side).map(|(_, name)| name.text.as_str())
    }

    pub fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        self.side_names.retain(|(_, name)| !is_erased(name.by));
        self.own_foes.retain(|(_, name)| !is_erased(name.by));
        for veil in self.veils.iter_mut().filter(|veil| veil.owner.is_some_and(&is_erased)) {
            (veil.true_name, veil.owner) = (None, None);
        }
    }
}

impl Table<Shinobido> {
    pub(super) fn battle_turns(&self) -> Option<&BattleTurns> {
        Some(&self.play.as_ref()?.turn_state.battle)
    }

    /// For this shinobi's next roll: the GM's modifier, and any bond that they have called on.
    pub fn modifier(&self, place: CharacterId) -> i8 {
        let has_called = self.battle_turns().is_some_and(|turns| turns.emboldened.contains(&place));
        (self.gms_modifier(place) + if has_called { WORTH_OF_A_BOND } else { 0 }).min(*MODIFIERS.end())
    }

    pub fn gms_modifier(&self, place: CharacterId) -> i8 {
        let mut modifiers = self.battle_turns().into_iter().flat_map(|turns| &turns.modifiers);
        modifiers.find(|(whose, _)| *whose == place).map_or(0, |(_, modifier)| *modifier)
    }

    /// The actions that wait for the GM's modifier, the oldest first.
    pub fn held(&self) -> &[(CharacterId, Action)] {
        self.battle_turns().map_or(&[], |turns| &turns.held)
    }
}

//! A guard as a pack has it, and which of them a game meets.

use schemars::JsonSchema;
use serde::Deserialize;

use super::TowerPart;
use super::draft::OF_A_MEMBER;
use crate::core::content::{Content, ContentId, Credit};
use crate::engine::flavour::tone::{ByTone, Text};
use crate::engine::pack_file::{Origin, PackFile};
use crate::games::tower::rules::roster::{Listed, Roster};
use crate::games::tower::rules::{Combatant, GuardId, Quirk};

#[derive(Deserialize, JsonSchema)]
pub struct Guard {
    #[serde(skip)]
    pub known_by: GuardId,
    #[serde(skip)]
    pub credit: Credit,
    /// With one, it is the same guard after a change of name.
    #[schemars(length(max = 40))]
    pub(super) id: Option<String>,
    #[schemars(length(max = 32))]
    pub name: String,
    /// The Warlord's is 9.
    #[schemars(range(min = 1, max = 9), extend("default" = 1))]
    pub floor: u8,
    /// The rule that it changes, in a Saga.
    pub quirk: Option<Quirk>,
    /// What can be told of it from the foot of its stair.
    #[serde(default)]
    pub hint: Text,
    /// The scene that a fighter comes into.
    pub room: Text,
    /// What it says first.
    #[serde(default)]
    pub warning: Text,
    /// Its blows that land. {target} is the fighter.
    #[serde(default)]
    pub hits: ByTone<Vec<String>>,
    #[serde(default)]
    pub misses: ByTone<Vec<String>>,
    /// How it falls.
    #[serde(default)]
    pub defeat: Text,
}

pub(super) fn read(file: &mut PackFile, key: &str) -> Vec<Guard> {
    let mut guards = Vec::new();
    for (guard, place) in file.list::<Guard>(key, "name") {
        file.check_names(&place, &|key| match key {
            "hits" | "misses" => vec!["actor", "target"],
            "room" | "warning" => vec!["actor"],
            _ => Vec::new(),
        });
        let id = guard.id.as_ref().unwrap_or(&guard.name);
        let id = if id.starts_with(OF_A_MEMBER) {
            id.clone()
        } else {
            file.id_of(&if key == "warlords" { format!("{key}/{id}") } else { id.clone() })
        };
        let ours = GuardId::named(&id).filter(|_| file.origin == Origin::BuiltIn);
        guards.push(Guard {
            known_by: ours.unwrap_or(GuardId::of_a_pack(ContentId::of(&id))),
            credit: file.credit(),
            ..guard
        });
    }
    guards
}

impl Content {
    pub fn roster(&self) -> Roster {
        let listed = |guard: &Guard| Listed { id: guard.known_by, floor: guard.floor, quirk: guard.quirk };
        let guards = self.parts().flat_map(TowerPart::all_guards).filter(|guard| guard.credit.suits(self.language));
        Roster { of_packs: guards.map(listed).collect() }
    }

    /// The guard or Warlord whom a game with this salt puts in that place.
    pub fn guard(&self, salt: u64, who: Combatant) -> Option<&Guard> {
        let id = match who {
            Combatant::Guard { guard: Some(guard), .. } => guard,
            Combatant::Guard { floor, against, guard: None } => self.roster().by_the_book(salt, floor, against).id,
            Combatant::Warlord => self.roster().warlord(salt).id,
            Combatant::Fighter(_) | Combatant::Undead(_) => return None,
        };
        self.of_the_tower().flat_map(TowerPart::all_guards).find(|guard| guard.known_by == id)
    }
}

//! The Tower's guards, lines and name parts, from `assets/tower/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::core::choice::{mix, pick};
use crate::games::assets::asset;
use crate::games::tower::rules::{Combatant, TOP};

#[derive(Deserialize)]
pub struct Guard {
    floor: u8,
    pub name: String,
    pub room: String,
    pub warning: String,
    pub hits: Vec<String>,
    pub misses: Vec<String>,
    pub defeat: String,
}

#[derive(Deserialize)]
struct Guards {
    guards: Vec<Guard>,
}

#[derive(Deserialize)]
pub struct ReadyMade {
    pub name: String,
    pub look: String,
    pub drive: String,
}

#[derive(Deserialize)]
struct Names {
    adjectives: Vec<String>,
    subjects: Vec<String>,
    verbs: Vec<String>,
    objects: Vec<String>,
    fighters: Vec<ReadyMade>,
}

static GUARDS: LazyLock<Guards> = LazyLock::new(|| asset(include_str!("../../../../assets/tower/guards.toml")));
static NAMES: LazyLock<Names> = LazyLock::new(|| asset(include_str!("../../../../assets/tower/names.toml")));
static LINES: LazyLock<HashMap<String, Vec<String>>> =
    LazyLock::new(|| asset(include_str!("../../../../assets/tower/lines.toml")));

pub fn lines(pool: &str) -> &'static [String] {
    &LINES[pool]
}

/// The guard or Warlord whom a game with this salt puts in that place.
pub fn guard(salt: u64, who: Combatant) -> Option<&'static Guard> {
    let (floor, against) = match who {
        Combatant::Guard { floor, against } => (floor, against),
        Combatant::Warlord => (TOP, 0),
        Combatant::Fighter(_) | Combatant::Undead(_) => return None,
    };
    let on_floor: Vec<_> = GUARDS.guards.iter().filter(|guard| guard.floor == floor).collect();
    on_floor.get((mix(salt + u64::from(floor), "guard") as usize + against).checked_rem(on_floor.len())?).copied()
}

/// A name in the game's pattern: adjective, noun, verb, noun.
pub fn technique_name(salt: u64) -> String {
    let parts = [(&NAMES.adjectives, "a"), (&NAMES.subjects, "s"), (&NAMES.verbs, "v"), (&NAMES.objects, "o")];
    parts.map(|(words, purpose)| pick(words, salt, purpose).as_str()).join(" ")
}

pub fn ready_made(salt: u64) -> &'static ReadyMade {
    pick(&NAMES.fighters, salt, "fighter")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::text;

    #[test]
    fn every_floor_has_its_guards() {
        for floor in 1..=TOP {
            let count = GUARDS.guards.iter().filter(|guard| guard.floor == floor).count();
            assert!(count >= if floor == TOP { 3 } else { 4 }, "floor {floor} has {count}");
        }
    }

    #[test]
    fn generated_names_fit_a_sheet() {
        assert!((0..2000).all(|salt| technique_name(salt).chars().count() <= text::TECHNIQUE_NAME));
    }
}

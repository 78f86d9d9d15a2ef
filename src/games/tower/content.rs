//! The Tower's guards, lines and name parts, from `assets/tower/`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rules::{Bonus, Combatant, GuardId, Levels};
use crate::core::choice::pick;
use crate::engine::flavour::lines::Pools;
use crate::engine::flavour::tone::{ByTone, Inspiration, Tone};
use crate::games::assets::{archetypes, by_tone};

#[derive(Deserialize)]
pub struct Guard {
    pub name: String,
    /// What can be told of them from the foot of their stair.
    pub hint: String,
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

#[derive(Deserialize)]
pub struct Archetype {
    pub name: String,
    pub about: String,
    pub levels: Levels,
    pub bonuses: [Bonus; 3],
}

pub static ARCHETYPES: LazyLock<Vec<Archetype>> =
    LazyLock::new(|| archetypes(include_str!("../../../assets/tower/archetypes.toml")));

/// Both tones have the same guards, in the same order.
static GUARDS: LazyLock<ByTone<Guards>> = by_tone!("tower", "guards.toml");
static NAMES: LazyLock<ByTone<Names>> = by_tone!("tower", "names.toml");
pub static LINES: LazyLock<Pools> = by_tone!("tower", "lines.toml");

/// The guard or Warlord whom a game with this salt puts in that place.
pub fn guard_id(salt: u64, who: Combatant) -> Option<GuardId> {
    match who {
        Combatant::Guard { floor, against, guard } => {
            Some(guard.unwrap_or_else(|| GuardId::by_the_book(salt, floor, against)))
        }
        Combatant::Warlord => Some(GuardId::warlord(salt)),
        Combatant::Fighter(_) | Combatant::Undead(_) => None,
    }
}

pub fn guard(tone: Tone, salt: u64, who: Combatant) -> Option<&'static Guard> {
    GUARDS.names(tone).guards.get(guard_id(salt, who)?.0)
}

/// A name in the game's pattern: adjective, noun, verb, noun.
pub fn technique_name(Inspiration { tone, salt }: Inspiration) -> String {
    let names = NAMES.names(tone);
    let parts = [(&names.adjectives, "a"), (&names.subjects, "s"), (&names.verbs, "v"), (&names.objects, "o")];
    parts.map(|(words, purpose)| pick(words, salt, purpose).as_str()).join(" ")
}

pub fn ready_made(Inspiration { tone, salt }: Inspiration) -> &'static ReadyMade {
    pick(&NAMES.names(tone).fighters, salt, "fighter")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::text;

    #[test]
    fn generated_names_fit_a_sheet() {
        for tone in [Tone::Wry, Tone::Grave] {
            let mut names = (0..2000).map(|salt| technique_name(Inspiration { tone, salt }));
            assert!(names.all(|name| name.chars().count() <= text::TECHNIQUE_NAME));
        }
    }

    #[test]
    fn both_tones_have_the_same_guards_and_pools() {
        let names = |file: &'static Guards| file.guards.iter().map(|guard| &guard.name).collect::<Vec<_>>();
        assert_eq!(names(&GUARDS.grave), names(&GUARDS.wry));
        LINES.assert_alike();
    }
}

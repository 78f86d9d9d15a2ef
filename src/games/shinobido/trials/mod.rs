//! Battles under `tactics` and written missions, played by the bot alone, for `benches/tactics.rs` and the tests.

mod battles;
mod campaigns;
mod missions;

pub use battles::{Advice, Fought, LineUp, any_fight};
pub use campaigns::{Told, advances, any_fight_of_veterans, newcomers_share, wins_with};
pub use missions::{Run, written_missions};

use super::content::ARCHETYPES;
use super::play::sides::SQUAD;
use super::rules::{Entrant, Sheet};
use super::sheet::adopt;
use crate::engine::flavour::tone::{Inspiration, Tone};

pub fn archetypes() -> Vec<&'static str> {
    ARCHETYPES.iter().map(|archetype| archetype.name.as_str()).collect()
}

/// One of the squad, by their archetype's place in the list.
fn member(archetype: usize) -> Entrant {
    let archetype = &ARCHETYPES[archetype];
    let mut sheet = Sheet::new(&archetype.name, ["Knife", "Strike", "Ward", "Ambush"]);
    adopt(&mut sheet, archetype, Inspiration { tone: Tone::Grave, salt: 0 });
    Entrant { side: SQUAD.name(), ..Entrant::new(sheet) }
}

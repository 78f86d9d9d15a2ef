//! Battles under `tactics` and written missions, played by the bot alone, for `benches/tactics.rs` and the tests.

mod battles;
mod campaigns;

pub use super::rehearsal::Run;
pub use battles::{Advice, Fought, LineUp, any_fight};
pub use campaigns::{Told, advances, any_fight_of_veterans, newcomers_share, wins_with};

use super::content::{our_archetypes, our_missions};

pub fn archetypes() -> Vec<&'static str> {
    our_archetypes().map(|archetype| archetype.name.as_str()).collect()
}

/// Their ids.
pub fn written_missions() -> Vec<&'static str> {
    our_missions().filter(|written| !written.campaign_only).map(|written| written.known_by.as_str()).collect()
}

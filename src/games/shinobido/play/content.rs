//! Shinobido's foes, names and lines, from `assets/shinobido/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::games::assets::asset;
use crate::games::shinobido::rules::Sheet;

#[derive(Deserialize)]
pub struct Foe {
    pub blurb: String,
    #[serde(flatten)]
    pub sheet: Sheet,
}

#[derive(Deserialize)]
pub struct Roster {
    /// For ready-made shinobi.
    pub names: Vec<String>,
    pub weapons: Vec<String>,
    pub strikes: Vec<String>,
    pub wards: Vec<String>,
    pub ambushes: Vec<String>,
    /// Posted buttons hold these by position: add foes at the end only.
    pub foes: Vec<Foe>,
}

pub static ROSTER: LazyLock<Roster> = LazyLock::new(|| asset(include_str!("../../../../assets/shinobido/foes.toml")));
static LINES: LazyLock<HashMap<String, Vec<String>>> =
    LazyLock::new(|| asset(include_str!("../../../../assets/shinobido/lines.toml")));

pub fn lines(pool: &str) -> &'static [String] {
    &LINES[pool]
}

/// The foe whose points are nearest a player's.
pub fn even_match() -> usize {
    (0..ROSTER.foes.len()).min_by_key(|foe| ROSTER.foes[*foe].sheet.attributes.total().abs_diff(16)).unwrap_or_default()
}

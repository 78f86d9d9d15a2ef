//! About how many days a game will take, for a lobby to say. The figures come from `cargo bench -F simulation --bench days`.

use std::collections::HashMap;

use serde::Deserialize;

use crate::ui::document::Document;
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};

const USUAL_GROUP: usize = 4;

/// For each way of playing, its median days for one player, for two, and so on. 0 is for a table at which nobody waits.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Forecasts(HashMap<String, Vec<u32>>);

/// "About 7 days. Its line.", for an option of a lobby's list.
pub fn with_days(days: Option<u32>, about: impl Into<Line>) -> Line {
    join!(" "; days.map(|days| t!(forecast_in_brief, days = days)), about.into())
}

/// The size of group that a lobby speaks of. Someone who is alone in it most likely waits for friends.
pub fn group_of(players: usize, plays_against_a_person: bool) -> usize {
    if players > 1 || plays_against_a_person { players.max(1) } else { USUAL_GROUP }
}

pub fn in_full(days: Option<u32>, players: usize) -> Option<Document> {
    days.map(|days| blocks!(forecast, days = days, players = players))
}

impl Forecasts {
    /// None for a table that was not measured, or that can be played in one sitting.
    pub fn days(&self, way: &str, players: usize) -> Option<u32> {
        self.0.get(way)?.get(players.checked_sub(1)?).copied().filter(|days| *days > 0)
    }
}

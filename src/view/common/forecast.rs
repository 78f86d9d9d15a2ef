//! About how many days a game will take, for a lobby to say. The figures come from `cargo bench -F simulation --bench days`.

use std::collections::HashMap;

use serde::Deserialize;

use crate::ui::line::Line;
use crate::ui::wording::t;

/// For each way of playing, the sizes of table that were measured, from the smallest up.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Forecasts(HashMap<String, Vec<Measured>>);

/// Median days.
#[derive(Clone, Copy, Deserialize)]
struct Measured {
    players: u32,
    /// If everyone gives standing orders, plans and prepares.
    at_best: u32,
    /// If nobody does.
    unaided: u32,
}

impl Forecasts {
    /// A size that was not measured lies on the line between its neighbours. None for one outside them.
    fn days(&self, way: &str, players: u32) -> Option<[u32; 2]> {
        let sizes = self.0.get(way)?;
        let below = sizes.iter().rfind(|size| size.players <= players)?;
        let above = sizes.iter().find(|size| size.players >= players)?;
        let share = f64::from(players - below.players) / f64::from((above.players - below.players).max(1));
        let between = |low: u32, high: u32| (f64::from(low) * (1.0 - share) + f64::from(high) * share).round() as u32;
        Some([between(below.at_best, above.at_best), between(below.unaided, above.unaided)])
    }

    /// "12 to 20 days"
    pub fn in_words(&self, way: &str, players: usize) -> Option<Line> {
        let [at_best, unaided] = self.days(way, players.try_into().ok()?)?;
        Some(if at_best < unaided {
            t!(forecast_span, least = at_best, most = unaided)
        } else {
            t!(span_days, count = at_best)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_that_was_not_measured_lies_between_its_neighbours() {
        let measured = "a = [{players = 4, at_best = 10, unaided = 20}, {players = 8, at_best = 18, unaided = 40}]";
        let forecasts: Forecasts = toml::from_str(measured).unwrap();
        let days = [3, 4, 5, 8].map(|players| forecasts.days("a", players));
        assert_eq!(days, [None, Some([10, 20]), Some([12, 25]), Some([18, 40])]);
    }
}

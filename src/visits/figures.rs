//! What is counted while groups play.

use crate::core::durations::Time;
use crate::games::tower::rules::MOST_FIGHTERS;

#[derive(Default)]
pub struct Figures {
    /// Of each game.
    pub days: Vec<f64>,
    /// Those at which a move was made.
    pub visits: u32,
    /// Those at which every move was one that a standing order could have made.
    pub routine_visits: u32,
    /// The most that any live card or **My turn** had, besides dice.
    pub most_controls: usize,
    pub most_in_a_lobby: usize,
    /// Of each Shinobido battle.
    pub rounds: Vec<f64>,
    pub battles_won: u32,
    /// Whether each roll for a check succeeded.
    pub rolls: Vec<bool>,
    /// One for each day of each person; those on which they were asked at some hour; and those on which they moved.
    pub days_of_people: u32,
    pub days_asked: u32,
    pub days_with_a_move: u32,
    pub climbs: ClimbFigures,
}

#[derive(Default)]
pub struct ClimbFigures {
    /// Whether a gift changed a roll, in each round.
    pub rounds_changed: Vec<bool>,
    /// Of each game in which he fell.
    pub days_after_the_warlord: Vec<f64>,
    pub(super) warlord_fell_at: Option<Time>,
    /// By seat.
    pub thrones: [u32; MOST_FIGHTERS],
    pub gifts: u32,
    pub deaths: u32,
}

/// The value that this share of them does not exceed.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

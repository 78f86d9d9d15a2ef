//! What is counted while groups play.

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
}

/// The value that this share of them does not exceed.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

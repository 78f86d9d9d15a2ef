//! A Saga together, for docs/figures.md: `cargo bench -F simulation --bench friends`.
//! `PAGODA_GAMES` sets the games in each row, and a word after `--` chooses the rows whose names hold it.

#![allow(clippy::unwrap_used)]

use pagoda::rules::tower::Style;
use pagoda::visits::{Climbers, Figures, quantile};

/// The forecasts are made from the games that count from 0.
const FIRST_GAME: u64 = 1_000_000;

fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { String::new() } else { format!("{:.0}%", 100.0 * part as f64 / whole as f64) }
}

fn row(name: &str, climbers: Climbers, players: usize) {
    if std::env::args().skip(1).any(|word| !word.starts_with("--") && !name.contains(&word)) {
        return;
    }
    let games = std::env::var("PAGODA_GAMES").map_or(1000, |games| games.parse::<u64>().unwrap());
    let mut figures = Figures::default();
    (FIRST_GAME..FIRST_GAME + games).for_each(|game| climbers.play(players, game, &mut figures));
    let Figures { days, days_of_people, days_asked, days_with_a_move, climbs, .. } = figures;
    let spread = |days: &[f64]| {
        if days.is_empty() { String::new() } else { format!("{:.1}; {:.1}", quantile(days, 0.5), quantile(days, 0.9)) }
    };
    let thrones = climbs.thrones.iter().sum::<u32>() as usize;
    let shares: Vec<String> = climbs.thrones[..players].iter().map(|won| percent(*won as usize, thrones)).collect();
    println!(
        "| {name} | {players} | {} | {} | {}; {} | {} | {} | {} |",
        spread(&days),
        spread(&climbs.days_after_the_warlord),
        percent(days_asked as usize, days_of_people as usize),
        percent(days_with_a_move as usize, days_of_people as usize),
        percent(climbs.rounds_changed.iter().filter(|it| **it).count(), climbs.rounds_changed.len()),
        percent(thrones, days.len()),
        shares.join(" "),
    );
}

fn main() {
    println!(
        "| Climb | Players | Days: median; 9 in 10 | After the Warlord | Days asked; moved | Rounds changed by a gift | Thrones | By seat |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|---|");
    let saga = Climbers { way: Style::Saga, ..Climbers::default() };
    for players in [4, 2, 3, 8] {
        row("Saga together", saga, players);
    }
    row("The short form", Climbers { way: Style::ShortSaga, ..saga }, 4);
    row("A human Tower", Climbers { has_a_human_tower: true, ..saga }, 4);
    let equal = Climbers { archetype: Some(0), ..saga };
    row("Equal sheets", equal, 4);
    row("Equal sheets, and the first seat never gives", Climbers { has_a_miser: true, ..equal }, 4);
    for (place, name) in Climbers::archetypes().enumerate() {
        row(&format!("Alone: {name}"), Climbers { archetype: Some(place), ..saga }, 1);
    }
}

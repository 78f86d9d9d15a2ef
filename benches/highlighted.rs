//! What people get who press only what is highlighted, for docs/figures.md: `cargo bench -F simulation --bench highlighted`.
//! `PAGODA_GAMES` sets the games in each row, and a word after `--` chooses the rows whose names hold it.

#![allow(clippy::unwrap_used)]

use pagoda::rules::tower::Style;
use pagoda::visits::{Against, Figures, Way, WayToFight, quantile};

/// The forecasts are made from the games that count from 0.
const FIRST_GAME: u64 = 1_000_000;

/// The games are shared among the ways.
fn row(name: &str, ways: &[Way], players: usize) {
    if std::env::args().skip(1).any(|word| !word.starts_with("--") && !name.contains(&word)) {
        return;
    }
    let games =
        std::env::var("PAGODA_GAMES").map_or(1000, |games| games.parse::<u64>().unwrap()).div_ceil(ways.len() as u64);
    let mut figures = Figures::default();
    for way in ways {
        way.play(players, FIRST_GAME..FIRST_GAME + games, &mut figures);
    }
    let Figures { days, visits, routine_visits, most_controls, most_in_a_lobby, rounds, battles_won, rolls, .. } =
        figures;
    let forecast = ways.iter().filter_map(|way| way.forecast(players)).sum::<u32>() as f64 / ways.len() as f64;
    let percent = |part: usize, whole: usize| {
        (100 * part).checked_div(whole).map(|share| format!("{share}%")).unwrap_or_default()
    };
    println!(
        "| {name} | {players} | {:.1} | {:.1} | {forecast:.1} | {most_controls}; {most_in_a_lobby} | {routine_visits} of {visits} | {} | {} | {} |",
        quantile(&days, 0.5),
        quantile(&days, 0.9),
        if rounds.is_empty() { String::new() } else { quantile(&rounds, 0.5).to_string() },
        percent(battles_won as usize, rounds.len()),
        percent(rolls.iter().filter(|succeeded| **succeeded).count(), rolls.len()),
    );
}

fn main() {
    println!(
        "| Way to play | Players | Median days | 9 in 10 | Forecast | Controls: card; lobby | Routine visits | Rounds | Battles won | Rolls passed |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for players in 1..=4 {
        row("A written mission", &Way::missions(), players);
    }
    row("Squad battle, against the bot", &[Way::Battle(WayToFight::SquadBattle, Against::TheBot)], 4);
    row("Squad battle, against a GM", &[Way::Battle(WayToFight::SquadBattle, Against::AGm)], 3);
    row("A battle by the book", &[Way::Battle(WayToFight::ByTheBook, Against::EachOther)], 4);
    let climb = |way| [Way::Climb { way, has_a_human_tower: false }];
    row("Saga together", &climb(Style::Saga), 4);
    row("The Tower by the book", &climb(Style::Book), 4);
}

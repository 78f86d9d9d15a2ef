//! Writes the tables from which a lobby says how many days its game will take: `cargo bench -F simulation --bench days`.
//! Run it after any change to who is asked what.

#![allow(clippy::unwrap_used)]

use std::path::Path;

use pagoda::visits::{Figures, Way, quantile};

/// Enough for a median that is called "about".
const GAMES: u64 = 101;
const HEADING: &str = "# Made by `cargo bench -F simulation --bench days`: median days for one player, for two, and so on, when each looks in\n\
                       # once a day and presses only what is highlighted. 0 is for a table at which nobody waits.\n";

fn median(way: Way, players: usize) -> f64 {
    if players == 1 && !way.has_an_opponent() {
        return 0.0;
    }
    let mut figures = Figures::default();
    way.play(players, 0..GAMES, &mut figures);
    quantile(&figures.days, 0.5).round().max(1.0)
}

fn write(game: &str, ways: &[Way]) {
    let line = |way: Way| {
        let medians: Vec<String> = (1..=way.most_players()).map(|players| median(way, players).to_string()).collect();
        format!("{} = [{}]\n", way.key(), medians.join(", "))
    };
    let lines: String = std::thread::scope(|scope| {
        let threads: Vec<_> = ways.iter().map(|way| scope.spawn(|| line(*way))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(game).join("days.toml");
    std::fs::write(path, format!("{HEADING}{lines}")).unwrap();
}

fn main() {
    write("shinobido", &[Way::battles(), Way::missions()].concat());
    write("tower", &Way::climbs());
}

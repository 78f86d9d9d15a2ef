//! Writes the tables from which a lobby says how many days its game will take: `cargo bench -F simulation --bench days`.
//! Run it after any change to who is asked what.

#![allow(clippy::unwrap_used)]

use std::fmt::Write;
use std::path::Path;

use pagoda::rules::tower::{HouseRule, Style};
use pagoda::visits::{Against, Days, Habits, Pace, Party, Squads, WayToClimb, WayToFight};

/// Enough for a median that is called "about".
const GAMES: u64 = 41;
/// Its games have more moves, and take that much longer to measure.
const GAMES_OF_A_SAGA: u64 = 11;
const HEADING: &str =
    "# Made by `cargo bench -F simulation --bench days`: median days, when each person looks in once a day.\n";

/// One way of playing, at each of these sizes.
fn entry(name: &str, sizes: &[u64], measure: impl Fn(u64, Habits, &Path) -> Days) -> String {
    let mut entry = format!("\n\"{name}\" = [\n");
    for &players in sizes {
        let median = |habits| {
            let folder = tempfile::tempdir().unwrap();
            measure(players, habits, &folder.path().join("days.db")).quantile(0.5).round().max(1.0)
        };
        let [at_best, unaided] = [Habits::AtBest, Habits::Unaided].map(median);
        writeln!(entry, "    {{ players = {players}, at_best = {at_best}, unaided = {unaided} }},").unwrap();
    }
    entry + "]\n"
}

fn climbs_in(style: Style, has_a_human_tower: bool) -> String {
    let games = if style == Style::Book { GAMES } else { GAMES_OF_A_SAGA };
    let mut entries = String::new();
    for pace in [Pace::DieByDie, Pace::Quick] {
        for rule in [None, Some(HouseRule::OneFloor), Some(HouseRule::Together)] {
            let way = WayToClimb { style, rule, pace, has_a_human_tower };
            let sizes = if has_a_human_tower && rule.is_none() { &[1, 2, 4, 8][..] } else { &[2, 4, 8] };
            let party = |fighters| Party { way, fighters, has_rivals: false };
            entries += &entry(&way.name(), sizes, |size, habits, database| party(size).days(habits, games, database));
        }
    }
    entries
}

fn climbs(has_a_human_tower: bool) -> String {
    [Style::Book, Style::Saga, Style::ShortSaga].map(|style| climbs_in(style, has_a_human_tower)).concat()
}

fn battles() -> String {
    let mut entries = String::new();
    for (against, sizes) in
        [(Against::EachOther, [2, 6, 12]), (Against::TheBot, [2, 4, 6]), (Against::TheGm, [1, 3, 6])]
    {
        for by_sides in [false, true] {
            let way = WayToFight { by_sides, against };
            let squads = |players| Squads { way, players };
            entries += &entry(&way.name(), &sizes, |size, habits, database| squads(size).days(habits, GAMES, database));
        }
    }
    entries
}

fn main() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let with_a_human_tower = std::thread::spawn(|| climbs(true));
    std::fs::write(assets.join("shinobido/days.toml"), format!("{HEADING}{}", battles())).unwrap();
    let all_climbs = climbs(false) + &with_a_human_tower.join().unwrap();
    std::fs::write(assets.join("tower/days.toml"), format!("{HEADING}{all_climbs}")).unwrap();
}

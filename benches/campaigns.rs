//! The tables of campaigns in docs/figures.md: `cargo bench -F simulation --bench campaigns`.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;

use pagoda::rules::shinobido::mission::Outcome;
use pagoda::rules::shinobido::threat::Threat;
use pagoda::trials::{LineUp, Told, advances, any_fight_of_veterans, archetypes, newcomers_share, wins_with};

const FIGHTS_BY_LOT: u64 = 4000;
const BATTLES: usize = 1500;
const CAMPAIGNS: u64 = 200;

fn percent(all: impl Iterator<Item = bool>) -> String {
    let (held, count) = all.fold((0, 0), |(held, count), holds| (held + u32::from(holds), count + 1));
    format!("{:.0}%", 100.0 * f64::from(held) / f64::from(count))
}

fn line_ups() -> impl Iterator<Item = (LineUp, u64)> {
    LineUp::all().into_iter().cycle().step_by(7).zip(0..).take(BATTLES)
}

fn ratings() {
    println!("| Advances | Easy | Even | Hard | Deadly |\n|--:|--:|--:|--:|--:|");
    for count in 0..=5 {
        let fights: Vec<_> = (0..FIGHTS_BY_LOT).map(|seed| any_fight_of_veterans(seed, count)).collect();
        let won =
            |rated| percent(fights.iter().filter(|(threat, _)| *threat == rated).map(|(_, fought)| fought.is_won));
        println!("| {count} | {} |", [Threat::Easy, Threat::Even, Threat::Hard, Threat::Deadly].map(won).join(" | "));
    }
}

fn each_advance() {
    println!("\n| Archetype | None | {} |\n|---|{}", advances().join(" | "), "--:|".repeat(advances().len() + 1));
    for (archetype, name) in archetypes().into_iter().enumerate() {
        let won = |advance| percent(line_ups().map(|(line_up, seed)| wins_with(line_up, archetype, advance, seed)));
        let all: Vec<String> = [None].into_iter().chain((0..advances().len()).map(Some)).map(won).collect();
        println!("| {name} | {} |", all.join(" | "));
    }
}

fn newcomers() {
    println!("\n| A newcomer's advances | The two others' | The newcomer's share of the wounds dealt |\n|--:|--:|--:|");
    for (own, others) in [(5, 5), (2, 5), (0, 5)] {
        let shares = line_ups().map(|(line_up, seed)| newcomers_share(line_up, own, others, seed));
        let (theirs, all) = shares.fold((0, 0), |(theirs, all), (one, three)| (theirs + one, all + three));
        println!("| {own} | {others} | {:.0}% |", 100.0 * f64::from(theirs) / f64::from(all));
    }
}

fn the_bots_campaign() {
    let told: Vec<Told> = (0..CAMPAIGNS).map(|number| Told::of(3, number).unwrap()).collect();
    let succeeded = |mission: usize| percent(told.iter().map(|each| each.outcomes[mission] == Outcome::Success));
    println!(
        "\nSuccesses, mission by mission: {}",
        (0..told[0].outcomes.len()).map(succeeded).collect::<Vec<_>>().join(", ")
    );
    let mut endings = BTreeMap::new();
    told.iter().for_each(|each| *endings.entry(&each.ending).or_insert(0) += 1);
    println!("Endings, of {CAMPAIGNS}: {endings:?}");
}

fn main() {
    ratings();
    each_advance();
    newcomers();
    the_bots_campaign();
}

//! The tables of tactics and missions in docs/figures.md: `cargo bench -F simulation --bench tactics`.
#![allow(clippy::unwrap_used)]

use pagoda::rules::shinobido::mission::Outcome;
use pagoda::rules::shinobido::policy;
use pagoda::rules::shinobido::threat::Threat;
use pagoda::trials::{Advice, Fought, LineUp, Run, any_fight, archetypes, written_missions};

/// Of each line-up.
const BATTLES: u64 = 2;
const FIGHTS_BY_LOT: u64 = 4000;
/// Of each mission, at each size of squad.
const RUNS: u64 = 50;

fn percent<T>(all: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    100.0 * all.iter().filter(|each| holds(each)).count() as f64 / all.len() as f64
}

fn median(numbers: impl Iterator<Item = u32>) -> u32 {
    let mut numbers: Vec<u32> = numbers.collect();
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}

fn play(line_ups: &[LineUp], fight: impl Fn(LineUp, u64) -> Fought) -> Vec<(LineUp, Fought)> {
    let repeated = line_ups.iter().flat_map(|line_up| [*line_up; BATTLES as usize]);
    repeated.zip(0..).map(|(line_up, seed)| (line_up, fight(line_up, seed))).collect()
}

fn report(name: &str, battles: &[(LineUp, Fought)]) {
    println!(
        "{name}: {} battles, {:.1}% won, {} rounds, three turns for all in {:.1}%",
        battles.len(),
        percent(battles, |(_, fought)| fought.is_won),
        median(battles.iter().map(|(_, fought)| fought.rounds)),
        percent(battles, |(_, fought)| fought.turns >= 3),
    );
}

fn battles() {
    let with = |by_sides, advice: Advice| move |line_up: LineUp, seed| line_up.fight(by_sides, advice, seed);
    let even: Vec<LineUp> = LineUp::all().into_iter().filter(|line_up| line_up.threat() == Threat::Even).collect();
    let by_sides = play(&even, with(true, policy::sensible));
    report("Even, by sides", &by_sides);
    report("Even, turn by turn", &play(&even, with(false, policy::sensible)));
    report("Even, by sides, ignoring the piles", &play(&even, with(true, policy::heedless)));
    report(
        "Ignoring the piles, against a mirror",
        &play(&even, |line_up, seed| line_up.fight_a_mirror(policy::heedless, seed)),
    );
    for (place, name) in archetypes().into_iter().enumerate() {
        let with_them: Vec<_> = by_sides.iter().filter(|(line_up, _)| line_up.squad.contains(&place)).collect();
        println!("  with a {name}: {:.1}% of {}", percent(&with_them, |(_, fought)| fought.is_won), with_them.len());
    }
}

fn ratings() {
    let fights: Vec<(Threat, Fought)> = (0..FIGHTS_BY_LOT).map(any_fight).collect();
    for threat in [Threat::Easy, Threat::Even, Threat::Hard, Threat::Deadly] {
        let rated: Vec<_> = fights.iter().filter(|(rating, _)| *rating == threat).collect();
        println!(
            "Any fight rated {threat:?}: {:.0}% of {} won",
            percent(&rated, |(_, fought)| fought.is_won),
            rated.len()
        );
    }
}

fn missions() {
    for players in 1..=4 {
        let missions = written_missions().into_iter().flat_map(|id| [id; RUNS as usize]);
        let runs: Vec<Run> = missions.zip(0..).map(|(id, game)| Run::of(id, players, game).unwrap()).collect();
        let [success, mixed, failure] = [Outcome::Success, Outcome::Mixed, Outcome::Failure]
            .map(|outcome| percent(&runs, |run| run.outcome() == Some(outcome)));
        println!(
            "Written missions for {players}: {success:.0}% success, {mixed:.0}% mixed, {failure:.0}% failure; {} scenes, {} battles, {} prompts",
            median(runs.iter().map(|run| run.scenes())),
            median(runs.iter().map(|run| run.battles())),
            median(runs.iter().map(|run| run.prompts)),
        );
    }
}

fn main() {
    battles();
    ratings();
    missions();
}

//! The figures about play in docs/figures.md: `cargo bench -F simulation --bench play`.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use pagoda::rules::dice::Simulated;
use pagoda::rules::shinobido::{self, Battle, Entrant};
use pagoda::rules::tower::odds::{Estimate, Policy};
use pagoda::rules::tower::{Climb, HouseRule, Levels, Options, Sheet, Style, advice, policy};
use pagoda::rules::{CharacterId, Rules, Seat};
use pagoda::simulation::{self, Scenario, simulate};
use pagoda::visits::{Against, Chance, Days, Habits, Pace, Party, Squads, WayToClimb, WayToFight};

fn win_rates() {
    let sheet = Sheet::with_levels("Lin", Levels::EVEN);
    for (name, policy) in [("plain", policy::plain as Policy), ("advised", advice::advised)] {
        let estimate = Estimate::new(&sheet, &Options::default(), policy, 0).run(10_000);
        println!(
            "{name} policy: wins {:.1}% ± {:.1} of 10,000 climbs",
            estimate.chance_to_win() * 100.0,
            estimate.margin() * 100.0
        );
    }
}

fn time_to_advise() {
    let cast = [Sheet::with_levels("Lin", Levels::EVEN)];
    let mut dice = Simulated::new(0);
    let mut times = Vec::new();
    for _ in 0..1000 {
        let (mut climb, _) = Climb::start(&cast, &Options::default(), &mut dice).unwrap();
        while climb.outcome().is_none() {
            let turn = climb.turns().next().unwrap();
            let seat = turn.waiting();
            let began = Instant::now();
            let action = advice::advised(black_box(turn)).unwrap();
            times.extend((seat != Seat::Opposition).then(|| began.elapsed()));
            climb.apply(seat, &action, &mut dice).unwrap();
        }
    }
    times.sort();
    println!(
        "advice takes {:?} (median), {:?} (99th percentile)",
        times[times.len() / 2],
        times[times.len() * 99 / 100]
    );
}

fn mirror_duels() {
    let cast = ["A", "B"].map(|name| Entrant::new(shinobido::Sheet::new(name, ["Knife", "Strike", "Ward", "Ambush"])));
    let mut dice = Simulated::new(0);
    let mut won = 0;
    let mut rounds = Vec::new();
    for duel in 0..2000 {
        let (mut battle, _) = Battle::start(&cast, &shinobido::Options::default(), &mut dice).unwrap();
        while battle.winner().is_none() {
            let turn = battle.turns().next().unwrap();
            let seat = turn.waiting();
            let policy = if seat == Seat::Character(CharacterId(duel % 2)) {
                shinobido::policy::sensible
            } else {
                shinobido::policy::frugal
            };
            battle.apply(seat, &policy(turn).unwrap(), &mut dice).unwrap();
        }
        won += u32::from(battle.winner() == Some(CharacterId(duel % 2)));
        rounds.push(battle.round());
    }
    rounds.sort_unstable();
    println!(
        "the bot wins {:.1}% of 2,000 mirror duels; the median lasts {} rounds",
        f64::from(won) / 20.0,
        rounds[1000]
    );
}

fn hand_offs() {
    println!("\n| 1,000 games | Habits | Prompts | Hand-offs | Share |\n|---|---|--:|--:|--:|");
    for scenario in [Scenario::Solo, Scenario::AgainstAHumanTower, Scenario::FinalDuel, Scenario::ThreeASide] {
        let plain = simulate(scenario, simulation::Habits::default(), 1000).unwrap();
        for (quick_pace, orders) in [(false, false), (false, true), (true, false), (true, true)] {
            if !(quick_pace && scenario == Scenario::ThreeASide) {
                let cost = simulate(scenario, simulation::Habits { quick_pace, orders }, 1000).unwrap();
                let share = 100.0 * cost.hand_offs / plain.hand_offs.max(1.0);
                println!(
                    "| {scenario:?} | quick {quick_pace}, orders {orders} | {:.1} | {:.1} | {share:.0}% |",
                    cost.prompts, cost.hand_offs
                );
            }
        }
    }
}

fn print_days(name: &str, measure: impl Fn(Habits, u64, &Path) -> Days) {
    let games = std::env::var("PAGODA_GAMES").map_or(1000, |games| games.parse().unwrap());
    let [at_best, unaided] = [(Habits::AtBest, games), (Habits::Unaided, games / 5)].map(|(habits, games)| {
        let folder = tempfile::tempdir().unwrap();
        measure(habits, games, &folder.path().join("days.db"))
    });
    let percent = |least, stage| at_best.share_of_visits(least, stage) * 100.0;
    let stage = |(stage, days)| format!("{stage} {days:.1} ({:.0}%)", percent(Chance::ChangeAPlan, Some(stage)));
    println!(
        "| {name} | {:.1} | {:.1} | {:.0}% | {:.0}% | {} | {:.1} |",
        at_best.quantile(0.5),
        at_best.quantile(0.9),
        percent(Chance::ChangeAPlan, None),
        percent(Chance::MakeAPlan, None),
        at_best.mean_by_stage().map(stage).collect::<Vec<_>>().join(", "),
        unaided.quantile(0.5),
    );
}

fn days() {
    println!("\n| Game | Median days | 9 in 10 | Can act or plan | Without old plans | Mean days by stage | Unaided |");
    println!("|---|--:|--:|--:|--:|---|--:|");
    let together = Some(HouseRule::Together);
    for (rule, fighters, has_a_human_tower, has_rivals) in [
        (together, 4, false, false),
        (together, 4, true, false),
        (None, 1, true, false),
        (together, 4, false, true),
        (None, 4, false, false),
        (Some(HouseRule::OneFloor), 4, false, false),
    ] {
        let party = Party {
            way: WayToClimb { style: Style::Book, rule, pace: Pace::Quick, has_a_human_tower },
            fighters,
            has_rivals,
        };
        let name = format!("{fighters}, {}, rivals {has_rivals}", party.way.name());
        print_days(&name, |habits, games, database| party.days(habits, games, database));
    }
    for by_sides in [true, false] {
        let squads = Squads { way: WayToFight { by_sides, against: Against::EachOther }, players: 6 };
        print_days(&squads.way.name(), |habits, games, database| squads.days(habits, games, database));
    }
}

fn main() {
    // `cargo bench -F simulation --bench play -- days` gives the slow part alone.
    if !std::env::args().any(|argument| argument == "days") {
        win_rates();
        time_to_advise();
        mirror_duels();
        hand_offs();
    }
    days();
}

//! The figures about play in docs/figures.md: `cargo bench -F simulation --bench play`.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::Instant;

use pagoda::rules::dice::Simulated;
use pagoda::rules::shinobido::{self, Battle, Entrant};
use pagoda::rules::tower::odds::{Estimate, Policy};
use pagoda::rules::tower::{Climb, Levels, Options, Sheet, advice, policy};
use pagoda::rules::{CharacterId, Rules, Seat};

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

fn main() {
    win_rates();
    time_to_advise();
    mirror_duels();
}

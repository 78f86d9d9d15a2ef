//! What a move costs, and how soon it is answered.

use std::time::{Duration, Instant};

use crate::baseline;
use crate::builds;
use crate::by_turns;
use crate::by_turns_at;
use crate::crowd::{Crowd, Pace, Path};
use crate::run::Run;
use crate::standin::{Fault, Player};
use crate::table::{Game, Next};

fn climbing(program: &str, path: Path) -> Crowd {
    let mut crowd = Crowd::unlit(200, &[Game::SoloClimb], path);
    crowd.bot.program = program.into();
    let mut crowd = crowd.seated();
    crowd.play(4000, Pace::FlatOut);
    crowd
}

/// Every build's solo climbs, by turns with the two bots that have no game. discord.py needs plain HTTP.
///
/// Flat out, Pagoda's moves share their commits. At the rate that Discord allows, few do.
pub fn cpu() {
    let mut crowds: Vec<Crowd> = builds().iter().map(|program| climbing(program, Path::PlainHttp)).collect();
    let traffic = crowds[0].sample_of_traffic();
    for baseline in [baseline::floor(), baseline::python()] {
        let crowd = Crowd::against(baseline, &traffic);
        crowds.push_mut(crowd).play(2000, Pace::FlatOut);
    }
    for (title, pace, turns, moves) in
        [("Flat out", Pace::FlatOut, 6, 2000), ("At 45 moves a second", Pace::PerSecond(45), 2, 450)]
    {
        println!("-- {title}");
        let mut runs = by_turns_at(pace, &mut crowds, turns, moves);
        let [python, floor] = [runs.pop().unwrap(), runs.pop().unwrap()];
        python.print("discord.py, with no game");
        floor.print("serenity and sqlx, with no game");
        for (program, run) in builds().iter().zip(runs) {
            run.print(program);
            println!("  {:.2}× the moves of discord.py for the same CPU", python.cpu_per_move() / run.cpu_per_move());
            run.compare("against the floor", &floor);
            assert!(
                run.requests.abs_diff(floor.requests) < run.requests / 10,
                "the baselines' traffic is no longer Pagoda's"
            );
        }
    }
}

/// A thousand servers with a solo climb each, without a pack and with one.
pub fn packs() {
    let mut crowds = [false, true].map(|has_packs| {
        let mut crowd = Crowd::unlit(1000, &[Game::SoloClimb], Path::Tls).with_a_server_each().seated();
        crowd.tables.iter().filter(|_| has_packs).for_each(|table| crowd.give_a_pack(table, 0));
        crowd.bot.restart();
        crowd.play(5000, Pace::FlatOut);
        crowd
    });
    let runs = by_turns(&mut crowds, 4, 3000);
    runs[0].print("no packs");
    runs[1].print("a pack in each server");
    runs[1].compare("against none", &runs[0]);
    std::thread::sleep(Duration::from_secs(90));
    println!("at rest: {} with none, {} with packs", crowds[0].memory(), crowds[1].memory());
}

pub fn languages() {
    let mut crowds = [Game::SoloClimb, Game::SoloClimbInPortuguese].map(|game| {
        let mut crowd = Crowd::of(200, &[game], Path::Tls);
        crowd.play(4000, Pace::FlatOut);
        crowd
    });
    let runs = by_turns(&mut crowds, 12, 2000);
    runs[0].print("in English");
    runs[1].print("in Portuguese");
    runs[1].compare("against English", &runs[0]);
}

pub fn mix() {
    let mut crowds = [climbing(&builds()[0], Path::Tls), Crowd::mixed(200)];
    crowds[1].play(4000, Pace::FlatOut);
    let runs = by_turns(&mut crowds, 6, 2500);
    runs[0].print("solo climbs");
    runs[1].print("the mix");
    runs[1].compare("against solo climbs", &runs[0]);
}

pub fn latency() {
    for program in builds() {
        let mut crowd = climbing(&program, Path::Tls);
        let [mut quiet, mut busy] = [(); 2].map(|()| Run::default());
        for _ in 0..2 {
            crowd.errands.clear();
            quiet.add(crowd.play(1500, Pace::PerSecond(200)));
            crowd.errands = vec!["game chronicle", "tower map", "tower odds"];
            busy.add(crowd.play(1500, Pace::PerSecond(200)));
        }
        quiet.print(&format!("{program}, at 200 moves a second"));
        busy.print("the same, with a chronicle, a map and an odds run always under way");
        println!(
            "  {:.1}× at the 99th percentile",
            busy.time_to_acknowledge(99).div_duration_f64(quiet.time_to_acknowledge(99))
        );
    }
}

/// One game on a slow line. Only the interactions that bring a post and a new card are counted.
pub fn round_trips() {
    const ROUND_TRIP: Duration = Duration::from_millis(200);
    for program in builds() {
        let Crowd { bot: _bot, discord, mut tables, .. } = climbing(&program, Path::Tls);
        discord.inject(|_| Some(Fault::Late(ROUND_TRIP)));
        let table = &mut tables[0];
        let mut slowest = [Duration::ZERO; 2];
        let mut id = table.act(&discord);
        for _ in 0..30 {
            let old = discord.card(table.thread);
            let began = Instant::now();
            discord.wait("a new card, or the end", |state| {
                let has_a_new_card = state.card(table.thread).is_some_and(|card| card.id > old.id);
                (has_a_new_card || state.interactions[&id].handled).then_some(())
            });
            let until_the_card = began.elapsed();
            let response =
                discord.wait("the end", |state| state.interactions[&id].handled.then(|| Player::response(state, id)));
            if discord.card(table.thread).id > old.id && !old.is_last_card() {
                slowest = [slowest[0].max(response.callback.unwrap().1), slowest[1].max(until_the_card)];
            }
            id = match table.go_on(&discord, &response) {
                Next::Send(id) => id,
                Next::Rest { .. } => table.act(&discord),
            };
        }
        let [acknowledged, shown] = slowest.map(|time| time.div_duration_f64(ROUND_TRIP));
        println!(
            "{program}: at most {acknowledged:.1} round trips to the acknowledgement, {shown:.1} to the next card"
        );
    }
}

/// With the default allowance of 45 requests a second, which these moves are far beyond.
pub fn allowance() {
    let solo = builds().into_iter().map(|program| (climbing(&program, Path::Tls), program));
    for (mut crowd, name) in solo.chain(std::iter::once_with(|| (Crowd::mixed(1000), "the mix".to_owned()))) {
        crowd.play(4000, Pace::FlatOut);
        std::fs::write(crowd.bot.path("config.toml"), "").unwrap();
        crowd.bot.restart();
        crowd.play(2000, Pace::PerSecond(200)).print(&format!("{name}, at 200 moves a second"));
    }
}

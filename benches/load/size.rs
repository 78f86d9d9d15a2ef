//! What grows with the number of games, their length and the number of servers.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::builds;
use crate::by_turns;
use crate::crowd::{Crowd, Pace, Path, photograph};
use crate::standin::{CHANNEL, SERVER, State};
use crate::table::Game;

pub fn memory() {
    let mut crowd = Crowd::mixed(1000);
    // What the portraits' uploads took is not what play takes.
    crowd.bot.restart();
    let mut interactions = 0;
    // Memory rises by a step in the fourth round, so a short run could not show that it is flat.
    for _ in 0..14 {
        let run = crowd.play(20_000, Pace::FlatOut);
        interactions += run.interactions;
        println!("1,000 live games, {interactions} interactions: {}; {:.0} µs a move", run.memory, run.cpu_per_move());
    }
    let table = &crowd.tables[0];
    crowd.give_portrait(table, table.host(), &photograph(4000, 3000, 0));
    std::thread::sleep(Duration::from_secs(3));
    crowd.play(1000, Pace::FlatOut);
    println!("after a photograph of 12 million pixels: {}", crowd.memory());
}

/// How much the database grows, indexes and all, while 20 battles are under way.
pub fn bytes() {
    const MOVES: usize = 20 * 40;
    const SIZE: &str = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    for program in builds() {
        let mut crowd = Crowd::unlit(20, &[Game::BattleOfTwelve], Path::Tls);
        crowd.bot.program = program.clone().into();
        let mut crowd = crowd.seated();
        crowd.play(40, Pace::FlatOut);
        let before = crowd.query(SIZE).unwrap();
        crowd.play(MOVES, Pace::FlatOut);
        assert_eq!(crowd.query("SELECT count(*) FROM games WHERE NOT live"), Some(0), "an ending frees space");
        println!(
            "{program}: {} bytes a move in a battle of twelve",
            (crowd.query(SIZE).unwrap() - before) / MOVES as i64
        );
    }
}

/// Copies of one game with the last five entries of its journal; every other copy is live, and due next year.
fn with_stored(games: u32) -> Crowd {
    let mut crowd = Crowd::of(100, &[Game::SoloClimb], Path::Tls);
    crowd.play(3000, Pace::FlatOut);
    crowd.bot.kill();
    crowd.query(&format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games}) SELECT i FROM n;
         CREATE TEMP TABLE g AS SELECT * FROM games ORDER BY version DESC LIMIT 1;
         INSERT INTO games (id, server, channel, kind, format, seed, host, live, locked, version, asked_at, due_at, shown, delivered, card, snapshot, shed) SELECT i, (2 + i % 5000) << 22, i + 10000, kind, format, seed, i, i % 2, 0, version, asked_at,
             iif(i % 2, asked_at + 31536000 + i, NULL), version, version, card, snapshot, 0 FROM n, g;
         INSERT INTO people SELECT i + 1000000, i FROM n;
         INSERT INTO journal (game, seq, interaction, author, prose, body) SELECT i, seq, i * 1000 + seq, i, prose, body
             FROM n, g CROSS JOIN journal WHERE game = g.id AND seq > g.version - 5"
    ));
    let began = Instant::now();
    crowd.bot.start();
    let start_up = began.elapsed();
    std::thread::sleep(Duration::from_secs(5));
    println!(
        "{games} stored games: ready in {start_up:.0?}; {} KiB read in that and five idle seconds",
        crowd.bytes_read() >> 10
    );
    crowd.play(3000, Pace::FlatOut);
    crowd
}

pub fn stored() {
    let runs = by_turns(&mut [100, 100_000].map(with_stored), 4, 2500);
    runs[0].print("100 stored games");
    runs[1].print("100,000 stored games");
    runs[1].compare("against 100", &runs[0]);
}

/// The CPU that each crowd's bot takes for this command, when every table gives it by turns.
fn cpu_for(command: &str, crowds: &[Crowd; 2]) -> [Duration; 2] {
    let before = crowds.each_ref().map(Crowd::cpu);
    for _ in 0..100 {
        for crowd in crowds {
            for table in &crowd.tables {
                crowd.ask(table.host(), table.thread, command, json!({}));
            }
        }
    }
    [0, 1].map(|place| crowds[place].cpu() - before[place])
}

/// In 10 battles, the forty moves on either side of move 50, and of move 5,000.
pub fn long() {
    let mut crowds = [10, 4960].map(|moves| {
        let mut crowd = Crowd::of(10, &[Game::Standoff], Path::Tls);
        crowd.play(10 * moves, Pace::FlatOut);
        crowd
    });
    let runs = by_turns(&mut crowds, 4, 10 * 20);
    runs[0].print("moves 11 to 90");
    runs[1].print("moves 4,961 to 5,040");
    runs[1].compare("late against early", &runs[0]);
    for (what, command) in [("a recap", "game recap"), ("a delivery of the card", "game status")] {
        let [early, late] = cpu_for(command, &crowds);
        println!("  {what}: {:.2}× the CPU", late.div_duration_f64(early));
    }
}

pub fn servers() {
    let mut crowd = Crowd::of(200, &[Game::SoloClimb], Path::Tls);
    crowd.bot.kill();
    crowd.discord.change(|state| (state.shards, state.servers) = (4, (1..=10_000).map(|n| n * SERVER).collect()));
    let began = Instant::now();
    crowd.bot.start();
    crowd.discord.wait("every shard", |state| (state.sessions.len() == 4).then_some(()));
    println!("4 shards connected in {:.0?}", began.elapsed());
    std::thread::sleep(Duration::from_secs(3));
    crowd.play(20_000, Pace::FlatOut).print("200 games among 10,000 servers");
}

/// At the default 45 requests a second.
pub fn reminders() {
    let mut crowd = Crowd::of(50, &[Game::SoloClimb], Path::Tls);
    for host in 100_000..110_000 {
        crowd.discord.state().add_channel(host, host << 22, 11, Some(CHANNEL));
        crowd.ask(host, host, "tower open", json!({}));
    }
    crowd.bot.kill();
    std::fs::write(crowd.bot.path("config.toml"), "own_emojis = false").unwrap();
    std::fs::write(crowd.bot.path("clock"), (crowd.bot.now + 25 * 3600).to_string()).unwrap();
    crowd.bot.environment.push(("PAGODA_TEST_CLOCK", "clock".into()));
    crowd.bot.start();
    crowd.play(3000, Pace::PerSecond(50)).print("50 moves a second while 10,000 reminders go out");
    let sent = |state: &State| state.counted.iter().filter(|(_, route)| route.starts_with("DELETE")).count();
    while sent(&crowd.discord.state()) < 10_000 {
        std::thread::sleep(Duration::from_secs(1));
    }
    let times: Vec<Instant> = crowd.discord.state().counted.iter().map(|(at, _)| *at).collect();
    let busiest = (0..times.len())
        .map(|first| times[first..].partition_point(|at| *at - times[first] < Duration::from_secs(1)))
        .max();
    println!(
        "10,000 reminders: {} requests in {:.0?}; {} in the busiest second; then {}",
        times.len(),
        times[times.len() - 1] - times[0],
        busiest.unwrap(),
        crowd.memory()
    );
}

//! The figures about speed and memory in docs/figures.md: the release binary against the stand-in, on loopback.
//!
//! `cargo bench --bench load` runs every part; `cargo bench --bench load -- moves latency` runs those named.
//! `PAGODA_PYTHON` names a Python that has discord.py. It reads `/proc`, so it needs Linux.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/standin/mod.rs"]
mod standin;

mod baseline;
mod crowd;

use std::time::{Duration, Instant};

use crowd::{Crowd, Pace};
use serde_json::json;
use sqlx::Connection;

fn moves() {
    let mut crowd = Crowd::climbing(200);
    crowd.play(5000, Pace::FlatOut);
    let ours = crowd.play(30_000, Pace::FlatOut);
    let card = crowd.discord.card(crowd.threads[0]);
    ours.print("Pagoda, flat out");
    drop(crowd);
    let [poise, python] = [baseline::poise(), baseline::python()].map(|command| Crowd::against(command, &card));
    for (name, mut crowd) in [("poise", poise), ("discord.py", python)] {
        crowd.play(2000, Pace::FlatOut);
        let theirs = crowd.play(30_000, Pace::FlatOut);
        theirs.print(&format!("{name}, flat out"));
        crowd.play(2000, Pace::PerSecond(200)).print(&format!("{name}, 200 a second"));
        let (cpu, rate) =
            (ours.cpu_per_move() / theirs.cpu_per_move(), ours.moves_per_second() / theirs.moves_per_second());
        println!("  against {name}: {cpu:.2}× the CPU a move, {rate:.2}× the rate");
    }
}

fn latency() {
    let mut crowd = Crowd::climbing(200);
    crowd.play(6000, Pace::FlatOut);
    crowd.play(4000, Pace::PerSecond(200)).print("Pagoda, 200 moves a second");
    crowd.errands = vec!["game chronicle", "tower map", "tower odds"];
    crowd.play(4000, Pace::PerSecond(200)).print("the same, with a chronicle, a map and an odds run always under way");
}

fn memory() {
    let (mut crowd, mut interactions) = (Crowd::climbing(1000), 0);
    while interactions < 1_000_000 {
        let run = crowd.play(75_000, Pace::FlatOut);
        interactions += run.interactions;
        println!(
            "1,000 live games, {interactions} interactions: {:.1} MiB, of which {:.1} is heap",
            run.memory, run.heap
        );
    }
}

/// Copies of one game with the last five entries of its journal; every other copy is live, and due next year.
fn stored() {
    for games in [100, 100_000] {
        let mut crowd = Crowd::climbing(100);
        crowd.play(3000, Pace::FlatOut);
        crowd.bot.kill();
        let fill = format!(
            "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games}) SELECT i FROM n;
             CREATE TEMP TABLE g AS SELECT * FROM games ORDER BY version DESC LIMIT 1;
             INSERT INTO games SELECT i, (2 + i % 5000) << 22, i, kind, format, seed, i, i % 2, 0, version, asked_at,
                 iif(i % 2, asked_at + 31536000 + i, NULL), version, version, card, snapshot FROM n, g;
             INSERT INTO people SELECT i, i FROM n;
             INSERT INTO journal SELECT i, seq, i * 1000 + seq, i, NULL, prose, 0, body, NULL
                 FROM n, g CROSS JOIN journal WHERE game = g.id AND seq > g.version - 5"
        );
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut database =
                sqlx::SqliteConnection::connect(crowd.bot.path("pagoda.db").to_str().unwrap()).await.unwrap();
            sqlx::raw_sql(sqlx::AssertSqlSafe(fill)).execute(&mut database).await.unwrap();
            database.close().await.unwrap();
        });
        let began = Instant::now();
        crowd.bot.start();
        let start_up = began.elapsed();
        std::thread::sleep(Duration::from_secs(5));
        println!(
            "{games} stored games: ready in {start_up:.0?}; {} KiB read in that and five idle seconds",
            crowd.bytes_read() >> 10
        );
        crowd.play(3000, Pace::FlatOut);
        crowd.play(20_000, Pace::FlatOut).print(&format!("{games} stored games"));
    }
}

fn long() {
    let mut crowd = Crowd::passing(20);
    crowd.play(20 * 100, Pace::FlatOut).print("moves 1 to 100 of 20 battles");
    crowd.play(20 * 4850, Pace::FlatOut);
    crowd.play(20 * 100, Pace::FlatOut).print("moves 4,951 to 5,050");
}

/// With the rate limiter on, at the default 45 requests a second.
fn reminders() {
    let mut crowd = Crowd::climbing(50);
    for host in 100_000..110_000 {
        crowd.discord.state().add_channel(host, host << 22, 11, Some(standin::CHANNEL));
        crowd.ask(host, host, "tower open", &json!({}));
    }
    crowd.bot.kill();
    std::fs::write(crowd.bot.path("config.toml"), "own_emojis = false").unwrap();
    std::fs::write(crowd.bot.path("clock"), (crowd.bot.now + 25 * 3600).to_string()).unwrap();
    crowd.bot.environment.push(("PAGODA_TEST_CLOCK", "clock".into()));
    crowd.discord.serve_tls_to(&mut crowd.bot);
    crowd.discord.state().counted.clear();
    crowd.bot.start();
    crowd.play(3000, Pace::PerSecond(50)).print("50 moves a second while 10,000 reminders go out");
    let sent = |state: &standin::State| state.counted.iter().filter(|(_, route)| route.starts_with("DELETE")).count();
    while sent(&crowd.discord.state()) < 10_000 {
        std::thread::sleep(Duration::from_secs(1));
    }
    let times: Vec<Instant> = crowd.discord.state().counted.iter().map(|(at, _)| *at).collect();
    let busiest = (0..times.len())
        .map(|first| times[first..].partition_point(|at| *at - times[first] < Duration::from_secs(1)))
        .max();
    println!(
        "10,000 reminders: {} requests in {:.0?}; {} in the busiest second",
        times.len(),
        times[times.len() - 1] - times[0],
        busiest.unwrap()
    );
}

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if named == [baseline::BE_POISE] {
        return baseline::be_poise();
    }
    let parts: [(&str, fn()); 6] = [
        ("moves", moves),
        ("latency", latency),
        ("stored", stored),
        ("long", long),
        ("memory", memory),
        ("reminders", reminders),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|wanted| wanted == name))
        .for_each(|(_, part)| part());
}

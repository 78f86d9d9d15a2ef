//! Many servers, and Discord's rate limits. The benchmark has the full-sized crowd of reminders.

use crate::hosting::{await_page, free_port};
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Fault, SERVER};

#[test]
fn four_shards_hold_ten_thousand_servers() {
    let mut stage = Stage::unlit(1);
    let port = free_port();
    stage
        .discord
        .change(|state| (state.shards, state.servers) = (4, (1..=10_000).map(|number| number * SERVER).collect()));
    stage.bot.configure(&format!("health_port = {port}"));
    stage.bot.start();
    await_page(port, "/metrics", "pagoda_shards_connected 4\n");
    for number in 9997..=10_000 {
        stage.discord.state().add_channel(number, number * SERVER, 0, None);
        let ana = stage.player(1);
        // Its shard may still be announcing servers, and an interaction lives three seconds.
        let offer = (0..20).map(|_| ana.command(number, "tower enter")).find(|offer| offer.callback.is_some()).unwrap();
        ana.press_on(offer.message(), "Take a ready-made");
        stage.goes_on(stage.discord.newest_thread());
    }
    assert!(stage.discord.state().identifies == 4 && !stage.bot.log().contains("could not be read"));
}

#[test]
fn a_start_outlasts_a_failure_to_learn_the_count_of_shards() {
    let mut stage = Stage::unlit(1);
    let mut asked = 0;
    stage.discord.inject(move |request| {
        asked += usize::from(request.path == "/gateway/bot");
        (request.path == "/gateway/bot" && asked % 2 == 1).then_some(Fault::Refuse(502, 0))
    });
    stage.bot.start();
    stage.goes_on(stage.solo().1);
}

#[test]
fn one_limited_thread_stalls_no_other_and_its_memory_is_swept() {
    let mut stage = Stage::unlit(1);
    let port = free_port();
    stage.discord.serve_tls_to(&mut stage.bot);
    stage.bot.configure(&format!("health_port = {port}"));
    stage.bot.start();
    let [limited, other] = [Game::Tower, Game::Shinobido].map(|game| stage.pair(game));
    let pinged = [limited, other].map(|thread| stage.last_ping(thread));
    stage.discord.inject(move |request| request.path.contains(&limited.to_string()).then_some(Fault::Limit(2.0)));
    stage.bot.advance(24 * 3600);
    stage.wait_until_none(&format!(
        "SELECT 1 FROM games WHERE channel = {other} AND (due_at <= {} OR delivered < version)",
        stage.bot.now
    ));
    (0..10).for_each(|_| stage.goes_on(other));
    assert!(stage.last_ping(limited) == pinged[0] && stage.last_ping(other) != pinged[1]);
    assert!(!await_page(port, "/metrics", "buckets").contains("pagoda_limiter_buckets 0\n"));
    stage.discord.heal();
    stage.settle();
    stage.goes_on(limited);
    await_page(port, "/metrics", "pagoda_limiter_buckets 0\n");
}

#[test]
fn a_crowd_of_reminders_keeps_under_the_global_limit_and_behind_players() {
    let mut stage = Stage::new(1);
    let threads: Vec<u64> = (1..=60)
        .map(|host| (stage.player(host).command(CHANNEL, "tower open"), stage.discord.newest_thread()).1)
        .collect();
    let ana = stage.fighter(100, "Lin");
    std::fs::write(stage.bot.path("config.toml"), "own_emojis = false").unwrap();
    stage.discord.serve_tls_to(&mut stage.bot);
    stage.bot.restart();
    stage.discord.state().counted.clear();
    stage.bot.advance(24 * 3600);
    stage.discord.wait("the first reminders", |state| (state.counted.len() > 5).then_some(()));
    ana.command(CHANNEL, "tower enter");
    stage.settle();
    assert!(threads.iter().all(|thread| stage.card(*thread).content.contains("Reminder")));
    let counted = stage.discord.state().counted.clone();
    assert!(
        counted.iter().position(|(_, route)| route.ends_with("/threads")).unwrap() < counted.len() / 2,
        "the player waited for the crowd"
    );
    assert!(counted[counted.len() - 1].0 - counted[0].0 >= std::time::Duration::from_secs(counted.len() as u64) / 50);
}

#[test]
fn a_long_limit_is_met_once_and_then_waited_out() {
    for fault in [Fault::Limit(60.0), Fault::GlobalLimit(60.0)] {
        let stage = Stage::new(1);
        let ana = stage.fighter(1, "Lin");
        let counted = stage.discord.state().counted.len();
        stage.discord.inject(move |request| request.path.ends_with("/threads").then_some(fault));
        for _ in 0..2 {
            ana.command(CHANNEL, "tower enter").says("No game was started");
        }
        assert_eq!(
            stage.discord.state().counted[counted..].iter().filter(|(_, it)| it.ends_with("/threads")).count(),
            1
        );
    }
}

//! Running the bot for a year: bad disks, bad data, signals, backups, the doctor and the limits.

use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;

use serde_json::json;

use crate::command_line::{fails, type_into};
use crate::stage::{Game, Stage, in_both_games, stderr, stdout};
use crate::standin::{CHANNEL, Fault};

#[test]
fn a_disk_that_takes_no_writes_refuses_the_move_and_recovers() {
    in_both_games(|stage, thread| {
        let limit_files = |size: &str| {
            assert!(
                Command::new("prlimit")
                    .args([format!("--pid={}", stage.bot.id()), format!("--fsize={size}:")])
                    .status()
                    .unwrap()
                    .success()
            )
        };
        // Root can write any file, so the database refuses for itself.
        let read_only = "CREATE TRIGGER stop BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'attempt to write a readonly database'); END";
        for full in [true, false] {
            let (player, form) = stage.open_form(thread);
            let commits = stage.commits();
            let words = format!("Not lost, {full}.");
            if full {
                limit_files("0")
            } else {
                drop(stage.query(read_only))
            }
            let refused = player.submit(&form, &[&words]).says("could not save").says(&words).private();
            assert!(stage.bot.log().contains(refused.split('`').nth(1).unwrap()), "the log has the reference");
            player.command(CHANNEL, "tower open");
            if full {
                limit_files("unlimited")
            } else {
                drop(stage.query("DROP TRIGGER stop"))
            }
            assert_eq!(stage.commits(), commits);
            assert_eq!(player.submit(&form, &[&words]).private(), "");
            stage.shows_once(thread, &words);
        }
    });
}

#[test]
fn a_panic_or_an_unreadable_snapshot_harms_one_game_only() {
    let mut stage = Stage::new(1);
    let [garbled, panicking, sound] = [Game::Tower, Game::Tower, Game::Shinobido].map(|game| stage.pair(game));
    stage.query(&format!("UPDATE games SET snapshot = '{{' WHERE channel = {garbled}"));
    stage.query(&format!("UPDATE games SET snapshot = json_set(snapshot, '$.play.rules.fighters', json('[]')) WHERE channel = {panicking}"));
    for thread in [garbled, panicking] {
        stage.awaited(thread).press(thread, "Climb").says("went wrong on my side");
    }
    stage.goes_on(sound);
    stage.bot.advance(25 * 3600);
    stage.wait_until_none(&format!("SELECT id FROM games WHERE due_at <= {}", stage.bot.now));
    let host = stage.player(1);
    host.command(CHANNEL, "turns").says("cannot read this game").says(&sound.to_string());
    for thread in [garbled, panicking] {
        host.press_on(host.command(thread, "game end").message(), "End the game");
    }
    assert_eq!(stage.query("SELECT channel FROM games WHERE live"), [sound.to_string()]);
}

#[test]
fn one_bot_to_a_database_and_none_on_a_newer_one() {
    let mut stage = Stage::new(1);
    fails(&mut stage.bot.command(&["run"]), "another `pagoda run` is using it");
    assert!(
        type_into(&stage, &["play"], "1\n").status.success()
            && stage.bot.command(&["doctor"]).output().unwrap().status.success()
    );
    stage.bot.restart();
    stage.bot.kill();
    stage.query("INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, '', 1, x'', 0)");
    fails(&mut stage.bot.command(&["run"]), "newer release");
}

#[test]
fn a_copy_is_taken_before_a_migration() {
    let mut stage = Stage::unlit(1);
    std::fs::write(stage.bot.path("pagoda.db"), "").unwrap();
    stage.query("CREATE TABLE from_before (x)");
    stage.bot.start();
    assert!(stage.bot.path("pagoda.db.before-8").exists() && stage.bot.log().contains("before migrating"));
}

#[test]
fn sigterm_finishes_the_move_in_hand() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        stage.fail_sends(1, Fault::Delay(Duration::from_millis(500)));
        let id = player.start_submit(1, &form, &["Just in time."]);
        stage.discord.wait("the first send", |state| state.interactions[&id].callback);
        Command::new("kill").args(["-TERM", &stage.bot.id().to_string()]).status().unwrap();
        assert!(stage.bot.wait_for_exit().success());
        assert!(
            stage.discord.messages(thread).last().unwrap().is_card()
                && stage.query("SELECT id FROM games WHERE delivered < version").is_empty()
        );
    });
}

#[test]
fn a_restart_waits_only_when_few_identifies_are_left() {
    let mut stage = Stage::unlit(1);
    stage.discord.state().identifies_left = 100;
    stage.bot.start();
    stage.bot.kill();
    stage.discord.state().identifies_left = 99;
    stage.bot.spawn(stage.bot.command(&["run"]));
    stage.discord.wait("the wait", |state| {
        state.log.iter().find(|line| line.contains("waiting before connecting left=99 seconds=73")).cloned()
    });
    assert_eq!(stage.discord.state().identifies, 1);
}

#[test]
fn refusals_stop_far_below_discords_ban() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    stage.discord.inject(|request| (!request.is_exempt()).then_some(Fault::Limit(0.0)));
    for _ in 0..15 {
        (0..20)
            .map(|_| ana.start_command(CHANNEL, "tower enter", &json!({})))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| drop(ana.finish(id)));
    }
    ana.command(CHANNEL, "tower enter").says("will not let me make another thread");
    assert!((1000..1100).contains(&stage.discord.state().counted.len()));
}

#[test]
fn a_thread_that_keeps_refusing_is_not_tried_for_every_press() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    stage
        .discord
        .inject(|request| (!request.is_exempt() || request.is_public_message()).then_some(Fault::Refuse(403, 50013)));
    let say =
        || _ = stage.player(1).command_with(thread, "game say", json!({"text": "Is anyone there?"})).says("is saved");
    (0..5).for_each(|_| say());
    let refused = stage.discord.state().counted.len();
    (0..10).for_each(|_| say());
    assert_eq!(stage.discord.state().counted.len(), refused);
}

#[test]
fn a_new_message_shows_that_a_thread_is_no_longer_locked() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    stage.discord.state().set_locked(thread, true);
    stage.wait_until_none("SELECT id FROM games WHERE NOT locked");
    // With no event to say so.
    stage.discord.state().channel(thread).locked = false;
    stage.player(1).command_with(thread, "game say", json!({"text": "Open again."}));
    assert_eq!(stage.query("SELECT locked FROM games"), ["0"]);
}

#[test]
fn games_go_on_in_a_new_container_and_from_a_backup() {
    in_both_games(|stage, thread| {
        assert!(stage.bot.log().contains(&format!("path={} new=true", stage.bot.path("pagoda.db").display())));
        let (player, form) = stage.open_form(thread);
        let in_hand = player.start_submit(1, &form, &["During the backup."]);
        assert!(stage.bot.command(&["backup", "during.db"]).output().unwrap().status.success());
        player.finish(in_hand);
        fails(&mut stage.bot.command(&["backup", "during.db"]), "exists already");
        stage.goes_on(thread);

        // A new container is a new folder and process, with the database on a volume. This one restores the backup.
        stage.bot.kill();
        let volume = tempfile::tempdir().unwrap();
        std::fs::rename(stage.bot.path("during.db"), volume.path().join("pagoda.db")).unwrap();
        stage.bot.environment.push(("PAGODA_DATABASE", volume.path().join("pagoda.db").display().to_string()));
        stage.bot.start();
        assert!(stage.bot.log().contains(&format!("{}/pagoda.db new=false", volume.path().display())));
        player.command(thread, "game status");
        stage.play(thread, crate::choosing::advised);
        assert!(stage.run_on("verify", &stage.replays(thread)).status.success());
    });
}

#[test]
fn the_doctor_says_how_to_mend_each_fault() {
    let mut stage = Stage::unlit(1);
    let finds = |command: &mut Command, words: &str| {
        let output = command.output().unwrap();
        assert!(
            output.status.code() == Some(1) && stdout(&output).contains(words),
            "{}{}",
            stdout(&output),
            stderr(&output)
        );
    };
    finds(&mut stage.bot.command(&["doctor"]), "FAULT commands: those that Discord has are not this release's");
    assert!(!stage.bot.path("pagoda.db").exists());
    stage.bot.start();
    assert_eq!(stdout(&stage.bot.command(&["doctor"]).output().unwrap()).matches("ok ").count(), 4);
    finds(stage.bot.command(&["doctor"]).env("DISCORD_TOKEN", "wrong"), "FAULT token: Discord does not accept");
    finds(stage.bot.command(&["doctor"]).env("PAGODA_DATABASE", "config.toml"), "Set PAGODA_DATABASE");
    stage.bot.configure("colour = 1");
    finds(&mut stage.bot.command(&["doctor"]), "FAULT config: config.toml, line 3");
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Asks until the answer holds these words.
pub fn await_page(port: u16, path: &str, words: &str) -> String {
    let get = || {
        let mut stream = std::net::TcpStream::connect(("127.0.0.1", port)).ok()?;
        let mut page = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").ok()?;
        stream.read_to_string(&mut page).ok().map(|_| page)
    };
    let mut pages = (0..3000).filter_map(|_| {
        get().filter(|page| page.contains(words)).or_else(|| {
            std::thread::sleep(Duration::from_millis(20));
            None
        })
    });
    pages.next().unwrap_or_else(|| panic!("{path} never said {words:?}: {:?}", get()))
}

#[test]
fn health_means_that_the_gateway_is_connected() {
    let mut stage = Stage::unlit(1);
    let port = free_port();
    stage.bot.configure(&format!("health_port = {port}\nlog_format = \"json\""));
    stage.bot.start();
    await_page(port, "/healthz", "200 OK");
    let help = stage.player(1).start_command(CHANNEL, "help", &json!({}));
    stage.discord.wait("an answer", |state| state.interactions[&help].callback);
    await_page(port, "/metrics", "pagoda_interactions_total 1\n");
    stage.discord.change(|state| {
        state.resumes_to_refuse = 1;
        state.drop_connections(4000);
    });
    await_page(port, "/healthz", "503");
    assert!(stage.bot.log().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
}

#[test]
fn the_health_command_needs_nothing_but_the_port() {
    let mut stage = Stage::unlit(1);
    let port = free_port();
    let health = |stage: &Stage, port: &str| {
        let output = stage.bot.command(&["health"]).env("PAGODA_HEALTH_PORT", port).output().unwrap();
        (output.status.code(), stderr(&output))
    };
    assert!(stderr(&stage.bot.command(&["health"]).output().unwrap()).contains("no health port is set"));
    assert!(health(&stage, "nine").1.contains("PAGODA_HEALTH_PORT"));
    assert!(matches!(health(&stage, &port.to_string()), (Some(1), said) if said.contains("nothing answers")));

    stage.bot.configure(&format!("health_port = {port}"));
    stage.bot.start();
    await_page(port, "/healthz", "200 OK");
    assert_eq!(health(&stage, &port.to_string()), (Some(0), String::new()));
}

#[test]
fn each_limit_refuses_quickly_under_a_cap_on_memory_and_time() {
    let mut stage = Stage::unlit(1);
    stage.bot.configure("[limits]\nsheets_per_player = 1\ngames_per_player = 1\ngames_per_server = 2");
    stage.bot.start();
    let (ana, _) = stage.solo();
    ana.command_with(CHANNEL, "fighter create", json!({"name": "Second"})).says("1 sheets");
    ana.command(CHANNEL, "battle start").says("You host 1 unfinished");
    stage.player(2).command(CHANNEL, "battle start");
    stage.player(3).command(CHANNEL, "battle start").says("has 2 games under way");
    stage.bot.environment.push(("PAGODA_PRESSES_PER_SECOND", "2".into()));
    stage.bot.restart();
    let burst: Vec<_> = (0..20).map(|_| ana.start_command(CHANNEL, "help", &json!({}))).collect();
    assert!(burst.into_iter().any(|id| ana.finish(id).private().contains("a little fast")));

    std::fs::write(stage.bot.path("deep.json"), "[".repeat(1 << 20)).unwrap();
    for (file, cause) in [("/dev/zero", "over the limit of 16384 KiB"), ("deep.json", "a set of keys")] {
        let mut capped = Command::new("prlimit");
        capped
            .args(["--as=400000000", "--cpu=10"])
            .arg(&stage.bot.program)
            .args(["verify", file])
            .current_dir(&stage.bot.folder);
        fails(&mut capped, cause);
    }
}

#[test]
fn an_interactions_endpoint_is_named_by_the_doctor_and_the_log() {
    let mut stage = Stage::unlit(1);
    stage.discord.state().endpoint = Some("https://pagoda.example/interactions".into());
    stage.bot.start();
    let verdict = stage.bot.command(&["doctor"]).output().unwrap();
    assert!(!verdict.status.success() && stdout(&verdict).contains("Interactions Endpoint URL"));
    stage.discord.wait("a warning", |state| state.log.iter().find(|line| line.contains("Endpoint URL")).cloned());
}

#[test]
fn sigterm_closes_the_gateway() {
    let mut stage = Stage::new(1);
    Command::new("kill").args(["-TERM", &stage.bot.id().to_string()]).status().unwrap();
    assert!(stage.bot.wait_for_exit().success());
    stage.discord.wait("a goodbye", |state| (state.goodbyes == 1).then_some(()));
}

#[test]
fn asking_for_more_of_the_log_hides_no_warning_of_a_librarys() {
    let mut stage = Stage::unlit(1);
    stage.bot.environment.push(("RUST_LOG", "pagoda=debug".into()));
    stage.bot.start();
    stage.discord.change(|state| state.drop_connections(4008));
    stage.discord.wait("serenity's warning", |state| state.log.iter().find(|line| line.contains("serenity")).cloned());
}

#[test]
fn after_a_restore_the_card_of_the_lost_moves_gives_way_to_one_that_works() {
    in_both_games(|stage, thread| {
        for by_command in [false, true] {
            stage.back_up("old.db");
            (0..3).for_each(|_| stage.goes_on(thread));
            stage.restore("old.db");
            if by_command {
                stage.player(1).command(thread, "game status");
            } else {
                stage.make(thread, &crate::choosing::advised(&stage.card(thread)), "");
            }
            stage.goes_on(thread);
        }
    });
}

#[test]
fn the_manuals_commands_restore_a_database_that_only_the_bot_can_read_and_that_takes_moves() {
    let manual = include_str!("../../docs/hosting.md");
    let between = |before: &str, after: &str| manual.split_once(before).unwrap().1.split_once(after).unwrap().0;
    // What each does to the files. The test's own user and folder stand for the bot's.
    let in_docker = format!("sh -c {}", between("--entrypoint sh pagoda -c", "docker compose start"));
    let under_systemd = between("systemctl stop pagoda\n", "systemctl start pagoda")
        .replace("-o pagoda -g pagoda", "-o $(id -u) -g $(id -g)")
        .replace("/var/lib/pagoda/", "");

    for (commands, backup) in [(in_docker, "pagoda-backup.db"), (under_systemd, "backup.db")] {
        let mut stage = Stage::new(1);
        let thread = stage.pair(Game::Tower);
        stage.back_up(backup);
        let commits = stage.commits();
        stage.goes_on(thread);
        stage.bot.kill();
        let script = format!("chmod 444 {backup}; {commands}");
        assert!(Command::new("sh").args(["-ec", &script]).current_dir(stage.bot.path("")).status().unwrap().success());
        assert_eq!(stage.bot.path("pagoda.db").metadata().unwrap().permissions().mode() & 0o777, 0o600);
        stage.bot.start();
        assert_eq!(stage.commits(), commits);
        stage.player(1).command(thread, "game status");
        stage.goes_on(thread);
    }
}

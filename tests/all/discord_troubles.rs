//! Discord, the network or the process lets a game down.

use std::time::Duration;

use serde_json::json;
use sqlx::Executor;

use crate::choosing::{advised, moves};
use crate::stage::{Game, Stage, block_on, in_both_games};
use crate::standin::{CHANNEL, Fault, SERVER, State};

const SEND_IN_THREADS: u64 = 1 << 38;
const CREATE_THREADS: u64 = 1 << 35;

/// The command that starts each game for someone alone, and the press that follows it, if any.
const ALONE: [(&str, Option<&str>); 2] = [("tower enter", None), ("battle start", Some("Start"))];

#[test]
fn play_works_in_every_kind_of_place_and_not_in_a_direct_message() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let _ = stage.shinobi(1, "Aisa");
    stage.discord.state().add_channel(600, SERVER, 15, None);
    // A text channel, one with no threads, a public thread, a private one, a forum post, a voice channel's chat.
    let places = [(0, None), (0, None), (11, Some(CHANNEL)), (12, Some(CHANNEL)), (11, Some(600)), (2, None)];
    for (number, (&(kind, parent), (command, press))) in
        places.iter().flat_map(|place| ALONE.map(|game| (place, game))).enumerate()
    {
        let place = 700 + number as u64;
        stage.discord.state().add_channel(place, SERVER, kind, parent);
        stage.discord.state().channel(place).permissions &= if number / 2 == 1 { !CREATE_THREADS } else { !0 };
        let reply = ana.command(place, command).private();
        assert_eq!(reply.contains("<#"), number < 2, "only a new thread needs a link: {reply}");
        let thread = if number < 2 { stage.discord.newest_thread() } else { place };
        press.map(|label| ana.press(thread, label));
        stage.goes_on(thread);
    }
    stage.discord.state().add_channel(7, 0, 3, None);
    for (command, options) in crate::permissions::every_command(&stage) {
        ana.command_with(7, &command, options).says("in direct messages with me");
    }
}

#[test]
fn a_missing_permission_is_named_and_leaves_no_game() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let _ = stage.shinobi(1, "Aisa");
    for (games, (command, _)) in ALONE.into_iter().enumerate() {
        stage.discord.state().channel(CHANNEL).permissions &= !SEND_IN_THREADS;
        ana.command(CHANNEL, command).says("**Send Messages in Threads**");
        assert_eq!(stage.discord.state().channels.len(), 1 + 2 * games, "no thread is made");
        stage.discord.state().channel(CHANNEL).permissions |= SEND_IN_THREADS;
        stage.fail_sends(1, Fault::Refuse(403, 50013));
        ana.command(CHANNEL, command).says("No game was started");
        assert_eq!(stage.query("SELECT id FROM games").len(), games);
        ana.command(CHANNEL, command).says("<#");
    }
}

#[test]
fn a_locked_thread_waits_and_a_deleted_ones_game_moves() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        stage.discord.state().set_locked(thread, true);
        stage.wait_until_none("SELECT id FROM games WHERE NOT locked");
        player.submit(&form, &["Behind a locked door."]).says("thread is locked");
        let requests = stage.discord.state().requests;
        let steps = stage.query("SELECT count(*) FROM journal WHERE before NOT NULL");
        for _ in 0..5 {
            stage.bot.advance(24 * 3600);
            stage.wait_until_none(&format!("SELECT id FROM games WHERE due_at <= {}", stage.bot.now));
        }
        assert!(stage.discord.state().requests - requests < 10, "a storm of retries");
        stage.discord.state().set_locked(thread, false);
        stage.wait_until_none("SELECT id FROM games WHERE locked OR delivered < version");
        assert_eq!(stage.query("SELECT count(*) FROM journal WHERE before NOT NULL"), steps, "nobody is skipped");
        stage.shows_once(thread, "Behind a locked door.");
        stage.goes_on(thread);

        stage.delete_channel(thread);
        assert!(!player.command(CHANNEL, "shinobi rest").private().contains("cannot rest"));
        let turns = player.command(CHANNEL, "turns");
        player.press_control(turns.says("Its thread was deleted").message(), &turns.message().controls()[0]);
        stage.goes_on(stage.discord.newest_thread());
        stage.replays(stage.discord.newest_thread());
    });
}

#[test]
fn each_failure_gets_its_own_true_explanation() {
    in_both_games(|stage, thread| {
        for (fault, explanation) in
            [(Fault::Refuse(403, 50013), "lack a permission"), (Fault::Refuse(500, 0), "Discord is having trouble")]
        {
            let (player, form) = stage.open_form(thread);
            stage.fail_sends(usize::MAX, fault);
            player.submit(&form, &[explanation]).says("The game is saved").says(explanation);
            stage.discord.heal();
            player.command(thread, "game status");
            stage.shows_once(thread, explanation);
        }
        let (player, form) = stage.open_form(thread);
        stage
            .discord
            .inject(|request| request.body.to_string().contains("Badword").then_some(Fault::Refuse(400, 200_000)));
        player.submit(&form, &["Badword!"]);
        stage.shows_once(thread, "AutoMod refused these words");
        stage.goes_on(thread);

        // A name that AutoMod blocks is on every card.
        let name = stage.record(thread)["cast"][0]["name"].as_str().unwrap().to_owned();
        stage.discord.inject(move |request| {
            (request.is_public_message() && request.body.to_string().contains(&name))
                .then_some(Fault::Refuse(400, 200_000))
        });
        (0..3).for_each(|_| stage.goes_on(thread));

        let (player, form) = stage.open_form(thread);
        stage.fail_sends(1, Fault::Refuse(404, 10003));
        player.submit(&form, &[""]).says("no longer exists");
    });
}

#[test]
fn a_form_plays_after_a_restart_and_three_days() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        stage.bot.restart();
        stage.pass_hours(72);
        assert_eq!(player.submit(&form, &["Three days late."]).private(), "");
        stage.shows_once(thread, "Three days late.");
        stage.goes_on(thread);
    });
}

#[test]
fn a_move_happens_once_however_often_it_arrives() {
    in_both_games(|stage, thread| {
        let ((player, form), commits) = (stage.open_form(thread), stage.commits());
        let ids = ["First.", "Second."].map(|text| player.start_submit(1, &form, &[text]));
        assert_eq!(
            ids.map(|id| player.finish(id).private().contains("what you typed")).iter().filter(|late| **late).count(),
            1
        );
        assert_eq!(stage.commits(), commits + 1);

        let ((player, form), commits) = (stage.open_form(thread), stage.commits());
        let gm = stage.player(1);
        let proxy = gm.command_with(thread, "game gm", json!({"action": "Move for whoever is awaited"}));
        let gms_form = gm.press_control(proxy.message(), &advised(proxy.message())).form().clone();
        let by_gm = gm.start_submit(1, &gms_form, &["GM."]);
        let by_player = player.start_submit(1, &form, &["Player."]);
        assert!(
            gm.finish(by_gm).private().contains("Too late") != player.finish(by_player).private().contains("Too late")
        );
        assert_eq!(stage.commits(), commits + 1);

        let ((player, form), commits) = (stage.open_form(thread), stage.commits());
        player.finish(player.start_submit(3, &form, &["Repeated."]));
        stage.shows_once(thread, "Repeated.");
        assert_eq!(stage.commits(), commits + 1);

        // Words leave the prompt standing, so after a restart only the journal knows the repeat for what it is.
        let say = player.start_command(thread, "game say", &json!({"text": "Said once."}));
        player.finish(say);
        stage.bot.restart();
        player.finish(player.repeat(say));
        assert_eq!(stage.commits(), commits + 2);
    });
}

#[test]
fn a_saved_roll_is_shown_whatever_becomes_of_its_reply() {
    in_both_games(|stage, thread| {
        let faults = [
            (Fault::Refuse(404, 10062), false),
            (Fault::LoseReply, false),
            (Fault::Refuse(500, 0), true),
            (Fault::Delay(Duration::from_secs(60)), true),
        ];
        for (number, (fault, dies)) in faults.into_iter().enumerate() {
            let ((player, form), words) = (stage.open_form(thread), format!("Attempt {number}."));
            stage.fail_sends(if dies { usize::MAX } else { 1 }, fault);
            let requests = stage.discord.state().requests;
            let id = player.start_submit(1, &form, &[&words]);
            stage.discord.wait("the first send", |state| (state.requests > requests).then_some(()));
            let saved = stage.query("SELECT snapshot FROM games");
            if dies {
                stage.bot.kill();
                stage.discord.heal();
                stage.bot.start();
            } else {
                player.finish(id);
            }
            stage.settle();
            assert_eq!(stage.query("SELECT snapshot FROM games"), saved, "nothing is rolled again");
            stage.shows_once(thread, &words);
            assert_eq!(stage.discord.messages(thread).iter().filter(|message| message.is_card()).count(), 1);
        }
    });
}

#[test]
fn a_held_database_is_acknowledged_in_time_and_finished_later() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        let id = block_on(async {
            let mut database = stage.database().await;
            database.execute("BEGIN EXCLUSIVE").await.unwrap();
            let id = player.start_submit(1, &form, &["Worth the wait."]);
            stage.discord.wait("an acknowledgement", |state| state.interactions[&id].callback);
            std::thread::sleep(
                Duration::from_secs(5).saturating_sub(stage.discord.state().interactions[&id].sent.elapsed()),
            );
            database.execute("ROLLBACK").await.unwrap();
            id
        });
        // The stand-in refuses a callback after three seconds.
        assert!(matches!(player.finish(id).callback, Some((6, _))));
        stage.shows_once(thread, "Worth the wait.");
        stage.goes_on(thread);
    });
}

#[test]
fn a_dismissed_form_reserves_nothing() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let card = stage.reach(thread, "put a die forward");
    let [first, second] = [0, 1].map(|die| ana.press_control(&card, &moves(&card)[die]).form().clone());
    assert_ne!(first.json["custom_id"], ana.press_control(&card, &moves(&card)[0]).form().json["custom_id"]);
    let puts = || {
        stage.record(thread)["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|step| step["do"] == "put" && step["by"] == "Lin")
            .count()
    };
    ana.submit(&second, &["The second die."]);
    assert_eq!(moves(&card)[1].label, "5 Miss");
    stage.shows_once(thread, "▌The second die.\n\nLin ⑤ against");
    assert_eq!(puts(), 1);

    let thread = stage.pair(Game::Shinobido);
    let player = stage.awaited(thread);
    player.press_control(&stage.card(thread), &advised(&stage.card(thread))).form();
    player.submit(player.press(thread, "Bare hands").form(), &[""]);
    assert_eq!(stage.record(thread)["position"]["piles"], json!([0]));
}

#[test]
fn a_deleted_or_buried_card_is_replaced() {
    in_both_games(|stage, thread| {
        let player = stage.awaited(thread);
        let old = stage.card(thread);
        stage.discord.state().channel(thread).messages.retain(|message| message.id != old.id);
        stage.player(9).command(thread, "game status");
        stage.goes_on(thread);
        stage.player(9).command(thread, "game status");
        let commits = stage.commits();
        player.press_control(&old, &advised(&old)).says(&format!("/{thread}/{}", stage.card(thread).id));
        assert_eq!(stage.commits(), commits);
        stage.goes_on(thread);
    });
}

#[test]
fn each_thread_has_its_own_character_and_each_server_its_own_data() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let other = 800;
    stage.discord.state().add_channel(other, 2 * SERVER, 0, None);
    for (create, start, option) in [("fighter", ALONE[0], "fighter"), ("shinobi", ALONE[1], "name")] {
        let threads = [(CHANNEL, "First"), (CHANNEL, "Second"), (other, "Abroad")].map(|(channel, name)| {
            ana.command_with(channel, &format!("{create} create"), json!({"name": name}));
            ana.command_with(channel, start.0, json!({option: name}));
            start.1.map(|label| ana.press(stage.discord.newest_thread(), label));
            (stage.discord.newest_thread(), name)
        });
        for (thread, name) in threads.iter().chain(&threads) {
            stage.goes_on(*thread);
            assert_eq!(
                ["First", "Second", "Abroad"]
                    .map(|each| stage.discord.transcript(*thread).contains(&format!("**{each}**"))),
                ["First", "Second", "Abroad"].map(|each| each == *name)
            );
        }
        assert_eq!(ana.autocomplete(other, &format!("{create} show"), json!({"name": ""})), ["Abroad"]);
        assert!(!ana.command(other, "turns").private().contains(&threads[0].0.to_string()));
    }
}

#[test]
fn no_stream_of_dice_repeats_and_no_live_seed_shows() {
    let mut stage = Stage::unlit(1);
    stage.bot.environment.retain(|(name, _)| *name != "PAGODA_TEST_SEED");
    stage.bot.environment.push(("RUST_LOG", "trace".into()));
    stage.bot.start();
    let ana = stage.shinobi(1, "Aisa");
    let thread = stage.pair(Game::Tower);
    let mut streams = Vec::new();
    for _ in 0..2 {
        let rolls: Vec<_> = (0..10)
            .map(|_| ana.command_with(CHANNEL, "shinobi roll", json!({"attribute": "Wits"})).message().content.clone())
            .collect();
        streams.push(rolls);
        stage.goes_on(thread);
        stage.bot.restart();
    }
    ana.command(CHANNEL, "battle start");
    assert_ne!(streams[0], streams[1]);
    let chronicle = ana.command(thread, "game chronicle").message().file_text();
    let mine = ana.press_on(ana.command(CHANNEL, "privacy").message(), "Export").message().file_text();
    let shown =
        [stage.record(thread).to_string(), chronicle, mine, stage.discord.transcript(thread), stage.bot.log()].concat();
    let seeds = stage.query("SELECT seed FROM games");
    assert!(
        seeds[0] != seeds[1]
            && !shown.contains(&seeds[0])
            && !shown.contains(crate::standin::TOKEN)
            && !shown.contains("token-1")
    );
}

#[test]
fn commands_end_up_in_one_place() {
    let mut stage = Stage::unlit(1);
    let places = |stage: &Stage| {
        stage
            .discord
            .state()
            .commands
            .iter()
            .filter(|(_, all)| **all != json!([]))
            .map(|(place, _)| *place)
            .collect::<Vec<_>>()
    };
    for (settings, place) in
        [(format!("commands_in_server = {SERVER}"), SERVER), (String::new(), 0), (String::new(), 0), (String::new(), 0)]
    {
        stage.bot.configure(&settings);
        stage.bot.restart();
        assert_eq!(places(&stage), [place]);
    }
}

#[test]
fn the_gateway_comes_back_or_the_process_ends_with_the_cause() {
    let mut stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    for (refused, identifies) in [(0, 1), (1, 2), (1, 3)] {
        stage.discord.change(|state| {
            state.resumes_to_refuse = refused;
            state.drop_connections(4000);
        });
        stage.discord.wait("a session", |state| (!state.sessions.is_empty()).then_some(()));
        assert_eq!(stage.discord.state().identifies, identifies);
        stage.goes_on(thread);
    }
    stage.bot.kill();
    for (code, cause) in [
        (4004, "does not accept the token"),
        (4010, "for good"),
        (4011, "for good"),
        (4012, "for good"),
        (4014, "intents"),
    ] {
        stage.discord.change(|state| (state.close_on_identify, state.identifies) = (Some(code), 0));
        crate::command_line::fails(&mut stage.bot.command(&["run"]), cause);
        assert_eq!(stage.discord.state().identifies, 1, "{code} was retried");
    }
}

#[test]
fn what_discord_says_of_a_body_that_it_refuses_is_logged() {
    let stage = Stage::new(1);
    let (_, thread) = stage.solo();
    stage.fail_sends(1, Fault::Refuse(400, 50035));
    stage.say(1, thread, "Words.");
    let log = stage.bot.log();
    assert!(log.contains("Invalid Form Body") && log.contains("BASE_TYPE_MAX_LENGTH"), "{log}");
}

#[test]
fn when_cloudflare_blocks_the_address_every_route_waits_and_the_host_is_told() {
    for fault in [Fault::BareLimit(60.0), Fault::Blocked(60.0)] {
        let stage = Stage::new(1);
        let ana = stage.fighter(1, "Lin");
        stage.discord.inject(move |request| request.path.ends_with("/threads").then_some(fault));
        ana.command(CHANNEL, "tower enter");
        let requests = stage.discord.state().requests;
        ana.command(CHANNEL, "help");
        assert_eq!(stage.discord.state().requests, requests);
        assert!(stage.bot.log().contains("blocked this machine's address"));
    }
}

#[test]
fn a_close_that_serenity_does_not_heed_brings_a_new_connection() {
    for (code, shards) in [(Some(4003), 2), (None, 1)] {
        let mut stage = Stage::unlit(1);
        stage.discord.change(|state| state.shards = shards);
        stage.bot.start();
        let are_all_connected = |state: &mut State| (state.sessions.len() as u64 == shards).then_some(());
        stage.discord.wait("every shard", are_all_connected);
        stage.discord.change(|state| state.drop_connections(code));
        // A missed heartbeat would do it too, but only after 41 seconds.
        assert!(stage.discord.wait_for(Duration::from_secs(35), are_all_connected).is_some(), "{code:?}");
        stage.solo();
    }
}

#[test]
fn a_public_upload_that_is_refused_after_its_deferral_says_why() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.discord.inject(|request| request.file.is_some().then_some(Fault::Refuse(403, 50013)));
    let answer = ana.command(thread, "tower map");
    assert!(answer.messages.iter().any(|message| message.text().contains("Attach Files")), "{answer:?}");
}

#[test]
fn a_voice_chat_that_the_bot_cannot_join_takes_no_game() {
    let stage = Stage::new(1);
    stage.discord.state().add_channel(700, SERVER, 2, None);
    stage.discord.state().channel(700).permissions &= !(1 << 20);
    stage.fighter(1, "Lin").command(700, "tower enter").says("Connect");
}

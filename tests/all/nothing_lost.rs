//! Ways in which a player's material could be lost, stuck, doubled or altered.

use std::io::{Cursor, Read};
use std::time::Duration;

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::{CHANNEL, Fault, Message, SERVER};

/// Player 1's battle with a friend, at somebody's turn, under player 20 as a GM who plays the foes.
fn with_a_gm(stage: &Stage) -> u64 {
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(20).press(thread, "Be the GM");
    stage.player(20).press(thread, "Start");
    thread
}

#[test]
fn an_undone_latecomer_keeps_their_place_and_their_words() {
    let stage = Stage::new(1);
    let thread = with_a_gm(&stage);
    let gm = stage.player(20);
    stage.fail_sends(usize::MAX, Fault::Refuse(403, 50013));
    gm.command_with(thread, "battle add", json!({"name": "Tengu"}));
    stage.say(20, thread, "Said by the Tengu.");
    gm.command(thread, "game undo");
    gm.command_with(thread, "battle add", json!({"name": "Bandit"}));
    stage.discord.heal();
    gm.command(thread, "game status");

    stage.shows_once(thread, "▌Tengu\n▌Said by the Tengu.");
    assert!(stage.chronicle(thread, "Markdown").contains("> **Tengu**  \n> Said by the Tengu."));
    assert_eq!(gm.autocomplete(thread, "game gm", json!({"seat": ""})), ["Aisa", "Hirai", "Bandit"]);
    stage.play(thread, advised);
    assert!(stage.run_on("verify", &stage.replays(thread)).status.success());
}

#[test]
fn a_game_whose_place_was_reused_recovers_and_an_unreadable_entry_is_a_placeholder() {
    let mut stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    let (player, form) = stage.open_form(thread);
    stage.fail_sends(usize::MAX, Fault::Refuse(403, 50013));
    player.submit(&form, &["With a technique."]);
    stage.say(1, thread, "In a garbled entry.");
    stage.say(1, thread, "By nobody in the cast.");
    stage.bot.kill();
    stage.query(
        r#"UPDATE journal SET body = json_set(body, '$.story[0].what.event.attacked.attack.means', json('{"technique": 3}'))
               WHERE prose LIKE '%technique%';
           UPDATE journal SET body = '{' WHERE prose LIKE '%garbled%';
           UPDATE journal SET body = json_set(body, '$.story[0].what', json('{"event": {"won": {"side": 9}}}'))
               WHERE prose LIKE '%nobody%'"#,
    );
    stage.discord.heal();
    stage.bot.start();
    player.command(thread, "game status");

    stage.shows_once(thread, "\n▌With a technique.");
    for words in ["In a garbled entry.", "By nobody in the cast."] {
        stage.shows_once(thread, &format!("this part of the story.)*\n> {words}"));
        assert!(stage.chronicle(thread, "HTML").contains(words));
    }
    stage.play(thread, advised);
}

#[test]
fn a_correction_finds_its_own_post_however_far_up() {
    in_both_games(|stage, thread| {
        stage.say(1, thread, "Yes.");
        (0..100).for_each(|_| stage.discord.chat(thread, 3, "Yes."));
        stage.say(2, thread, "Yes.");
        stage.correct(1, thread, "No.");
        let posts: Vec<Message> =
            stage.discord.messages(thread).into_iter().filter(|it| it.text().contains('▌')).collect();
        let [.., first, second] = &posts[..] else { unreachable!() };
        assert!(first.text().contains("▌No.") && first.edits == 1, "{first}");
        assert!(second.text().contains("▌Yes.") && second.edits == 0, "{second}");
    });
}

#[test]
fn a_correction_shows_once_whatever_its_length_and_whatever_becomes_of_its_reply() {
    in_both_games(|stage, thread| {
        let long = |word: &str| format!("{}{word}.", "Step by step. ".repeat(142));
        let posts = || stage.discord.messages(thread).iter().filter(|it| !it.is_card()).count();
        stage.say(1, thread, &long("Mispelt"));
        let before = posts();
        stage.correct(1, thread, &long("Mended"));
        stage.shows_once(thread, "Mended.");
        stage.discord.state().nonces_last = Duration::ZERO;

        let mut is_first = true;
        stage.discord.inject(move |request| {
            (request.method == "PATCH" && std::mem::take(&mut is_first)).then_some(Fault::LoseReply)
        });
        stage.correct(1, thread, "Brief.");
        stage.shows_once(thread, "Brief.");
        assert!(posts() == before && !stage.discord.transcript(thread).contains("Step by step"));

        stage.say(2, thread, "Short.");
        stage.correct(2, thread, &long("Grown"));
        stage.shows_once(thread, "Grown.");
        assert!(posts() == before + 1 && !stage.discord.transcript(thread).contains("Short."));

        stage.discord.state().channel(thread).messages.retain(|message| !message.text().contains("Grown."));
        stage.correct(2, thread, "Deleted by a moderator.");
        stage.shows_once(thread, "now reads:\n> Deleted by a moderator.");
        stage.goes_on(thread);
    });
}

#[test]
fn a_form_plays_once() {
    in_both_games(|stage, thread| {
        let ana = stage.player(1);
        let form = ana.command(thread, "game say").form().clone();
        stage.discord.inject(|request| request.path.ends_with("/callback").then_some(Fault::Refuse(404, 10062)));
        ana.submit(&form, &["Only once."]);
        stage.discord.heal();
        stage.bot.restart();
        ana.submit(&form, &["Only once."]).says("already done");
        stage.shows_once(thread, "Only once.");
    });
}

#[test]
fn a_lost_reply_under_a_thousand_messages_doubles_nothing() {
    in_both_games(|stage, thread| {
        stage.discord.state().nonces_last = Duration::ZERO;
        for (lost, words) in [(1, "Its post's reply is lost."), (2, "Its card's reply is lost.")] {
            let (player, form) = stage.open_form(thread);
            (0..1000).for_each(|_| stage.discord.chat(thread, 3, "Chatter."));
            let mut sent = 0;
            stage.discord.inject(move |request| {
                sent += usize::from(request.is_public_message());
                (request.is_public_message() && sent == lost).then_some(Fault::LoseReply)
            });
            player.submit(&form, &[words]);
            stage.shows_once(thread, words);
            stage.goes_on(thread);
        }
    });
}

#[test]
fn no_game_starts_in_a_private_thread_that_the_bot_is_not_in() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let thread = 700;
    stage.discord.state().add_channel(thread, SERVER, 12, Some(CHANNEL));
    let set_member = |is_member| stage.discord.state().channel(thread).has_the_bot = is_member;
    set_member(false);
    for command in ["tower enter", "tower open", "battle start"] {
        ana.command(thread, command).says("No game was started").says("Mention me");
    }
    assert_eq!(stage.commits(), 0);

    set_member(true);
    ana.command(thread, "tower enter");
    set_member(false);
    stage.say(1, thread, "Said in the dark.").says("Mention me");
    // The history cannot be read either, but a press has routes of its own.
    let (_, form) = stage.open_form(thread);
    ana.submit(&form, &["By the press's own route."]);
    stage.shows_once(thread, "Said in the dark.");
    stage.shows_once(thread, "By the press's own route.");
    stage.goes_on(thread);
}

fn unzipped(parts: &[Message]) -> String {
    let bytes: Vec<u8> = parts.iter().filter_map(|part| part.file.clone()).flat_map(|(_, bytes)| bytes).collect();
    let mut text = String::new();
    zip::ZipArchive::new(Cursor::new(bytes)).unwrap().by_index(0).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_file_that_is_too_large_is_zipped_or_split() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    let ana = stage.player(1);
    let narration = "影が屋根を走る。".repeat(250);
    (0..10).for_each(|_| drop(stage.say(1, thread, &narration)));
    for (largest, is_split) in [(40_000, false), (400, true)] {
        stage.discord.state().largest_file = largest;
        let export = ana.press_on(ana.command(thread, "privacy").message(), "Export");
        for files in [ana.command(thread, "game chronicle"), ana.command(thread, "game record"), export] {
            assert_eq!(files.messages.len() > 1, is_split);
            assert_eq!(unzipped(&files.messages).matches(&narration).count(), 10);
        }
    }
}

#[test]
fn a_file_arrives_over_a_slow_uplink() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let privacy = ana.command(thread, "privacy").message().clone();
    stage.discord.inject(|request| request.file.is_some().then_some(Fault::Late(Duration::from_millis(3100))));
    let commands = ["game record", "fighter export", "tower map"].map(|it| ana.start_command(thread, it, &json!({})));
    let press = ana.start_press(1, &privacy, &privacy.control("Export").unwrap());
    for id in commands.into_iter().chain([press]) {
        assert!(ana.finish(id).message().file.is_some());
    }
}

#[test]
fn a_thread_that_cannot_be_made_is_owned_up_to() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    for fault in [Fault::Refuse(502, 0), Fault::Limit(60.0)] {
        stage.discord.inject(move |request| request.path.ends_with("/threads").then_some(fault));
        for command in ["tower enter", "battle start"] {
            let told = ana.command(CHANNEL, command).says("No game was started").says("try again").private();
            assert!(!told.contains("keep trying") && stage.commits() == 0);
        }
    }
}

#[test]
fn copies_of_a_gms_sheet_leave_it_alone() {
    let stage = Stage::new(1);
    let thread = with_a_gm(&stage);
    let gm = stage.shinobi(20, "Kage");
    for seat in ["Kage", "Kage (2)", "Kage (3)", "Kage (4)"] {
        gm.command_with(thread, "battle add", json!({"name": "Kage"}));
        let wound = json!({"action": "Correct a value", "seat": seat, "what": "Lethal wounds", "value": 2});
        assert_eq!(gm.command_with(thread, "game gm", wound).private(), "");
    }
    stage.end(thread);
    assert_eq!(stage.query("SELECT wounds FROM sheets WHERE owner = 20"), ["0"]);
}

//! Catching up.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Stage, in_both_games};
use crate::standin::CHANNEL;

#[test]
fn a_recap_has_what_others_wrote_since_my_last_move_and_then_what_is_asked() {
    in_both_games(|stage, thread| {
        stage.say(2, thread, "Old news.");
        stage.play_until(thread, advised, |card| card.awaited() == Some(1));
        stage.play_until(thread, advised, |card| card.awaited() == Some(2));
        let long = "A long speech. ".repeat(200) + "The end.";
        stage.say(2, thread, "A tpyo.");
        stage.correct(2, thread, &long);
        stage.play_until(thread, advised, |card| card.awaited() == Some(1));
        let posts = stage.discord.messages(thread).len();

        let recap = stage.player(1).command(thread, "game recap").private();
        let (_, after) = recap.split_once(&long).unwrap_or_else(|| panic!("{recap}"));
        assert!(after.contains("**Your move:**"), "{after}");
        assert!(["Old news.", "tpyo", " rolls ", "sealed"].iter().all(|absent| !recap.contains(absent)), "{recap}");
        stage.player(2).press(thread, "Recap").says("The game waits for user1");
        assert_eq!(stage.discord.messages(thread).len(), posts);
    });
}

#[test]
fn a_long_recap_folds_small_steps_and_comes_a_page_at_a_time() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao"], json!({"pace": "Die by die"}));
    stage.player(1).press(thread, "Start");
    let first = stage.awaited(thread);
    let other = stage.player(3 - first.id);
    for speech in 0..4 {
        stage.say(first.id, thread, &format!("Words {speech}: {}", "and so on. ".repeat(150)));
    }
    stage.play_until(thread, advised, |card| card.awaited() == Some(other.id));

    let mut page = other.command(thread, "game recap");
    let mut recap = page.private();
    let mut pages = 1;
    while let Some(last) = page.messages.iter().find(|message| message.control("Read on").is_some()) {
        page = other.press_on(last, "Read on");
        recap += &page.private();
        pages += 1;
    }
    let transcript = stage.discord.transcript(thread);
    let words: Vec<&str> = transcript.lines().filter(|line| line.starts_with("▌Words")).collect();
    assert!(pages > 1 && words.len() > 5 && recap.contains(" steps …"), "{recap}");
    assert!(words.iter().all(|line| recap.matches(line).count() == 1), "{recap}");
    assert!(recap.len() < transcript.len());
}

#[test]
fn reminders_and_the_list_of_turns_offer_a_recap() {
    in_both_games(|stage, thread| {
        let player = stage.awaited(thread);
        stage.pass_hours(25);
        player.press_on(&stage.card(thread), "Recap").says("Your move:");
        player
            .press_on(player.command(CHANNEL, "turns").message(), "Recap")
            .says("Your move:")
            .says(&format!("/{thread}/"));
    });
}

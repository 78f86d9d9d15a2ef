//! Words that come before their move: `/move`, **Write**, and messages typed in the thread.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Stage, in_both_games};
use crate::standin::{CHANNEL, Message, Player, Response};

const USE: &str = "Use as my move";
const ADD: &str = "Add to the story";

/// Presses the advised choice, through any menus, and returns what came of the last press.
fn choose(player: &Player, mut panel: Message) -> Response {
    loop {
        let pressed = player.press_control(&panel, &advised(&panel));
        assert!(pressed.form.is_none(), "a form opened from:\n{panel}");
        if pressed.message().controls().is_empty() {
            return pressed;
        }
        panel = pressed.message().clone();
    }
}

#[test]
fn a_whole_climb_is_played_by_typed_messages_alone() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let mut posts = Vec::new();
    while !stage.card(thread).is_last_card() {
        let words = format!("Post number {}.", posts.len());
        let panel = ana.command_on(thread, USE, ana.types(thread, &words));
        assert_eq!(choose(&ana, panel.message().clone()).private(), "Done.");
        posts.push(words);
    }
    let epilogue = ana.command_on(thread, ADD, ana.types(thread, "And so it ended."));
    ana.press_on(epilogue.message(), "Epilogue");
    posts.push("And so it ended.".into());

    assert!(posts.len() > 30);
    let chronicle = stage.chronicle(thread, "Markdown");
    let mut last = 0;
    for words in &posts {
        stage.shows_once(thread, words);
        assert_eq!(chronicle.matches(words).count(), 1, "{words} in:\n{chronicle}");
        let place = chronicle.find(words).unwrap();
        assert!(place > last, "{words} is out of order");
        last = place;
    }
    let copies = ana.press_on(ana.command(thread, "privacy").message(), "My typed");
    assert!(ana.press_on(copies.message(), "Next page").message().control(&posts[posts.len() - 26]).is_some());
    assert!(stage.run_on("verify", &stage.record(thread)).status.success());
}

#[test]
fn a_move_with_text_takes_one_press_and_the_text_goes_with_one_move() {
    in_both_games(|stage, thread| {
        let player = stage.awaited(thread);
        let panel = player.command_with(thread, "move", json!({"text": "She *goes*."})).message().clone();
        stage.bot.restart();
        choose(&player, panel.clone());
        stage.shows_once(thread, "▌She *goes*.");

        let commits = stage.commits();
        player.press_on(&panel, "Add to the story").says("have been used");
        assert_eq!(stage.commits(), commits);
        assert_eq!(stage.query("SELECT text FROM unsent_words"), [""; 0]);
    });
}

#[test]
fn words_whose_move_has_passed_are_handed_back_and_old_ones_expire() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let panel = ana.command_with(thread, "move", json!({"text": "Too slow."})).message().clone();
    stage.make(thread, &advised(&stage.card(thread)), "");
    ana.press_control(&panel, &advised(&panel)).says("Too late").says("Too slow.");
    stage.player(2).command_with(thread, "move", json!({"text": "Mine."})).says("no seat").says("Mine.");
    ana.command_with(thread, "move", json!({"text": "x".repeat(4001)})).says("4000 at most");

    assert_eq!(stage.query("SELECT substr(text, 1, 9) FROM unsent_words"), ["Too slow.", "Mine.", "xxxxxxxxx"]);
    stage.pass_hours(7 * 24 + 1);
    stage.wait_until_none("SELECT 1 FROM unsent_words");
}

#[test]
fn a_message_that_is_used_again_corrects_its_copy_and_never_moves_twice() {
    in_both_games(|stage, thread| {
        let player = stage.awaited(thread);
        let message = player.types(thread, "");
        let panels = ["A rough draft.", "A frist draft."].map(|text| {
            stage.discord.state().find(thread, message).unwrap().content = text.into();
            player.command_on(thread, USE, message).message().clone()
        });
        choose(&player, panels[0].clone());
        assert!(stage.chronicle(thread, "HTML").contains("A frist draft."));
        let commits = stage.commits();
        player.press_on(&panels[1], "Add to the story").says("already done");

        stage.discord.state().find(thread, message).unwrap().content = "A first draft.".into();
        let corrected = player.command_on(thread, USE, message);
        corrected.says("made no move");
        let chronicle = stage.chronicle(thread, "HTML");
        assert!(chronicle.contains("A first draft.") && !chronicle.contains("frist"));

        player.press_on(corrected.message(), "Withdraw").says("deleted my copy");
        assert!(
            !stage.chronicle(thread, "HTML").contains("draft") && !stage.record(thread).to_string().contains("draft")
        );
        player.command_on(thread, ADD, message).says("made no move");
        assert_eq!(stage.commits(), commits);
    });
}

#[test]
fn a_message_whose_move_is_undone_can_be_used_again() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let message = ana.types(thread, "Once more.");
    for _ in 0..2 {
        choose(&ana, ana.command_on(thread, USE, message).message().clone());
        assert_eq!(stage.chronicle(thread, "HTML").matches("Once more.").count(), 1);
        ana.press(thread, "Undo");
    }
}

#[test]
fn only_its_author_gives_a_message_to_the_story_in_turn_or_out_of_it() {
    in_both_games(|stage, thread| {
        stage.bot.configure("[limits]\nnarration_length = 100");
        stage.bot.restart();
        let awaited = stage.awaited(thread);
        let other = stage.player(3 - awaited.id);
        let long = "Word ".repeat(799) + "last.";
        let message = other.types(thread, &long);
        for command in [USE, ADD] {
            awaited.command_on(thread, command, message).says("someone else's");
            awaited.command_on(thread, command, stage.card(thread).id).says("someone else's");
            awaited.command_on(thread, command, awaited.types(thread, "")).says("no text");
            stage.player(9).command_on(thread, command, stage.player(9).types(thread, "Hi.")).says("no seat");
        }
        let panel = other.command_on(thread, USE, message);
        assert_eq!(panel.says("not your move").message().labels(), ["Add to the story, with no move"]);
        other.press_on(panel.message(), "Add to the story");
        assert!(stage.chronicle(thread, "Markdown").contains(&long));
        stage.shows_once(thread, "Word last.");

        // The copy can be withdrawn even once the message is gone.
        stage.discord.state().channel(thread).messages.retain(|each| each.id != message);
        let copies =
            other.press_on(other.command(CHANNEL, "privacy").says("reads a message only").message(), "My typed");
        other.press_on(copies.message(), "Word Word").says("No story here");
        assert!(!stage.chronicle(thread, "Markdown").contains("Word"));
    });
}

#[test]
fn a_form_takes_4000_characters_and_shows_what_it_answers() {
    in_both_games(|stage, thread| {
        let (player, _) = stage.open_form(thread);
        stage.say(3 - player.id, thread, "Your move, ||traitor||.");
        let (player, form) = stage.open_form(thread);
        let [narration] = form.inputs()[..] else { panic!("{}", form.json) };
        assert_eq!(narration["max_length"], 4000);
        assert!(form.shown().unwrap().ends_with("Your move, ▒▒▒."), "{}", form.json);
        let long = format!("{}\n\n{}", "a".repeat(1999), "b".repeat(1999));
        player.submit(&form, &[&long]);
        let posts = stage.discord.messages(thread);
        assert_eq!(posts.iter().find_map(|post| post.embed_with("aaa")).unwrap()["description"], long);
        stage.shows_once(thread, "Your move, ");
    });
}

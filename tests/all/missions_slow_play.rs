//! What any game has, in a mission: faces, reminders, `/turns`, recaps and erasure.

use serde_json::json;

use crate::choosing::advised;
use crate::missions::GM;
use crate::portraits::{photograph, picture_in, upload};
use crate::stage::Stage;
use crate::standin::CHANNEL;

#[test]
fn the_gm_speaks_with_the_portrait_of_a_sheet_of_theirs() {
    let stage = Stage::new(1);
    let portrait = picture_in(&upload(&stage.shinobi(GM, "Widow Ash"), "shinobi portrait", &photograph(40, 40)));
    let (gm, thread) = stage.mission(1);
    gm.command_with(thread, "game say", json!({"as": "widow ash", "text": "You are late."}));

    let posts = stage.discord.messages(thread);
    let post = posts.iter().find(|post| post.embed_with("You are late.").is_some()).unwrap();
    assert_eq!(post.embed_with("You are late.").unwrap()["author"]["name"], "Widow Ash");
    assert_eq!(post.pictures[0].1, portrait);
    assert_eq!(stage.chronicle(thread, "HTML").matches("data:image/jpeg").count(), 1);
}

#[test]
fn only_those_who_have_yet_to_roll_are_reminded_and_then_the_gm() {
    let mut stage = Stage::new(1);
    let (gm, thread) = stage.mission(3);
    stage.check(thread, json!({"attribute": "Wits"}));
    stage.visit(thread, 2);
    stage.player(1).command(CHANNEL, "turns").says("**Waiting on you**").says(&thread.to_string());
    stage.player(2).command(CHANNEL, "turns").says("No game here is waiting on you");
    gm.command(CHANNEL, "turns").says("No game here is waiting on you");

    let asked = stage.last_ping(thread);
    stage.pass_hours(24);
    assert_ne!(stage.last_ping(thread), asked);
    assert_eq!(stage.last_ping(thread).unwrap().1, [1, 3]);

    stage.visit(thread, 1);
    stage.visit(thread, 3);
    gm.command(CHANNEL, "turns").says("**Waiting on you**");
    let asked = stage.last_ping(thread);
    stage.pass_hours(24);
    assert_ne!(stage.last_ping(thread), asked);
    assert_eq!(stage.last_ping(thread).unwrap().1, [GM]);
}

#[test]
fn a_recap_has_the_scene_the_others_tries_and_the_check_that_waits() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    stage.scene(thread, "The wall", "Rain hides the moon.");
    stage.check(thread, json!({"attribute": "Agility", "stakes": "A fall wakes the dogs."}));
    stage.move_as(thread, 2, advised, "I run up the drain.");
    let recap = stage.player(1).command(thread, "game recap");
    for words in ["The wall", "Rain hides the moon.", "A fall wakes the dogs.", "I run up the drain.", "Your move"] {
        recap.says(words);
    }
}

#[test]
fn erasing_a_player_takes_their_words_and_name_and_the_mission_goes_on() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    stage.check(thread, json!({"attribute": "Wits"}));
    stage.move_as(thread, 2, advised, "I count the lamps.");
    stage.visit(thread, 1);
    stage.check(thread, json!({"attribute": "Agility"}));
    stage.erase(2);

    let stored = stage.stored_games();
    assert!(!stored.contains("count the lamps") && !stored.contains("Bao"), "{stored}");
    assert_eq!(stage.card(thread).all_awaited(), [1]);
    stage.visit(thread, 1);
    stage.engage(thread, &["Bandit"]);
    stage.fight_it_out(thread);
    stage.end_mission(thread, "Mission failed", "");
    stage.verifies(thread);
}

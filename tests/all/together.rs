//! The Tower with everyone climbing at once: several prompts, their pings and clocks, and undoing one move alone.

use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::stage::Stage;
use crate::standin::{CHANNEL, Message};
use crate::visiting::{NAMES, TOWER};

fn pings_since(stage: &Stage, thread: u64, message: u64) -> Vec<Vec<u64>> {
    let later = stage.discord.messages(thread).into_iter().filter(|each| each.id > message);
    later.map(|each| each.pinged).filter(|pinged| !pinged.is_empty()).collect()
}

#[test]
fn friends_climb_in_any_order_to_a_record_that_verifies_and_a_chronicle_that_tells_each_fight_whole() {
    let stage = Stage::new(3);
    let thread = stage.together(3, json!({"pace": "Quick"}));
    assert_eq!(stage.last_ping(thread).unwrap().1, [2, 3]);
    stage.play_in_any_order(thread, 1, at_random(1, 0.9), |_| false);
    stage.verifies(thread);
    assert!(stage.discord.transcript(thread).contains("### Floor 2: Bao"));
    let chronicle = stage.chronicle(thread, "Markdown");
    let chapters: Vec<&str> = chronicle.split("\n## Floor ").skip(1).take(18).collect();
    assert_eq!(chapters.len(), 18);
    for chapter in chapters {
        let whose = chapter.lines().next().unwrap().split_once(": ").unwrap().1;
        let others = NAMES[..3].iter().filter(|name| **name != whose);
        assert!(others.into_iter().all(|other| !chapter.contains(&format!("{other} takes up"))), "{chapter}");
    }
}

#[test]
fn eight_fighters_with_the_longest_names_fit_the_cards() {
    let stage = Stage::new(2);
    let names: Vec<String> = NAMES[..8].iter().map(|name| format!("{name:*<32}")).collect();
    let thread = stage.lobby(&names.iter().map(String::as_str).collect::<Vec<_>>(), json!({"pace": "Quick"}));
    stage.player(TOWER).press(thread, "Play the Tower");
    stage.start_together(thread);
    stage.play_in_any_order(thread, 2, advised, |card| card.text().contains("Round 3"));
    assert!(!stage.discord.transcript(thread).contains("refused"));
    stage.replays(thread);
}

#[test]
fn a_move_spoils_nobody_elses_buttons_or_form_and_the_movers_controls_follow_the_story_down() {
    let stage = Stage::new(1);
    let thread = stage.together(4, json!({}));
    let form = stage.open_form_of(thread, 1);
    let waiting = stage.choices_of(thread, 3);
    stage.player(3).press_on(&stage.choices_of(thread, 2), "Climb").says("user2's move");
    stage.visit(thread, 2);

    stage.player(1).submit(&form, &["Still in time."]);
    stage.shows_once(thread, "Still in time.");
    let moved = stage.player(3).press_on(&waiting, "Climb to floor 1");
    let next = moved.panel().unwrap();
    assert!(next.id > stage.card(thread).id && next.content.contains("choose a technique for Shen"), "{next}");
    assert!(stage.discord.state().find(thread, waiting.id).is_none(), "the buried card is still there");
    stage.player(3).press_on(&waiting, "Climb to floor 1").says("did nothing").says("choose a technique for Shen");
}

#[test]
fn a_correction_leaves_alone_the_prompts_that_it_does_not_touch() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    let waiting = stage.choices_of(thread, 3);
    let last_ping = stage.last_ping(thread);
    let host = stage.player(1);
    let correction = json!({"action": "Correct a value", "seat": "Lin", "what": "Chi", "value": 1});
    assert_eq!(host.command_with(thread, "game gm", correction).private(), "");
    assert_eq!(stage.last_ping(thread), last_ping);
    stage.player(3).press_on(&waiting, "Climb to floor 1").says("choose a technique for Shen");
}

#[test]
fn the_tower_has_one_ping_and_one_reminder_for_all_its_prompts_and_answers_them_in_one_visit() {
    let mut stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(3);
    stage.start_together(thread);
    let start = stage.card(thread).id;
    stage.visit(thread, 1);
    stage.pass_hours(2);
    stage.visit(thread, 2);
    assert_eq!(pings_since(&stage, thread, start), [[TOWER]]);
    stage.player(TOWER).command(CHANNEL, "turns").says("set the scene for floor 1. 1 more prompt waits");

    let before = stage.card(thread).id;
    stage.pass_hours(22);
    stage.pass_hours(3);
    assert_eq!(pings_since(&stage, thread, before), [[3, TOWER]]);
    stage.shows_once(thread, "a reminder that the game waits for you");

    let tower = stage.player(TOWER);
    let first = stage.choices_of(thread, TOWER);
    let second = tower.press_on(&first, "1 more waits: Bao's foes").message().clone();
    assert!(first.content.contains("**Lin**") && second.content.contains("**Bao**"));
    let back_to_the_first = tower.press_on(&second, "Use the suggestion").panel().unwrap().clone();
    tower.press_on(&back_to_the_first, "Use the suggestion").says("Your part is done");
    assert_eq!(stage.card(thread).all_awaited(), [1, 2, 3]);
}

#[test]
fn a_dormant_prompt_does_not_silence_its_persons_later_ones() {
    let mut stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(2);
    stage.start_together(thread);
    stage.visit(thread, 1);
    for _ in 0..5 {
        stage.pass_hours(25);
    }
    let before = stage.card(thread).id;
    stage.visit(thread, 2);
    assert_eq!(pings_since(&stage, thread, before), [[TOWER]]);
    let before = stage.card(thread).id;
    stage.pass_hours(25);
    assert_eq!(pings_since(&stage, thread, before), [[TOWER]]);
}

#[test]
fn a_time_limit_and_the_autopilot_answer_only_their_own_prompts() {
    let mut stage = Stage::new(1);
    let thread = stage.lobby(&NAMES[..3], json!({}));
    stage.player(1).press(thread, "Bot answers after 12 hours");
    stage.start_together(thread);
    stage.player(3).command(thread, "game autopilot");
    assert_eq!(stage.card(thread).all_awaited(), [1, 2]);
    stage.pass_hours(6);
    stage.move_as(thread, 1, advised, "");
    let untouched = stage.choices_of(thread, 1);
    stage.pass_hours(7);
    stage.shows_once(thread, "Time is up");
    stage.shows_once(thread, "the bot answers for Bao");
    assert!(stage.player(1).press_control(&untouched, &advised(&untouched)).panel().is_some());
}

#[test]
fn a_move_with_no_dice_is_undone_alone_and_a_later_undo_does_not_bring_it_back() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    stage.move_as(thread, 1, advised, "");
    let own_card = stage.choices_of(thread, 1);
    let form = stage.open_form_of(thread, 2);
    stage.move_as(thread, 3, advised, "");
    let dice = stage.record(thread)["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["by"] == "Bao")
        .cloned()
        .collect::<Vec<_>>();

    stage.player(1).press_on(&own_card, "Undo").says("the stairs are clear");
    stage.shows_once(thread, "climb to the next floor, and what it set off. The other moves since then stand.");
    stage.player(3).press(thread, "Undo");
    let record = stage.replays(thread);
    assert_eq!(record["steps"].as_array().unwrap()[1..], dice);
    assert_eq!(["Lin", "Bao", "Shen"].map(|name| record["position"]["fighters"][name]["floor"].clone()), [0, 1, 0]);
    assert_eq!(record["marks"], json!([]));
    stage.player(2).submit(&form, &["Never interrupted."]);
    stage.shows_once(thread, "Never interrupted.");
}

#[test]
fn a_roll_is_undone_only_by_consent_and_a_move_that_has_been_answered_takes_the_answer_with_it() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(2);
    stage.start_together(thread);
    stage.visit(thread, 1);
    stage.visit(thread, TOWER);
    stage.player(1).press(thread, "Undo");
    assert!(stage.card(thread).content.contains("their last move, and all that followed it"));
    stage.player(TOWER).press(thread, "Let it stand");

    stage.move_as(thread, 1, advised, "");
    stage.move_as(thread, 2, advised, "");
    stage.player(1).press(thread, "Undo");
    assert!(stage.card(thread).content.contains("their last move, and what it set off"));
    for voter in [2, TOWER] {
        stage.player(voter).press(thread, "Agree");
    }
    let record = stage.replays(thread);
    assert_eq!(
        (&record["marks"], &record["position"]["fighters"]["Bao"]["floor"]),
        (&json!(["undone_roll"]), &json!(1))
    );
}

#[test]
fn a_wish_to_undo_one_move_outlasts_other_peoples_moves_but_not_the_askers() {
    for (mover, is_still_asked) in [(2, true), (1, false)] {
        let stage = Stage::new(1);
        let thread = stage.together(3, json!({}));
        stage.move_as(thread, 1, advised, "");
        stage.move_as(thread, 1, advised, "");
        stage.player(1).press(thread, "Undo");
        stage.player(2).press(thread, "Agree");
        stage.move_as(thread, mover, advised, "");
        assert_eq!(stage.card(thread).control("Agree").is_some(), is_still_asked);
        if is_still_asked {
            stage.player(3).press(thread, "Agree");
            assert_eq!(stage.replays(thread)["marks"], json!(["undone_roll"]));
        }
    }
}

#[test]
fn the_gm_moves_for_any_of_those_who_are_awaited_and_corrects_one_fighters_foe() {
    let stage = Stage::new(1);
    let thread = stage.together(2, json!({}));
    let gm = stage.player(1);
    stage.move_as(thread, 1, advised, "");
    let first = gm.command_with(thread, "game gm", json!({"action": "Move for whoever is awaited"})).message().clone();
    assert!(first.control("1 more waits: Lin").is_some());
    gm.press_on(&first, "Climb to floor 1");
    stage.shows_once(thread, "as GM, moves for Bao");

    let correction = json!({"action": "Correct a value", "seat": "Tower", "what": "Chi", "value": 1});
    gm.command_with(thread, "game gm", correction).says("in several fights");
    let seat = gm.press_on(gm.press(thread, "Seats").message(), "Bao's foes");
    gm.submit(gm.press_on(seat.message(), "Chi").form(), &["1"]);
    let record = stage.replays(thread);
    let last = record["steps"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["target"], &last["fight"]), (&json!("Tower"), &json!("Bao")));
}

#[test]
fn a_player_who_is_out_takes_over_a_friends_guards_and_can_give_them_back() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    let out = stage.player(3);
    assert!(stage.card(thread).control("Play a friend's guards").is_none());
    stage.move_as(thread, 3, |card: &Message| card.control("Concede").unwrap(), "");
    stage.player(2).press(thread, "Play a friend's guards").says("no longer standing");
    let panel = out.press_on(out.press(thread, "Play a friend's guards").message(), "Guard against Lin");
    stage.visit(thread, 1);
    assert_eq!(stage.last_ping(thread).unwrap().1, [3]);
    out.submit(&stage.open_form_of(thread, 3), &["A familiar smell of smoke.", "No hard feelings.", "Shen's Cousin"]);
    stage.visit(thread, 2);
    assert!(stage.card(thread).content.contains("Shen's Cousin"));
    stage.visit(thread, 1);

    out.press_on(panel.message(), "Stop guarding against Lin");
    stage.play_in_any_order(thread, 1, advised, |card| {
        assert!(!card.all_awaited().contains(&3));
        card.content.contains("Round 3")
    });
    stage.replays(thread);
}

#[test]
fn a_player_who_is_back_in_the_race_by_an_undo_gives_the_guards_up() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    let out = stage.player(3);
    stage.move_as(thread, 3, |card: &Message| card.control("Concede").unwrap(), "");
    out.press_on(out.press(thread, "Play a friend's guards").message(), "Guard against Lin");
    out.press(thread, "Undo");
    stage.move_as(thread, 1, advised, "").says("choose a technique for Lin");
}

#[test]
fn a_script_names_the_fight_of_each_of_the_towers_steps() {
    let stage = Stage::unlit(1);
    let fighter = |name: &str| {
        let techniques = [1, 2, 3].map(|number| json!({"name": format!("{name} {number}"), "kung_fu": 3}));
        json!({"name": name, "kung_fu": 3, "chi": 3, "insight": 3, "techniques": techniques})
    };
    let script = json!({"game": "tower", "house_rules": ["together"], "cast": [fighter("Lin"), fighter("Bao")], "steps": [
        {"do": "start", "dice": [1, 6]},
        {"by": "Bao", "do": "climb"},
        {"by": "Lin", "do": "climb"},
        {"by": "Bao", "do": "attack", "dice": [1, 6, 6, 6]},
        {"by": "Bao", "do": "put", "die": 1},
        {"by": "Tower", "do": "mark", "track": "chi"},
        {"by": "Tower", "fight": "Lin", "do": "mark", "track": "chi"},
        {"by": "Tower", "fight": "Bao", "do": "mark", "track": "chi"},
        {"by": "Bao", "do": "climb"},
        {"by": "Lin", "fight": "Lin", "do": "attack", "dice": [1, 2, 3, 6]},
        {"by": "Lin", "do": "breakthrough", "floors": 1},
    ]});
    let lines = stage.positions(&script);
    let refused: Vec<usize> = (0..lines.len()).filter(|step| lines[*step]["refused"].is_string()).collect();
    assert_eq!(refused, [5, 6, 8]);
    let asked = |who, ask| json!({"who": who, "for": ask});
    let guard = json!({"kung_fu": 1, "chi": 1, "insight": 0, "gu": 0});
    let expected = json!([
        {"fight": "Lin", "waiting": asked("Lin", "declare"), "foe": guard},
        {"fight": "Bao", "waiting": asked("Tower", "mark"), "foe": guard},
    ]);
    assert_eq!(lines[4]["turns"], expected);
    assert_eq!(lines[10]["turns"][1]["waiting"], asked("Bao", "move"));
}

#[test]
fn a_private_card_that_has_gone_stale_says_so_and_any_press_on_it_gives_the_present_one() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    let before_the_move = stage.choices_of(thread, 2);
    stage.visit(thread, 2);
    let lin = stage.player(2);
    let done = lin.press(thread, "My turn");
    for other in [1, 3] {
        stage.visit_until(thread, other, |card| card.content.contains("Round 2"));
    }
    lin.press_on(done.says("Your part is done").message(), "My turn").says("Your move");
    assert!(lin.press_on(&before_the_move, "Climb to floor 1").message().control("Climb to floor 2").is_some());
}

//! The Saga at a table: choosing it, its secrets, and what it remembers of people.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::stage::{Stage, stderr};
use crate::standin::{CHANNEL, Message, Player};
use crate::visiting::TOWER;

fn enter(stage: &Stage, player: &Player, options: Value) -> u64 {
    player.command_with(CHANNEL, "tower enter", options);
    stage.discord.newest_thread()
}

fn guards_offered(record: &Value) -> Vec<Vec<String>> {
    let stairs = record["steps"].as_array().unwrap().iter().filter_map(|step| step["stairs"].as_array());
    stairs.map(|stairs| stairs.iter().map(|stair| stair["guard"].to_string()).collect()).collect()
}

/// Takes every uncanny stair, and is otherwise advised.
fn into_the_uncanny(stage: &Stage, player: &Player) -> u64 {
    let choose = |card: &Message| {
        card.controls().into_iter().find(|it| it.label.contains("uncanny")).unwrap_or_else(|| advised(card))
    };
    let is_there = |card: &Message| card.control("See through it").is_some();
    loop {
        let thread = enter(stage, player, json!({"style": "Short Saga", "pace": "Quick"}));
        stage.play_until(thread, choose, is_there);
        if is_there(&stage.card(thread)) {
            return thread;
        }
    }
}

#[test]
fn a_solo_climb_is_a_short_saga_the_first_time_and_the_last_choice_after_that() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let style_of_the_newest = || stage.record(stage.discord.newest_thread())["style"].clone();
    let from_home = |label| ana.press_on(ana.command(CHANNEL, "play").message(), label);
    from_home("Solo climb");
    assert_eq!(style_of_the_newest(), "short_saga");

    from_home("Solo climb: Saga");
    let thread = stage.discord.newest_thread();
    assert_eq!(
        stage.card(thread).labels().iter().filter(|label| label.contains("Saga") || label.contains("book")).count(),
        0
    );
    stage.play(thread, advised);
    stage.shows_once(thread, "### Floor 1");
    stage.verifies(thread);
    ana.press(thread, "Climb again");
    assert_eq!(stage.record(thread)["style"], "saga");

    // What a group plays says nothing of what one plays alone.
    from_home("Group climb");
    ana.press(stage.discord.newest_thread(), "By the book");
    from_home("Solo climb");
    assert_eq!(style_of_the_newest(), "saga");
    ana.command(CHANNEL, "tower enter");
    assert_eq!(style_of_the_newest(), Value::Null, "the command means what it always has");
    stage.manager(9).command_with(CHANNEL, "settings", json!({"style": "Short Saga"})).says("Style: Short Saga");
    ana.command(CHANNEL, "tower enter");
    assert_eq!(style_of_the_newest(), "short_saga");
}

#[test]
fn the_stairs_keep_their_sides_and_an_exchange_of_misses_is_best_played_out() {
    let stage = Stage::new(1);
    let thread = enter(&stage, &stage.fighter(1, "Lin"), json!({"style": "Saga"}));
    let mut suggested = Vec::new();
    let choose = |card: &Message| {
        let choice = advised(card);
        assert!(!card.controls()[0].label.starts_with("Right stair"), "{card}");
        assert!(
            choice.label != "Play the exchange" || card.controls().iter().all(|it| !it.label.contains("Hit")),
            "{card}"
        );
        suggested.push(choice.label.clone());
        choice
    };
    stage.play(thread, choose);
    assert!(["Right stair", "Play the exchange"].iter().all(|label| suggested.iter().any(|it| it.starts_with(label))));
}

#[test]
fn what_a_stair_hides_is_in_no_record_until_it_is_revealed_and_is_then_proved() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let thread = into_the_uncanny(&stage, &ana);
    assert!(!stage.replays(thread).to_string().contains("hidden"));
    let hidden = |part: &str| {
        stage.record(thread)[part].as_array().unwrap().iter().rev().find_map(|step| step.get("hidden").cloned())
    };
    ana.press(thread, "See through it");
    let first = hidden("steps").unwrap();
    ana.press(thread, "Undo");
    stage.shows_once(thread, "has been seen and will not change");
    assert!(!stage.discord.transcript(thread).contains("rolled anew"));
    assert_eq!((hidden("steps"), hidden("undone")), (None, Some(first.clone())));
    assert_eq!(stage.record(thread)["marks"], json!(["undone_roll"]));
    ana.press(thread, "Attack plainly");
    assert_eq!(hidden("steps"), Some(first), "it was there all along");
    stage.play(thread, advised);
    stage.verifies(thread);

    let mut forged = stage.record(thread);
    let face = forged["undone"][0]["hidden"].as_object_mut().unwrap().values_mut().next().unwrap();
    *face = json!(face.as_u64().unwrap() % 6 + 1);
    assert!(stderr(&stage.run_on("verify", &forged)).contains("The face hidden under"));
    let mut restyled = stage.record(thread);
    restyled["style"] = json!("saga");
    assert!(!stage.run_on("verify", &restyled).status.success());
}

#[test]
fn the_stairs_lead_to_guards_that_the_player_has_not_met() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let mut met = Vec::new();
    for _ in 0..5 {
        let thread = enter(&stage, &ana, json!({"style": "Saga"}));
        ana.press(thread, "Left stair");
        let left = guards_offered(&stage.record(thread))[0][0].clone();
        assert!(!met.contains(&left), "{left} is among {met:?}");
        met.push(left);
        stage.end(thread);
    }
}

#[test]
fn a_tower_of_ones_own_is_kept_for_the_next_game_and_goes_with_its_players_data() {
    let stage = Stage::new(1);
    let tower = stage.player(TOWER);
    let lobby = || {
        let thread = stage.lobby_with_a_tower(1);
        stage.player(1).press(thread, "Short Saga");
        thread
    };
    let first = lobby();
    let panel = tower.press(first, "Prepare floors");
    let mut floors = panel.message().controls();
    floors.retain(|control| control.label == "Floor 1");
    tower.submit(tower.press_control(panel.message(), &floors[0]).form(), &["Quagga stables.", "Neigh.", "Quagga"]);
    tower.press_on(tower.press_control(panel.message(), &floors[1]).message(), "Hungry").says("Quagga · Hungry");
    stage.end(first);

    let second = lobby();
    stage.player(1).press(second, "Start");
    assert!(stage.card(second).content.contains("One stair leads up. **Hungry:**"));
    stage.player(1).press(second, "Climb to floor 1");
    stage.shows_once(second, "Quagga stables.");
    stage.play(second, advised);
    stage.verifies(second);

    let privacy = tower.command(CHANNEL, "privacy");
    let export: Value =
        serde_json::from_str(&tower.press_on(privacy.message(), "Export").messages.last().unwrap().file_text())
            .unwrap();
    assert_eq!(export["kept_between_games"][0]["kept"]["floors"]["1"]["quirk"], "hungry");
    tower.press_on(tower.press_on(privacy.message(), "Erase").message(), "Erase");
    assert!(!stage.query("SELECT body FROM memories UNION ALL SELECT snapshot FROM games").concat().contains("Quagga"));
}

#[test]
fn friends_climb_a_saga_together_against_a_person_and_the_hall_ranks_it_apart() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(3);
    stage.player(1).press(thread, "Short Saga");
    assert!(stage.card(thread).content.contains("days for 3 players"));
    stage.start_together(thread);
    let offered: HashSet<String> = guards_offered(&stage.record(thread)).into_iter().flatten().collect();
    assert_eq!(offered.len(), 6, "each friend has guards of their own");
    stage.play_in_any_order(thread, 1, advised, |_| false);
    stage.verifies(thread);

    let ana = stage.player(1);
    let hall = ana.command(CHANNEL, "tower hall");
    let highest = ana.press_on(hall.message(), "Highest climbs");
    highest.says("Short Saga").says("**Bao**");
    ana.press_on(highest.message(), "By the book").says("Nobody yet");
}

#[test]
fn a_script_says_what_is_wrong_with_its_stairs_and_hidden_faces() {
    let stage = Stage::unlit(1);
    let techniques = ["A", "B", "C"].map(|name| json!({"name": name, "chi": 3}));
    let sheet = json!({"name": "Lin", "kung_fu": 3, "chi": 3, "insight": 3, "techniques": techniques});
    let script = |steps: &[Value]| {
        let all = [&[json!({"do": "start"})], steps].concat();
        json!({"game": "tower", "style": "saga", "cast": [sheet], "steps": all})
    };
    let post = |stairs: Value| json!({"by": "Tower", "do": "post", "target": "Lin", "stairs": stairs});
    let climb = |stair: Value| json!({"by": "Lin", "do": "climb", "stair": stair});
    let two = post(json!([{"guard": "Noodle Cook"}, {"quirk": "wary", "uncanny": true}]));
    for (steps, cause) in [
        (vec![post(json!([]))], "one stair or two"),
        (vec![post(json!([{"guard": "Nobody"}]))], "no guard called"),
        (vec![post(json!([{"quirk": "sleepy"}]))], "sleepy"),
        (vec![two.clone(), two.clone()], "has no stairs yet"),
        (vec![two.clone(), climb(Value::Null)], "Two stairs lead up"),
        (vec![two.clone(), climb(json!(3))], "Two stairs lead up"),
    ] {
        let last = stage.positions(&script(&steps)).pop().unwrap().to_string();
        assert!(last.contains(cause), "{last}");
    }
    let see = |hidden: Value| {
        script(&[two.clone(), climb(json!(2)), json!({"by": "Lin", "do": "see_through", "hidden": hidden})])
    };
    let label = "fighter 1, floor 1, stair 2";
    assert_eq!(stage.positions(&see(json!({label: 1})))[3]["foe"]["quirks"], json!(["wary", "clumsy"]));
    for (hidden, cause) in
        [(json!({}), label), (json!({label: 7}), "7"), (json!({label: 1, "more": 1}), "does not reveal")]
    {
        assert!(stderr(&stage.run_on("referee", &see(hidden))).contains(cause));
    }
}

#[test]
fn a_quirk_that_is_given_after_its_stairs_were_shown_is_said_to_come_too_late() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(1);
    stage.player(1).press(thread, "Short Saga");
    stage.player(1).press(thread, "Start");
    let tower = stage.player(TOWER);
    let panel = tower.press(thread, "Prepare floors");
    let quirks = panel.message().controls().into_iter().rfind(|control| control.label == "Floor 1").unwrap();
    tower.press_on(tower.press_control(panel.message(), &quirks).message(), "Hungry").says("shown already, so Lin");
}

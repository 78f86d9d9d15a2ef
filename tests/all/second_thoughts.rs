//! Whatever destroys a person's work asks first, or can be taken back.

use serde_json::json;

use crate::keepsakes::import;
use crate::missions::GM;
use crate::portraits::{photograph, upload};
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Message};

/// Its row, and its place in that row.
fn place_of(card: &Message, label: &str) -> (usize, usize) {
    let rows = card.components.as_array().unwrap().iter().map(|row| row["components"].as_array().unwrap());
    let mut found =
        rows.enumerate().filter_map(|(row, all)| Some((row, all.iter().position(|it| it["label"] == label)?)));
    found.next().unwrap_or_else(|| panic!("no {label} on:\n{card}"))
}

#[test]
fn the_autopilot_asks_before_it_plays_a_game_to_its_end() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let commits = stage.commits();
    ana.command(thread, "game autopilot").says("to its end");
    let question = ana.press_on(ana.press(thread, "Orders").message(), "Hand my seat to the bot");
    assert_eq!(stage.commits(), commits);
    ana.press_on(question.says("to its end").message(), "Let the bot finish");
    stage.settle();
    assert!(stage.card(thread).is_last_card());
}

#[test]
fn retiring_is_not_confirmed_under_the_finger_and_can_be_taken_back_for_a_week() {
    let mut stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    upload(&ana, "fighter portrait", &photograph(40, 40));
    let file = ana.command(CHANNEL, "fighter export").message().file_text();
    let characters = || ana.press_on(ana.command(CHANNEL, "play").message(), "My characters").message().clone();
    let sheet = ana.press_on(&characters(), "Lin").message().clone();
    let question = ana.press_on(&sheet, "Retire").message().clone();
    // A panel grows upwards, so its last row stays where it was.
    let from_the_foot = |card: &Message| card.components.as_array().unwrap().len() - place_of(card, "Retire").0;
    assert_ne!(from_the_foot(&question), from_the_foot(&sheet));

    ana.press_on(&question, "Retire");
    ana.command(CHANNEL, "fighter list").says("no fighter");
    ana.press_on(&characters(), "Lin");
    assert_eq!(ana.command(CHANNEL, "fighter export").message().file_text(), file);

    let retired = ana.draws_breath().press_on(ana.command(CHANNEL, "fighter retire").message(), "Retire");
    stage.pass_hours(7 * 24 + 1);
    stage.wait_until_none("SELECT 1 FROM retired_sheets UNION ALL SELECT 1 FROM pictures");
    ana.press_on(retired.message(), "Bring them back");
    ana.command(CHANNEL, "fighter list").says("no fighter");
}

#[test]
fn a_double_tap_wounds_once() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    let desk = gm.press(thread, "GM's desk");
    let panel = gm.press_on(gm.press_on(desk.message(), "Wound, heal, rule").message(), "Lin").message().clone();
    let commits = stage.commits();
    let wound = panel.control("1 lethal wound").unwrap();
    for tap in [(); 2].map(|()| gm.start_press(1, &panel, &wound)) {
        gm.finish(tap);
    }
    assert_eq!(stage.commits(), commits + 1);
    gm.draws_breath().press_control(&panel, &wound);
    assert_eq!(stage.commits(), commits + 2);
}

#[test]
fn a_written_mission_asks_before_it_takes_the_place_of_a_briefing() {
    let stage = Stage::new(1);
    let gm = stage.player(GM);
    gm.command_with(CHANNEL, "mission start", json!({"title": "Mine", "briefing": "Three pages of plot."}));
    let thread = stage.discord.newest_thread();
    let question = gm.press(thread, "The Empty Ferry");
    assert!(stage.card(thread).text().contains("Three pages of plot."));
    gm.press_on(question.message(), "Yes");
    assert!(!stage.card(thread).text().contains("Three pages of plot."));
    assert_eq!(stage.unsent_words(GM), ["Three pages of plot.", "Mine"]);

    gm.submit(gm.press(thread, "Write my own mission").form(), &["Mine again"]);
    assert!(stage.card(thread).text().contains("Three pages of plot."));
    assert_eq!(stage.unsent_words(GM), ["Mine"]);
}

#[test]
fn a_kept_encounter_is_neither_overwritten_nor_forgotten_at_one_press() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Blade"]);
    let panel = || gm.press(thread, "Foes and goals").message().clone();
    let keep = || gm.submit(gm.press_on(&panel(), "Keep this encounter").form(), &["Toll gate"]);
    gm.press(thread, "Bandit Chief");
    keep();
    let kept = stage.query("SELECT body FROM memories");
    gm.press(thread, "3 × Hound");
    keep().says("called Toll gate already");

    let question = gm.press_on(&panel(), "Forget");
    assert_eq!(stage.query("SELECT body FROM memories"), kept);
    gm.press_on(question.says("cannot be undone").message(), "Yes");
    assert!(!stage.query("SELECT body FROM memories").concat().contains("Toll gate"));
}

#[test]
fn a_foe_does_not_call_an_open_check_off() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.check(thread, json!({"attribute": "Wits"}));
    gm.command_with(thread, "battle add", json!({"name": "Bandit"})).says("still open");
    gm.command(thread, "battle start").says("still open");
    assert!(stage.card(thread).control("Roll").is_some());
}

#[test]
fn a_foe_of_ones_own_is_always_chosen_and_may_be_a_new_one() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.shinobi(GM, "My Hero");
    let commits = stage.commits();
    let which = gm.press_on(gm.press(thread, "GM's desk").message(), "Add a foe of my own");
    assert_eq!(stage.commits(), commits);
    assert!(which.message().control("My Hero").is_some());
    gm.submit(gm.press_on(which.message(), "New").form(), &["Widow Ash"]);
    let card = stage.card(thread).text();
    assert!(card.contains("Widow Ash") && !card.contains("My Hero"), "{card}");
}

#[test]
fn an_import_that_replaces_a_sheet_says_that_its_old_portrait_stays() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let file = ana.command(CHANNEL, "fighter export").message().file_text();
    upload(&ana, "fighter portrait", &photograph(40, 40));
    ana.press_on(import(&ana, "fighter import", file).message(), "Replace it").says("the old one stays");
}

#[test]
fn a_gm_is_asked_before_the_bot_runs_a_mission_that_nobody_is_playing() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[0], 1);
    let gm = stage.player(GM);
    gm.press(thread, "Be the GM");
    gm.press(thread, "Start");
    stage.player(1).autopilot(thread);
    gm.press_on(gm.press(thread, "GM's desk").message(), "Let the bot run it").says("to its end");
    assert!(!stage.card(thread).is_last_card());
}

#[test]
fn the_last_to_play_in_person_is_told_that_the_bot_would_finish_the_game_without_them() {
    for is_on_autopilot in [false, true] {
        let stage = Stage::new(1);
        let thread = stage.battle(&["Aisa", "Hirai", "Ren"]);
        stage.player(1).press(thread, "Start");
        let last = stage.awaited(thread);
        for other in (1..=3).filter(|other| is_on_autopilot && *other != last.id) {
            stage.player(other).autopilot(thread);
        }
        last.press(thread, "Withdraw");
        assert_eq!(stage.card(thread).text().contains("to its end"), is_on_autopilot);
    }
}

#[test]
fn a_gm_is_asked_before_removing_the_last_who_plays_in_person() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    stage.player(1).autopilot(thread);
    let commits = stage.commits();
    let question = stage.player(1).command_with(thread, "game gm", json!({"action": "Remove a player", "seat": "Bao"}));
    stage.player(1).press_on(question.says("to its end").message(), "Cancel");
    assert_eq!(stage.commits(), commits);
}

#[test]
fn the_warning_of_an_end_stands_beside_a_removed_player_and_is_not_given_in_a_missions_battle() {
    let stage = Stage::new(1);
    let names = ["Aisa", "Hirai", "Ren"];
    let thread = stage.battle(&names);
    stage.player(1).press(thread, "Start");
    let last = stage.awaited(thread);
    let others: Vec<u64> = (1..=3).filter(|other| *other != last.id).collect();
    stage.player(others[0]).autopilot(thread);
    let removed = names[others[1] as usize - 1];
    stage.player(1).command_with(thread, "game gm", json!({"action": "Remove a player", "seat": removed}));
    last.press(thread, "Withdraw");
    assert!(stage.card(thread).text().contains("to its end"));

    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    gm.command_with(thread, "battle add", json!({"name": "Bandit", "bot": true}));
    gm.press(thread, "Fight turn by turn");
    stage.play_until(thread, crate::choosing::advised, |card| card.content.contains("Lin's turn"));
    stage.player(1).press(thread, "Withdraw");
    assert!(stage.card(thread).text().contains("go on with the mission"));
}

#[test]
fn an_erasure_pauses_a_game_whose_other_players_are_all_on_autopilot() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    stage.player(2).autopilot(thread);
    stage.erase(1);
    assert!(stage.card(thread).text().contains("aused"), "{}", stage.card(thread));
    stage.player(2).press(thread, "Resume").says("seat back");
    stage.player(2).press(thread, "Resume");
    stage.goes_on(thread);
}

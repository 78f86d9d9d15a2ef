//! Battles under `tactics`, and the GM's tools for any battle.

use serde_json::json;

use crate::choosing::at_random;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Player};
use crate::visiting::NAMES;

const GM: u64 = 9;

impl Stage {
    /// A battle's lobby with a shinobi of each of these archetypes, and a person as GM.
    pub fn warband(&self, archetypes: &[&str]) -> (Player, u64) {
        for ((player, name), archetype) in (1..).zip(NAMES).zip(archetypes) {
            let player = self.player(player);
            player.press_on(player.command_with(CHANNEL, "shinobi create", json!({"name": name})).message(), archetype);
        }
        self.player(1).command(CHANNEL, "battle start");
        let thread = self.discord.newest_thread();
        for player in 2..=archetypes.len() as u64 {
            self.player(player).press(thread, "Join");
        }
        let gm = self.player(GM);
        gm.press(thread, "Be the GM");
        (gm, thread)
    }
}

#[test]
fn every_new_archetype_fights_a_boss_and_minions_to_a_record_that_verifies() {
    let stage = Stage::new(3);
    let (gm, thread) = stage.warband(&["Bodyguard", "Doctor", "Snare", "Storm", "Leech"]);
    gm.press(thread, "Bone Sorcerer");
    gm.press(thread, "3 × Hound");
    assert!(stage.card(thread).text().contains("**Threat: "), "{}", stage.card(thread));
    stage.start_by_sides(thread);
    stage.play_in_any_order(thread, 1, at_random(1, 0.75), |_| false);
    stage.verifies(thread);
    let transcript = stage.discord.transcript(thread);
    for told in ["** guards ", "** mends ", "The sweep reaches", " drains ", "seizes the brimming pile", "+ group "] {
        assert!(transcript.contains(told), "{told:?} in:\n{transcript}");
    }
}

#[test]
fn a_gm_keeps_an_encounter_and_uses_it_in_another_battle() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Blade", "Doctor"]);
    let mut panel = gm.press(thread, "Foes and goals").message().clone();
    for choice in ["Bandit Chief", "Add 2 at a press", "2 × Footpad", "Goal: fell the boss"] {
        panel = gm.press_on(&panel, choice).message().clone();
    }
    gm.submit(gm.press_on(&panel, "Keep this encounter").form(), &["Toll gate"]);
    stage.end(thread);

    stage.player(1).command(CHANNEL, "battle start");
    let thread = stage.discord.newest_thread();
    gm.press(thread, "Be the GM");
    gm.press_on(gm.press(thread, "Foes and goals").message(), "Toll gate");
    let lobby = stage.card(thread).text();
    for shown in ["Bandit Chief", "Footpad (2)", "**Goal:** fell the boss", "with tactics"] {
        assert!(lobby.contains(shown), "{shown} in:\n{lobby}");
    }
}

#[test]
fn a_gms_own_sheet_is_in_the_lobbys_list_and_the_sides_take_the_gms_names() {
    let stage = Stage::new(1);
    let gm = stage.player(GM);
    let editor = gm.command_with(CHANNEL, "shinobi create", json!({"name": "Widow Ash"}));
    gm.press_on(editor.message(), "Make it a GM's character");
    let (gm, thread) = stage.warband(&["Blade", "Mask"]);
    gm.press(thread, "Widow Ash");
    let form = gm.press_on(gm.press(thread, "Foes and goals").message(), "Name the sides");
    gm.submit(form.form(), &["The *Night* Watch", "House Ash"]);
    stage.start_by_sides(thread);
    assert!(stage.card(thread).text().contains(r"The \*Night\* Watch"), "{}", stage.card(thread));

    gm.command_with(thread, "battle rule", json!({"what": "The others surrender to their side", "name": "widow ash"}));
    stage.shows_once(thread, "lay down their arms before House Ash");
    assert!(!stage.card(thread).text().contains("correct"), "a ruling is ordinary play");
    stage.verifies(thread);
}

#[test]
fn only_the_gm_fells_and_routs() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Blade", "Mask"]);
    gm.command_with(thread, "battle add", json!({"name": "Bandit", "copies": 2}));
    stage.start_by_sides(thread);
    stage.player(2).command_with(thread, "battle rule", json!({"what": "Fell", "name": "Bandit"})).says("GM");
    let panel = gm.press_on(gm.command(thread, "battle rule").message(), "Bandit (2)");
    gm.press_on(panel.message(), "Rout");
    stage.shows_once(thread, "Bandit (2)'s nerve fails");
    gm.command_with(thread, "battle rule", json!({"what": "Fell", "name": "Bandit"}));
    assert!(stage.card(thread).text().contains("Victory for the Cranes"), "{}", stage.card(thread));
    stage.verifies(thread);
}

#[test]
fn the_gm_names_a_winner_or_lets_the_others_escape() {
    let endings = [
        ("Their side wins", "The GM calls the battle."),
        ("The others escape from their side", "The others slip away from the Cranes."),
    ];
    for (what, told) in endings {
        let stage = Stage::new(1);
        let (gm, thread) = stage.warband(&["Blade", "Mask"]);
        gm.press(thread, "Bandit Chief");
        stage.start_by_sides(thread);
        gm.command_with(thread, "battle rule", json!({"what": what, "name": "Lin"}));
        stage.shows_once(thread, told);
        let card = stage.card(thread).text();
        assert!(card.contains("Victory for the Cranes") && !card.contains("correct"), "{card}");
        stage.verifies(thread);
    }
}

#[test]
fn the_odds_of_a_sweep_allow_for_no_ward() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Storm"]);
    gm.press(thread, "Rival Shinobi");
    gm.press(thread, "Turn tactics on");
    stage.start_by_sides(thread);
    stage.visit(thread, GM);
    let techniques = stage.record(thread)["cast"][0]["techniques"].clone();
    let sweep = techniques.as_array().unwrap().iter().find(|technique| technique["kind"] == "sweep").unwrap();

    let odds = stage.player(1).press(thread, "Odds").private();
    let (of_the_sweep, of_the_rest): (Vec<&str>, Vec<&str>) =
        odds.lines().partition(|line| line.contains(sweep["name"].as_str().unwrap()));
    assert!(!of_the_sweep.is_empty() && !of_the_sweep.concat().contains("ward of"), "{odds}");
    assert!(of_the_rest.concat().contains("ward of"), "{odds}");
}

#[test]
fn a_plan_offers_no_quick_draw_nor_a_menu_that_holds_nothing_else() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Turn tactics on");
    stage.player(1).press(thread, "Start");
    let planner = stage.awaited(thread);
    let strike = stage.card(thread).controls().into_iter().find(|each| each.label.contains(", 3 Focus")).unwrap();
    stage.make(thread, &strike, "");
    stage.awaited(thread).press(thread, "Accept");

    let choices = planner.press(thread, "Plan").message().clone();
    let labels = choices.labels().join("\n");
    assert!(labels.contains("Charge 3 Focus"), "{labels}");
    assert!(!labels.contains(", then act") && !labels.contains("Charge another way"), "{labels}");
}

#[test]
fn a_boss_with_boxes_left_is_not_called_dying() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Blade", "Doctor", "Storm"]);
    gm.press(thread, "Bandit Chief");
    stage.start_by_sides(thread);
    let wounds = json!({"action": "Correct a value", "seat": "Bandit Chief", "what": "Lethal wounds", "value": 10});
    assert_eq!(gm.command_with(thread, "game gm", wounds).private(), "");
    gm.press_on(gm.command(thread, "game end").message(), "End the game");
    let card = stage.card(thread).text();
    assert!(card.contains("10 lethal wounds") && !card.contains("dying"), "{card}");
}

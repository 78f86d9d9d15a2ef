//! A character in a minute, and what they go on to do.

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Player};

fn exported(player: &Player, kind: &str) -> Value {
    serde_json::from_str(&player.command(CHANNEL, &format!("{kind} export")).message().file_text()).unwrap()
}

/// The taps are the command, Submit, the list, its option, the button and Submit.
#[test]
fn six_taps_and_two_forms_give_numbers_and_names_of_ones_own() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    for (kind, archetype, number, value) in [("fighter", "Sage", "insight", 4), ("shinobi", "Boulder", "strength", 5)] {
        let editor = ana.submit(ana.command(CHANNEL, &format!("{kind} create")).form(), &["Mine"]);
        let editor = ana.press_on(editor.message(), archetype);
        ana.submit(ana.press_on(editor.message(), "Name the techniques").form(), &["One", "Two", "Three", "Oar"]);

        let sheet = exported(&ana, kind);
        assert_eq!(sheet[number], value);
        assert_eq!([0, 1, 2].map(|slot| sheet["techniques"][slot]["name"].clone()), ["One", "Two", "Three"]);
    }
    assert_eq!(exported(&ana, "shinobi")["weapons"][0]["name"], "Oar");
}

#[test]
fn every_archetype_is_legal_and_distinct_and_keeps_what_was_typed() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    ana.submit(ana.command(CHANNEL, "shinobi create").form(), &["Aisa", "Poetry"]);
    for kind in ["fighter", "shinobi"] {
        let before = exported(&ana, kind);
        let editor = ana.command(CHANNEL, &format!("{kind} edit")).message().clone();
        let controls = editor.controls();
        let mut sheets = Vec::new();
        for archetype in controls.iter().take_while(|control| control.list == controls[0].list) {
            assert_eq!(ana.press_control(&editor, archetype).messages.len(), 1, "{} is refused", archetype.label);
            let sheet = exported(&ana, kind);
            assert!(!sheets.contains(&sheet), "{}", archetype.label);
            assert_eq!(sheet["techniques"][0]["name"], before["techniques"][0]["name"]);
            assert_eq!(sheet["specialties"], before["specialties"]);
            sheets.push(sheet);
        }
        assert!(sheets.len() >= 5);
    }
}

#[test]
fn a_sheet_shows_its_career() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let shown = |player: &Player, command: &str| player.command_with(CHANNEL, command, json!({})).message().text();
    assert!(!shown(&ana, "fighter show").contains("climb ·"));
    ana.submit(ana.press(conquer(&stage, 1), "Reign").form(), &[""]);
    let climbs = stage.query("SELECT id FROM games").len();
    ana.command(CHANNEL, "tower enter");
    let career = format!("{} climbs · highest floor 9 · 1 throne", climbs + 1);
    assert!(shown(&ana, "fighter show").ends_with(&career), "{}", shown(&ana, "fighter show"));

    stage.play(stage.pair(Game::Shinobido), advised);
    let mut careers = [1, 2].map(|id| shown(&stage.player(id), "shinobi show").lines().last().unwrap().to_owned());
    careers.sort();
    assert_eq!(careers, ["-# 1 battle · 0 won", "-# 1 battle · 1 won"]);
}

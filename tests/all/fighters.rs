//! `/fighter` and `/help`.

use serde_json::json;

use crate::choosing::at_random;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Message, Player};

#[test]
fn a_fighter_is_made_in_a_form_edited_shown_and_retired() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let form = ana.command(CHANNEL, "fighter create").form().clone();
    assert_eq!(
        form.inputs().iter().map(|input| input["label"].as_str().unwrap()).collect::<Vec<_>>(),
        ["Name", "Look", "Drive", "Ally", "Rival"]
    );
    let made = ana.submit(&form, &["Lin", "Ink on both hands", "", "Bao: we shared a master"]);
    made.says("Kung-Fu 3 · Chi 3 · Insight 3")
        .says("(+3 Kung-Fu)")
        .says("(+3 Chi)")
        .says("(+1 Kung-Fu, +2 Chi)")
        .says("Bao: we shared");
    assert!(!made.private().contains("warning"));

    let sheet = ana.press_on(made.message(), "Insight 1");
    let sheet = ana.press_on(sheet.says("friendly warning").message(), "Kung-Fu 6");
    let page = ana.press_on(sheet.says("Kung-Fu 6 · Chi 2 · Insight 1").message(), "Technique 2");
    let page = ana.press_on(page.message(), "+1 Chi, +2 Insight");
    assert_ne!(ana.press_on(page.message(), "Invent a name").private(), page.private());
    ana.submit(ana.press_on(page.message(), "Rename").form(), &["Still Pond"]).says("Still Pond (+1 Chi, +2 Insight)");

    let shown = ana.command(CHANNEL, "fighter show");
    assert!(shown.private().is_empty() && shown.message().text().contains("Still Pond"));
    stage.player(2).press_on(shown.message(), "Edit").says("not yours");

    stage.fighter(1, "Mei").command(CHANNEL, "fighter list").says("Lin").says("Mei");
    assert_eq!(ana.autocomplete(CHANNEL, "fighter show", json!({"name": "m"})), ["Mei"]);
    let which = ana.command(CHANNEL, "fighter retire");
    let sure = ana.press_on(which.says("Which fighter").message(), "Lin");
    ana.press_on(sure.message(), "Retire").says("Lin has retired");
    ana.command_with(CHANNEL, "fighter show", json!({"name": "Lin"})).says("no fighter called Lin");
}

/// Presses the editor's controls, and checks that each press brings the sheet back, and no refusal.
pub fn edit_at_random(owner: &Player, editor: &Message, presses: usize) {
    let mut sheet = editor.clone();
    let mut choose = at_random(1, 0.0);
    for _ in 0..presses {
        let control = choose(&sheet);
        if control.label == "Done" || control.label == "Home" {
            continue;
        }
        let pressed = owner.press_control(&sheet, &control);
        sheet = pressed.form.as_ref().map(|form| owner.submit(form, &[])).unwrap_or(pressed).message().clone();
        assert_eq!(sheet.content.lines().next(), editor.content.lines().next(), "{sheet}");
    }
}

#[test]
fn no_sequence_of_presses_makes_an_illegal_sheet() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    edit_at_random(&ana, ana.command(CHANNEL, "fighter edit").message(), 80);
    ana.command(CHANNEL, "tower enter");
    stage.replays(stage.discord.newest_thread());
}

#[test]
fn bad_names_and_direct_messages_are_refused_with_the_cause() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let long = "x".repeat(500);
    let create = |options| ana.command_with(CHANNEL, "fighter create", options);
    create(json!({"name": long, "look": "A scar"}))
        .says("Name has 500 characters, and can have 32 at most")
        .says(&long)
        .says("A scar");
    create(json!({"name": "\u{200b}"})).says("Name cannot be empty");
    create(json!({"name": "LIN"})).says("already have a fighter called LIN");
    stage.discord.state().add_channel(7, 0, 3, None);
    ana.command(7, "tower enter").says("in direct messages with me");
}

#[test]
fn every_page_of_help_is_one_screen() {
    let stage = Stage::new(1);
    let first = stage.player(1).command(CHANNEL, "help");
    for topic in first.says("Solo climb").message().labels().iter().filter(|label| *label != "Home") {
        let page = stage.player(1).press_on(first.message(), topic);
        assert!(
            page.message().content.starts_with(&format!("### {topic}")) && page.private().len() < 1400,
            "{}",
            page.private()
        );
    }
    stage.player(1).command_with(CHANNEL, "help", json!({"topic": "house"})).says("Second breath");
}

#[test]
fn a_name_is_kept_whole_in_a_bond_and_in_a_files_name() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command_with(
        CHANNEL,
        "fighter create",
        json!({"name": "影丸", "rival": "Zhen, the Elder: he burned my school"}),
    );
    let exported = ana.command(CHANNEL, "fighter export").message().clone();
    assert_eq!(exported.file.as_ref().unwrap().0, "影丸.json");
    assert!(exported.file_text().contains(r#""Zhen, the Elder""#), "{}", exported.file_text());
}

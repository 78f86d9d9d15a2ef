//! What a GM can do in any mission: whisper, hide a foe, turn one, edit a written plot and show a picture.

use serde_json::json;

use crate::choosing::advised;
use crate::missions::GM;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Response};

impl Stage {
    fn at_the_desk(&self, thread: u64, path: &[&str]) -> Response {
        let gm = self.player(GM);
        path.iter().fold(gm.command(thread, "game gm"), |panel, label| gm.press_on(panel.message(), label))
    }
}

#[test]
fn a_whisper_reaches_its_hearer_alone_and_the_book_only_if_the_gm_says_so() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    let (ana, ben) = (stage.player(1), stage.player(2));
    gm.command_with(thread, "mission whisper", json!({"who": "lin", "text": "HUSH: Bao lies."})).says("Bao lies");
    assert_eq!(stage.last_ping(thread).unwrap().1, [1]);
    let call = stage.discord.messages(thread).into_iter().find(|it| it.control("Read it").is_some()).unwrap();
    let read = ana.press_on(&call, "Read it");
    ana.submit(ana.press_on(read.says("Bao lies").message(), "Whisper to the GM").form(), &["HUSH: I knew."]);
    assert_eq!(stage.last_ping(thread).unwrap().1, [GM]);
    ana.command(thread, "game recap").says("Bao lies");
    ben.command_with(thread, "mission whisper", json!({"who": "Lin", "text": "Me too."})).says("Me too.");

    stage.end_mission(thread, "Mission accomplished", "");
    let seen_by_bao = [
        ben.press_on(&call, "Read it").private(),
        ben.command(thread, "game recap").private(),
        ben.press_on(ben.command(CHANNEL, "privacy").message(), "Export").message().file_text(),
        stage.discord.transcript(thread),
        stage.chronicle(thread, "HTML"),
        stage.record(thread).to_string(),
    ];
    assert_eq!(seen_by_bao.iter().find(|seen| seen.contains("HUSH")), None);
    gm.press_on(gm.press_on(&call, "Read it").says("I knew").message(), "the GM to Lin");
    let book = stage.chronicle(thread, "Markdown");
    assert!(book.contains("Bao lies") && !book.contains("I knew"), "{book}");
}

#[test]
fn an_ally_changes_sides_and_comes_back_under_the_same_name() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    stage.shinobi(GM, "Master Kuroda");
    gm.command_with(thread, "battle add", json!({"name": "Master Kuroda", "side": "Cranes"}));
    gm.press(thread, "Bandit");
    gm.press(thread, "Fight by sides");
    stage.at_the_desk(thread, &["Wound, heal, rule", "Master Kuroda", "Go over to"]);
    assert!(stage.discord.transcript(thread).contains("Master Kuroda goes over to the Foes."));
    stage.fight_it_out(thread);
    gm.command_with(thread, "mission squad", json!({"what": "Allow the squad a rest"}));
    gm.command_with(thread, "battle add", json!({"name": "Master Kuroda"}));
    gm.press(thread, "Fight by sides");
    stage.fight_it_out(thread);
    stage.end_mission(thread, "Mission failed", "");
    stage.verifies(thread);
    gm.press(thread, "Next mission");
    let told = stage.discord.transcript(thread);
    assert!(told.contains("Master Kuroda changed sides.") && told.contains("faces Master Kuroda."), "{told}");
}

#[test]
fn nothing_gives_a_hidden_foe_away_until_it_is_revealed() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.shinobi(GM, "Master Kuroda");
    stage.at_the_desk(thread, &["Foes and goals", "Hide the next foes' names", "Hide the next foes' numbers"]);
    gm.command_with(thread, "battle add", json!({"name": "Master Kuroda"}));
    assert!(!stage.card(thread).text().contains("Threat"), "no rating: {}", stage.card(thread));
    gm.press(thread, "Fight by sides");
    let mut seen = String::new();
    for _ in 0..3 {
        let mover = stage.card(thread).awaited().unwrap();
        seen += &stage.choices_of(thread, mover).labels().join("\n");
        seen += &stage.player(1).press_on(stage.player(1).press(thread, "More").message(), "Odds").private();
        stage.move_as(thread, mover, advised, "");
    }
    seen += &(stage.discord.transcript(thread) + &stage.chronicle(thread, "HTML"));
    assert!(seen.contains("Masked figure") && seen.contains("?%"), "{seen}");
    assert!(!seen.contains("Kuroda") && !seen.contains(" − red "), "{seen}");
    assert!(
        !stage.card(thread).text().split("Masked figure").nth(1).unwrap().lines().next().unwrap().contains("Defense")
    );
    stage.player(1).command(thread, "game record").says("what the GM is hiding");

    stage.at_the_desk(thread, &["Wound, heal, rule", "Reveal Masked figure"]);
    assert!(stage.discord.transcript(thread).contains("it is Master Kuroda"));
    let book = stage.chronicle(thread, "Markdown");
    assert!(book.contains("faces Masked figure") && book.matches("Kuroda").count() == 1, "{book}");
    stage.replays(thread);
}

#[test]
fn a_check_against_a_hidden_foe_does_not_show_their_numbers() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.shinobi(GM, "Master Kuroda");
    stage.at_the_desk(thread, &["Foes and goals", "Hide the next foes' numbers"]);
    gm.command_with(thread, "battle add", json!({"name": "Master Kuroda"}));
    stage.check(thread, json!({"attribute": "Wits", "against": "Master Kuroda"})).says("numbers are hidden");
}

#[test]
fn no_fight_is_offered_while_the_gm_has_added_only_an_ally() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    gm.command_with(thread, "battle add", json!({"name": "Rival Shinobi", "side": "Cranes"}));
    assert!(stage.card(thread).control("Call it off").is_some());
    assert!(stage.card(thread).control("Fight by sides").is_none(), "{}", stage.card(thread));
}

#[test]
fn the_gm_role_speaks_as_anyone() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(1);
    stage.manager(8).command_with(CHANNEL, "settings", json!({"gm_role": 77}));
    let mut officer = stage.player(7);
    officer.roles.push(77);
    officer.command_with(thread, "game say", json!({"as": "Old Porter", "text": "Who goes there?"}));
    stage.shows_once(thread, "Who goes there?");
}

#[test]
fn a_gm_reads_a_written_plot_edits_a_scene_and_has_the_last_word() {
    let stage = Stage::new(1);
    let gm = stage.player(GM);
    gm.command_with(CHANNEL, "mission start", json!({"title": "The Empty Ferry"}));
    let thread = stage.discord.newest_thread();
    stage.shinobi(1, "Lin").press(thread, "Join");
    gm.press(thread, "Start");
    stage.player(1).press(thread, "Outline").says("GM");
    gm.press(thread, "Outline").says("An ending:");

    let form = gm.press(thread, "Edit the next scene").form().clone();
    let written = form.inputs()[0]["value"].as_str().unwrap();
    gm.submit(&form, &["My own fog."]);
    let told = stage.discord.transcript(thread);
    assert!(written.len() > 50 && told.contains("My own fog.") && !told.contains(&written[..50]), "{told}");

    stage.play_in_any_order(thread, 1, advised, |card| card.control("End the mission").is_some());
    gm.submit(gm.press(thread, "End the mission").form(), &["And the river keeps the rest."]);
    assert!(stage.card(thread).is_last_card() && stage.chronicle(thread, "Markdown").contains("keeps the rest"));
    stage.verifies(thread);
}

#[test]
fn a_scenes_picture_is_shown_kept_in_the_book_and_erased_with_its_gm() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    let scene = |player: &crate::standin::Player, bytes: &[u8]| {
        player.command_with(thread, "mission scene", json!({"text": "The salt house.", "picture": {"bytes": bytes}}))
    };
    scene(&gm, b"no picture").says("The salt house.");
    scene(&stage.player(1), &crate::portraits::photograph(60, 50)).says("The salt house.");
    assert_eq!(stage.query("SELECT count(*) FROM portraits"), ["0"]);
    scene(&gm, &crate::portraits::photograph(60, 50));
    assert!(
        stage.discord.messages(thread).iter().any(|post| post.pictures.iter().any(|(name, _)| name.ends_with(".jpg")))
    );
    assert!(stage.chronicle(thread, "HTML").contains("data:image/jpeg"));
    stage.erase(GM);
    assert_eq!(stage.query("SELECT count(*) FROM pictures"), ["0"]);
}

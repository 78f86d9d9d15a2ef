//! What an undo restores, what it leaves, and who is asked about it.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::Stage;

#[test]
fn a_secret_check_stands_when_an_earlier_roll_is_undone() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.check(thread, json!({"attribute": "Agility"}));
    for player in [1, 2] {
        stage.visit(thread, player);
    }
    stage.check(
        thread,
        json!({"attribute": "Wits", "stakes": "The tea is poisoned.", "secret": true, "against": "Bandit"}),
    );
    stage.player(1).command(thread, "game undo");
    gm.press(thread, "Agree");
    assert!(stage.card(thread).all_awaited().contains(&1));
    gm.command(thread, "mission squad").says("A secret check");

    stage.end_mission(thread, "Mission failed", "");
    let chronicle = stage.chronicle(thread, "Markdown");
    assert!(chronicle.contains("The tea is poisoned.") && chronicle.contains("Bandit"), "{chronicle}");
    stage.verifies(thread);
}

#[test]
fn a_request_to_undo_names_all_whose_moves_would_go() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Bandit");
    stage.start_by_sides(thread);
    for player in [1, 2] {
        let player = stage.player(player);
        player.press_on(player.press(thread, "Orders").message(), "Wards: never");
    }
    for player in stage.card(thread).all_awaited() {
        stage.move_as(thread, player, |card| card.control("Pass").unwrap(), "");
    }
    stage.player(2).press(thread, "Undo");
    let card = stage.card(thread).text();
    assert!(
        card.contains("Moves by Hirai") && card.contains("Bandit would go") && !card.contains("no other"),
        "{card}"
    );
}

/// Aisa has rolled, and asks Hirai and Rin to let her undo it.
fn asked(stage: &Stage) -> u64 {
    let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
    stage.player(1).press(thread, "Start");
    stage.play_until(thread, |card| card.control("Pass").unwrap(), |card| card.awaited() == Some(1));
    stage.move_as(thread, 1, |card| card.control("Stunt").or(card.control("Wits")).unwrap(), "");
    stage.player(1).press(thread, "Undo");
    thread
}

#[test]
fn a_voter_is_awaited_like_anyone() {
    let stage = Stage::new(1);
    let thread = asked(&stage);
    for voter in [2, 3] {
        stage.player(voter).command(thread, "turns").says("agree to an undo");
    }
}

#[test]
fn a_request_is_granted_once_its_last_voter_need_not_answer() {
    let stage = Stage::new(1);
    let thread = asked(&stage);
    let mover = stage.awaited(thread);
    mover.press(thread, "Agree");
    stage.player(5 - mover.id).autopilot(thread);
    stage.settle();
    stage.shows_once(thread, "**Undone:**");
}

#[test]
fn an_undone_blow_gives_its_fatality_back_and_its_posts_are_marked() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.play_until(thread, advised, |card| card.control("Fatality").is_some());
    ana.submit(ana.press(thread, "Fatality").form(), &["He folds like a fan."]);
    ana.press(thread, "Undo");
    let post =
        stage.discord.messages(thread).into_iter().find(|post| post.text().contains("folds like a fan")).unwrap();
    assert!(post.text().contains("was undone"), "{post}");
    assert!(stage.unsent_words(1).contains(&"He folds like a fan.".to_owned()));
}

#[test]
fn the_tables_buttons_stay_on_a_card_that_shows_somebodys_menu() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    gm.command(thread, "battle start");
    gm.press(thread, "Bandit Chief");
    gm.press(thread, "Fight turn by turn");
    stage.play_until(thread, advised, |card| card.control("Withdraw").is_some());
    stage.awaited(thread).press(thread, "Stunt");
    let card = stage.card(thread);
    assert!(["Back", "Undo", "More", "Write"].iter().all(|label| card.control(label).is_some()), "{card}");
}

#[test]
fn foes_who_were_called_off_are_the_gms_again_after_an_undo_and_nobodys_after_the_gm_has_gone() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[0], 1);
    let gm = stage.player(9);
    gm.press(thread, "Be the GM");
    gm.press(thread, "Start");
    let chairs = || {
        stage.query("SELECT value ->> 'seat' FROM games, json_each(snapshot, '$.seating.chairs') WHERE value -> 'hands' ->> 'person' = 9")
    };
    gm.command_with(thread, "battle add", json!({"name": "Bandit Chief"}));
    let with_the_chief = chairs();
    gm.press(thread, "Call it off");
    stage.scene(thread, "Later", "Dusk.");
    for _ in 0..2 {
        gm.command(thread, "game undo");
    }
    assert!(stage.card(thread).text().contains("Bandit Chief"));
    assert_eq!(chairs(), with_the_chief);

    gm.draws_breath().press(thread, "Call it off");
    gm.press_on(gm.press(thread, "GM's desk").message(), "Let the bot run it");
    assert_eq!(chairs(), [""; 0]);
}

#[test]
fn a_mark_covers_only_what_was_undone() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.reach(thread, "mark a box");
    stage.make(thread, &advised(&stage.card(thread)), "");
    ana.submit(&stage.open_form(thread).1, &["A wild swing."]);
    ana.press(thread, "Undo");
    let post =
        stage.discord.messages(thread).into_iter().find(|post| post.text().contains("A wild swing.")).unwrap().text();
    let (standing, undone) = post.split_once("What follows was undone").unwrap();
    assert!(standing.contains("Lin loses") && undone.contains("A wild swing."), "{post}");
}

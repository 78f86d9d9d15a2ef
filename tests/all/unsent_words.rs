//! Words reach the story in their author's voice, or else come back to their author.

use serde_json::json;

use crate::choosing::advised;
use crate::missions::GM;
use crate::plans::{duel, plan};
use crate::stage::Stage;
use crate::standin::{CHANNEL, Player};

impl Stage {
    /// As the home card shows them, the latest first.
    pub fn unsent_words(&self, person: u64) -> Vec<String> {
        let person = self.player(person);
        let mut card = person.command(CHANNEL, "play").message().clone();
        let mut all = Vec::new();
        while let Some(next) = card.control("Unsent words").or(card.control("Next")) {
            card = person.press_control(&card, &next).message().clone();
            all.push(card.text().split("```").nth(1).unwrap_or_else(|| panic!("{card}")).trim().to_owned());
        }
        all
    }
}

pub fn leave(player: &Player, thread: u64) {
    let question = player.press(thread, "Leave the mission");
    player.press_on(question.message(), "Leave the mission");
}

#[test]
fn the_words_of_a_plan_that_the_games_end_overtakes_are_kept_for_a_week_and_their_author_is_told() {
    let mut stage = Stage::new(1);
    let (thread, _, waiting) = duel(&stage);
    plan(&waiting, thread, &["Pass"], "One day I shall say this.");
    stage.end(thread);
    stage.shows_once(thread, "plan will not be played");
    assert!(!stage.discord.transcript(thread).contains("One day"));
    assert_eq!(stage.unsent_words(waiting.id), ["One day I shall say this."]);
    assert_eq!(stage.unsent_words(3 - waiting.id), [""; 0]);
    waiting.press_on(waiting.command(CHANNEL, "privacy").message(), "Unsent words").says("One day I shall say this.");

    stage.pass_hours(7 * 24 + 1);
    stage.wait_until_none("SELECT 1 FROM unsent_words");
}

#[test]
fn the_words_of_a_plan_outlast_leaving_the_mission() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    stage.engage(thread, &["Bandit Chief"]);
    stage.play_in_any_order(thread, 1, advised, |card| card.all_awaited() == [GM]);
    let leaver = stage.player(2);
    plan(&leaver, thread, &[], "And another thing.");
    leave(&leaver, thread);
    assert_eq!(stage.unsent_words(2), ["And another thing."]);
}

#[test]
fn the_words_of_a_plan_that_another_players_undo_takes_back_start_their_authors_next_form() {
    let stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    plan(&waiting, thread, &["Pass"], "I bide my time.");
    up.press(thread, "Pass");
    up.press(thread, "Undo");
    waiting.press(thread, "Agree");
    stage.shows_once(thread, "back with whoever wrote them");
    assert!(stage.discord.transcript(thread).contains("What follows was undone."));
    assert_eq!(stage.unsent_words(waiting.id), ["I bide my time."]);

    up.press(thread, "Pass");
    let form = waiting.press(thread, "Bare hands");
    assert_eq!(form.form().inputs()[0]["value"], "I bide my time.");
    waiting.submit(form.form(), &[]);
    assert_eq!(stage.unsent_words(waiting.id), [""; 0]);
}

#[test]
fn a_gms_words_on_a_bonus_are_never_the_players() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    gm.press_on(gm.command(thread, "battle encounter").message(), "Dice wait for the GM");
    stage.check(thread, json!({"attribute": "Charisma"}));
    stage.move_as(thread, 1, advised, "I bow.");
    gm.press_on(gm.command_with(thread, "move", json!({"text": "The steward softens."})).message(), "+1");
    stage.shows_once(thread, "▌the GM\n▌The steward softens.");
    stage.shows_once(thread, "▌Lin\n▌I bow.");
}

#[test]
fn words_that_go_with_a_check_wait_for_it_and_share_its_secrecy() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    let choices = gm.command_with(thread, "move", json!({"text": "The tea smells of almonds."}));
    let panel = gm.press_on(gm.press_on(choices.message(), "Ask for a check").message(), "Make it secret");
    gm.submit(gm.press_on(panel.message(), "Roll it").form(), &[]).says("A secret check");
    assert!(!(stage.discord.transcript(thread) + &stage.chronicle(thread, "Markdown")).contains("almonds"));
    stage.end_mission(thread, "Mission failed", "");
    assert!(stage.chronicle(thread, "Markdown").contains("almonds"));
}

#[test]
fn a_planned_move_takes_no_moment_away() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    let lin = stage.player(1);
    while stage.card(thread).all_awaited().contains(&1) {
        stage.move_as(
            thread,
            1,
            |card: &crate::standin::Message| card.control("Decline").unwrap_or_else(|| advised(card)),
            "",
        );
    }
    let form = lin.press_on(lin.press(thread, "My turn").message(), "Fatality").form().clone();
    plan(&lin, thread, &["Climb to floor 2"], "");
    for other in [2, 3] {
        stage.visit_until(thread, other, |card| card.content.contains("Round 2"));
    }
    assert_eq!(lin.submit(&form, &["He folds like a fan."]).private().matches("folds").count(), 0);
    stage.shows_once(thread, "He folds like a fan.");
}

#[test]
fn the_last_narration_that_stands_is_the_one_that_is_corrected() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.say(1, thread, "First wrods.");
    ana.submit(&stage.open_form(thread).1, &["Second wrods."]);
    stage.correct(1, thread, "Second words.");
    ana.command(thread, "game undo");
    stage.correct(1, thread, "First words.");
    stage.shows_once(thread, "First words.");
    let chronicle = stage.chronicle(thread, "Markdown");
    assert!(chronicle.contains("First words.") && !chronicle.contains("wrods") && !chronicle.contains("Second"));
}

#[test]
fn an_epilogue_is_corrected_after_the_end_and_in_the_hall() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let thread = crate::groups::conquer(&stage, 1);
    ana.submit(ana.press(thread, "Reign").form(), &["She rules for a thosuand days."]);
    let panel = ana.press(thread, "Correct or withdraw my words");
    ana.submit(ana.press_on(panel.message(), "Correct these").form(), &["She rules for a thousand days."]);
    let hall = ana.command(CHANNEL, "tower hall").message().text();
    for text in [stage.discord.transcript(thread), stage.chronicle(thread, "Markdown"), hall] {
        assert!(text.contains("thousand days") && !text.contains("thosuand"), "{text}");
    }
    stage.verifies(thread);
}

#[test]
fn corrected_stakes_are_corrected_on_the_card() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(1);
    stage.check(thread, json!({"attribute": "Wits", "stakes": "The dgos wake."}));
    stage.correct(GM, thread, "The dogs wake.");
    let transcript = stage.discord.transcript(thread);
    assert!(stage.card(thread).text().contains("The dogs wake.") && !transcript.contains("dgos"), "{transcript}");
}

#[test]
fn a_post_is_sent_after_a_restore_whatever_the_lost_moves_left_in_the_thread() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.open_form(thread);
    stage.back_up("old.db");
    stage.say(1, thread, "This is lost with the database.");
    stage.restore("old.db");
    ana.submit(&stage.open_form(thread).1, &["This is told after the restore."]);
    stage.settle();
    stage.shows_once(thread, "This is told after the restore.");
    stage.goes_on(thread);
}

#[test]
fn without_embed_links_words_go_as_quoted_text() {
    let mut stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    stage.discord.state().channel(thread).permissions &= !(1 << 14);
    plan(&waiting, thread, &["Pass"], "Planned words.");
    stage.bot.restart();
    up.submit(up.press(thread, "Bare hands").form(), &["Spoken words."]);
    stage.play_until(thread, advised, |_| stage.discord.transcript(thread).contains("Spoken"));
    stage.shows_once(thread, "> Spoken words.");

    stage.discord.state().channel(thread).permissions |= 1 << 14;
    stage.say(1, thread, "With a face again.");
    stage.shows_once(thread, "▌With a face again.");
}

#[test]
fn a_briefing_whose_game_finds_no_place_is_given_back() {
    let stage = Stage::new(1);
    stage.discord.inject(|request| request.path.ends_with("/threads").then_some(crate::standin::Fault::Refuse(500, 0)));
    let options = json!({"title": "Mine", "briefing": "Three pages of plot."});
    stage.player(GM).command_with(CHANNEL, "mission start", options).says("No game").says("Three pages of plot.");
}

#[test]
fn of_a_narration_and_its_stakes_the_narration_is_corrected() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    let choices = gm.command_with(thread, "move", json!({"text": "The brdige sways."}));
    let panel = gm.press_on(choices.message(), "Ask for a check");
    gm.submit(gm.press_on(panel.message(), "Ask for it").form(), &["A long fall."]);
    stage.correct(GM, thread, "The bridge sways.");
    let chronicle = stage.chronicle(thread, "Markdown");
    assert!(chronicle.contains("The bridge sways.") && chronicle.contains("A long fall."), "{chronicle}");
}

#[test]
fn a_refused_form_keeps_the_prose_of_all_its_fields() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let entrance = ana.press(thread, "Entrance").form().clone();
    stage.goes_on(thread);
    ana.submit(&entrance, &["She ducks in.", "让开。"]).says("has passed");
    assert_eq!(stage.unsent_words(1), ["She ducks in.", "让开。"]);
}

#[test]
fn the_bots_suggested_room_is_not_offered_as_the_towers_own_words() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin"], json!({}));
    let tower = stage.player(2);
    tower.press(thread, "Play the Tower");
    stage.player(1).press(thread, "Start");
    stage.reach(thread, "set the scene");
    let form = tower.press(thread, "Set the scene").form().clone();
    stage.make(thread, &stage.card(thread).control("Use the suggestion").unwrap(), "");
    tower.submit(&form, &["The suggested room, as it was.", "My own warning."]).says("Too late");
    assert_eq!(tower.command(thread, "game say").form().inputs()[0]["value"].as_str().unwrap_or_default(), "");
    assert!(stage.unsent_words(2).contains(&"My own warning.".to_owned()));
}

#[test]
fn the_name_of_a_checks_opponent_is_not_offered_for_correction() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.shinobi(gm.id, "Widow Ash");
    stage.say(gm.id, thread, "The door opns.");
    stage.check(thread, json!({"attribute": "Wits", "against": "Widow Ash"}));
    stage.correct(gm.id, thread, "The door opens.");
    let chronicle = stage.chronicle(thread, "Markdown");
    assert!(chronicle.contains("Widow Ash") && !chronicle.contains("opns"), "{chronicle}");
}

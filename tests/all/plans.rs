//! Moves that are set ahead.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Player, Response};
use crate::visiting::TOWER;

/// Plans the move with these labels, or else the highlighted one.
pub fn plan(player: &Player, thread: u64, labels: &[&str], words: &str) -> Response {
    let mut response = player.press(thread, "Plan");
    let mut labels = labels.iter();
    while response.form.is_none() {
        let card = response.message();
        let control = labels.next().map_or_else(|| advised(card), |label| card.control(label).unwrap());
        response = player.press_control(card, &control);
    }
    player.submit(response.form(), &[words])
}

/// A duel by the book: the one whose turn it is, and the one who waits.
pub fn duel(stage: &Stage) -> (u64, Player, Player) {
    let thread = stage.pair(Game::Shinobido);
    let up = stage.awaited(thread);
    let waiting = stage.player(3 - up.id);
    (thread, up, waiting)
}

fn correct(stage: &Stage, thread: u64, name: &str, wounds: u8) {
    let correction = json!({"action": "Correct a value", "seat": name, "what": "Bruising wounds", "value": wounds});
    assert_eq!(stage.player(1).command_with(thread, "game gm", correction).private(), "");
}

fn name_of(player: &Player) -> &'static str {
    ["Aisa", "Hirai"][player.id as usize - 1]
}

#[test]
fn a_plan_is_private_survives_a_restart_and_plays_in_its_authors_voice_with_no_ping() {
    let mut stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    up.press(thread, "Plan").says("no turn to plan for");
    let thread_before = stage.discord.transcript(thread);
    plan(&waiting, thread, &["Stunt", "Wits"], "I was always going to do this.").says("plan:** A stunt of Wits");
    assert_eq!(stage.discord.transcript(thread), thread_before);
    assert!(!stage.record(thread).to_string().contains("stunt"));
    stage.bot.restart();

    let card = stage.card(thread);
    up.press(thread, "Pass");
    stage.shows_once(thread, &format!("▌{}\n▌I was always going to do this.", name_of(&waiting)));
    assert_eq!(stage.card(thread).awaited(), Some(up.id));
    assert!(stage.last_ping(thread).is_none_or(|(message, _)| message <= card.id));
    stage.correct(waiting.id, thread, "I meant to do this.");
    stage.shows_once(thread, "I meant to do this.");
    stage.replays(thread);
}

#[test]
fn a_plan_can_be_changed_or_dropped() {
    let stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    let set = plan(&waiting, thread, &["Pass"], "First thoughts.");
    let form = waiting.press_on(waiting.press_on(set.message(), "Change the plan").message(), "Bare hands");
    assert_eq!(form.form().inputs()[0]["value"], "First thoughts.");
    let changed = waiting.submit(form.form(), &["Second thoughts."]);
    waiting.press_on(changed.says("Bare hands against").message(), "Drop the plan");
    up.press(thread, "Pass");
    assert_eq!(stage.card(thread).pinged, [waiting.id]);
    assert!(!stage.discord.transcript(thread).contains("thoughts"));
}

#[test]
fn a_plan_with_the_most_words_is_shown_whole_and_can_be_dropped() {
    let mut stage = Stage::unlit(1);
    stage.bot.configure("[limits]\nnarration_length = 4000");
    stage.bot.start();
    let (thread, _, waiting) = duel(&stage);
    let set = plan(&waiting, thread, &["Pass"], &"Wait. ".repeat(666));
    for shown in [set, waiting.press(thread, "Plan")] {
        assert_eq!(shown.private().matches("Wait.").count(), 666);
        assert!(shown.panel().unwrap().control("Drop the plan").is_some());
    }
}

#[test]
fn someone_who_is_hurt_or_whose_plan_is_old_is_asked_told_why_and_given_their_words_back() {
    for why in ["You have been hurt since.", "It is more than 7 days old."] {
        let mut stage = Stage::new(1);
        let (thread, up, waiting) = duel(&stage);
        plan(&waiting, thread, &["Bare hands"], "A very *careful* punch.");
        if why.contains("hurt") {
            correct(&stage, thread, name_of(&waiting), 1);
        } else {
            stage.pass_hours(8 * 24);
        }
        up.press(thread, "Pass");
        let card = stage.card(thread);
        assert!(card.pinged == [waiting.id] && card.content.contains("Your plan is set aside"), "{card}");
        assert!(!stage.discord.transcript(thread).contains("careful"));
        waiting.press(thread, "Plan").says(why);
        let form = waiting.press(thread, "Bare hands");
        assert_eq!(form.form().inputs()[0]["value"], "A very *careful* punch.");
    }
}

#[test]
fn an_ambush_cannot_be_planned_while_ones_first_attack_waits_for_its_answer() {
    let stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    let offers_an_ambush =
        |player: &Player| player.press(thread, "Plan").message().labels().concat().contains("Ambush");
    assert!(offers_an_ambush(&waiting));
    up.submit(up.press(thread, "Bare hands").form(), &[""]);
    assert!(!offers_an_ambush(&up));
}

#[test]
fn a_plan_that_a_crash_left_unplayed_is_played_by_the_scheduler() {
    let mut stage = Stage::new(1);
    let (thread, up, waiting) = duel(&stage);
    plan(&waiting, thread, &["Pass"], "Patience.");
    stage.query("CREATE TRIGGER crash BEFORE INSERT ON journal WHEN NEW.interaction IS NULL BEGIN SELECT raise(FAIL, 'crash'); END");
    up.press(thread, "Pass");
    stage.bot.kill();
    stage.query("DROP TRIGGER crash");
    assert!(!stage.discord.transcript(thread).contains("Patience."));
    stage.bot.start();
    stage.pass_hours(1);
    stage.shows_once(thread, "Patience.");
    assert_eq!(stage.card(thread).pinged, [up.id]);
}

#[test]
fn a_plan_is_in_its_authors_export_and_goes_with_their_data() {
    let stage = Stage::new(1);
    let thread = stage.together(3, json!({}));
    stage.visit(thread, 2);
    let planner = stage.player(2);
    plan(&planner, thread, &["Climb to floor 2"], "Quagga first.");
    let privacy = planner.command(CHANNEL, "privacy");
    assert!(
        planner.press_on(privacy.message(), "Export").messages.last().unwrap().file_text().contains("Quagga first.")
    );
    planner.press_on(planner.press_on(privacy.message(), "Erase").message(), "Erase");
    assert!(!stage.query("SELECT snapshot FROM games").concat().contains("Quagga"));
}

#[test]
fn with_plans_a_duel_costs_one_hand_off_an_exchange() {
    let stage = Stage::new(5);
    let thread = stage.together(2, json!({"pace": "Quick", "second_breath": true, "old_friends": true}));
    for player in [1, 2].map(|player| stage.player(player)) {
        player.press_on(player.press(thread, "Orders").message(), "At a fall: spend Insight, then Drive");
    }
    stage.play_in_any_order(thread, 1, advised, |card| card.content.contains("duel · exchange 1"));
    let mut visits = 0;
    let mut exchanges = 0;
    // An Ally or a Rival flashback at a fall is always asked for, so the count stops there.
    while let Some(player) = stage.card(thread).awaited().filter(|_| !stage.card(thread).content.contains("is falling"))
    {
        visits += 1;
        stage.visit_until(thread, player, |card| card.content.contains("is falling"));
        let card = stage.card(thread);
        if let Some((_, after)) = card.content.split_once("duel · exchange ") {
            exchanges = after.split_once('*').unwrap().0.parse().unwrap();
        }
        if card.control("Plan").is_some()
            && card.awaited() != Some(player)
            && stage.player(player).press(thread, "Plan").panel().is_some()
        {
            plan(&stage.player(player), thread, &[], "");
        }
    }
    assert!(exchanges >= 8 && visits <= exchanges + 3, "{visits} visits for {exchanges} exchanges");
}

#[test]
fn a_fighter_plans_a_technique_while_a_human_tower_sets_the_scene() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(1);
    stage.player(1).press(thread, "Start");
    stage.visit(thread, 1);
    plan(&stage.player(1), thread, &[], "Whoever it is, I kick.");
    stage.move_as(thread, TOWER, advised, "");
    stage.shows_once(thread, "Whoever it is, I kick.");
    assert_eq!(stage.record(thread)["steps"][2]["do"], "attack");
}

#[test]
fn the_words_of_a_technique_that_was_set_aside_are_offered_once_and_then_kept() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(1);
    let lin = stage.player(1);
    lin.press(thread, "Start");
    stage.visit(thread, 1);
    plan(&lin, thread, &[], "Whoever it is, I kick.");
    lin.command_with(thread, "game gm", json!({"action": "Correct a value", "seat": "Lin", "what": "Chi", "value": 1}));
    stage.move_as(thread, TOWER, advised, "");
    let flashback = lin.press(thread, "Drive");
    assert_eq!(flashback.form().inputs()[0]["value"], "Whoever it is, I kick.");
    lin.submit(flashback.form(), &["I remember the river."]);
    assert_ne!(lin.write(thread).form().inputs()[0]["value"], "Whoever it is, I kick.");
    assert_eq!(stage.unsent_words(1), ["Whoever it is, I kick."]);
}

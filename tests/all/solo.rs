//! A solo climb, through the stand-in.

use std::collections::HashSet;

use serde_json::json;

use crate::choosing::{advised, at_random, moves};
use crate::stage::Stage;
use crate::standin::CHANNEL;

#[test]
fn a_won_climb_reads_as_a_story() {
    let (stage, thread) = (0..20).find_map(win).expect("twenty climbs were lost");
    let transcript = stage.discord.transcript(thread);
    insta::assert_snapshot!(transcript);
    stage.replays(thread);

    stage.player(1).press(thread, "Climb again");
    assert!(stage.card(thread).content.contains("Floor 1 · exchange 1"));
}

/// A climb by the advised moves, if they reach the throne with this seed.
pub fn win(seed: u64) -> Option<(Stage, u64)> {
    let stage = Stage::new(seed);
    let ana = stage.player(1);
    let sheet = json!({"name": "Lin", "look": "A ferry pole, and a hat too large.", "drive": "The Warlord never paid his fare."});
    ana.command_with(CHANNEL, "fighter create", sheet);
    let opened = ana.command(CHANNEL, "tower enter");
    let thread = stage.discord.newest_thread();
    assert!(opened.message().content.contains(&format!("<#{thread}>")));
    stage.play_until(thread, advised, |card| card.control("Fatality").is_some());
    stage.card(thread).control("Fatality")?;
    ana.submit(ana.press(thread, "Fatality").form(), &["Lin collects the fare."]);
    stage.play(thread, advised);
    stage.card(thread).content.contains("Lin is the new Warlord").then_some((stage, thread))
}

#[test]
fn random_climbs_end_replay_and_repeat_no_line() {
    let stage = Stage::new(2);
    let mut lost = 0;
    let ana = stage.fighter(1, "Lin");
    for seed in 0..8 {
        ana.command_with(CHANNEL, "tower enter", json!({"old_friends": seed % 2 == 1, "second_breath": seed % 4 == 3}));
        let thread = stage.discord.newest_thread();
        stage.play(thread, at_random(seed, 0.1 * seed as f64));
        let transcript = stage.discord.transcript(thread);
        let mut seen = HashSet::new();
        assert_eq!(transcript.lines().filter(|line| line.starts_with("> ")).find(|line| !seen.insert(*line)), None);
        lost += usize::from(transcript.contains("The Tower stands"));
        let rules = stage.replays(thread)["house_rules"].clone();
        assert_eq!(rules.as_array().unwrap().contains(&json!("old_friends")), seed % 2 == 1);
    }
    assert!(lost > 0);
}

#[test]
fn a_form_outlives_the_process_that_opened_it() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let card = stage.reach(thread, "put a die forward");
    let form = ana.press_control(&card, &moves(&card)[0]).form().clone();
    assert_eq!(form.inputs()[0]["required"], false);
    stage.bot.kill();
    stage.bot.advance(3 * 24 * 3600);
    stage.bot.start();
    assert_eq!(ana.submit(&form, &["She comes down heel first."]).private(), "");
    assert_eq!(stage.discord.transcript(thread).matches("▌She comes down heel first.").count(), 1);
    stage.play(thread, advised);
    stage.replays(thread);
}

#[test]
fn the_wrong_person_and_the_late_one_are_told_privately() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let card = stage.card(thread);
    let commits = stage.commits();
    stage.player(2).press_control(&card, &advised(&card)).says("This is user1's move");
    ana.command(thread, "tower enter").says("fight to finish");
    stage.player(2).command(thread, "tower enter").says("being played here already");
    assert_eq!(stage.commits(), commits);
    ana.press_control(&card, &advised(&card));
    ana.press_control(&card, &advised(&card)).says("Too late").says(&format!("/{thread}/{}", stage.card(thread).id));
    assert_eq!(stage.commits(), commits + 1);

    stage.reach(thread, "the stairs are clear");
    ana.command(thread, "tower enter");
    assert!(stage.card(thread).content.contains("Floor 2 · exchange 1"));
}

#[test]
fn the_exchange_takes_one_narration_for_all_the_dice_and_stops_only_at_a_fall() {
    let stage = Stage::new(4);
    let (ana, thread) = stage.solo();
    let fight_it_out = |card: &crate::standin::Message| card.control("Decline").unwrap_or_else(|| advised(card));
    let mut told = Vec::new();
    loop {
        stage.play_until(thread, fight_it_out, |card| card.control("Play the exchange").is_some());
        if stage.card(thread).is_last_card() {
            break;
        }
        told.push(format!("Flurry {}.", told.len()));
        ana.submit(ana.press(thread, "Play the exchange").form(), &[&told[told.len() - 1]]);
        let card = stage.card(thread);
        assert!(!card.content.contains("put a die forward") && !card.content.contains("mark a box"), "{card}");
    }
    assert!(told.len() > 5);
    told.iter().for_each(|words| stage.shows_once(thread, words));
}

#[test]
fn ending_and_fleeing_ask_first() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    ana.press(thread, "Flee");
    assert!(stage.card(thread).content.contains("Are you sure?"));
    ana.press(thread, "Back");
    stage.player(2).command(thread, "game end").says("Only the host");
    let asked = stage.manager(3).command(thread, "game end");
    assert!(!stage.card(thread).is_last_card());
    stage.player(2).press_on(asked.message(), "End the game").says("Only the host");
    stage.manager(3).press_on(asked.message(), "End the game");
    assert!(stage.card(thread).content.contains("left unfinished"));
    assert!(ana.command(thread, "game status").message().is_last_card());
    stage.replays(thread);
}

//! Missions that the bot runs.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::keepsakes::keep;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Control, Message};
use crate::unsent_words::leave;
use crate::visiting::NAMES;

impl Stage {
    /// The lobby of this written mission, which player 1 hosts and the bot is to run.
    pub fn written_mission(&self, title: &str, squad: usize) -> u64 {
        let host = self.shinobi(1, NAMES[0]);
        host.command(CHANNEL, "mission start");
        let thread = self.discord.newest_thread();
        if self.card(thread).control(title).is_some_and(|option| !option.is_default()) {
            host.press(thread, title);
        }
        assert!(self.card(thread).text().contains(title));
        for (player, name) in (2..).zip(&NAMES[1..squad]) {
            self.shinobi(player, name).press(thread, "Join");
        }
        thread
    }

    pub fn written_titles(&self) -> Vec<String> {
        self.player(1).autocomplete(CHANNEL, "mission start", json!({"title": ""}))
    }
}

#[test]
fn friends_with_no_gm_play_a_mission_to_a_record_that_verifies() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[0], 3);
    stage.player(1).press(thread, "Start");
    stage.player(1).command_with(thread, "mission scene", json!({"text": "Mine."})).says("The bot is running");
    stage.play_in_any_order(thread, 1, at_random(1, 0.8), |_| false);
    stage.verifies(thread);
    let chronicle = stage.chronicle(thread, "Markdown");
    assert!(!chronicle.contains(['{', '}']), "{chronicle}");
    assert_eq!(chronicle.matches("a quarter of an hour under the eels").count(), 1, "three hide, and it is told once");
}

#[test]
fn a_host_takes_over_a_written_mission_and_hands_it_back() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[1], 2);
    let host = stage.player(1);
    host.press(thread, "Start");
    host.press(thread, "Take over as GM");
    stage.visit(thread, 2);
    stage.move_as(thread, 1, advised, "");
    assert!(stage.card(thread).control("Go on as written").is_some(), "{}", stage.card(thread));

    host.command_with(thread, "mission scene", json!({"text": "A heron watches from the reeds."}));
    host.press_on(host.press(thread, "GM's desk").message(), "Let the bot run it");
    stage.play_in_any_order(thread, 1, advised, |_| false);
    stage.shows_once(thread, "A heron watches");
    stage.verifies(thread);
}

#[test]
fn a_gm_starts_from_a_written_mission_by_its_title() {
    let stage = Stage::new(1);
    let title = stage.written_titles()[2].to_lowercase();
    let gm = stage.player(9);
    gm.command_with(CHANNEL, "mission start", json!({"title": title}));
    let thread = stage.discord.newest_thread();
    stage.shinobi(1, "Lin").press(thread, "Join");
    gm.press(thread, "Start");
    gm.press(thread, "Go on as written");
    assert!(stage.card(thread).content.contains("how does Lin go about it?"), "{}", stage.card(thread));
}

#[test]
fn a_gms_own_check_does_not_change_how_a_written_scene_came_out() {
    let next_scene = |own_check: Option<&str>| {
        let stage = Stage::new(1);
        let gm = stage.player(9);
        gm.command_with(CHANNEL, "mission start", json!({"title": stage.written_titles()[0]}));
        let thread = stage.discord.newest_thread();
        stage.shinobi(1, "Lin").press(thread, "Join");
        gm.press(thread, "Start");
        gm.press(thread, "Go on as written");
        stage.visit(thread, 1);
        if let Some(difficulty) = own_check {
            stage.check(thread, json!({"attribute": "Wits", "difficulty": difficulty}));
            stage.visit(thread, 1);
        }
        gm.press(thread, "Go on as written");
        let transcript = stage.discord.transcript(thread);
        transcript.lines().rfind(|line| line.starts_with("### ")).unwrap().to_owned()
    };
    assert_eq!([next_scene(Some("+10")), next_scene(Some("-10"))], [next_scene(None), next_scene(None)]);
}

#[test]
fn a_latecomer_opens_a_pile_in_round_2_of_a_mission_in_the_grave_tone() {
    let stage = Stage::new(1);
    stage.manager(9).command_with(CHANNEL, "settings", json!({"server_tone": "Grave"}));
    let thread = stage.written_mission("The Bell of Kurogane", 2);
    let host = stage.player(1);
    host.press(thread, "Start");
    // A squad that fails its first check meets the kennel keeper, and so the night watch.
    stage.play_in_any_order(thread, 1, least_likely, |card| card.text().contains("**Round"));
    stage.play_in_any_order(thread, 1, advised, |_| false);
    let transcript = stage.discord.transcript(thread);
    keep("grave-mission.txt", &transcript);

    let (before, after) = transcript.split_once("The night watch, alone on the round").expect(&transcript);
    assert!(before.contains("Round 2") && !before.contains("Round 3"), "{before}");
    assert!(after.contains("**The Night Watch** joins"), "{after}");
    assert!(!transcript.contains("complain about the noise"), "that is the wry text");
    stage.verifies(thread);
}

/// The title of the last scene, once a lone shinobi has played the mission out.
fn ending_of(title: &str, seed: u64) -> String {
    let stage = Stage::new(seed);
    let thread = stage.written_mission(title, 1);
    stage.player(1).press(thread, "Start");
    let mut lots = Xoshiro256PlusPlus::seed_from_u64(seed);
    let choose = |card: &Message| approaches(card).choose(&mut lots).cloned().unwrap_or_else(|| advised(card));
    stage.play_in_any_order(thread, seed, choose, |_| false);
    stage.verifies(thread);
    let transcript = stage.discord.transcript(thread);
    // The last heading of all is the outcome's.
    transcript.lines().filter_map(|line| line.strip_prefix("### ")).nth_back(1).unwrap().to_owned()
}

/// Those of a written mission's file.
fn endings(mission: &toml::Table) -> BTreeSet<String> {
    let scenes = mission["scenes"].as_table().unwrap().values();
    let endings = scenes.filter(|scene| scene.get("ending").is_some());
    endings.map(|scene| scene["title"].as_str().unwrap().to_owned()).collect()
}

/// `rehearsal.rs` reaches every ending, with no thread.
#[test]
fn a_thread_reaches_an_ending_of_every_mission() {
    for (seed, file) in (1..).zip(std::fs::read_dir("assets/shinobido/missions").unwrap()) {
        let pack: toml::Table = std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        let Some(mission) = pack["missions"][0].as_table().filter(|it| !it.contains_key("campaign_only")) else {
            continue;
        };
        let title = mission["title"].as_str().unwrap();
        assert!(endings(mission).contains(&ending_of(title, seed)), "of {title}");
    }
}

/// An approach's label ends with its chance.
fn chance(control: &Control) -> Option<u8> {
    control.label.strip_suffix('%')?.rsplit(' ').next()?.parse().ok()
}

fn approaches(card: &Message) -> Vec<Control> {
    card.controls().into_iter().filter(|control| chance(control).is_some()).collect()
}

fn least_likely(card: &Message) -> Control {
    approaches(card).into_iter().min_by_key(chance).unwrap_or_else(|| advised(card))
}

#[test]
fn a_host_who_leaves_passes_their_part_on() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[0], 2);
    stage.player(1).press(thread, "Start");
    leave(&stage.player(1), thread);
    stage.shows_once(thread, "user2 is the host now");
    let host = stage.player(2);
    host.press_on(host.command(thread, "game end").message(), "End the game");
    assert!(stage.card(thread).is_last_card());
}

#[test]
fn foes_who_never_fought_take_no_room_in_a_mission() {
    let stage = Stage::new(1);
    let thread = stage.written_mission(&stage.written_titles()[0], 2);
    let gm = stage.player(9);
    gm.press(thread, "Be the GM");
    gm.press(thread, "Start");
    for copies in [6, 6, 6, 6, 6, 6, 6, 6, 6, 4] {
        assert_eq!(gm.command_with(thread, "battle add", json!({"name": "Bandit", "copies": copies})).private(), "");
        gm.press(thread, "Call it off");
    }
    gm.press_on(gm.press(thread, "GM's desk").message(), "Let the bot run it");
    stage.play_in_any_order(thread, 1, advised, |card| card.text().contains("**Round"));
    assert!(stage.card(thread).text().contains("**Round"), "{}", stage.card(thread));
    stage.erase(2);
    assert_eq!(stage.traces_of("Bao"), [""; 0]);
}

#[test]
fn a_gms_own_scene_in_a_written_mission_is_the_present_scene() {
    let stage = Stage::new(1);
    let gm = stage.player(9);
    gm.command_with(CHANNEL, "mission start", json!({"title": stage.written_titles()[0]}));
    let thread = stage.discord.newest_thread();
    stage.shinobi(1, "Lin").press(thread, "Join");
    gm.press(thread, "Start");
    gm.press(thread, "Go on as written");
    stage.visit(thread, 1);
    let transcript = stage.discord.transcript(thread);
    let written = transcript.lines().filter_map(|line| line.strip_prefix("### ")).next_back().unwrap();
    assert!(stage.card(thread).text().contains(written) && !stage.card(thread).text().contains("first scene"));
    stage.scene(thread, "A Heron", "It watches from the reeds.");
    let card = stage.card(thread).text();
    assert!(card.contains("A Heron") && !card.contains(written), "{card}");
}

//! A monkey for each language, and for a lengthened pseudo-language. Every word that it is shown must be of that language,
//! and the stand-in holds every label to its limit.

use std::collections::{HashMap, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::files::{codes, messages, words_of_the_content};
use crate::permissions::every_command;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Control, Message, Player, Response};

const PSEUDO: &str = "en-XA";
/// The stand-in's names, what the monkey types, units, and the languages' own names.
const OF_NO_LANGUAGE: &str =
    "user message xyzzy utc https discord com channels english deutsch español français português brasil";

fn words(text: &str) -> impl Iterator<Item = String> {
    let is_a_word = |word: &&str| word.chars().count() > 3 && !word.chars().all(|c| c.is_ascii_hexdigit());
    text.split(|c: char| !c.is_alphabetic()).filter(is_a_word).map(str::to_lowercase)
}

struct Vocabulary {
    words: HashSet<String>,
    is_pseudo: bool,
}

impl Vocabulary {
    fn of(code: &str) -> Self {
        let is_pseudo = code == PSEUDO;
        let own = if is_pseudo {
            words_of_the_content(&codes().pop().unwrap())
        } else {
            words_of_the_content(code)
                + &messages(code).into_values().map(|message| message.wording).collect::<String>()
        };
        Self { words: words(&format!("{own} {OF_NO_LANGUAGE}")).collect(), is_pseudo }
    }

    fn strangers(&self, text: &str) -> Vec<String> {
        let is_pseudo = |word: &str| self.is_pseudo && !word.contains(['a', 'e', 'i', 'o', 'u']);
        words(text).filter(|word| !self.words.contains(word) && !is_pseudo(word)).collect()
    }

    #[track_caller]
    fn check(&self, text: &str) {
        assert_eq!(self.strangers(text), [""; 0], "in:\n{text}");
    }
}

#[track_caller]
pub fn assert_is_all_in(code: &str, text: &str) {
    // A transcript draws each message's controls in brackets.
    let lines = text.lines().filter(|line| !line.starts_with(['(', '[']));
    Vocabulary::of(code).check(&lines.collect::<Vec<_>>().join("\n"));
}

struct Wanderer {
    rng: Xoshiro256PlusPlus,
    vocabulary: Vocabulary,
    /// The words that mark an option as English.
    mark: String,
    presses: HashMap<String, usize>,
}

impl Wanderer {
    /// All but those that are marked as English, each of which it has read.
    fn controls_of(&self, message: &Message) -> Vec<Control> {
        self.vocabulary.check(&message.text());
        let items = message
            .components
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|row| row["components"].as_array())
            .flatten();
        let items = items.flat_map(|item| item["options"].as_array().into_iter().flatten().chain([item]));
        let (english, own): (Vec<&Value>, Vec<&Value>) =
            items.partition(|item| item["description"].to_string().contains(&self.mark));
        for text in own.iter().flat_map(|item| ["label", "placeholder"].map(|key| item[key].as_str())).flatten() {
            self.vocabulary.check(text);
        }
        message
            .pressable()
            .into_iter()
            .filter(|control| english.iter().all(|item| item["value"] != control.id))
            .collect()
    }

    fn press_the_rarest(&mut self, player: &Player, message: &Message) {
        let mut controls = self.controls_of(message);
        controls.shuffle(&mut self.rng);
        controls.retain(|control| {
            !["English", "Deutsch", "Español", "Français", "Português"].iter().any(|name| control.label.contains(name))
        });
        let Some(control) = controls.into_iter().min_by_key(|control| self.presses.get(&control.label).copied()) else {
            return;
        };
        *self.presses.entry(control.label.clone()).or_default() += 1;
        self.go_on(player, player.press_control(message, &control));
    }

    fn go_on(&mut self, player: &Player, response: Response) {
        response.messages.iter().for_each(|message| drop(self.controls_of(message)));
        if let Some(form) = &response.form {
            let texts = form
                .inputs()
                .into_iter()
                .flat_map(|input| [&input["label"], &input["value"]])
                .chain([&form.json["title"]]);
            texts.filter_map(Value::as_str).for_each(|text| self.vocabulary.check(text));
            self.go_on(player, player.submit(form, &["xyzzy"]));
        } else if let Some(panel) = response.panel().filter(|_| self.rng.random_bool(0.75)) {
            self.press_the_rarest(player, panel);
        }
    }
}

fn wander(code: &'static str, seed: u64) {
    let stage = Stage::new(seed);
    let people = [1, 2, 3].map(|id| stage.speaking(id, code)).map(|mut person| {
        person.manager = true;
        person
    });
    let english =
        if code == PSEUDO { "Énglísh".to_owned() } else { messages(code)["in_language"].variants["en"].clone() };
    let mut wanderer = Wanderer {
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        vocabulary: Vocabulary::of(code),
        mark: english,
        presses: HashMap::new(),
    };
    let mut commands = every_command(&stage);
    commands.retain(|(_, options)| *options == json!({}));

    // A short Saga and a mission, each to its end.
    let home = people[0].command(CHANNEL, "play").message().clone();
    stage.follow_the_advice(&people[0], home);
    stage.play_out(stage.discord.newest_thread(), &[&people[0]]);
    people[0].command(CHANNEL, "mission start");
    let mission = stage.discord.newest_thread();
    let lobby = stage.live_card(mission).unwrap();
    people[0].press_control(&lobby, lobby.pressable().iter().find(|control| control.list.is_none()).unwrap());
    stage.play_out(mission, &[&people[0]]);

    for _ in 0..150 {
        let player = people.choose(&mut wanderer.rng).unwrap();
        let threads = stage.query("SELECT channel FROM games WHERE live ORDER BY id DESC LIMIT 4");
        let thread = threads.choose(&mut wanderer.rng).map_or(CHANNEL, |thread| thread.parse().unwrap());
        match (wanderer.rng.random_range(0..10), stage.live_card(thread)) {
            (0..4, Some(card)) => stage.follow_the_advice(player, card),
            (4..7, Some(card)) => wanderer.press_the_rarest(player, &card),
            (7, _) => wanderer.go_on(player, player.command(CHANNEL, "play")),
            (place, _) => {
                let (command, _) = commands.choose(&mut wanderer.rng).unwrap();
                wanderer.go_on(player, player.command(if place == 8 { thread } else { CHANNEL }, command));
            }
        }
    }
    let channels: Vec<u64> = stage.discord.state().channels.keys().copied().collect();
    channels
        .into_iter()
        .flat_map(|channel| stage.discord.messages(channel))
        .for_each(|message| drop(wanderer.controls_of(&message)));
    assert!(wanderer.presses.len() > 50, "the monkey got nowhere");
    assert_eq!(stage.bot.log().lines().find(|line| line.contains("ERROR")), None);
}

#[test]
fn no_word_bypasses_the_catalog() {
    wander(PSEUDO, 1);
}

#[test]
fn each_language_is_played_with_no_english_on_the_screen() {
    for (seed, code) in (2..).zip(codes()) {
        wander(code.leak(), seed);
    }
}

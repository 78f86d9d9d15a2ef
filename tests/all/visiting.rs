//! Playing a game in which several people are awaited at once.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::choosing::advised;
use crate::stage::{Stage, stderr, stdout};
use crate::standin::{Control, Form, Message, Response};

pub const NAMES: [&str; 12] =
    ["Lin", "Bao", "Shen", "Mei", "Tan", "Yun", "Gao", "Ren", "Aisa", "Hirai", "Kiku", "Toma"];
pub const TOWER: u64 = 20;

impl Stage {
    /// A lobby of this many fighters, at the quick pace, with `TOWER` as the Tower.
    pub fn lobby_with_a_tower(&self, fighters: usize) -> u64 {
        let thread = self.lobby(&NAMES[..fighters], json!({"pace": "Quick"}));
        self.player(TOWER).press(thread, "Play the Tower");
        thread
    }

    pub fn together(&self, fighters: usize, options: Value) -> u64 {
        let thread = self.lobby(&NAMES[..fighters], options);
        self.start_together(thread);
        thread
    }

    /// The odd players against the even.
    pub fn by_sides(&self, shinobi: usize) -> u64 {
        let thread = self.battle(&NAMES[..shinobi]);
        for (player, side) in (1..=shinobi as u64).zip(["Side: the Cranes", "Side: the Foxes"].iter().cycle()) {
            self.player(player).press(thread, side);
        }
        self.start_by_sides(thread);
        thread
    }

    /// The card that has this player's choices: their own, or the live card if they alone are awaited.
    #[track_caller]
    pub fn choices_of(&self, thread: u64, player: u64) -> Message {
        let card = self.card(thread);
        assert!(card.all_awaited().contains(&player), "{player} is not awaited by:\n{card}");
        match card.control("My turn") {
            Some(my_turn) => self.player(player).press_control(&card, &my_turn).message().clone(),
            None => card,
        }
    }

    /// Presses on through any menu, and sends any form with these words.
    #[track_caller]
    pub fn move_as(
        &self,
        thread: u64,
        player: u64,
        mut choose: impl FnMut(&Message) -> Control,
        words: &str,
    ) -> Response {
        let commits = self.commits();
        let mut card = self.choices_of(thread, player);
        let player = self.player(player);
        loop {
            let pressed = player.press_control(&card, &choose(&card));
            let response = pressed.form.as_ref().map(|form| player.submit(form, &[words])).unwrap_or(pressed);
            if self.commits() > commits {
                return response;
            }
            assert!(response.panel().is_some() || response.private().is_empty(), "{}\n{card}", response.private());
            card = response.panel().cloned().unwrap_or_else(|| self.card(thread));
        }
    }

    /// Plays this player's moves as advised until one needs a form, and opens it.
    pub fn open_form_of(&self, thread: u64, player: u64) -> Form {
        let mut card = self.choices_of(thread, player);
        loop {
            let pressed = self.player(player).press_control(&card, &advised(&card));
            if let Some(form) = pressed.form {
                return form;
            }
            card = pressed.panel().cloned().unwrap_or_else(|| self.card(thread));
        }
    }

    /// The player does all that they are asked, as advised, or until `stop` holds for the live card.
    pub fn visit_until(&self, thread: u64, player: u64, stop: impl Fn(&Message) -> bool) {
        while self.card(thread).all_awaited().contains(&player) && !stop(&self.card(thread)) {
            self.move_as(thread, player, advised, "");
        }
    }

    pub fn visit(&self, thread: u64, player: u64) {
        self.visit_until(thread, player, |_| false);
    }

    /// Anyone who is awaited may move next. After each move, those who are newly awaited must have had one ping each,
    /// and nobody else any. Where several are asked it is not on the card, which any of them may remove.
    pub fn play_in_any_order(
        &self,
        thread: u64,
        seed: u64,
        mut choose: impl FnMut(&Message) -> Control,
        stop: impl Fn(&Message) -> bool,
    ) {
        let mut order = Xoshiro256PlusPlus::seed_from_u64(seed);
        for number in 0..5000 {
            let card = self.card(thread);
            let awaited = card.all_awaited();
            if stop(&card) || card.is_last_card() {
                return;
            }
            let mover = *awaited.choose(&mut order).unwrap_or_else(|| panic!("nobody is awaited by:\n{card}"));
            let words = if number % 3 == 0 { format!("Words {number} of {mover}.") } else { String::new() };
            self.move_as(thread, mover, &mut choose, &words);
            let mut since = self.discord.messages(thread);
            since.retain(|message| message.id > card.id);
            let asks_several = self.card(thread).control("My turn").is_some();
            assert!(!asks_several || since.iter().all(|message| !message.is_card() || message.pinged.is_empty()));
            let mut pinged: Vec<u64> = since.iter().flat_map(|message| message.pinged.clone()).collect();
            pinged.sort_unstable();
            let mut newly_awaited = self.card(thread).all_awaited();
            // What a mission asks after a battle is news, even to someone who had a turn to take in it.
            let ends_a_battle = since.iter().any(|message| message.text().contains("The field belongs to"));
            newly_awaited.retain(|person| if ends_a_battle { *person != mover } else { !awaited.contains(person) });
            if self.card(thread).is_last_card() {
                return;
            }
            assert_eq!(pinged, newly_awaited, "after a move of {mover} on:\n{card}");
        }
        panic!("the game does not end:\n{}", self.card(thread));
    }

    /// What `pagoda referee` prints for each step.
    pub fn positions(&self, script: &Value) -> Vec<Value> {
        let output = self.run_on("referee", script);
        assert!(output.status.success(), "{}", stderr(&output));
        stdout(&output).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn verifies(&self, thread: u64) {
        let verdict = self.run_on("verify", &self.replays(thread));
        assert!(verdict.status.success(), "{}", stderr(&verdict));
    }
}

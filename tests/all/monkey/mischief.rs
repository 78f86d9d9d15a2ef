//! What the monkey does.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::checks::Losses;
use super::ledger::{ERASE, Ledger};
use super::{GM_ROLE, MANAGER};
use crate::choosing::moves;
use crate::permissions::registered_commands;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Control, Fault, Form, Message, Player, Response};

/// Things that some option or other takes.
const PLAUSIBLE: [&str; 6] = ["2 days", "22-8", "off", "-2", "UTC+3", "3"];
/// How many of the latest threads are played in.
const THREADS: usize = 6;

pub struct Monkey<'a> {
    pub(super) stage: &'a mut Stage,
    pub(super) rng: Xoshiro256PlusPlus,
    pub(super) ledger: Ledger,
    pub(super) is_past_a_backup: bool,
    pub(super) losses: Losses,
    /// Every message with controls that anyone has seen, though it may since have changed or gone.
    seen: BTreeMap<(u64, usize), Message>,
    /// Left open, or sent already.
    forms: Vec<(Player, Form)>,
    /// By the first word of the label.
    presses: HashMap<String, usize>,
    /// Each command's definition, and how often it was sent.
    commands: BTreeMap<String, (Value, usize)>,
    /// The last file that anyone was given.
    file: Vec<u8>,
    words: usize,
    kills: usize,
}

fn kind(control: &Control) -> String {
    control.label.split([' ', ':']).next().unwrap_or_default().replace(|c: char| c.is_ascii_digit(), "")
}

impl<'a> Monkey<'a> {
    pub fn new(stage: &'a mut Stage, seed: u64) -> Self {
        let commands = registered_commands(stage).into_iter().map(|(name, command)| (name, (command, 0))).collect();
        Self {
            stage,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            ledger: Ledger::default(),
            is_past_a_backup: false,
            losses: Losses::default(),
            seen: BTreeMap::new(),
            forms: Vec::new(),
            presses: HashMap::new(),
            commands,
            file: Vec::new(),
            words: 0,
            kills: 0,
        }
    }

    pub fn commands_never_sent(&self) -> Vec<&str> {
        self.commands.iter().filter(|(_, (_, sent))| *sent == 0).map(|(name, _)| name.as_str()).collect()
    }

    pub fn tally(&self) -> String {
        let presses: usize = self.presses.values().sum();
        let commands: usize = self.commands.values().map(|(_, sent)| sent).sum();
        let Self { kills, ledger, .. } = self;
        format!(
            "{presses} presses of {} kinds, {commands} commands, {kills} kills, {:?}",
            self.presses.len(),
            ledger.tally
        )
    }

    pub fn step(&mut self) {
        let channel = self.channel();
        let card = self.stage.discord.state().card(channel).cloned();
        if let Some(card) = &card {
            self.seen.insert((card.id, card.edits), card.clone());
        }
        match (self.rng.random_range(0..120), card) {
            (100.., Some(card)) => self.run_an_errand(&card),
            (0..30, Some(card)) => self.play(&card),
            (30..35, Some(card)) => self.write_first(&card),
            (35..50, Some(card)) => self.press_the_rarest(&[card]),
            (50..66, _) => {
                let seen: Vec<&Message> = self.seen.values().collect();
                let some: Vec<Message> = seen.sample(&mut self.rng, 4).copied().cloned().collect();
                self.press_the_rarest(&some);
            }
            (66..70, _) => {
                if let Some((player, form)) = self.forms.choose(&mut self.rng).cloned() {
                    self.submit(&player, &form, 0);
                }
            }
            (70..74, _) => self.chatter(channel),
            (74..78, _) => self.change_the_weather(),
            (78, _) => self.stage.bot.advance(self.rng.random_range(1..40) * 3600),
            _ => self.command(channel),
        }
    }

    pub(super) fn person(&self, id: u64) -> Player {
        let mut person = self.stage.player(id);
        person.manager = id == MANAGER;
        person.roles.extend((id == MANAGER - 1).then_some(GM_ROLE));
        person
    }

    pub(super) fn anyone(&mut self) -> Player {
        let id = self.rng.random_range(1..=MANAGER);
        self.person(id)
    }

    fn channel(&mut self) -> u64 {
        let threads: Vec<u64> = self.stage.discord.state().channels.keys().rev().take(THREADS).copied().collect();
        if self.rng.random_bool(0.05) { CHANNEL } else { *threads.choose(&mut self.rng).unwrap() }
    }

    /// Words that nobody else has typed.
    fn words(&mut self) -> String {
        self.words += 1;
        format!("monkey{}x", self.words)
    }

    /// Waits for the answer and checks it, unless this is when the bot is killed.
    pub(super) fn answer(&mut self, player: &Player, interaction: u64) -> Option<Response> {
        if self.rng.random_range(0..150) == 0 {
            std::thread::sleep(Duration::from_millis(self.rng.random_range(0..25)));
            self.kills += 1;
            self.stage.bot.restart();
            let was_an_erasure = self.stage.discord.state().interactions[&interaction]
                .event
                .contains(&format!("\"data\":{{\"component_type\":2,\"custom_id\":\"{ERASE}"));
            self.ledger.lose_track(was_an_erasure);
            return None;
        }
        let response = player.finish(interaction);
        // No two runs are alike, so a failure must show what led to it.
        let event: Value = serde_json::from_str(&self.stage.discord.state().interactions[&interaction].event).unwrap();
        let pressed = &event["message"]["content"];
        self.ledger.audit(self.stage, player.id, &format!("{} on {pressed}", event["data"]), &response);
        for message in &response.messages {
            assert!(!message.content.contains("went wrong"), "{message}\n{}", self.stage.bot.log());
            if let Some((_, bytes)) = message.file.as_ref().filter(|(_, bytes)| bytes.len() < 4000) {
                self.file.clone_from(bytes);
            }
        }
        Some(response)
    }

    /// Often goes on from the answer.
    fn follow(&mut self, player: &Player, interaction: u64) {
        if let Some(response) = self.answer(player, interaction) {
            self.go_on(player, response);
        }
    }

    fn go_on(&mut self, player: &Player, Response { messages, form, .. }: Response) {
        let panels: Vec<Message> = messages.into_iter().filter(|message| !message.controls().is_empty()).collect();
        self.seen.extend(panels.iter().map(|panel| ((panel.id, panel.edits), panel.clone())));
        if let Some(form) = form {
            self.forms.push((player.clone(), form.clone()));
            if self.rng.random_bool(0.85) {
                self.submit(player, &form, 0);
            }
        } else if let [panel] = &panels[..]
            && panel.content.contains("**Your move:**")
            && self.rng.random_bool(0.7)
            && let Some(control) = moves(panel).choose(&mut self.rng)
        {
            self.press(player, panel, control);
        } else if self.rng.random_bool(0.6) {
            self.press_the_rarest(&panels);
        }
    }

    /// With new words in at `least` so many of its fields.
    pub(super) fn submit(&mut self, player: &Player, form: &Form, least: usize) {
        let count = self.rng.random_range(least..=2 * form.inputs().len());
        let typed: Vec<String> = (0..count).map(|_| self.words()).collect();
        for (place, input) in form.inputs().into_iter().enumerate() {
            let text = typed.get(place).cloned().unwrap_or_else(|| input["value"].to_string());
            self.ledger.sends(player.id, &text, true);
        }
        let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
        self.follow(player, player.start_submit(1, form, &typed));
    }

    fn press(&mut self, player: &Player, message: &Message, control: &Control) {
        *self.presses.entry(kind(control)).or_default() += 1;
        self.follow(player, player.start_press(1, message, control));
    }

    /// So that games get somewhere. In a lobby, anyone joins or starts it in any way.
    fn play(&mut self, card: &Message) {
        let (player, mut choices) = match card.all_awaited().choose(&mut self.rng) {
            Some(awaited) => (self.person(*awaited), moves(card)),
            None => {
                let ways_in = ["Join", "Start", "Saga together", "Squad battle"]
                    .into_iter()
                    .filter_map(|label| card.control(label));
                let others = card.pressable().into_iter().take(2);
                (self.anyone(), ways_in.filter(|control| !control.is_default()).chain(others).collect())
            }
        };
        if choices.iter().any(|choice| choice.highlighted) && self.rng.random_bool(0.5) {
            choices.retain(|choice| choice.highlighted);
        }
        let Some(control) = choices.choose(&mut self.rng) else { return };
        *self.presses.entry(kind(control)).or_default() += 1;
        let version = self.version_shown_by(card).filter(|_| card.awaited().is_some());
        let Some(response) = self.answer(&player, player.start_press(1, card, control)) else { return };
        let is_only_told = !response.private().is_empty() && response.panel().is_none() && response.form.is_none();
        let is_refused = is_only_told
            && !response.private().contains("is saved")
            && version.is_some()
            && version == self.version_shown_by(card);
        assert!(!is_refused, "user{} is refused {}: {}\n{card}", player.id, control.label, response.private());
        self.go_on(&player, response);
    }

    /// None unless this is its game's card, and is up to date.
    fn version_shown_by(&self, card: &Message) -> Option<String> {
        let is_as_it_was =
            self.stage.discord.state().find(card.channel, card.id).is_some_and(|now| now.edits == card.edits);
        let sql = format!("SELECT version FROM games WHERE card = {} AND delivered = version", card.id);
        self.stage.query(&sql).pop().filter(|_| is_as_it_was)
    }

    fn press_the_rarest(&mut self, messages: &[Message]) {
        let mut controls = Vec::new();
        for message in messages {
            controls.extend(message.pressable().into_iter().map(|control| (message, control)));
        }
        controls.retain(|(_, control)| !is_another_language(&control.label));
        controls.shuffle(&mut self.rng);
        controls.truncate(controls.len().div_ceil(2));
        let rarest = controls.iter().min_by_key(|(_, control)| self.presses.get(&kind(control)));
        if let Some((message, control)) = rarest {
            let player = message.private_to.map(|owner| self.person(owner)).unwrap_or_else(|| self.anyone());
            self.press(&player, message, control);
        }
    }

    fn command(&mut self, channel: u64) {
        let mut names: Vec<String> = self.commands.keys().cloned().collect();
        names.shuffle(&mut self.rng);
        let name = names.into_iter().take(4).min_by_key(|name| self.commands[name].1).unwrap();
        let (command, sent) = self.commands.get_mut(&name).unwrap();
        *sent += 1;
        let is_on_a_message = command["type"] == 3;
        let offered = command["options"].as_array().cloned().unwrap_or_default();

        let player = self.anyone();
        let mut options = json!({});
        for option in &offered {
            let share = if offered.len() > 5 { 0.15 } else { 0.6 };
            if option["required"] == true || self.rng.random_bool(share) {
                options[option["name"].as_str().unwrap()] = self.value(&player, channel, &name, option);
            }
        }
        let channel = if self.rng.random_bool(0.2) { CHANNEL } else { channel };
        if is_on_a_message {
            options["message"] = json!(self.message(&player, channel));
        }
        for (option, value) in options.as_object().unwrap() {
            let text = if value["bytes"].is_array() {
                String::from_utf8_lossy(&self.file).into_owned()
            } else {
                value.to_string()
            };
            self.ledger.sends(player.id, &text, ["text", "stakes", "briefing"].contains(&option.as_str()));
        }
        self.follow(&player, player.start_command(channel, &name, &options));
    }

    /// Mostly a new one of the player's own, but sometimes any that a person has typed.
    fn message(&mut self, player: &Player, channel: u64) -> u64 {
        let mut typed = self.stage.discord.messages(channel);
        typed.retain(|message| message.author.is_some() && message.content.contains("monkey"));
        match typed.choose(&mut self.rng) {
            Some(earlier) if self.rng.random_bool(0.3) => earlier.id,
            _ => {
                let words = self.words();
                self.ledger.sends(player.id, &words, false);
                player.types(channel, &words)
            }
        }
    }

    /// The awaited player types their move, or gives it as `/move`.
    fn write_first(&mut self, card: &Message) {
        let player = card.awaited().map_or(self.anyone(), |awaited| self.person(awaited));
        let (command, options) = if self.rng.random_bool(0.5) {
            let words = self.words();
            self.ledger.sends(player.id, &words, true);
            ("move", json!({"text": words}))
        } else {
            ("Use as my move", json!({"message": self.message(&player, card.channel)}))
        };
        self.follow(&player, player.start_command(card.channel, command, &options));
    }

    fn value(&mut self, player: &Player, channel: u64, command: &str, option: &Value) -> Value {
        if let Some(choice) = option["choices"].as_array().and_then(|choices| choices.choose(&mut self.rng)) {
            let name = choice["name"].as_str().unwrap();
            return json!(if is_another_language(name) { "English" } else { name });
        }
        if option["autocomplete"] == true {
            let suggested = player.autocomplete(channel, command, json!({option["name"].as_str().unwrap(): ""}));
            if let Some(suggestion) = suggested.choose(&mut self.rng) {
                return json!(suggestion);
            }
        }
        match option["type"].as_u64().unwrap() {
            3 if self.rng.random_bool(0.3) => json!(PLAUSIBLE.choose(&mut self.rng)),
            3 => json!(self.words()),
            4 => json!(self.rng.random_range(0..4)),
            5 => json!(self.rng.random_bool(0.5)),
            6 => json!(self.anyone().id),
            7 => json!(CHANNEL),
            8 => json!(GM_ROLE),
            11 if command.ends_with("portrait") && self.rng.random_bool(0.8) => {
                json!({"bytes": crate::portraits::photograph(self.rng.random_range(8..40), 20)})
            }
            11 => json!({"bytes": self.file}),
            other => panic!("the monkey cannot fill an option of type {other}"),
        }
    }

    fn chatter(&mut self, channel: u64) {
        for _ in 0..*[1, 3, 120].choose(&mut self.rng).unwrap() {
            self.stage.discord.chat(channel, 6, "Table talk.");
        }
    }

    fn change_the_weather(&mut self) {
        let discord = &self.stage.discord;
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(self.rng.random());
        discord.heal();
        discord.state().thread_limit = None;
        match self.rng.random_range(0..10) {
            0 => discord.inject(|request| request.is_public_message().then_some(Fault::Refuse(403, 50013))),
            1 => discord.inject(|request| request.path.contains("/messages/").then_some(Fault::LoseReply)),
            2 | 3 => discord.inject(move |request| {
                let fault = *[Fault::LoseReply, Fault::Refuse(500, 0)].choose(&mut luck).unwrap();
                (request.is_public_message() && luck.random_bool(0.2)).then_some(fault)
            }),
            4 => discord.state().thread_limit = Some((1, Duration::from_millis(60))),
            _ => {}
        }
    }
}

/// The checks read English. `languages::wandering` is the monkey for the rest.
fn is_another_language(label: &str) -> bool {
    ["Deutsch", "Español", "Français", "Português"].iter().any(|name| label.contains(name))
}

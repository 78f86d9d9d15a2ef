//! Many games at once, while events are dropped, delayed and repeated, requests fail or lose their replies, and the
//! process is killed. `PAGODA_CHAOS=moves,kills,seed` sets the size; the default is the short run.
//!
//! Requests take the path that they take in production, over TLS.

use std::collections::HashSet;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::choosing::{advised, at_random, moves};
use crate::stage::Stage;
use crate::standin::{CHANNEL, Control, Discord, Fault, Message, Player, Response, SERVER};

const TABLES: u64 = 24;
const STARTS: [&str; 4] = ["tower enter", "tower open", "battle start", "mission start"];

#[derive(Default)]
struct Run {
    /// Moves that were sent and not refused. The database has the true count.
    moves: AtomicUsize,
    kills: AtomicUsize,
    over: AtomicBool,
}

struct Table<'a> {
    discord: &'a Discord,
    run: &'a Run,
    number: u64,
    rng: Xoshiro256PlusPlus,
    words: usize,
}

impl Table<'_> {
    /// Sends an interaction not at all, late, once or twice; then waits until it is dealt with or the bot has died.
    fn send(&mut self, start: impl FnOnce(usize) -> Vec<u64>) -> Option<Response> {
        self.discord
            .wait("a connection", |state| (!state.sessions.is_empty() || self.run.over.load(SeqCst)).then_some(()));
        let kills = self.run.kills.load(SeqCst);
        let luck = self.rng.random_range(0..100);
        let ids = start(if luck < 2 { 0 } else { 1 + usize::from(luck < 6) });
        if luck == 0 {
            return None;
        }
        if luck == 1 {
            std::thread::sleep(Duration::from_millis(self.rng.random_range(0..300)));
            for id in &ids {
                self.discord.player(0).repeat(*id);
            }
        }
        self.discord.wait_for(Duration::from_secs(10), |state| {
            let handled = ids.iter().all(|id| state.interactions[id].handled);
            (handled || self.run.kills.load(SeqCst) != kills).then(|| Player::response(state, ids[0]))
        })
    }

    /// Half of the tables climb together, or fight by sides.
    fn is_simultaneous(&self) -> bool {
        self.number.is_multiple_of(2)
    }

    fn words(&mut self) -> String {
        self.words += 1;
        format!("chaos-{}-{}-end", self.number, self.words)
    }

    /// Returns any private card that came of it.
    fn press(&mut self, player: &Player, card: &Message, control: &Control) -> Option<Message> {
        let presses = 1 + usize::from(self.rng.random_bool(0.05));
        let mut response = self.send(|times| (0..presses).map(|_| player.start_press(times, card, control)).collect());
        if let Some(form) = response.as_ref().and_then(|response| response.form.clone()) {
            // Sometimes two forms race, as from a phone and a desk at once.
            let texts: Vec<_> = (0..1 + usize::from(self.rng.random_bool(0.1))).map(|_| self.words()).collect();
            // A reigning champion's epilogue is rightly quoted in later games, which would count as a repeat.
            let texts = if form.json["title"] == "Epilogue" { vec![String::new()] } else { texts };
            response = self.send(|times| texts.iter().map(|text| player.start_submit(times, &form, &[text])).collect());
        }
        let response = response.filter(|response| response.callback.is_some())?;
        let was_taken = response.private().is_empty() || response.panel().is_some();
        self.run.moves.fetch_add((was_taken && control.label != "My turn").into(), SeqCst);
        response.panel().cloned()
    }

    /// Follows a player's private cards for a few presses.
    fn visit(&mut self, player: &Player, card: &Message, choose: &mut impl FnMut(&Message) -> Control) {
        let mut card = card.clone();
        for _ in 0..6 {
            if moves(&card).is_empty() && card.control("Plan").is_none() {
                return;
            }
            let Some(next) = self.press(player, &card, &choose(&card)) else { return };
            card = next;
        }
    }

    fn play(mut self) {
        let [host, guest] = [1, 2].map(|seat| self.discord.player(self.number * 10 + seat));
        let thread = 1000 + self.number;
        let mut choose = at_random(self.rng.random(), 0.7);
        while !self.run.over.load(SeqCst) {
            let card = self.discord.state().card(thread).cloned();
            let Some(card) = card.filter(|card| !card.is_last_card()) else {
                let start = STARTS[(self.number / 2) as usize % STARTS.len()];
                let is_a_saga = start.starts_with("tower") && self.number > TABLES / 2;
                let options = if is_a_saga { json!({"style": "Saga"}) } else { json!({}) };
                let started = self.send(|times| vec![host.start_command_times(times, thread, start, &options)]);
                // After a kill, a finished game's last post may land below the first card of the next.
                if started.is_some_and(|response| !response.private().is_empty()) {
                    self.send(|times| vec![host.start_command_times(times, thread, "game status", &json!({}))]);
                }
                continue;
            };
            let seated = |player: &Player| {
                ["user{}", "<@{}>"]
                    .iter()
                    .any(|who| card.text().contains(&format!("** · {}", who.replace("{}", &player.id.to_string()))))
            };
            match (
                card.control("Leave").and(card.control("Start")),
                card.all_awaited().choose(&mut self.rng).copied(),
                self.rng.random_range(0..100),
            ) {
                (Some(start), ..) => match [&host, &guest].into_iter().find(|player| !seated(player)) {
                    Some(player) => {
                        self.send(|times| vec![player.start_command_times(times, CHANNEL, "shinobi rest", &json!({}))]);

                        self.press(player, &card, &card.control("Join").unwrap());
                    }
                    None => {
                        let at_once = card
                            .control("Saga together")
                            .or(card.control("Squad battle"))
                            .filter(|way| !way.is_default());
                        if card.control("Bandit").is_some() && !card.text().contains("Bandit") && self.is_simultaneous()
                        {
                            self.press(&host, &card, &card.control("Bandit").unwrap());
                        } else {
                            self.press(&host, &card, &at_once.filter(|_| self.is_simultaneous()).unwrap_or(start));
                        }
                    }
                },
                (_, _, 0..3) => {
                    let text = json!({"text": self.words()});
                    self.send(|times| vec![host.start_command_times(times, thread, "game say", &text)]);
                }
                (_, Some(awaited), 3) if card.control("Undo").is_some() => {
                    self.press(&self.discord.player(awaited), &card, &card.control("Undo").unwrap());
                }
                (_, Some(awaited), _) => self.visit(&self.discord.player(awaited), &card, &mut choose),
                _ => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }
}

fn unleash(stage: &mut Stage, moves: usize, kills: usize, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut luck = rng.clone();
    stage.discord.inject(move |request| match luck.random_range(0..200) {
        _ if request.path.starts_with("/gateway") => None,
        0 | 1 => Some(Fault::Limit(0.02)),
        2 => Some(Fault::Refuse(500, 0)),
        3 => Some(Fault::Refuse(503, 0)),
        4 | 5 => Some(Fault::LoseReply),
        6..10 => Some(Fault::Delay(Duration::from_millis(luck.random_range(1..100)))),
        _ => None,
    });
    let (run, Stage { bot, discord }) = (Run::default(), &mut *stage);
    std::thread::scope(|scope| {
        for number in 1..=TABLES {
            let table =
                Table { discord, run: &run, number, rng: Xoshiro256PlusPlus::seed_from_u64(rng.random()), words: 0 };
            scope.spawn(|| table.play());
        }
        for kill in 1..=kills {
            let due = moves * kill / kills;
            discord.wait_for(Duration::from_secs(60), |_| (run.moves.load(SeqCst) >= due).then_some(()));
            bot.kill();
            run.kills.fetch_add(1, SeqCst);
            bot.start();
        }
        discord.change(|_| run.over.store(true, SeqCst));
    });
    stage.discord.heal();
}

#[test]
fn nothing_is_lost_doubled_or_rolled_again() {
    let size = std::env::var("PAGODA_CHAOS").unwrap_or("1500,8,1".into());
    let [moves, kills, seed] = size.split(',').map(|number| number.parse().unwrap()).collect::<Vec<usize>>()[..] else {
        panic!("moves,kills,seed")
    };
    let mut stage = Stage::unlit(seed as u64);
    stage.discord.serve_tls_to(&mut stage.bot);
    stage.bot.start();
    for number in 1..=TABLES {
        stage.discord.state().add_channel(1000 + number, SERVER, 11, Some(CHANNEL));
        for player in [1, 2].map(|seat| number * 10 + seat) {
            stage.fighter(player, "F");
            stage.shinobi(player, "S");
        }
    }
    unleash(&mut stage, moves, kills, seed as u64);
    stage.bot.restart();
    stage.settle();

    assert_eq!(stage.query("PRAGMA integrity_check"), ["ok"]);
    assert_eq!(stage.bot.log().lines().find(|line| line.contains("ERROR") || line.contains("panicked")), None);
    let words = |text: &str| {
        text.match_indices("chaos-")
            .map(|(at, _)| text[at..].split_once("-end").unwrap().0.to_owned())
            .collect::<Vec<_>>()
    };
    let mut saved = words(&stage.query("SELECT prose FROM journal").concat());
    let mut shown = words(&(1..=TABLES).map(|number| stage.discord.transcript(1000 + number)).collect::<String>());
    saved.sort();
    shown.sort();
    assert_eq!(saved.iter().collect::<HashSet<_>>().len(), saved.len(), "a narration is saved twice");
    let twice = shown.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
    if let Some(twice) = twice.or(shown.iter().find(|words| saved.binary_search(words).is_err())) {
        let messages = stage.discord.messages(1000 + twice.split('-').nth(1).unwrap().parse::<u64>().unwrap());
        let first = messages.iter().position(|message| message.content.contains(&format!("{twice}-end"))).unwrap();
        let around = messages[first..]
            .iter()
            .take(5)
            .map(|message| format!("{} ({} edits): {message}\n", message.id, message.edits));
        panic!("{twice} is shown twice, or was never saved:\n{}", around.collect::<String>());
    }
    let first_difference = saved.iter().zip(&shown).find(|(saved, shown)| saved != shown);
    assert!(saved == shown, "{} are saved and {} shown; they part at {first_difference:?}", saved.len(), shown.len());

    let games = stage.query("SELECT id || ' ' || channel FROM games WHERE snapshot ->> '$.play' NOT NULL");
    let live = stage.query("SELECT channel FROM games WHERE live AND snapshot ->> '$.play' NOT NULL");
    for thread in live.iter().map(|thread| thread.parse().unwrap()) {
        let card = stage
            .discord
            .messages(thread)
            .into_iter()
            .rfind(|message| message.is_card() && !message.is_last_card())
            .unwrap();
        let pressed = stage
            .player(card.awaited().unwrap())
            .press_control(&card, &card.control("Back").unwrap_or_else(|| advised(&card)));
        assert!(
            (pressed.private().is_empty() || pressed.panel().is_some()) && pressed.callback.is_some(),
            "this card does not work:\n{card}"
        );
    }
    for game in &games {
        let (id, thread) = game.split_once(' ').unwrap();
        let asked = stage.player(1).command_with(thread.parse().unwrap(), "game record", json!({"game": id}));
        let record = stage.check_replay(serde_json::from_str(&asked.message().file_text()).unwrap());
        assert!(record["fairness"]["seed"].is_null() || stage.run_on("verify", &record).status.success());
    }
    let made: usize = stage.query("SELECT count(*) FROM journal WHERE body ->> 'is_move'")[0].parse().unwrap();
    println!("{made} moves, {kills} kills, {} games, {} narrations", games.len(), saved.len());
    assert!(made * 2 > moves, "the games stalled");
    for rule in ["together", "sides", "saga", "mission"] {
        let under_it = format!(
            "SELECT count(*) FROM journal JOIN games ON id = game
             WHERE snapshot -> '$.options' LIKE '%{rule}%' AND body ->> 'is_move'"
        );
        let made: usize = stage.query(&under_it)[0].parse().unwrap();
        println!("{made} moves under {rule}");
        assert!(made > 20, "the games stalled under {rule}");
    }
    assert!(!stage.query("SELECT 1 FROM journal WHERE body LIKE '%\"gave\"%'").is_empty(), "nobody gave a die");
}

//! Many tables at once, driven from one thread so that they take little of the machine.

use std::collections::{HashMap, VecDeque};
use std::io::Cursor;
use std::process::Command;
use std::time::{Duration, Instant};

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};
use sqlx::{Connection, Row, SqliteConnection};

use crate::baseline;
use crate::run::{Memory, Run};
use crate::standin::{CHANNEL, Discord, Message, Player, Process, Response, SERVER, State};
use crate::table::{Game, Next, Table};

/// Moves in flight when flat out.
const AT_ONCE: usize = 64;

#[derive(Clone, Copy)]
pub enum Pace {
    FlatOut,
    PerSecond(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Path {
    PlainHttp,
    /// As in production.
    Tls,
}

pub struct Crowd {
    pub bot: Process,
    pub discord: Discord,
    pub tables: Vec<Table>,
    /// Commands that are sent again as soon as they are answered.
    pub errands: Vec<&'static str>,
}

/// Each `salt` gives another. It has as much detail as a face does.
pub fn photograph(width: u32, height: u32, salt: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| Rgb([x + salt, y + (salt >> 8), (x / 3 * (y / 5)) % 47].map(|value| value as u8));
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, pixel).write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
    bytes.into_inner()
}

impl Crowd {
    /// The tables take turns at the kinds of `games`. The bot is not yet started.
    pub fn unlit(tables: usize, games: &[Game], path: Path) -> Self {
        let discord = Discord::start();
        let mut bot = Process::new(&discord, 1);
        bot.environment.retain(|(name, _)| *name != "PAGODA_TEST_CLOCK");
        bot.now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed();
        bot.own_emojis = true;
        bot.configure("");
        if path == Path::Tls {
            discord.serve_tls_to(&mut bot);
        }
        discord.state().forgetful = true;
        let table = |(thread, game): (u64, &Game)| {
            discord.state().add_channel(thread, SERVER * (1 + thread / 10), 11, Some(CHANNEL));
            Table::new(&discord, thread, *game)
        };
        let tables = (1000..).zip(games.iter().cycle()).take(tables).map(table).collect();
        Self { bot, discord, tables, errands: Vec::new() }
    }

    /// Starts the bot, and gives everyone a character.
    pub fn seated(mut self) -> Self {
        self.bot.start();
        for table in &self.tables {
            for (person, initial) in table.people().zip('A'..) {
                let name = json!({"name": format!("{initial}in the Unbowed")});
                self.ask(person, table.thread, &format!("{} create", table.game.character()), name);
            }
        }
        self
    }

    pub fn of(tables: usize, games: &[Game], path: Path) -> Self {
        Self::unlit(tables, games, path).seated()
    }

    pub fn with_a_server_each(self) -> Self {
        for &Table { thread, .. } in &self.tables {
            self.discord.state().add_channel(thread, SERVER * thread, 11, Some(CHANNEL));
        }
        self
    }

    /// The example's guard and foe, under a title with this number. A mission would be played at each import.
    pub fn give_a_pack(&self, table: &Table, number: usize) {
        let (pack, _) = include_str!("../../assets/example-pack.toml").split_once("[[missions]]").unwrap();
        let mut manager = self.discord.player(table.host());
        manager.manager = true;
        let file =
            pack.replace("Honey Road", &format!("Road {number}")).replace("Honey Thief", &format!("Thief {number}"));
        manager
            .command_with(table.thread, "pack import", json!({"file": {"bytes": file.as_bytes()}}))
            .says("has this pack");
        self.discord.state().uploads.clear();
    }

    /// Solo climbs, climbs together, missions and campaigns, with a portrait for everyone and a pack in each server. Every
    /// other solo climb is in Portuguese.
    pub fn mixed(tables: usize) -> Self {
        let games = [
            Game::SoloClimb,
            Game::ClimbTogether,
            Game::Mission,
            Game::SoloClimbInPortuguese,
            Game::ClimbTogether,
            Game::Campaign,
        ];
        let crowd = Self::of(tables, &games, Path::Tls);
        crowd.tables.iter().step_by(10).for_each(|table| crowd.give_a_pack(table, 0));
        for table in &crowd.tables {
            for person in table.people() {
                crowd.give_portrait(table, person, &photograph(256, 256, person as u32));
            }
        }
        crowd
    }

    /// A card that asks for a die, a narrated post, and the length of a snapshot.
    pub fn sample_of_traffic(&mut self) -> (Message, Value) {
        self.discord.state().forgetful = false;
        self.play(600, Pace::FlatOut);
        self.discord.state().forgetful = true;
        let all: Vec<Message> = self.tables.iter().flat_map(|table| self.discord.messages(table.thread)).collect();
        let is_of_buttons = |card: &&Message| {
            card.control("Play the exchange").is_some() && card.controls().iter().all(|it| it.list.is_none())
        };
        let card = all.iter().find(is_of_buttons).unwrap();
        let post = all.iter().rfind(|post| post.pictures.len() == 1 && !post.pictures[0].1.is_empty()).unwrap();
        let length = self.query("SELECT CAST(avg(length(snapshot)) AS INTEGER) FROM games").unwrap();
        (card.clone(), baseline::traffic(card, post, length as usize))
    }

    /// A baseline, whose threads all hold this card.
    pub fn against(mut command: Command, (card, traffic): &(Message, Value)) -> Self {
        let mut crowd = Self::unlit(200, &[Game::SoloClimb], Path::PlainHttp);
        std::fs::write(crowd.bot.path("traffic.json"), traffic.to_string()).unwrap();
        command.current_dir(&crowd.bot.folder).envs(crowd.bot.environment.iter().cloned());
        crowd.bot.spawn(command);
        crowd.discord.wait("the baseline", |state| (!state.sessions.is_empty()).then_some(()));
        for &Table { thread, .. } in &crowd.tables {
            crowd.discord.state().channel(thread).messages.push(Message { channel: thread, ..card.clone() });
        }
        crowd
    }

    pub fn give_portrait(&self, table: &Table, person: u64, picture: &[u8]) {
        let command = format!("{} portrait", table.game.character());
        let response = self.ask(person, table.thread, &command, json!({"file": {"bytes": picture}}));
        assert!(!response.message().pictures.is_empty(), "{}", response.private());
        self.discord.state().uploads.clear();
    }

    pub fn ask(&self, person: u64, thread: u64, command: &str, options: Value) -> Response {
        self.discord.player(person).command_with(thread, command, options)
    }

    fn proc(&self, file: &str, key: &str, place: usize) -> u64 {
        let text = std::fs::read_to_string(format!("/proc/{}/{file}", self.bot.id())).unwrap();
        text.split_once(key).unwrap().1.split_whitespace().nth(place).unwrap().parse().unwrap()
    }

    pub fn cpu(&self) -> Duration {
        Duration::from_millis(10 * (self.proc("stat", ") ", 11) + self.proc("stat", ") ", 12)))
    }

    pub fn memory(&self) -> Memory {
        let [resident, heap, peak] =
            ["VmRSS:", "RssAnon:", "VmHWM:"].map(|key| self.proc("status", key, 0) as f64 / 1024.0);
        Memory { resident, heap, peak }
    }

    pub fn bytes_read(&self) -> u64 {
        self.proc("io", "rchar:", 0)
    }

    /// The first number that these statements give, on the bot's database.
    pub fn query(&self, sql: &str) -> Option<i64> {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut database = SqliteConnection::connect(self.bot.path("pagoda.db").to_str().unwrap()).await.unwrap();
            let rows = sqlx::raw_sql(sqlx::AssertSqlSafe(sql.to_owned())).fetch_all(&mut database).await.unwrap();
            database.close().await.unwrap();
            rows.first().map(|row| row.get(0))
        })
    }

    /// Those of the interactions that the bot has finished with, and what came of each.
    fn finished(&self, sent: impl Iterator<Item = u64> + Clone) -> Vec<(u64, Response)> {
        let take = |state: &mut State, id: u64| {
            let response = state.interactions[&id].handled.then(|| Player::response(state, id))?;
            state.interactions.remove(&id);
            Some((id, response))
        };
        let finished = self.discord.wait_for(Duration::from_millis(1), |state| {
            let finished: Vec<_> = sent.clone().filter_map(|id| take(state, id)).collect();
            (!finished.is_empty()).then_some(finished)
        });
        finished.unwrap_or_default()
    }

    fn send_errand(&self, name: &'static str) -> (u64, &'static str) {
        let table = &self.tables[0];
        (self.discord.player(table.host()).start_command(table.thread, name, &json!({})), name)
    }

    pub fn play(&mut self, moves: usize, pace: Pace) -> Run {
        let mut errands: HashMap<u64, &str> = self.errands.iter().map(|name| self.send_errand(name)).collect();
        // The first table is left to any errands.
        let mut idle: VecDeque<usize> = (errands.len().min(1)..self.tables.len()).collect();
        let mut busy: HashMap<u64, usize> = HashMap::new();
        let mut run = Run::default();
        let began = Instant::now();
        let cpu = self.cpu();
        self.discord.change(|state| {
            state.requests = 0;
            state.counted.clear();
        });
        let mut last_heard = began;
        while run.moves < moves {
            let due = match pace {
                Pace::FlatOut => run.moves + AT_ONCE,
                Pace::PerSecond(rate) => 1 + (began.elapsed().as_secs_f64() * f64::from(rate)) as usize,
            };
            while let Some(table) = idle.pop_front_if(|_| run.moves + busy.len() < due.min(moves)) {
                busy.insert(self.tables[table].act(&self.discord), table);
            }
            for (id, response) in self.finished(busy.keys().chain(errands.keys()).copied()) {
                if let Some(name) = errands.remove(&id) {
                    errands.extend([self.send_errand(name)]);
                    continue;
                }
                last_heard = Instant::now();
                run.interactions += 1;
                run.acknowledgements.push(response.callback.expect("an interaction went unanswered").1);
                let table = busy.remove(&id).unwrap();
                match self.tables[table].go_on(&self.discord, &response) {
                    Next::Send(id) => busy.extend([(id, table)]),
                    Next::Rest { has_moved } => {
                        run.moves += usize::from(has_moved);
                        idle.push_back(table);
                    }
                }
            }
            assert!(last_heard.elapsed() < Duration::from_secs(30), "stalled:\n{}", self.bot.log());
        }
        let (requests, counted) = self.discord.change(|state| (state.requests, state.counted.len()));
        Run { cpu: self.cpu() - cpu, took: began.elapsed(), requests, counted, memory: self.memory(), ..run }
    }
}

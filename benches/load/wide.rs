//! Every command, panel and page, in a new server and in one that is ten times the usual size.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::crowd::{Crowd, Pace, Path};
use crate::standin::{CHANNEL, Message, Player, SERVER};
use crate::table::Game;

type Timings = Vec<(String, Duration)>;

/// They would end the game or change it, and so could not be timed again.
const LEFT_OUT: [&str; 12] = [
    "game autopilot",
    "game pause",
    "game undo",
    "game resume",
    "tower enter",
    "tower open",
    "battle start",
    "battle join",
    "mission start",
    "campaign start",
    "Pause",
    "Leave",
];

struct Size {
    missions: usize,
    packs: usize,
    games: usize,
    moves: usize,
}

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); 5].map(|()| {
        let began = Instant::now();
        work();
        began.elapsed()
    });
    times.sort();
    times[2]
}

/// One long duel, and a player who has climbed many times and runs a long campaign. Returns the two threads of theirs.
fn server(size: &Size) -> (Crowd, Player, [u64; 2]) {
    let mut crowd = Crowd::of(1, &[Game::Standoff], Path::PlainHttp);
    crowd.play(size.moves, Pace::FlatOut);
    let [climb, campaign] = [2000, 2001];
    let table = &crowd.tables[0];
    for thread in [climb, campaign] {
        crowd.discord.state().add_channel(thread, SERVER * (1 + table.thread / 10), 11, Some(CHANNEL));
    }
    (0..size.packs).for_each(|number| crowd.give_a_pack(table, number));
    let (mut host, friend) = (crowd.discord.player(table.host()), crowd.discord.player(table.host() + 1));
    host.manager = true;
    host.command_with(climb, "fighter create", json!({"name": "Lin"}));
    for _ in 1..size.games {
        host.command(climb, "tower enter");
        host.press_on(host.command(climb, "game end").message(), "End the game");
    }
    host.command(climb, "tower enter");

    host.command_with(campaign, "campaign start", json!({"title": "The Long Thaw"}));
    friend.press(campaign, "Join");
    host.press(campaign, "Start");
    for mission in 1..=size.missions {
        for _ in 0..20 {
            host.command_with(campaign, "mission scene", json!({"title": "A Road", "text": table.narration}));
        }
        if mission < size.missions {
            host.submit(
                host.press_on(host.command(campaign, "mission end").message(), "Mission accomplished").form(),
                &[],
            );
            host.press(campaign, "Next mission");
        }
    }
    (crowd, host, [climb, campaign])
}

/// Those that need no option.
fn commands(crowd: &Crowd) -> Vec<String> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut names = Vec::new();
    for top in list(&crowd.discord.state().commands[&0]).into_iter().filter(|top| top["type"] != 3) {
        let subcommands: Vec<Value> = list(&top["options"]).into_iter().filter(|option| option["type"] == 1).collect();
        let prefix = if subcommands.is_empty() { String::new() } else { format!("{} ", top["name"].as_str().unwrap()) };
        let leaves = if subcommands.is_empty() { vec![top] } else { subcommands };
        let free = leaves.iter().filter(|leaf| list(&leaf["options"]).iter().all(|option| option["required"] != true));
        names.extend(free.map(|leaf| format!("{prefix}{}", leaf["name"].as_str().unwrap())));
    }
    names.retain(|name| !LEFT_OUT.contains(&name.as_str()));
    names
}

fn through_discord(crowd: &Crowd, host: &Player, [climb, campaign]: [u64; 2]) -> Timings {
    let mut timings = Timings::new();
    for name in commands(crowd) {
        let thread = if name.starts_with("tower") { climb } else { campaign };
        timings.push((format!("/{name}"), median(|| drop(host.command(thread, &name)))));
    }

    let here = |command| host.command(campaign, command).message().clone();
    let more = || host.press(campaign, "More").message().clone();
    let characters = || host.press_on(&here("play"), "My characters").message().clone();
    let panels: [(&str, &dyn Fn() -> Message); 3] =
        [("home", &|| here("play")), ("More", &more), ("My characters", &characters)];
    for (name, open) in &panels {
        let starts_a_game = |id: &str| id.starts_with("1:0c");
        let controls = open().pressable().into_iter().filter(|control| !starts_a_game(&control.id));
        for control in controls.filter(|control| !LEFT_OUT.contains(&control.label.as_str())) {
            let mut opened: Vec<Message> = (0..5).map(|_| open()).collect();
            timings.push((
                format!("{name}: {}", control.label),
                median(|| drop(host.press_control(&opened.pop().unwrap(), &control))),
            ));
        }
    }
    timings.push((
        "suggesting a game".into(),
        median(|| drop(host.autocomplete(climb, "game chronicle", json!({"game": "x"})))),
    ));
    timings.push((
        "suggesting a foe".into(),
        median(|| drop(host.autocomplete(campaign, "mission check", json!({"against": "x"})))),
    ));
    timings
}

fn through_the_command_line(crowd: &Crowd, host: &Player) -> Timings {
    let duel = crowd.tables[0].thread;
    host.press_on(host.command(duel, "game end").message(), "End the game");
    std::fs::write(crowd.bot.path("record.json"), host.command(duel, "game record").message().file_text()).unwrap();
    std::fs::write(crowd.bot.path("pack.toml"), include_str!("../../assets/example-pack.toml")).unwrap();
    let time = |arguments: &[&str]| {
        let run = || {
            let _ = std::fs::remove_file(crowd.bot.path("copy.db"));
            assert!(crowd.bot.command(arguments).output().unwrap().status.success(), "{arguments:?}");
        };
        (format!("pagoda {}", arguments.join(" ")), median(run))
    };
    let all: [&[&str]; 6] = [
        &["verify", "record.json"],
        &["referee", "record.json"],
        &["backup", "copy.db"],
        &["doctor"],
        &["odds"],
        &["pack", "check", "pack.toml"],
    ];
    all.map(time).into()
}

/// The server's games are made this machine's.
fn through_the_browser(crowd: &mut Crowd) -> Timings {
    crowd.bot.kill();
    let [duel, campaign] = ["min", "max"].map(|end| crowd.query(&format!("SELECT {end}(id) FROM games")).unwrap());
    crowd.query("UPDATE games SET server = 0, channel = id; UPDATE packs SET server = 0");
    let mut server = crowd.bot.command(&["play", "--web", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
    let ready = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (origin, key) =
        ready[ready.find("http").unwrap()..].split_whitespace().next().unwrap().split_once("/?key=").unwrap();
    let cookie = format!("pagoda-{}={key}", origin.rsplit(':').next().unwrap());
    let (runtime, client) =
        (tokio::runtime::Runtime::new().unwrap(), reqwest::Client::builder().no_proxy().build().unwrap());
    let get = |room: &str| {
        let page = async {
            client
                .get(format!("{origin}/as/1/{room}"))
                .header("cookie", &cookie)
                .send()
                .await?
                .error_for_status()?
                .bytes()
                .await
        };
        runtime.block_on(page).unwrap();
    };
    let rooms = [
        ("home", "home".to_owned()),
        ("a duel", duel.to_string()),
        ("a duel's whole story", format!("{duel}?whole")),
        ("a campaign", campaign.to_string()),
    ];
    let timings = rooms.map(|(name, room)| (format!("the browser: {name}"), median(|| get(&room)))).into();
    server.kill().unwrap();
    server.wait().unwrap();
    timings
}

pub fn table() {
    let sizes = [
        Size { missions: 1, packs: 0, games: 1, moves: 50 },
        Size { missions: 70, packs: 50, games: 300, moves: 5000 },
    ];
    let [new, large] = sizes.map(|size| {
        let (mut crowd, host, threads) = server(&size);
        [
            through_discord(&crowd, &host, threads),
            through_the_command_line(&crowd, &host),
            through_the_browser(&mut crowd),
        ]
        .concat()
    });
    println!("| What | New | Ten times the usual size |\n|---|--:|--:|");
    for (what, time) in &large {
        let when_new = new.iter().find(|(name, _)| name == what).map(|(_, time)| format!("{time:.1?}"));
        println!("| {what} | {} | {time:.1?} |", when_new.unwrap_or_default());
    }
}

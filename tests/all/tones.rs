//! The three tones, and whose choice counts.

use serde_json::json;

use crate::choosing::advised;
use crate::keepsakes::keep;
use crate::stage::{Game, Stage};
use crate::standin::CHANNEL;

/// The longest run of a line's own words, which must be in the file that it came from.
fn own_words<'a>(filler: &'a str, names: &[String]) -> &'a str {
    let mut pieces = vec![filler];
    for name in names {
        pieces = pieces.into_iter().flat_map(|piece| piece.split(name.as_str())).collect();
    }
    pieces.into_iter().flat_map(|piece| piece.split(['“', '”', '*'])).max_by_key(|piece| piece.len()).unwrap()
}

fn written_in(folder: &str) -> String {
    let read = |file: &str| std::fs::read_to_string(format!("assets/{}", file.replace('/', folder))).unwrap();
    let guards: toml::Table = include_str!("../../assets/tower/guards.toml").parse().unwrap();
    let tone = if folder == "/" { "wry" } else { "grave" };
    let texts = guards["guards"].as_array().unwrap().iter().flat_map(|guard| guard.as_table().unwrap().values());
    let of_the_guards: String = texts.filter_map(|text| text.get(tone)).map(|text| json!(text).to_string()).collect();
    ["tower/lines.toml", "shinobido/lines.toml"].map(read).concat() + &of_the_guards
}

#[test]
fn each_tone_has_its_own_lines_and_plain_has_none() {
    for game in [Game::Tower, Game::Shinobido] {
        for (tone, folder) in [("Wry", Some("/")), ("Grave", Some("/grave/")), ("Plain", None)] {
            let stage = Stage::new(2);
            stage.manager(9).command_with(CHANNEL, "settings", json!({"server_tone": tone}));
            let thread = stage.pair(game);
            stage.play(thread, advised);
            let transcript = stage.discord.transcript(thread);
            keep(&format!("{game:?}-{tone}.txt"), &transcript);
            keep(&format!("{game:?}-{tone}.html"), stage.chronicle(thread, "HTML"));

            let filler: Vec<&str> = transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect();
            let Some(file) = folder.map(written_in) else {
                assert_eq!(filler, [""; 0]);
                continue;
            };
            let mut names = stage
                .query("SELECT value FROM games, json_tree(snapshot) WHERE key = 'name' ORDER BY length(value) DESC");
            // After their first mention, some go by the start of their name.
            names.extend(names.clone().iter().filter_map(|name| Some(name.split_once(" of ")?.0.to_owned())));
            let strays: Vec<_> = filler.iter().filter(|line| !file.contains(own_words(line, &names))).collect();
            assert!(filler.len() > 5 && strays.is_empty(), "{tone}: {strays:#?}");
        }
    }
}

#[test]
fn a_game_takes_its_hosts_tone_over_the_servers_and_its_table_can_change_it() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command_with(CHANNEL, "settings", json!({"server_tone": "Plain"})).says("Only someone who may manage");
    stage.manager(9).command_with(CHANNEL, "settings", json!({"server_tone": "Plain"})).says("Tone: Plain");
    ana.press_on(ana.command(CHANNEL, "settings").message(), "Tone of my games: Grave");
    let thread = stage.lobby(&["Lin", "Bao"], json!({}));
    assert!(stage.card(thread).content.contains("Tone: Grave"));
    let names = std::fs::read_to_string("assets/tower/grave/names.toml").unwrap();
    let sheet: serde_json::Value =
        serde_json::from_str(&ana.command(CHANNEL, "fighter export").message().file_text()).unwrap();
    assert!(sheet["techniques"][0]["name"].as_str().unwrap().split(' ').all(|word| names.contains(word)));

    let ben = stage.player(2);
    ben.press(thread, "Tone: Wry").says("for the host");
    ana.press(thread, "Start");
    ben.press(thread, "Tone: Plain");
    stage.reach(thread, "choose a technique");
    stage.shows_once(thread, "sets the tone: Plain");
    stage.shows_once(thread, "bars the way");

    ana.command_with(CHANNEL, "settings", json!({"clear": "My own tone"}));
    ana.command(CHANNEL, "battle start");
    assert!(stage.card(stage.discord.newest_thread()).content.contains("Tone: Plain"));
}

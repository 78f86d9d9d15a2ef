//! What a release has stored, posted or registered keeps working. The fixtures are never made again: a new format
//! gets a folder of its own, which `PAGODA_NEW_FIXTURES=FOLDER cargo test make_fixtures -- --ignored` writes.

use std::path::Path;

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::keepsakes::import;
use crate::stage::{Game, Stage, stderr};
use crate::standin::{CHANNEL, Message, SERVER};

#[test]
fn the_registered_commands_are_these() {
    fn describe(command: &Value, depth: usize) -> String {
        let list = |key: &str| command[key].as_array().cloned().unwrap_or_default();
        let choices: Vec<_> =
            list("choices").iter().map(|choice| format!(" {}={}", choice["value"], choice["name"])).collect();
        let required = if command["required"] == true { " required" } else { "" };
        let line = format!(
            "{}{} type {}{required}{}\n",
            "  ".repeat(depth),
            command["name"].as_str().unwrap(),
            command["type"],
            choices.concat()
        );
        line + &list("options").iter().map(|option| describe(option, depth + 1)).collect::<String>()
    }
    let commands = Stage::new(1).discord.state().commands[&0].clone();
    insta::assert_snapshot!(
        commands.as_array().unwrap().iter().map(|command| describe(command, 0)).collect::<String>()
    );
}

fn record_of_a_mission() -> String {
    let stage = Stage::new(1);
    let (gm, mission) = stage.mission(2);
    stage.check(mission, json!({"attribute": "Wits", "secret": true}));
    stage.engage(mission, &["Bandit Chief", "3 × Footpad"]);
    stage.fight_it_out(mission);
    stage.end_mission(mission, "Mission failed", "");
    gm.command(mission, "game record").message().file_text()
}

#[test]
#[ignore = "writes fixtures"]
fn make_fixtures() {
    let folder = std::path::PathBuf::from(std::env::var_os("PAGODA_NEW_FIXTURES").unwrap());
    let stage = Stage::new(1);
    let write = |name: &str, text: String| std::fs::write(folder.join(name), text).unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    let [climb, battle, done, done_too] =
        [Game::Tower, Game::Shinobido, Game::Tower, Game::Shinobido].map(|game| stage.pair(game));
    stage.player(1).command_with(CHANNEL, "settings", json!({"time_zone": "Asia/Tokyo"}));
    stage.reach(climb, "mark a box");
    stage.reach(battle, "ward, or accept");
    for (thread, name) in [(done, "tower-record.json"), (done_too, "shinobido-record.json")] {
        stage.play(thread, advised);
        write(name, stage.player(1).command(thread, "game record").message().file_text());
    }
    write("mission-record.json", record_of_a_mission());
    let mut posted = vec![stage.card(climb), stage.card(battle), stage.card(done)];
    for family in ["fighter", "shinobi"] {
        write(
            &format!("{family}.json"),
            stage.player(1).command(CHANNEL, &format!("{family} export")).message().file_text(),
        );
        posted.push(stage.player(1).command(CHANNEL, &format!("{family} edit")).message().clone());
    }
    let saved = |message: &Message| {
        json!({"id": message.id, "channel": message.channel, "content": message.content,
        "components": *message.components, "private_to": message.private_to})
    };
    write("posted.json", format!("{:#}\n", posted.iter().map(saved).collect::<Value>()));
    assert!(
        stage
            .bot
            .command(&["backup", folder.join("pagoda.sqlite").to_str().unwrap()])
            .output()
            .unwrap()
            .status
            .success()
    );
}

/// A bot on a copy of the fixture's database, with its messages posted.
fn revive(folder: &Path) -> (Stage, Vec<Message>) {
    let mut stage = Stage::unlit(1);
    std::fs::copy(folder.join("pagoda.sqlite"), stage.bot.path("pagoda.db")).unwrap();
    let saved: Vec<Value> = serde_json::from_slice(&std::fs::read(folder.join("posted.json")).unwrap()).unwrap();
    let post = |saved: &Value| {
        let id = saved["id"].as_u64().unwrap();
        let channel = saved["channel"].as_u64().unwrap();
        let content = saved["content"].as_str().unwrap().into();
        let components = saved["components"].clone().into();
        let message = Message {
            id,
            channel,
            content,
            components,
            private_to: saved["private_to"].as_u64(),
            ..Message::default()
        };
        let mut state = stage.discord.state();
        if channel != CHANNEL {
            state.add_channel(channel, SERVER, 11, Some(CHANNEL));
        }
        state.channel(channel).messages.push(message.clone());
        state.skip_ids();
        message
    };
    let posted = saved.iter().map(post).collect();
    stage.bot.start();
    (stage, posted)
}

#[test]
fn every_released_format_still_works() {
    for folder in Path::new("tests/fixtures/formats").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let (stage, posted) = revive(&folder);
        let [climb, battle, done, fighter, shinobi] = &posted[..] else { panic!("five messages") };
        for old in [climb, battle] {
            stage.player(9).command(old.channel, "game status");
            assert_eq!(stage.card(old.channel).awaited(), old.awaited());
            stage.play(old.channel, advised);
            let format = stage.query(&format!("SELECT format FROM games WHERE channel = {}", old.channel));
            assert_eq!(format, ["7"], "the format follows the snapshot");
            assert!(stage.run_on("verify", &stage.replays(old.channel)).status.success());
        }
        let ana = stage.player(1);
        let record = std::fs::read_to_string(folder.join("tower-record.json")).unwrap();
        let words = record[record.find("Words ").unwrap()..].split('.').next().unwrap();
        assert!(ana.command(done.channel, "game chronicle").message().file_text().contains(words));
        // Format 1's last post had neither button.
        for button in ["Chronicle", "Record"].into_iter().filter(|_| !folder.ends_with("1")) {
            assert!(ana.press_on(done, button).message().file_text().contains(words));
        }
        ana.press_on(done, "Climb again");
        assert_eq!(stage.query("SELECT kind FROM games WHERE live"), ["tower"]);
        ana.press_on(fighter, "Insight 5").says("Insight 5");
        ana.press_on(shinobi, "Raise Wits").says("point for **Wits**");
        ana.command(CHANNEL, "settings").says("Asia/Tokyo");
        for family in ["fighter", "shinobi"] {
            import(
                &stage.player(5),
                &format!("{family} import"),
                std::fs::read(folder.join(format!("{family}.json"))).unwrap(),
            )
            .says("###");
        }
        let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path().canonicalize().unwrap());
        for record in files.filter(|file| file.to_str().unwrap().ends_with("-record.json")) {
            let verified = stage.bot.command(&["verify", record.to_str().unwrap()]).output().unwrap();
            assert!(verified.status.success(), "{}", stderr(&verified));
        }
    }
}

//! Who may do what: every command and control against every role, and ids that were never offered.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::{CHANNEL, Control, Message, Player, Response, SERVER};

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// Every command and subcommand that can be sent, by its whole name.
pub fn registered_commands(stage: &Stage) -> Vec<(String, Value)> {
    let leaves = |top: Value| match (top["name"].as_str().unwrap(), list(&top["options"])) {
        (name, subs) if subs.iter().any(|sub| sub["type"] == 1) => {
            subs.into_iter().map(|sub| (format!("{name} {}", sub["name"].as_str().unwrap()), sub)).collect()
        }
        (name, _) => vec![(name.into(), top.clone())],
    };
    list(&stage.discord.state().commands[&0]).into_iter().flat_map(leaves).collect()
}

/// Every registered command, with a value for each option that it needs.
pub fn every_command(stage: &Stage) -> Vec<(String, Value)> {
    let value = |option: &Value| match option["type"].as_u64() {
        Some(11) => json!({"bytes": []}),
        _ => option["choices"]
            .get(0)
            .map_or(json!(if option["name"] == "value" { "1" } else { "Bandit" }), |choice| choice["name"].clone()),
    };
    let entry = |(name, command): (String, Value)| {
        let needed = list(&command["options"]).into_iter().filter(|option| option["required"] == true);
        (name, Value::Object(needed.map(|option| (option["name"].as_str().unwrap().into(), value(&option))).collect()))
    };
    registered_commands(stage).into_iter().map(entry).collect()
}

const ROLES: [&str; 6] = ["stranger", "manager", "other", "awaited", "host", "gm-role"];

/// Player 1 hosts; 2 and 3 play. In the game, 2 is awaited.
fn table(stage: &Stage, game: Game, started: bool) -> u64 {
    let thread =
        if game == Game::Tower { stage.lobby(&["A", "B", "C"], json!({})) } else { stage.battle(&["A", "B", "C"]) };
    if started {
        stage.player(1).press(thread, "Start");
        // The host has moved, so that there is something to undo.
        for awaited in [1, 2] {
            let idly = |card: &Message| card.control("Pass").or(card.control("Wait")).unwrap_or_else(|| advised(card));
            stage.play_until(thread, idly, |card| card.awaited() == Some(awaited));
        }
    }
    thread
}

/// Presses on through any form or question, so that what the control can do is done.
fn follow(player: &Player, response: Response) {
    match (&response.form, response.messages.iter().find(|message| message.control("End the game").is_some())) {
        (Some(form), _) => drop(player.submit(form, &["Words"])),
        (_, Some(question)) if question.control("Cancel").is_some() => drop(player.press_on(question, "End the game")),
        // Someone who has narrated before is first asked whether they mean to correct that.
        _ if let Some(question) = response.panel().filter(|panel| panel.control("Correct").is_some()) => {
            follow(player, player.press_on(question, "Say"));
        }
        _ => {}
    }
}

/// The snapshot is the table of who can change a game by what. Whatever is not in it, nobody can.
#[test]
fn every_command_and_control_against_every_role() {
    let stage = Stage::new(1);
    stage.manager(9).command_with(CHANNEL, "settings", json!({"gm_role": 77}));
    let mut officer = stage.player(7);
    officer.roles.push(77);
    let people = [stage.player(8), stage.manager(9), stage.player(3), stage.player(2), stage.player(1), officer];
    let mut may: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (game, started) in
        [(Game::Tower, false), (Game::Tower, true), (Game::Shinobido, false), (Game::Shinobido, true)]
    {
        let thread = table(&stage, game, started);
        let place = format!("{game:?} {}", if started { "game" } else { "lobby" });
        let card = stage.card(thread);
        let customise = (!started).then(|| stage.player(1).press(thread, "Customise").message().clone());
        let messages = stage.discord.state().channel(thread).messages.clone();
        stage.query(&format!(
            "DROP TABLE IF EXISTS kept; CREATE TABLE kept AS SELECT * FROM games WHERE channel = {thread};
            DROP TABLE IF EXISTS entries; CREATE TABLE entries AS SELECT * FROM journal WHERE game = (SELECT id FROM kept)"
        ));
        let mut attempt = |what: String, act: &dyn Fn(&Player) -> Response| {
            for (role, player) in ROLES.into_iter().zip(&people) {
                follow(player, act(player));
                if stage.query("SELECT 1 FROM games JOIN kept USING (id) WHERE games.version != kept.version").len()
                    == 1
                {
                    may.entry(format!("{place}: {what}")).or_default().push(role);
                }
                // The next role starts from the same game.
                stage.query("DELETE FROM journal WHERE game = (SELECT id FROM kept); INSERT INTO journal SELECT * FROM entries;
                    UPDATE games SET (snapshot, version, live, host, shown, delivered, card) =
                    (SELECT snapshot, version, live, host, shown, delivered, card FROM kept) WHERE id = (SELECT id FROM kept)");
                stage.discord.state().channel(thread).messages.clone_from(&messages);
            }
        };
        for card in [card].into_iter().chain(customise) {
            let mut controls = card.pressable();
            controls.dedup_by(|later, first| later.list.is_some() && later.list == first.list);
            for control in controls {
                attempt(format!("( {} )", control.label.split(':').next().unwrap()), &|player| {
                    player.press_control(&card, &control)
                });
            }
        }
        for (command, options) in
            every_command(&stage).into_iter().filter(|(name, _)| name != "tower odds" && !name.contains("create"))
        {
            attempt(format!("/{command}"), &|player| player.command_with(thread, &command, options.clone()));
        }
        let acts = [
            "Nudge whoever is awaited",
            "Hand a seat to a person",
            "Hand a seat to the bot",
            "Remove a player",
            "Correct a value",
            "Undo the last move",
            "Appoint a GM",
        ];
        let what = if game == Game::Tower { "Chi" } else { "Focus" };
        for action in acts {
            let options = json!({"action": action, "seat": "B", "person": 5, "what": what, "value": 1});
            attempt(format!("/game gm {action}"), &|player| player.command_with(thread, "game gm", options.clone()));
        }
    }
    insta::assert_snapshot!(
        may.iter().map(|(what, roles)| format!("{what}: {}\n", roles.join(", "))).collect::<String>()
    );
}

#[test]
fn another_servers_ids_and_names_that_were_never_offered_reveal_nothing() {
    in_both_games(|stage, thread| {
        let player = stage.awaited(thread);
        let card = stage.card(thread);
        let commits = stage.commits();
        let name = stage.record(thread)["cast"][player.id as usize - 1]["name"].clone();
        stage.discord.state().add_channel(800, 2 * SERVER, 0, None);
        let abroad = |message: &Message| Message { channel: 800, ..message.clone() };
        for control in card.controls().iter().filter(|control| control.label != "Help") {
            player.press_control(&abroad(&card), control).says("not in this server");
        }
        for family in ["fighter", "shinobi"] {
            stage
                .player(9)
                .command_with(CHANNEL, &format!("{family} export"), json!({"name": name}))
                .says("You have no");
            let editor = player.command(CHANNEL, &format!("{family} edit"));
            let is_on_the_sheet = |control: &&Control| editor.private().contains("###") && control.label != "Home";
            for control in editor.message().pressable().iter().filter(is_on_the_sheet) {
                player.press_control(&abroad(editor.message()), control).says("not yours");
                stage.player(9).press_control(editor.message(), control).says("not yours");
            }
        }
        let proxy = stage.player(1).command_with(thread, "game gm", json!({"action": "Move for whoever is awaited"}));
        stage.player(2).press_control(proxy.message(), &advised(proxy.message())).says("Only the GM");
        assert_eq!(stage.commits(), commits);
    });
}

#[test]
fn forged_ids_cause_no_fault_and_a_strangers_change_nothing() {
    in_both_games(|stage, thread| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..500 {
            if stage.card(thread).is_last_card() {
                break;
            }
            let card = stage.card(thread);
            let by_a_stranger = round % 4 == 0;
            let controls = card.controls();
            let mut id = controls[rng.random_range(0..controls.len())].id.clone();
            // Mostly the end, where the choice is.
            let at = if rng.random_bool(0.8) {
                id.len() - 1 - rng.random_range(0..id.len().min(10))
            } else {
                rng.random_range(0..id.len())
            };
            id.replace_range(at..=at, ["0", "1", "2", "3", "7", "f", "", "ffff", ":", "é"][rng.random_range(0..10)]);
            let (player, before) = (
                if by_a_stranger { stage.player(100 + round) } else { stage.awaited(thread) },
                by_a_stranger.then(|| stage.commits()),
            );
            let mut response = player.press_control(
                &card,
                &Control { label: String::new(), id: id.clone(), list: None, highlighted: false },
            );
            if let Some(form) = response.form.as_ref().filter(|_| !by_a_stranger) {
                response = player.submit(form, &["x"]);
            }
            assert!(!response.private().contains("went wrong"), "{id} on:\n{card}");
            let has_joined = response.private().contains("You have joined");
            assert!(has_joined || before.is_none_or(|before| before == stage.commits()), "{id}");
        }
        stage.replays(thread);
    });
}

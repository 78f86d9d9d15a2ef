//! Starting the program: bad settings, and play in a terminal.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::stage::{Stage, stderr, stdout};
use crate::standin::Fault;

#[track_caller]
pub fn fails(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = stderr(&output);
    assert!(output.status.code() == Some(1) && message.contains(cause) && !message.contains("panicked"), "{message}");
    assert!(!message.contains("secret"), "{message}");
}

pub fn type_into(stage: &Stage, arguments: &[&str], input: &str) -> Output {
    let mut child = stage.bot.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn each_bad_setting_gets_a_message_that_names_it() {
    let stage = Stage::unlit(1);
    let run = || stage.bot.command(&[]);
    fails(run().env_remove("DISCORD_TOKEN"), "DISCORD_TOKEN is not set");
    fails(run().env("DISCORD_TOKEN", " "), "pagoda play");
    fails(run().env("DISCORD_TOKEN", "wrong-secret"), "does not accept the token");
    fails(run().env("DISCORD_TOKEN", "sécret\nsecret"), "does not accept the token");
    fails(run().env("PAGODA_DATABASE", "config.toml/pagoda.db"), "cannot use the database");
    fails(run().env("PAGODA_DATABASE", "config.toml"), "not a database");
    fails(run().env("PAGODA_PRESSES_PER_SECOND", "-1"), "PAGODA_PRESSES_PER_SECOND must be a whole number");
    fails(run().args(["--config", "missing.toml"]), "cannot read the config file missing.toml");
    for (settings, cause) in [
        ("databse = \"x\"", "line 3: databse: \"databse\" is not known here"),
        ("health_port = 99999", "line 3: health_port: The number is out of range"),
        ("token = \"secret", "config.toml, line 3"),
        ("[limits]\nnarration_length = 0", "limits.narration_length must be from 1 to 4000"),
    ] {
        stage.bot.configure(settings);
        fails(&mut run(), cause);
    }
}

#[test]
fn a_test_server_without_a_gateway_is_an_error_and_not_a_way_to_discord() {
    let stage = Stage::unlit(1);
    stage.discord.inject(|request| (request.path == "/gateway").then_some(Fault::Refuse(500, 0)));
    fails(&mut stage.bot.command(&["run"]), "GET /gateway");
}

#[test]
fn the_example_config_is_accepted_with_every_key_switched_on() {
    let stage = Stage::unlit(1);
    let example = include_str!("../../config.example.toml").lines();
    let switched_on: Vec<_> =
        example.map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line)).collect();
    std::fs::write(stage.bot.path("config.toml"), switched_on.join("\n")).unwrap();
    assert!(type_into(&stage, &["play"], "").status.success());
}

#[test]
fn a_terminal_climb_saves_resumes_and_ends() {
    let stage = Stage::unlit(1);
    let first = type_into(&stage, &["play"], "nonsense\n1\n1\n");
    assert!(first.status.success());
    let shown = stdout(&first);
    assert!(
        ["ready-made fighter", "is not a choice", "== Floor 1 ==", "Saved."].iter().all(|words| shown.contains(words)),
        "{shown}"
    );
    let last_card = |shown: &str| shown[shown.rfind("Floor 1 · exchange").unwrap()..].to_owned();
    let resumed = stdout(&type_into(&stage, &["play"], ""));
    assert_eq!(last_card(&resumed), last_card(&shown));
    assert!(stdout(&type_into(&stage, &["play"], &"1\n".repeat(500))).contains("Climb again"));
}

#[test]
fn a_group_shares_one_keyboard() {
    // Each joins, and then the host chooses a way to play, if any, and starts.
    for (way, told) in [("", " against "), ("6\n", "This is a short Saga")] {
        let input = format!("p1\n1\np2\n1\np1\n{way}2\n{}", "1\n".repeat(1500));
        let shown = stdout(&type_into(&Stage::unlit(1), &["play", "group"], &input));
        let expected = [told, "roll-off", "All-rounder", "Whirlwind", "Climb again"];
        assert!(expected.iter().all(|words| shown.contains(words)), "{shown}");
    }
}

#[test]
fn a_word_that_leaves_a_card_leaves_a_form_and_is_not_told() {
    let stage = Stage::unlit(1);
    let choices = stdout(&type_into(&stage, &["play"], "1\n"));
    let say = choices
        .rsplit_once("Entrance")
        .unwrap()
        .0
        .rsplit(|c: char| !c.is_ascii_digit())
        .find(|it| !it.is_empty())
        .unwrap();
    let shown = stdout(&type_into(&stage, &["play"], &format!("{say}\nhome\n")));
    assert!(shown.contains("Solo climb"), "{shown}");
    assert!(stdout(&type_into(&stage, &["play"], &format!("{say}\nq\nNever read\n"))).ends_with("again.\n"));
    assert_eq!(stage.query("SELECT prose FROM journal WHERE prose NOT NULL"), [""; 0]);
}

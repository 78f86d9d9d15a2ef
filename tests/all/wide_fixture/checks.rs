//! Today's bot takes up each format's wide fixture.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{DATABASE, POSTED, Posted};
use crate::choosing::advised;
use crate::stage::{Stage, stderr};
use crate::standin::{CHANNEL, Message, Player, Response, SERVER};

/// A bot on a copy of a fixture's database, with its messages posted.
struct Revived {
    stage: Stage,
    posted: Posted,
}

fn formats() -> Vec<PathBuf> {
    Path::new("tests/fixtures/formats").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().chars().take(90).collect()
}

/// It showed everyone by a mention.
fn as_in_format_1(text: &str) -> String {
    (1..=99).rev().fold(text.to_owned(), |text, id| text.replace(&format!("user{id}"), &format!("<@{id}>")))
}

impl Revived {
    fn from(folder: &Path) -> Self {
        Self::unlit(folder).started()
    }

    fn unlit(folder: &Path) -> Self {
        let mut stage = Stage::unlit(1);
        std::fs::copy(folder.join(DATABASE), stage.bot.path("pagoda.db")).unwrap();
        let posted: Posted = serde_json::from_slice(&std::fs::read(folder.join(POSTED)).unwrap()).unwrap();
        stage.discord.change(|state| {
            for saved in &posted.messages {
                if !state.channels.contains_key(&saved.channel) {
                    state.add_channel(saved.channel, SERVER, 11, Some(CHANNEL));
                }
                state.channel(saved.channel).messages.push(saved.message());
            }
            state.skip_ids();
        });
        stage.bot.advance(posted.now - stage.bot.now);
        Self { stage, posted }
    }

    fn started(mut self) -> Self {
        let stage = &mut self.stage;
        stage.bot.start();
        stage.settle();
        stage.query(&format!("VACUUM INTO '{}'", stage.bot.path("kept.db").display()));
        self
    }

    /// Puts the database back as it was when the bot started.
    fn rewind(&self) {
        let changed_games = "SELECT id, version, channel, card FROM main.games
            EXCEPT SELECT id, version, channel, card FROM kept.games";
        let mut sql = format!(
            "PRAGMA synchronous = OFF; ATTACH '{}' AS kept; BEGIN IMMEDIATE;
             DELETE FROM main.games WHERE id IN (SELECT id FROM ({changed_games}));
             CREATE TEMP TABLE lost AS SELECT id FROM kept.games EXCEPT SELECT id FROM main.games;
             INSERT INTO main.games SELECT * FROM kept.games WHERE id IN lost;",
            self.stage.bot.path("kept.db").display()
        );
        for table in ["journal", "people"] {
            sql += &format!("INSERT INTO main.{table} SELECT * FROM kept.{table} WHERE game IN lost;");
        }
        for table in ["sheets", "imports", "settings", "hall"] {
            sql += &format!("DELETE FROM main.{table}; INSERT INTO main.{table} SELECT * FROM kept.{table};");
        }
        self.stage.query(&(sql + "COMMIT"));
    }

    /// What the database has gained: a game's first new step, or else a note, a new game or a sheet.
    fn saved(&self) -> Option<String> {
        let kept = self.stage.bot.path("kept.db").display().to_string();
        let found = self.stage.query(&format!(
            "ATTACH '{kept}' AS kept;
             SELECT 'a new game of ' || kind || ', ' || (snapshot -> 'options') FROM main.games
                WHERE id NOT IN (SELECT id FROM kept.games);
             SELECT coalesce(body -> '$.steps[0].action', body -> '$.story[0].what', 'a change') || coalesce(prose, '')
                FROM kept.games JOIN main.journal ON game = id AND seq > version;
             SELECT body FROM main.sheets EXCEPT SELECT body FROM kept.sheets"
        ));
        found.into_iter().next()
    }

    /// Does something, says what came of it, and takes it back.
    fn outcome(&self, player: &Player, channel: u64, act: impl FnOnce() -> Response) -> String {
        let before = self.stage.discord.state().channel(channel).messages.clone();
        let mut response = act();
        let mut outcome = Vec::new();
        if let Some(form) = response.form.take() {
            outcome.push(format!("form {}", form.json["title"]));
            response = player.submit(&form, &["Typed"]);
        }
        outcome.extend(self.saved().map(|saved| format!("saves {saved}")));
        if !response.private().is_empty() {
            outcome.push(format!("says {:?}", first_line(&as_in_format_1(&response.private()))));
        }
        if outcome.is_empty() || outcome == ["saves a change"] {
            let known: String = before.iter().map(Message::to_string).collect();
            let shown = as_in_format_1(&self.stage.discord.transcript(channel));
            let new_line =
                shown.lines().find(|line| !known.contains(line) && !line.starts_with('─') && !line.starts_with("-# "));
            outcome.extend(new_line.map(|line| format!("shows {:?}", first_line(line))));
        }
        self.rewind();
        self.stage.discord.state().channel(channel).messages = before;
        outcome.join(", ")
    }

    fn press_everything(&self) -> String {
        let mut report = String::new();
        let mut pressed = HashSet::new();
        for saved in self.posted.messages.iter().filter(|saved| !saved.about.contains("undelivered")) {
            report += &format!("\n{}\n", saved.about);
            let message = saved.message();
            let player = self.stage.player(saved.player);
            // Every card of a game has the same tools, which are pressed on one of them.
            let is_card = saved.private_to.is_none() && saved.channel != CHANNEL;
            let family = if is_card { saved.about.split(':').next().unwrap() } else { &saved.about };
            for control in message.controls() {
                let is_new = pressed.insert((family, control.label.clone()));
                if is_new && control.is_default() {
                    // It cannot be chosen, but the names that are made up later follow from the count of interactions.
                    self.stage.discord.state().new_interaction_id();
                } else if is_new {
                    let outcome = self.outcome(&player, saved.channel, || player.press_control(&message, &control));
                    report += &format!("  ( {} ) {outcome}\n", first_line(&control.label));
                }
            }
        }
        report
    }

    fn submit_every_form(&self) -> String {
        let mut report = String::new();
        for saved in &self.posted.forms {
            let player = self.stage.player(saved.player);
            let typed: Vec<&str> = saved.typed.iter().map(String::as_str).collect();
            let outcome = self.outcome(&player, saved.channel, || player.submit(&saved.form(), &typed));
            report += &format!("{}: {outcome}\n", saved.about);
        }
        report
    }
}

/// No old button may come to mean something else, so a line of these snapshots changes only in its wording, or to
/// "from an earlier version".
#[test]
fn every_posted_control_and_open_form_means_what_it_meant_or_gets_the_present_card() {
    let revived = Revived::from(Path::new("tests/fixtures/formats/1"));
    insta::assert_snapshot!("controls_of_format_1", revived.press_everything());
    insta::assert_snapshot!("forms_of_format_1", revived.submit_every_form());
}

#[test]
fn every_stored_game_plays_on_and_its_record_verifies() {
    for folder in formats() {
        let Revived { stage, posted } = Revived::from(&folder);
        for saved in posted.messages.iter().filter(|saved| saved.about.contains("undelivered")) {
            stage.shows_once(saved.channel, "Said in an outage.");
        }
        let started = "SELECT channel FROM games WHERE live AND channel NOT NULL AND snapshot ->> '$.play' NOT NULL";
        let threads: Vec<u64> = stage.query(started).iter().map(|thread| thread.parse().unwrap()).collect();
        assert!(threads.len() >= 30, "{threads:?}");
        for thread in threads {
            let manager = stage.manager(9);
            manager.command(thread, "game status");
            stage.move_as(thread, stage.card(thread).all_awaited()[0], advised, "Later words.");
            for player in
                stage.query(&format!("SELECT person FROM people JOIN games ON id = game WHERE channel = {thread}"))
            {
                stage.player(player.parse().unwrap()).autopilot(thread);
            }
            stage.settle();
            if stage.card(thread).control("Set a scene").is_some() {
                stage.end_mission(thread, "Mission failed", "");
            }
            assert!(stage.card(thread).is_last_card(), "{}", stage.card(thread));
            let record: Value = stage.replays(thread);
            let verified = stage.run_on("verify", &record);
            assert!(verified.status.success(), "{}", stderr(&verified));
        }
    }
}

#[test]
fn a_kill_during_the_migration_changes_nothing_and_the_next_start_completes_it() {
    const MIGRATED: &str = "SELECT max(version) FROM _sqlx_migrations";
    let mut revived = Revived::unlit(Path::new("tests/fixtures/formats/1"));
    let stage = &mut revived.stage;
    // A finished game is given 40 MB of journal, so that there is time to kill the migration.
    stage.query(
        "WITH RECURSIVE n (i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
         INSERT INTO journal (game, seq, body, before)
         SELECT (SELECT id FROM games WHERE NOT live), i, '{}', hex(zeroblob(5000)) FROM n",
    );
    let commits = stage.commits();

    stage.bot.spawn(stage.bot.command(&["run"]));
    let log = stage.bot.path("pagoda.db-wal");
    let deadline = Instant::now() + Duration::from_secs(60);
    while log.metadata().map_or(0, |log| log.len()) < 1 << 20 {
        assert!(Instant::now() < deadline, "the migration never began");
        std::thread::sleep(Duration::from_millis(1));
    }
    stage.bot.kill();
    assert_eq!(stage.query(MIGRATED), ["1"]);

    let Revived { stage, posted } = revived.started();
    assert_eq!(stage.query("PRAGMA integrity_check"), ["ok"]);
    assert!(stage.commits() >= commits, "the bot may have played on, but nothing is lost");
    let game = posted.messages.iter().find(|saved| saved.about.contains("undelivered")).unwrap();
    stage.goes_on(game.channel);
    let copy = stage.bot.path("pagoda.db.before-8");
    let of_the_copy = format!("ATTACH '{}' AS copy; SELECT max(version) FROM copy._sqlx_migrations", copy.display());
    assert_eq!(stage.query(&of_the_copy), ["1"]);
}

/// The last release wrote this database. It has what the upgrade must convert.
#[test]
fn an_upgrade_keeps_absences_and_unsent_words_and_takes_a_players_name_out_of_the_gms_words() {
    let mut stage = Stage::unlit(1);
    std::fs::copy("tests/fixtures/formats/6/converted.sqlite", stage.bot.path("pagoda.db")).unwrap();
    let threads =
        stage.query("SELECT channel FROM games ORDER BY id").into_iter().map(|thread| thread.parse().unwrap());
    let [mission, lapsed, covered, come_back_to] = threads.collect::<Vec<u64>>()[..] else { panic!("four games") };
    stage.discord.state().skip_ids();
    stage.bot.start();
    for thread in [mission, lapsed, covered, come_back_to] {
        stage.discord.state().add_channel(thread, SERVER, 11, Some(CHANNEL));
        stage.manager(9).command(thread, "game status");
    }

    assert_eq!(stage.unsent_words(9), ["Words that wait."]);
    assert_eq!(stage.awaited(lapsed).press(lapsed, "Bare hands").form().inputs()[0]["value"], "A careful punch.");

    stage.player(6).command(CHANNEL, "settings").says("The bot plays for you");
    for (thread, player) in [(covered, "bot"), (come_back_to, "person")] {
        stage.say(7, thread, "Anyone there?");
        assert_eq!(stage.record(thread)["seats"]["Rin"], player);
    }

    assert!(stage.chronicle(mission, "Markdown").contains("The opponent is Quagga"));
    stage.erase(3);
    assert!(!stage.stored_games().contains("Quagga") && stage.chronicle(mission, "Markdown").contains("A long fall."));
}

#[test]
fn an_upgrade_takes_an_opponents_name_out_of_the_narrations_place() {
    let mut stage = Stage::unlit(1);
    std::fs::copy("tests/fixtures/formats/6/converted.sqlite", stage.bot.path("pagoda.db")).unwrap();
    // As the last release stored a check with no stakes, against one of the GM's own sheets.
    stage.query(
        r#"UPDATE journal SET prose = '["Widow Ash"]',
           body = json_set(body, '$.story[0].words', json('["unspoken", {"typed": 0}]')) WHERE prose LIKE '%Quagga%'"#,
    );
    let mission = stage.query("SELECT channel FROM games ORDER BY id")[0].parse().unwrap();
    stage.discord.state().skip_ids();
    stage.bot.start();
    stage.discord.state().add_channel(mission, SERVER, 11, Some(CHANNEL));
    assert!(stage.chronicle(mission, "Markdown").contains("The opponent is Widow Ash"));
    assert_eq!(stage.query("SELECT prose FROM journal WHERE prose LIKE '%Widow%'"), [r#"[null,null,"Widow Ash"]"#]);
}

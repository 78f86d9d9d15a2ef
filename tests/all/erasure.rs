//! Nothing of a person's outlives their erasure, and nothing is open to those who have no right to it.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;
use sqlx::Connection;

use crate::choosing::advised;
use crate::stage::{Game, Stage, block_on, stdout};
use crate::standin::CHANNEL;

impl Stage {
    /// The files of the bot's folder that hold these words, and the states for undo, which are deflated.
    pub fn traces_of(&self, words: &str) -> Vec<String> {
        let files =
            self.bot.folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let holds_them = |name: &String| {
            let bytes = std::fs::read(self.bot.path(name)).unwrap_or_default();
            name.starts_with("pagoda.db") && bytes.windows(words.len()).any(|window| window == words.as_bytes())
        };
        files.filter(holds_them).chain(self.stored_games().contains(words).then(|| "a game".to_owned())).collect()
    }

    fn mode_of(&self, file: &str) -> u32 {
        std::fs::metadata(self.bot.path(file)).unwrap().permissions().mode() & 0o777
    }
}

#[test]
fn a_checks_opponent_is_not_copied_into_the_gms_words() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(1);
    stage.shinobi(2, "Quagga").press(thread, "Join");
    stage.check(thread, json!({"attribute": "Wits", "who": "Lin", "against": "Quagga"}));
    stage.visit(thread, 1);
    assert!(stage.chronicle(thread, "Markdown").contains("The opponent is Quagga"));
    stage.erase(2);
    assert_eq!(stage.traces_of("Quagga"), [""; 0]);
    assert!(!stage.chronicle(thread, "Markdown").contains("Quagga"));
}

#[test]
fn a_message_that_is_withdrawn_leaves_no_trace() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let added = ana.command_on(thread, "Add to the story", ana.types(thread, "Quagga, quagga."));
    assert!(!stage.traces_of("Quagga").is_empty());
    ana.press_on(added.message(), "Withdraw");
    assert_eq!(stage.traces_of("Quagga"), [""; 0]);
}

#[test]
fn the_copy_before_an_upgrade_is_its_owners_alone_and_goes_after_a_week() {
    let mut stage = Stage::unlit(1);
    std::fs::write(stage.bot.path("pagoda.db"), "").unwrap();
    stage.query("CREATE TABLE from_before (x)");
    stage.bot.now = jiff::Timestamp::now().as_second();
    stage.bot.advance(0);
    stage.bot.start();
    let copy = stage.bot.path("pagoda.db.before-8");
    assert_eq!([stage.mode_of("pagoda.db"), stage.mode_of("pagoda.db.before-8")], [0o600; 2]);
    stage.player(1).command(CHANNEL, "privacy");

    stage.pass_hours(6 * 24);
    stage.bot.restart();
    assert!(copy.exists());
    stage.pass_hours(2 * 24);
    stage.discord.wait("the copy to go", |state| state.log.iter().any(|line| line.contains("deleted")).then_some(()));
    assert!(!copy.exists());
}

#[test]
fn a_database_and_its_backup_are_their_owners_alone_and_the_doctor_names_one_that_is_not() {
    let stage = Stage::new(1);
    stage.solo();
    stage.back_up("copy.db");
    assert_eq!(["pagoda.db", "pagoda.db-wal", "pagoda.db-shm", "copy.db"].map(|file| stage.mode_of(file)), [0o600; 4]);
    std::fs::set_permissions(stage.bot.path("pagoda.db"), PermissionsExt::from_mode(0o644)).unwrap();
    let verdict = stage.bot.command(&["doctor"]).output().unwrap();
    assert!(!verdict.status.success() && stdout(&verdict).contains("chmod 600"), "{}", stdout(&verdict));
}

#[test]
fn from_elsewhere_a_game_is_read_only_by_those_who_hold_a_seat_or_held_one_to_the_end() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
    let game = json!({"game": stage.query("SELECT id FROM games")[0]});
    stage.player(1).command_with(thread, "game gm", json!({"action": "Remove a player", "seat": "Rin"}));
    stage.player(1).press(thread, "Start");
    stage.say(1, thread, "Now that she has gone…");
    for _ in ["in play", "after the end"] {
        for command in ["game chronicle", "game record"] {
            let has_a_file =
                |person| stage.player(person).command_with(CHANNEL, command, game.clone()).message().file.is_some();
            assert_eq!([2, 3].map(has_a_file), [true, false]);
        }
        stage.play(thread, advised);
    }
}

#[test]
fn an_erasure_during_a_backup_holds_nobody_up_and_finishes_by_itself() {
    let mut stage = Stage::new(1);
    let others = stage.pair(Game::Tower);
    let leaver = stage.fighter(7, "Quagga");
    let reader = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut backup = reader.block_on(stage.database());
    reader.block_on(sqlx::raw_sql("BEGIN; SELECT count(*) FROM sheets").execute(&mut backup)).unwrap();

    let question = leaver.press_on(leaver.command(CHANNEL, "privacy").message(), "Erase");
    let erasure = leaver.start_press(1, question.message(), &question.message().control("Erase").unwrap());
    stage.goes_on(others);
    leaver.finish(erasure).says("go by themselves");
    assert!(!stage.traces_of("Quagga").is_empty());

    block_on(backup.close()).unwrap();
    stage.bot.restart();
    stage.pass_hours(1);
    stage.wait_until_none("SELECT 1 FROM erasures");
    assert_eq!(stage.traces_of("Quagga"), [""; 0]);
}

#[test]
fn an_erasure_has_the_file_written_anew_at_once_or_for_a_large_one_at_the_next_start() {
    let mut stage = Stage::new(1);
    let free_pages = |stage: &Stage| stage.query("PRAGMA freelist_count")[0].parse::<u32>().unwrap();
    for (bytes, is_left_for_later) in [(1 << 20, false), (17 << 20, true)] {
        stage.query(&format!("CREATE TABLE ballast AS SELECT zeroblob({bytes}); DROP TABLE ballast"));
        stage.fighter(7, "Quagga").draws_breath();
        stage.erase(7);
        assert_eq!(free_pages(&stage) > 0, is_left_for_later);
    }
    stage.bot.restart();
    assert_eq!(free_pages(&stage), 0);
}

//! Reasons to climb again: the week's Tower, the risen, and a harder ascent.

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::Stage;
use crate::standin::CHANNEL;

impl Stage {
    fn begin_from_home(&self, person: u64, way: &str) -> u64 {
        let player = self.player(person);
        player.press_on(player.command(CHANNEL, "play").message(), way);
        self.discord.newest_thread()
    }

    fn solo_saga(&self, person: u64) -> u64 {
        self.player(person).command_with(CHANNEL, "tower enter", json!({"style": "Saga"}));
        self.discord.newest_thread()
    }

    fn play_alone(&self, thread: u64) {
        self.play(thread, |card| card.control("Play the exchange").unwrap_or_else(|| advised(card)));
    }

    /// Player 1's Lin dies.
    fn with_a_death() -> Self {
        let stage = Self::new(1);
        stage.import_fighter(1, [7, 1, 1], "Flailing Heron");
        while stage.query("SELECT 1 FROM journal WHERE body LIKE '%\"dead\":true%'").is_empty() {
            stage.play_alone(stage.solo_saga(1));
        }
        stage.fighter(2, "Bao");
        stage
    }

    /// Whether anyone has risen in one of some new Sagas of this person's. The last is left at its gate.
    fn finds_the_risen(&self, person: u64) -> Option<u64> {
        let has_one = |thread: &u64| {
            let risen =
                self.query(&format!("SELECT 1 FROM games WHERE channel = {thread} AND snapshot LIKE '%\"risen\"%'"));
            if risen.is_empty() {
                self.player(person)
                    .press_on(self.player(person).command(*thread, "game end").message(), "End the game");
            }
            !risen.is_empty()
        };
        (0..12).map(|_| self.solo_saga(person)).find(has_one)
    }
}

fn stairs(record: &Value) -> Vec<Value> {
    let steps = record["steps"].as_array().unwrap().iter().filter(|step| step["do"] == "post");
    steps.map(|step| step["stairs"].clone()).collect()
}

#[test]
fn the_weeks_tower_is_the_same_for_all_counts_a_first_try_and_has_its_best_told() {
    let mut stage = Stage::new(1);
    let records = [(1, "Lin"), (2, "Bao")].map(|(person, name)| {
        stage.fighter(person, name);
        let thread = stage.begin_from_home(person, "This week's Tower");
        assert!(stage.discord.transcript(thread).contains("it counts for the board"));
        stage.play_alone(thread);
        stage.verifies(thread);
        stage.record(thread)
    });
    let [one, other] = records.each_ref().map(stairs);
    assert!(one.len().min(other.len()) > 2 && one.iter().zip(&other).all(|(one, other)| one == other), "{one:?}");
    assert_ne!(records[0]["fairness"]["seed"], records[1]["fairness"]["seed"]);

    let again = stage.begin_from_home(1, "This week's Tower");
    assert!(stage.discord.transcript(again).contains("for practice"));
    stage.play_alone(again);
    let hall = stage.player(3).command(CHANNEL, "tower hall");
    let board = stage.player(3).press_on(hall.message(), "This week's board").message().text();
    assert_eq!(["Lin", "Bao"].map(|name| board.matches(name).count()), [1, 1], "{board}");

    stage.hear_after(7 * 24);
    stage.wait_until_none("SELECT week FROM weeks WHERE NOT is_told");
    assert_eq!(stage.discord.transcript(CHANNEL).matches("The best of last week's Tower").count(), 1);
    let next = stage.begin_from_home(1, "This week's Tower");
    assert!(stage.discord.transcript(next).contains("it counts for the board"));
}

#[test]
fn a_try_with_an_undone_roll_comes_after_every_other() {
    let stage = Stage::new(1);
    let (ana, _) = (stage.fighter(1, "Lin"), stage.fighter(2, "Bao"));
    let thread = stage.begin_from_home(1, "This week's Tower");
    stage.reach(thread, "put a die forward");
    ana.press(thread, "Undo");
    stage.play_alone(thread);
    let given_up = stage.begin_from_home(2, "This week's Tower");
    stage.player(2).press_on(stage.player(2).command(given_up, "game end").message(), "End the game");
    let board = ana.press_on(ana.command(CHANNEL, "tower hall").message(), "This week's board").message().text();
    assert!(board.find("Bao").unwrap() < board.find("Lin").unwrap(), "{board}");
}

#[test]
fn the_dead_rise_in_others_sagas_until_their_owner_is_erased() {
    let stage = Stage::with_a_death();
    assert_eq!(stage.finds_the_risen(1), None, "nobody meets their own dead");
    let thread = stage.finds_the_risen(2).unwrap();
    assert!(stage.climb_until(thread, "Floor 2 ·"));
    assert!(stage.card(thread).text().contains("Lin"), "{}", stage.card(thread));
    stage.erase(1);
    assert!(!stage.stored_games().contains("Flailing Heron"));
    stage.play_alone(thread);
    stage.verifies(thread);
    assert_eq!(stage.finds_the_risen(2), None);
}

#[test]
fn an_owner_can_keep_their_dead_out_of_others_games() {
    let stage = Stage::with_a_death();
    let ana = stage.player(1);
    ana.press_on(ana.command(CHANNEL, "settings").message(), "Keep my dead out");
    assert_eq!(stage.finds_the_risen(2), None);
}

#[test]
fn a_champion_meets_no_double_in_a_saga_and_may_choose_a_harder_ascent() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    assert!(ana.command(CHANNEL, "play").message().control("Solo climb: a harder ascent").is_none());
    let won = conquer(&stage, 1);
    ana.submit(ana.press(won, "Reign").form(), &["She raises the ferry fares."]);
    let thread = stage.begin_from_home(1, "Solo climb: a harder ascent");
    assert!(stage.discord.transcript(thread).contains("Every guard here also has this quirk."));
    let holds_her = |thread| {
        !stage
            .query(&format!("SELECT 1 FROM games WHERE channel = {thread} AND snapshot LIKE '%ferry fares%'"))
            .is_empty()
    };
    assert!(!holds_her(thread));
    stage.fighter(2, "Bao");
    let anothers = stage.solo_saga(2);
    assert!(holds_her(anothers));
    let asked = ana.press_on(ana.press(won, "Correct or withdraw").message(), "Withdraw");
    ana.press_on(asked.message(), "Yes, go ahead");
    assert!(!holds_her(anothers), "words that are withdrawn are quoted no more");
    stage.play_alone(thread);
    stage.verifies(thread);
}

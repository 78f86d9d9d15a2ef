//! A Saga together, as its players and its audience see it.

use crate::choosing::{advised, at_random};
use crate::stage::Stage;
use crate::standin::CHANNEL;

const AUDIENCE: u64 = 9;

impl Stage {
    /// As advised, until the live card holds these words or the game ends. False if it ends.
    pub fn climb_until(&self, thread: u64, words: &str) -> bool {
        loop {
            let card = self.card(thread);
            match card.awaited() {
                _ if card.text().contains(words) => return true,
                Some(awaited) => drop(self.move_as(thread, awaited, advised, "")),
                None => return false,
            }
        }
    }
}

#[test]
fn whatever_friends_choose_the_climb_ends_and_verifies() {
    let stage = Stage::new(3);
    let names = ["Lin", "Bao", "Mei"];
    let players = [1, 2, 3].map(|number| stage.fighter(number, names[number as usize - 1]));
    let mut told = String::new();
    for seed in 0..4 {
        players[0].command_with(CHANNEL, "tower open", serde_json::json!({"style": "Short Saga"}));
        let thread = stage.discord.newest_thread();
        players[1..].iter().for_each(|player| drop(player.press(thread, "Join")));
        stage.start_together(thread);
        let mut choose = at_random(seed, 0.85);
        while let Some(awaited) = stage.card(thread).awaited() {
            stage.move_as(thread, awaited, &mut choose, "");
        }
        stage.verifies(thread);
        told += &stage.discord.transcript(thread);
    }
    assert_eq!(["lends", "steals", "The last exchange"].iter().find(|words| !told.contains(**words)), None);
}

#[test]
fn a_duellist_who_never_answers_trusts_to_instinct_after_four_days() {
    let (mut stage, thread) = (1..20)
        .map(|seed| {
            let stage = Stage::new(seed);
            let thread = stage.climb_together(&["Lin", "Bao", "Mei"]);
            (stage, thread)
        })
        .find(|(stage, thread)| stage.climb_until(*thread, "For the throne · exchange 1"))
        .unwrap();
    for duellist in stage.card(thread).all_awaited().into_iter().skip(1) {
        stage.move_as(thread, duellist, |card| card.control("Feint").unwrap(), "");
    }
    stage.pass_hours(95);
    assert!(!stage.discord.transcript(thread).contains("feints"));
    stage.pass_hours(2);
    assert!(stage.discord.transcript(thread).contains("feints") && stage.card(thread).text().contains("exchange 2"));
}

#[test]
fn a_cheer_shows_on_its_post_once_for_each_person_and_changes_no_step() {
    let stage = Stage::new(1);
    let thread = stage.climb_together(&["Lin", "Bao"]);
    stage.visit_with(1, thread, "Take my staff.");
    let post = || stage.discord.messages(thread).into_iter().find(|it| it.text().contains("Take my staff.")).unwrap();
    let (steps, messages) = (stage.record(thread)["steps"].clone(), stage.discord.messages(thread).len());
    stage.player(AUDIENCE).press_on(&post(), "Cheer");
    stage.player(2).press_on(&post(), "Cheer");
    for person in [AUDIENCE, 1] {
        stage.player(person).press_on(&post(), "Cheer").says("once, and not your own");
    }
    assert!(post().text().contains("2 cheers"), "{}", post());
    assert_eq!(stage.discord.messages(thread).len(), messages);
    assert_eq!(stage.record(thread)["steps"], steps);
}

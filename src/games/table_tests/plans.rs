//! When a plan is played, and when it is set aside.

use super::played::Played;
use super::tables::{battle, battle_by_the_book};
use crate::core::durations::DAY;
use crate::core::ids::UserId;
use crate::engine::commands::Command;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::plan::Lapse;
use crate::engine::turns::answering::{Answerer, who_answers};
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Attack, Means, Shinobido};

const PASS: Move = Move::Act(Action::Pass);

fn punch(target: UserId) -> Move {
    let target = CharacterId(target.0 as usize);
    Move::Act(Action::Attack(Attack { target, means: Means::BareHands, specialty: None, modifier: 0 }))
}

/// With the one whose turn it is, and the one who waits.
fn duel() -> (Played<Shinobido>, UserId, UserId) {
    let played = Played::started(battle_by_the_book(2));
    let up = played.up();
    (played, up, UserId(1 - up.0))
}

#[track_caller]
fn assert_set_aside(played: &Played<Shinobido>, author: UserId, why: Lapse, words: &str) {
    assert!(played.table.asked_people().contains(&author));
    assert_eq!(played.table.lapsed_plan_of(author).unwrap().lapse, Some(why));
    assert_eq!(played.unsent, [(author, words.to_owned())]);
}

#[test]
fn a_plan_is_played_in_an_entry_of_its_authors_which_they_can_undo() {
    let (mut played, up, waiting) = duel();
    played.plan(waiting, PASS, "Patience.");
    played.play(up, PASS);
    let last = played.entries.last().unwrap();
    assert_eq!((last.author, last.prose.texts().next(), played.up()), (Some(waiting), Some("Patience."), up));

    played.ask_to_undo(waiting);
    assert_eq!(played.up(), waiting);
    assert_eq!(played.entries.iter().filter(|entry| entry.undone).count(), 1);
}

#[test]
fn a_plan_that_is_over_a_week_old_is_set_aside() {
    let (mut played, up, waiting) = duel();
    played.plan(waiting, punch(up), "A careful punch.");
    played.now += 8 * DAY;
    played.play(up, PASS);
    assert_set_aside(&played, waiting, Lapse::Expired, "A careful punch.");
}

#[test]
fn a_plan_whose_target_is_gone_is_set_aside_and_its_author_is_called() {
    let mut played = Played::started(battle(1, 4, 2));
    let [leaver, stayer] = played.table.asked_people()[..] else { panic!("a side of two is up") };
    let planner = UserId((leaver.0 + 1) % 4);
    played.plan(planner, punch(leaver), "For the coward.");
    played.play(leaver, Move::Act(Action::Withdraw));
    played.play(stayer, PASS);
    assert_set_aside(&played, planner, Lapse::TargetDown, "For the coward.");
    let call = played.entries.last().unwrap().body.call.as_ref().unwrap();
    assert!(call.seats.contains(&Seat::Character(CharacterId(planner.0 as usize))));
}

#[test]
fn an_undo_does_not_spend_a_plan_on_the_turn_that_it_brings_back() {
    let (mut played, up, waiting) = duel();
    played.play(up, PASS);
    played.plan(up, punch(waiting), "For next time.");
    played.ask_to_undo(up);
    assert_set_aside(&played, up, Lapse::Undone, "For next time.");
}

#[test]
fn a_plan_waits_out_a_pause() {
    let (mut played, up, waiting) = duel();
    played.plan(waiting, PASS, "");
    played.command(up, Command::SetPaused(true));
    let seat = played.table.seating.playing_seats(waiting)[0];
    assert!(matches!(who_answers(&played.table, seat, 0), Answerer::Person));
    played.play(up, PASS);
    assert_eq!(played.up(), up);
}

//! What an undo restores, and who is asked about it.

use super::played::Played;
use super::tables::{battle_by_the_book, climb};
use crate::core::ids::UserId;
use crate::engine::commands::Command;
use crate::engine::journal::notes::Note;
use crate::engine::table::fairness::Caveat;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Attribute, Shinobido};
use crate::games::tower::play::moves::Move as TowerMove;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::scenes::GUARD_NAME;
use crate::ui::control::UndoWish;
use crate::ui::form::Answers;

/// One of three has rolled, and asks to undo that. With who asks, who is up, and the third.
fn asked() -> (Played<Shinobido>, [UserId; 3]) {
    let mut played = Played::started(battle_by_the_book(3));
    let asker = played.up();
    played.play(asker, Move::Act(Action::Stunt { attribute: Attribute::Wits, specialty: None, modifier: 0 }));
    let up = played.up();
    played.ask_to_undo(asker);
    (played, [asker, up, UserId(3 - asker.0 - up.0)])
}

fn agree(played: &mut Played<Shinobido>, voter: UserId, mover: UserId) {
    played.command(voter, Command::Undo(played.undo_of(mover, UndoWish::Agree)));
}

#[test]
fn a_roll_is_undone_only_once_everyone_else_agrees() {
    let (mut played, [asker, up, third]) = asked();
    agree(&mut played, up, asker);
    assert_eq!((played.table.awaited(), played.up()), (vec![third, up], up));
    agree(&mut played, third, asker);
    assert_eq!(played.table.awaited(), [asker]);
    assert_eq!(played.table.fairness.caveats(), [Caveat::UndoneRoll]);
}

#[test]
fn a_request_is_granted_once_its_last_voter_need_not_answer() {
    let (mut played, [asker, up, third]) = asked();
    agree(&mut played, up, asker);
    played.command(third, Command::SetAutopilot(true));
    assert_eq!(played.table.awaited(), [asker]);
}

#[test]
fn a_request_that_play_overtakes_is_said_to_have_lapsed() {
    let (mut played, [_, up, _]) = asked();
    played.play(up, Move::Act(Action::Pass));
    assert!(played.table.voters().is_empty() && played.has_noted(|note| *note == Note::UndoDropped));
}

#[test]
fn an_undone_scene_takes_its_guards_name_with_it() {
    let mut played = Played::started(climb(1, 1, Pace::DieByDie, true));
    played.answer(&played.table.prompts.open[0].clone(), Answers::default());
    let (tower, before) = (played.up(), played.table.table_state.foes.clone());
    let answers = [(GUARD_NAME.0.to_owned(), "Goose Herd".to_owned())].into_iter().collect();
    let chosen = TowerMove::Scene { own_words: true };
    played.command(tower, Command::Move { prompt: played.table.prompt_ref(), chosen, answers });
    assert_eq!(played.table.table_state.foes[0].name, "Goose Herd");
    played.ask_to_undo(tower);
    assert_eq!(played.table.table_state.foes, before);
}

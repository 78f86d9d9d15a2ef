//! Simultaneous games at a table, with moves and undos arriving in any order.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::played::Played;
use super::tables::{battle, climb};
use crate::engine::journal::Entry;
use crate::engine::journal::notes::Note;
use crate::engine::record::record;
use crate::engine::record::verify::verify;
use crate::engine::rules::script::Script;
use crate::engine::table::Table;
use crate::engine::table::prompts::Prompt;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::Style;
use crate::ui::form::Answers;
use crate::view::game::Showable;

/// Each of the `whims` picks a prompt to answer or a move to undo. Returns how many undos left later moves standing.
fn play_in_this_order<G: Showable>(table: Table<G>, whims: &[usize]) -> usize {
    let mut played = Played::started(table);
    for (turn, whim) in whims.iter().cycle().enumerate() {
        let prompts: Vec<Prompt> = played.table.prompts.iter().cloned().collect();
        match prompts.len() {
            0 => break,
            _ if whim % 8 == 0 && turn < whims.len() => played.take_back(whim / 8 % 4),
            count => played.answer(&prompts[whim % count], Answers::default()),
        }
    }
    let record = record(&played.table, played.entries.clone());
    let script = Script::parse(record.to_string().as_bytes()).unwrap();
    verify::<G>(&script).unwrap();
    let mut last = None;
    let keep = |_, _: &_, position: Result<_, _>| {
        last = position.ok();
        Ok(())
    };
    script.play::<G>(keep).unwrap();
    assert_eq!(last.as_ref(), Some(&record["position"]));
    played.entries.iter().flat_map(Entry::notes).filter(|note| matches!(note, Note::Undone { alone: true, .. })).count()
}

/// All of a table but what it has seen and said, which an undo cannot take back.
fn substance<G: Showable>(table: &Table<G>) -> serde_json::Value {
    let mut whole = serde_json::to_value(table).unwrap();
    for counter in ["version", "prompts", "undo", "fairness", "taught"] {
        whole.as_object_mut().unwrap().remove(counter);
    }
    whole["seating"] = table.seats().map(|seat| format!("{:?}", table.seating.played_by(seat))).collect();
    whole
}

/// Makes each move with words in its form, and takes it back. Returns how many it has compared.
fn there_and_back<G: Showable>(table: Table<G>, whims: &[usize]) -> usize {
    let mut played = Played::started(table);
    let mut compared = 0;
    for whim in whims {
        let prompts: Vec<Prompt> = played.table.prompts.iter().cloned().collect();
        let Some(prompt) = prompts.get(whim % prompts.len().max(1)) else { break };
        let before = played.table.clone();
        let chosen = G::bots_move(&before, prompt.seat().unwrap(), false).unwrap();
        let fields = G::move_form(&before, prompt.seat().unwrap(), &chosen).into_iter().flat_map(|form| form.fields);
        let fields = fields.map(|field| (field.id.0.to_owned(), "Words".to_owned()));
        played.answer(prompt, fields.collect());
        if !played.table.is_over() && played.befores.len() > 1 {
            let mut undone = played.clone();
            undone.take_back(0);
            assert_eq!(substance(&undone.table), substance(&before));
            assert_eq!(undone.table.asked_seats(), before.asked_seats());
            compared += 1;
        }
    }
    compared
}

fn whims() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000_usize, 600)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_climb_together_verifies(game: u64, fighters in 2..=8_usize, is_quick: bool, human: bool, whims in whims()) {
        let pace = if is_quick { Pace::Quick } else { Pace::DieByDie };
        let undone_alone = play_in_this_order(climb(game, fighters, pace, human), &whims);
        prop_assert!(undone_alone > 0);
    }

    #[test]
    fn a_saga_together_verifies(game: u64, fighters in 2..=4_usize, is_short: bool, human: bool, whims in whims()) {
        let mut table = climb(game, fighters, if human { Pace::Quick } else { Pace::DieByDie }, human);
        table.options.style = if is_short { Style::ShortSaga } else { Style::Saga };
        play_in_this_order(table, &whims);
    }

    #[test]
    fn a_climbs_move_and_its_undo_leave_the_same_table(game: u64, ways: [bool; 4], whims in whims()) {
        let [is_quick, has_a_human_tower, is_together, is_a_saga] = ways;
        let mut table = climb(game, 3, if is_quick { Pace::Quick } else { Pace::DieByDie }, has_a_human_tower);
        table.options.house_rules.retain(|_| is_together);
        table.options.style = if is_a_saga { Style::Saga } else { table.options.style };
        prop_assert!(there_and_back(table, &whims[..60]) > 0);
    }

    #[test]
    fn a_battles_move_and_its_undo_leave_the_same_table(game: u64, by_sides: bool, whims in whims()) {
        let mut table = battle(game, 4, 2);
        table.options.house_rules.retain(|_| by_sides);
        prop_assert!(there_and_back(table, &whims[..60]) > 0);
    }

    #[test]
    fn a_battle_by_sides_verifies(game: u64, shinobi in 2..=12_u64, sides in 2..=3_u64, whims in whims()) {
        play_in_this_order(battle(game, shinobi, sides), &whims);
    }
}

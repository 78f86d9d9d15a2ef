//! The lines that teach Shinobido, each at the prompt where it first matters.

use crate::core::refusal::phrase;
use crate::engine::play::Lesson;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Pending, Shinobido};

/// The most pressing comes first.
pub(super) fn at(table: &Table<Shinobido>, seat: Seat) -> Vec<Lesson> {
    if seat.place().is_some_and(|place| !table.changes_on_offer(place).is_empty()) {
        return vec![Lesson { id: "advance", text: phrase!(lesson_advance) }];
    }
    let turn = table.turn_of(seat);
    let has_the_turn = turn.is_some_and(|turn| turn.pending() == Pending::Nothing);
    let has_ki = has_the_turn && turn.is_some_and(|turn| turn.piles().iter().any(|pile| *pile > 0));
    let has_tactics = turn.is_some_and(|turn| turn.has_tactics());
    let check = table.mission().zip(seat.place()).and_then(|(mission, place)| mission.check_of(place));
    let lesson = |is_due: bool, id, text| is_due.then_some(Lesson { id, text });
    let lessons = [
        lesson(check.is_some(), "check", phrase!(lesson_check)),
        lesson(has_the_turn, "battle", phrase!(lesson_battle)),
        lesson(has_ki && !has_tactics, "ki", phrase!(lesson_ki)),
        lesson(has_ki && has_tactics, "brim", phrase!(lesson_ki_with_tactics)),
        lesson(turn.is_some_and(|turn| matches!(turn.pending(), Pending::Answer(_))), "ward", phrase!(lesson_ward)),
    ];
    lessons.into_iter().flatten().collect()
}

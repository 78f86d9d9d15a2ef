//! The lines that teach the Tower, each at the prompt where it first matters.

use crate::core::refusal::phrase;
use crate::engine::play::Lesson;
use crate::engine::table::Table;
use crate::games::tower::rules::{Action, Ask, Climb, Role, Turn, advised_gift};

/// The most pressing comes first.
pub(super) fn at(table: &Table<Climb>, turn: Turn) -> Vec<Lesson> {
    if table.scene_due(turn).is_some() {
        return Vec::new();
    }
    let (who, ask) = turn.prompt();
    let has_gu = turn.fight().is_some_and(|fight| Role::BOTH.iter().any(|role| fight[*role].gu > 0));
    let offers_insight = super::lineups::whose_lineup(table, turn).is_none()
        && turn.choices().any(|action| matches!(action, Action::Insight(_)));
    let lesson = |is_due: bool, id, text| is_due.then_some(Lesson { id, text });
    let lessons = [
        lesson(matches!(ask, Ask::Challenge | Ask::Epilogue), "throne", phrase!(lesson_throne)),
        lesson(ask == Ask::Gambit, "gambit", phrase!(lesson_gambit)),
        lesson(ask == Ask::Gift, "ghost", phrase!(lesson_ghost)),
        lesson(ask == Ask::Breakthrough, "breakthrough", phrase!(lesson_breakthrough)),
        lesson(turn.allows(&Action::ClimbBy(0)) && advised_gift(turn).is_none(), "stairs", phrase!(lesson_stairs)),
        lesson(ask == Ask::Declare && !who.uses_gu(), "fight", phrase!(lesson_fight)),
        lesson(ask == Ask::Declare && has_gu, "gu", phrase!(lesson_gu)),
        lesson(ask == Ask::Put, "dice", phrase!(lesson_dice)),
        lesson(ask == Ask::Mark, "mark", phrase!(lesson_mark)),
        lesson(offers_insight, "insight", phrase!(lesson_insight)),
    ];
    lessons.into_iter().flatten().collect()
}

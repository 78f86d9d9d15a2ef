//! A mission's names for things.

use crate::engine::table::Table;
use crate::games::shinobido::content::Difficulty;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::mission::{Approach, Outcome};
use crate::games::shinobido::view::terms::{attribute, signed};
use crate::ui::line::Line;
use crate::ui::wording::t;

pub fn title(table: &Table<Shinobido>) -> Line {
    let own = table.table_state.mission.title.as_ref().map(|title| title.text.as_str());
    Line::from(own.or(table.written().map(|written| written.title.as_str()))).or_else(|| {
        table.campaign().map_or_else(|| t!(mission_untitled), |it| t!(campaign_mission, number = it.missions + 1))
    })
}

/// "hard (−3)", or the number alone where no word is for it.
pub(super) fn difficulty(modifier: i8) -> Line {
    match Difficulty::all().find(|each| each.modifier() == modifier) {
        Some(Difficulty::Ordinary) => Difficulty::Ordinary.word().into(),
        Some(named) => t!(with_detail, what = named.word(), detail = signed(modifier)),
        None => signed(modifier),
    }
}

/// "Agility, hard (−3), against Wits 4"
pub(super) fn test(approach: Approach) -> Line {
    let opposed =
        approach.opposed.map(|(theirs, value)| t!(mission_against, attribute = attribute(theirs), value = value));
    let shows_difficulty = approach.difficulty != 0 || opposed.is_none();
    let parts =
        [Some(attribute(approach.attribute)), shows_difficulty.then(|| difficulty(approach.difficulty)), opposed];
    Line::join(", ", parts.into_iter().flatten())
}

pub fn outcome(outcome: Outcome) -> Line {
    match outcome {
        Outcome::Success => t!(mission_success),
        Outcome::Mixed => t!(mission_mixed),
        Outcome::Failure => t!(mission_failure),
    }
}

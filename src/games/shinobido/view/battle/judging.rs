//! The GM's prompt, when a described action waits for their modifier.

use crate::engine::table::Table;
use crate::games::shinobido::play::battle::judging::BONUSES;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view::terms::{name, names, signed};
use crate::ui::buttons::GameButtons;
use crate::ui::document::Document;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::parts::{Question, Section};

/// For the board.
pub fn waiting(table: &Table<Shinobido>) -> Option<Line> {
    let held = names(table, table.held().iter().map(|(place, _)| *place));
    held.unless_empty(|names| Some(t!(judging_waiting, names = names)))
}

/// About the action that has waited longest.
pub fn question(table: &Table<Shinobido>, make: GameButtons) -> Option<Question> {
    let &(whom, _) = table.held().first()?;
    let bonus = |modifier: i8| {
        let label = if modifier == 0 { t!(button_roll_as_it_is) } else { signed(modifier) };
        make.play(label, &Move::Judge { whom, modifier }).highlighted_if(modifier == 0)
    };
    Some(Question {
        situation: Document::default(),
        clause: t!(judging_ask, name = name(table, whom)),
        choices: Section::of_buttons(Document::default(), BONUSES.map(bonus)),
        invitation: None,
    })
}

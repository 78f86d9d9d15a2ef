//! What a game is called, how it ended, and the buttons for what it leaves.

use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::control::Press;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::Term;

/// What a game is called, at any stage.
pub fn title<G: Showable>(table: &Table<G>) -> Line {
    if table.has_started() { G::introduction(table).title } else { t!(list_lobby, game = G::term(Term::Title)) }
}

/// The first line of a finished game's last card.
pub fn outcome<G: Showable>(table: &Table<G>) -> Option<Line> {
    table.ending.as_ref()?;
    let rules = table.rules()?;
    G::board(table, rules, GameButtons(table.prompt_ref())).text.lines().into_iter().next()
}

/// They work for as long as the game is stored.
pub fn file_buttons(make: GameButtons) -> [Button; 2] {
    [make.press(t!(button_chronicle), Press::Chronicle), make.press(t!(button_record), Press::Record)]
}

//! Taking over a friend's guards: the button, and its panel.

use super::panel::Panel;
use super::terms::fighter;
use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::guards::Guarding;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::rules::Climb;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card};
use crate::ui::wording::t;

/// On the live card, while somebody could use it.
pub(super) fn button(table: &Table<Climb>, make: GameButtons) -> Option<Button> {
    let is_of_use = !table.players_who_are_out().is_empty() && !table.climbers().is_empty();
    is_of_use.then(|| make.panel(t!(button_play_guards), &Panel::Guards))
}

pub fn panel(table: &Table<Climb>, person: UserId) -> Card {
    let make = GameButtons(table.prompt_ref());
    let button = |place: CharacterId| {
        let name = fighter(table, place);
        let (label, guarding) = match table.keeper_of(place) {
            None => (t!(button_take_guards, name = name), Guarding::Take(place)),
            Some(keeper) if keeper == person => (t!(button_give_guards_back, name = name), Guarding::GiveBack(place)),
            Some(_) => return None,
        };
        Some(make.tool_then(label, &Tool::Guard(guarding), &Panel::Guards))
    };
    Card::new(t!(tower_guards_panel)).with_buttons(table.climbers().into_iter().filter_map(button))
}

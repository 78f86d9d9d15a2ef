//! Taking over a friend's guards: the button, and its panel. And the guards that a pack has.

use super::panel::Panel;
use super::terms::fighter;
use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::content::TowerPart;
use crate::games::tower::play::guards::Guarding;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::rules::{Climb, TOP};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card};
use crate::ui::document::{Document, document};
use crate::ui::wording::t;
use crate::view::home::packs;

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

/// What a pack has for the Tower.
pub fn in_a_pack(part: &TowerPart) -> Document {
    let guards = |are_warlords: bool| {
        part.all_guards().filter(move |guard| (guard.floor == TOP) == are_warlords).map(|guard| guard.name.as_str())
    };
    document![
        packs::kind(t!(pack_guards), guards(false)),
        packs::kind(t!(pack_warlords), guards(true)),
        packs::kind(t!(pack_fighter_archetypes), part.fighter_archetypes.iter().map(|each| each.name.as_str())),
    ]
}

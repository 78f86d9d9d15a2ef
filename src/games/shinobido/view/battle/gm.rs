//! The GM's buttons that both a battle and a mission have.

use crate::engine::table::Table;
use crate::games::shinobido::play::battle::modifier::SetModifier;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{MODIFIERS, Shinobido};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::signed;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::control::{Control, Purpose};
use crate::ui::wording::t;
use crate::view::game::Showable;

pub fn rulings_button(make: GameButtons) -> Button {
    make.panel(t!(button_rulings), &Panel::Rulings(None))
}

pub fn encounter_button(make: GameButtons) -> Button {
    make.panel(t!(button_encounter), &Panel::Encounter { copies: 1, page: 0 })
}

pub fn own_foe_button(table: &Table<Shinobido>) -> Button {
    Button::new(t!(button_add_own_foe), &Control::Begin(Shinobido::TAG, Purpose::BringIn(table.id())))
}

pub fn modifier_list(make: GameButtons) -> Row {
    let modifier =
        |by| make.tool(t!(shinobi_modifier_option, by = signed(by)), &Tool::Modifier(SetModifier { modifier: by }));
    Row::list(t!(shinobi_modifier_list), MODIFIERS.rev().map(modifier))
}

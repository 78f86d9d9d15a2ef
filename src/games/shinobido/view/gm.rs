//! Shinobido's own part of the GM's panel.

use super::encounter::arrange;
use super::terms::signed;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::games::shinobido::play::FreeAction;
use crate::games::shinobido::play::arranging::Arranging;
use crate::games::shinobido::play::content::{Foe, ROSTER};
use crate::games::shinobido::play::mission::desk::Desk;
use crate::games::shinobido::play::ruling::Deciding;
use crate::games::shinobido::rules::{MODIFIERS, Shinobido};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::control::{Control, Purpose};
use crate::ui::wording::t;
use crate::view::cards::gm_panel::Correctable;
use crate::view::game::parts::GmTools;

pub const CORRECTABLE: &[Correctable] = &[
    Correctable { name_in_scripts: "focus", label: || t!(shinobi_value_focus) },
    Correctable { name_in_scripts: "defense", label: || t!(shinobi_value_defense) },
    Correctable { name_in_scripts: "bruising", label: || t!(shinobi_bruising_wounds) },
    Correctable { name_in_scripts: "lethal", label: || t!(shinobi_lethal_wounds) },
];

pub(super) fn rulings_button(make: GameButtons) -> Button {
    make.free_action(t!(button_rulings), &FreeAction::Decide(Deciding::Look(None)))
}

pub(super) fn encounter_button(make: GameButtons) -> Button {
    arrange(make, t!(button_encounter), Arranging::Look { copies: 1 })
}

pub(super) fn own_foe_button(table: &Table<Shinobido>) -> Button {
    Button::new(t!(button_add_own_foe), &Control::Begin(Shinobido::TAG, Purpose::BringIn(table.id())))
}

pub(super) fn modifier_list(make: GameButtons) -> Row {
    let modifier = |by| make.free_action(t!(shinobi_modifier_option, by = signed(by)), &FreeAction::Modifier(by));
    Row::list(t!(shinobi_modifier_list), MODIFIERS.rev().map(modifier))
}

pub fn tools(table: &Table<Shinobido>, make: GameButtons) -> GmTools {
    if table.is_a_mission() {
        let desk = table.has_started().then(|| make.free_action(t!(button_desk), &FreeAction::Desk(Desk::Look)));
        return GmTools { buttons: Vec::from_iter(desk), lists: Vec::new() };
    }
    let foe = |(place, foe): (usize, &Foe)| {
        make.free_action(&foe.sheet.name, &FreeAction::BringIn(place)).described(&foe.blurb)
    };
    let mut tools = GmTools {
        buttons: vec![own_foe_button(table)],
        lists: vec![Row::list(t!(shinobi_foe_list), ROSTER.foes.iter().enumerate().map(foe))],
    };
    if table.has_started() {
        tools.buttons.push(rulings_button(make));
        tools.lists.push(modifier_list(make));
    }
    tools
}

//! The panels on which floors are prepared.

use strum::VariantArray;

use super::panel::Panel;
use super::saga::{quirk_name, quirk_words};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::preparing::{PreparedFloor, Preparing, foe_on};
use crate::games::tower::play::scenes::Scene;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::rules::{Climb, Quirk, TOP};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::Form;
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::in_a_list;

pub fn button(make: GameButtons) -> Button {
    make.panel(t!(button_prepare), &Panel::Floors)
}

/// The form in which a floor's scene is written.
pub(super) fn form(table: &Table<Climb>, person: UserId, floor: u8) -> Result<Form, Refusal> {
    require!((1..=TOP).contains(&floor), unknown_control);
    let written = table.floor_prepared_by(person, floor).and_then(|prepared| prepared.design.scene.clone());
    let suggested = Scene::as_suggested(table, foe_on(floor), CharacterId::FIRST);
    let scene =
        written.map_or(suggested.clone(), |written| Scene { name: written.name.clone().or(suggested.name), ..written });
    Ok(super::forms::scene_form(scene, t!(tower_prepared_floor, floor = floor)))
}

fn state(prepared: Option<&PreparedFloor>) -> Line {
    match prepared.map(|floor| &floor.design.scene) {
        None => t!(tower_floor_unprepared),
        Some(None) => t!(tower_floor_stands),
        Some(Some(scene)) => Line::labelled(t!(tower_floor_written), scene.name.as_ref()),
    }
}

fn too_late(table: &Table<Climb>, floor: u8, quirk: Option<Quirk>) -> Line {
    let names = table.too_late_for(floor, quirk).into_iter().map(|place| Line::from(&table.cast[place].name));
    in_a_list(names.collect()).unless_empty(|names| t!(saga_quirk_too_late, names = names))
}

pub(super) fn floors(table: &Table<Climb>, person: UserId) -> Card {
    let make = GameButtons(table.prompt_ref());
    let prepare = |label: Line, preparing| make.tool_then(label, &Tool::Prepare(preparing), &Panel::Floors);
    let title = |floor: u8| t!(tower_prepared_floor, floor = floor);
    let is_a_saga = table.style().is_saga();
    let line = |floor| {
        let prepared = table.floor_prepared_by(person, floor);
        let quirk = prepared.and_then(|floor| floor.design.quirk).filter(|_| is_a_saga);
        let is_their_own = prepared.is_some_and(|floor| floor.design.is_own());
        let too_late = (is_a_saga && is_their_own).then(|| too_late(table, floor, quirk));
        Block::Item(join!(" · "; title(floor), state(prepared), quirk.map(quirk_name), too_late))
    };
    let all: Document = table.floors_to_prepare().map(line).collect();
    let prepared: Vec<_> = table.floors_to_prepare().map(|floor| table.floor_prepared_by(person, floor)).collect();
    let mut buttons = Vec::new();
    if prepared.contains(&None) {
        buttons.push(prepare(t!(button_let_the_rest_stand), Preparing::LetTheRestStand(true)).highlighted());
    }
    if prepared.iter().flatten().any(|floor| !floor.design.is_own()) {
        buttons.push(prepare(t!(button_ask_for_the_rest), Preparing::LetTheRestStand(false)));
    }
    let scenes = table.floors_to_prepare().map(|floor| prepare(title(floor), Preparing::Write(floor)));
    let quirks = table.floors_to_prepare().map(|floor| make.panel(title(floor), &Panel::Quirks(floor)));
    let quirks = is_a_saga.then(|| Row::list(t!(saga_prepare_quirk_list), quirks));
    let rows = [Some(Row::list(t!(tower_prepare_list), scenes)), quirks, Some(Row::Buttons(buttons))];
    let text = document![blocks!(tower_prepare_panel), is_a_saga.then(|| t!(saga_prepare_panel)), all];
    Card::new(text).with(rows.into_iter().flatten())
}

pub(super) fn quirks(table: &Table<Climb>, person: UserId, floor: u8) -> Card {
    let make = GameButtons(table.prompt_ref());
    let present = table.floor_prepared_by(person, floor).and_then(|prepared| prepared.design.quirk);
    let option = |label: Line, quirk| {
        make.tool_then(label, &Tool::Prepare(Preparing::SetQuirk(floor, quirk)), &Panel::Floors)
            .highlighted_if(quirk == present)
    };
    // Nobody breaks through the Warlord anyway.
    let matters = |quirk: &Quirk| floor != TOP || !matches!(quirk, Quirk::Rooted | Quirk::Unsteady);
    let mut options = vec![option(t!(saga_no_quirk), None)];
    for quirk in Quirk::VARIANTS.iter().copied().filter(matters) {
        let (name, rule) = quirk_words(quirk);
        options.push(option(name, Some(quirk)).described(rule));
    }
    let back = make.panel(t!(button_back), &Panel::Floors);
    let text = t!(saga_prepare_quirk, floor = t!(tower_prepared_floor, floor = floor));
    Card::new(text).with([Row::list(t!(saga_quirk_list), options), Row::Buttons(vec![back])])
}

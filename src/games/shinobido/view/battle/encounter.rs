//! Making a battle ready: its foes, its goal, how hard it will be, and the encounters that a GM has kept.

use super::{sides, tactics};
use crate::core::text;
use crate::engine::table::Table;
use crate::engine::table::outside::PlayerData;
use crate::games::shinobido::content::Foe;
use crate::games::shinobido::play::battle::arranging::{Arranging, ENCOUNTER_NAME};
use crate::games::shinobido::play::battle::encounters::{Encounter, Remembered};
use crate::games::shinobido::play::battle::recruits::{AddFoes, MOST_COPIES, Source};
use crate::games::shinobido::play::battle::veils::{Hidden, Veiling};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::threat::{self, Threat};
use crate::games::shinobido::rules::{Goal, HouseRule, Role, Shinobido};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::{names, role};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::document::{Document, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::cards::gm_desk;
use crate::view::common::lists::paged;
use crate::view::home::packs;

/// As many minions as the short list adds at a press.
const A_GROUP: u8 = 3;
const GOALS: [Goal; 5] =
    [Goal::FellTheBoss, Goal::HoldOut(3), Goal::HoldOut(5), Goal::Objective(4), Goal::Objective(7)];

/// A button of the panel, which comes back to it.
pub(super) fn arrange(make: GameButtons, label: impl std::fmt::Display, change: Arranging) -> Button {
    make.tool_then(label, &Tool::Arrange(change), &Panel::Encounter { copies: 1, page: 0 })
}

/// Only under `tactics`, and only for players who are on one side against foes.
fn estimate(table: &Table<Shinobido>) -> Option<Line> {
    let present = Some(table.ready_to_fight()).filter(|_| !table.hides_numbers_at_hand())?;
    let (_, player) = present.iter().find(|(_, sheet)| !sheet.gm)?;
    let side = player.side;
    let is_players_against_foes = present.iter().all(|(_, sheet)| sheet.gm != (sheet.side == side));
    if !table.options.has(HouseRule::Tactics) || !is_players_against_foes || present.iter().all(|(_, sheet)| !sheet.gm)
    {
        return None;
    }
    Some(match Threat::of(threat::pressure(present, side)?) {
        Threat::Easy => t!(threat_easy),
        Threat::Even => t!(threat_even),
        Threat::Hard => t!(threat_hard),
        Threat::Deadly => t!(threat_deadly),
    })
}

/// The goal and the estimate.
pub fn summary(table: &Table<Shinobido>) -> Document {
    document![table.options.goal.map(|goal| t!(encounter_goal, goal = tactics::goal(goal))), estimate(table),]
}

pub fn foes(table: &Table<Shinobido>) -> Line {
    let present = table.ready_to_fight();
    let of_the_gm = |is_an_ally: bool| {
        let stands_with_a_player = |side| present.iter().any(|(_, other)| !other.gm && other.side == side);
        let those = present.iter().filter(|(_, sheet)| sheet.gm && stands_with_a_player(sheet.side) == is_an_ally);
        names(table, those.map(|(place, _)| *place))
    };
    let foes = of_the_gm(false);
    let allies = of_the_gm(true).unless_empty(|names| t!(encounter_allies, names = names));
    join!(" "; t!(encounter_foes, none = foes.is_empty(), names = foes), allies)
}

fn copies_of(name: &str, copies: u8) -> Line {
    t!(encounter_copies, name = name, copies = copies)
}

/// The GM's own sheets, and then the ready-made foes.
fn foes_to_add(
    table: &Table<Shinobido>,
    make: GameButtons,
    copies: impl Fn(Option<Role>) -> u8,
    then: Option<Panel>,
) -> Row {
    let (at_a_press, page) = if let Some(Panel::Encounter { copies, page }) = then { (copies, page) } else { (1, 0) };
    let option = |name: &str, foe, copies| {
        let add = Payload::of(&Tool::AddFoes(AddFoes::new(foe, copies)));
        make.press(copies_of(name, copies), Press::Tool(add, then.as_ref().map(Payload::of)))
    };
    // A mission's card is public, and their names could spoil its story.
    let own = table.table_state.battle.own_foes.iter().filter(|_| then.is_some() || !table.is_a_mission());
    let own =
        own.map(|(sheet, name)| option(&name.text, Source::Own(*sheet), copies(None)).described(t!(encounter_own_foe)));
    let ready_made = table.content.foes().map(|Foe { known_by, sheet, blurb, credit, .. }| {
        let about = join!(" · "; packs::credit(credit), Line::labelled(sheet.role.map(role), blurb));
        option(&sheet.name, Source::Roster(*known_by), copies(sheet.role)).described(about)
    });
    let turn = |label, page| make.panel(label, &Panel::Encounter { copies: at_a_press, page });
    Row::list(t!(shinobi_foe_list), paged(own.chain(ready_made), page, turn))
}

/// The short way, on the card of a lobby or of a battle in preparation: one at a press, or a group of minions.
pub fn foe_list(table: &Table<Shinobido>, make: GameButtons) -> Row {
    let copies = |role| if role == Some(Role::Minion) { A_GROUP } else { 1 };
    foes_to_add(table, make, copies, None)
}

fn kept_list(encounters: &[Encounter], make: GameButtons) -> Row {
    let to_use = |encounter: &Encounter| {
        let foes = Line::join(", ", encounter.foes.iter().map(|foe| &foe.sheet.name));
        arrange(make, &encounter.name, Arranging::Use(encounter.key())).described(foes)
    };
    let to_forget = |encounter: &Encounter| {
        arrange(make, t!(encounter_forget, name = &encounter.name), Arranging::Forget(encounter.key()))
    };
    Row::list(t!(encounter_kept_list), encounters.iter().map(to_use).chain(encounters.iter().map(to_forget)))
}

fn goal_list(table: &Table<Shinobido>, make: GameButtons) -> Row {
    let option = |goal: Option<Goal>| {
        let label = t!(encounter_goal_option, goal = goal.map_or_else(|| t!(goal_none), tactics::goal));
        arrange(make, label, Arranging::Goal(goal)).highlighted_if(goal == table.options.goal)
    };
    Row::list(t!(encounter_goal_list), [None].into_iter().chain(GOALS.map(Some)).map(option))
}

fn waiting_switch(table: &Table<Shinobido>, make: GameButtons) -> Button {
    let waits = table.table_state.battle.waits_for_the_gm;
    arrange(make, t!(button_wait_for_the_gm, on = waits), Arranging::WaitForTheGm(!waits))
}

/// What is hidden of the foes who are added next. A lobby's foes are shown as they come.
fn hiding(table: &Table<Shinobido>, make: GameButtons, copies: u8) -> Vec<Button> {
    let now = table.table_state.battle.hidden;
    let switch = |label: Line, hidden| {
        make.tool_then(label, &Tool::Veil(Veiling::Hide(hidden)), &Panel::Encounter { copies, page: 0 })
    };
    let switches = [
        switch(t!(button_hide_names, on = now.name), Hidden { name: !now.name, ..now }),
        switch(t!(button_hide_numbers, on = now.numbers), Hidden { numbers: !now.numbers, ..now }),
    ];
    switches.into_iter().filter(|_| table.has_started()).collect()
}

pub fn panel(table: &Table<Shinobido>, player_data: &PlayerData<Shinobido>, copies: u8, page: usize) -> Card {
    let make = GameButtons::of_game(table.id());
    let how_many =
        |count| make.panel(t!(encounter_at_a_press, copies = count), &Panel::Encounter { copies: count, page });
    let mut rows = vec![
        foes_to_add(table, make, |_| copies, Some(Panel::Encounter { copies, page })),
        Row::list(
            t!(encounter_copies_list, copies = copies),
            (1..=MOST_COPIES).map(how_many).chain(hiding(table, make, copies)),
        ),
        kept_list(&player_data.memory.read::<Remembered>().encounters(), make),
    ];
    let Hidden { name, numbers } = table.table_state.battle.hidden;
    let mut text = document![
        blocks!(encounter_panel),
        (name || numbers).then(|| t!(veiled_from_now_on, name = name, numbers = numbers))
    ];
    let mut buttons = vec![arrange(make, t!(button_name_sides), Arranging::NameSides), waiting_switch(table, make)];
    if table.is_preparing_a_battle() {
        let has_tactics = table.options.has(HouseRule::Tactics);
        text.push(document![foes(table), t!(encounter_tactics, on = has_tactics), summary(table)]);
        rows.push(goal_list(table, make));
        buttons.push(arrange(make, t!(button_keep_encounter), Arranging::Keep));
        buttons.push(arrange(make, t!(button_tactics, on = has_tactics), Arranging::Tactics(!has_tactics)));
    }
    text.push(blocks!(judging_about, on = table.table_state.battle.waits_for_the_gm));
    buttons.push(gm_desk::back(make));
    rows.push(Row::Buttons(buttons));
    Card::new(text).with(rows)
}

pub fn keeping_form() -> Form {
    let name = Field::line(ENCOUNTER_NAME, t!(field_name), text::NAME).hint(t!(hint_encounter_name));
    Form::new(t!(button_keep_encounter), [name.required()])
}

pub fn sides_form(table: &Table<Shinobido>) -> Form {
    let fields = table.sides_to_name().map(|(side, id)| {
        let given = side.name_at(table).and_then(|stored| table.table_state.battle.name_of_side(&stored));
        let field = Field::line(id, t!(field_side_name, side = sides::usually(table, side)), text::NAME);
        field.hint(t!(hint_side_name)).value(given.unwrap_or_default())
    });
    Form::new(t!(button_name_sides), fields)
}

//! The private cards of a mission: the GM's desk, the squad's sheets, and the questions before an end.

use strum::VariantArray;

use super::terms::outcome;
use super::{board, whispers};
use crate::core::ids::UserId;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::mission::asking::Proposal;
use crate::games::shinobido::play::mission::desk::Desk;
use crate::games::shinobido::play::mission::leading::MissionChange;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::mission::{Member, Outcome, Secret};
use crate::games::shinobido::rules::{Mission, Shinobido};
use crate::games::shinobido::view::battle::gm;
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::name;
use crate::games::shinobido::view::{sheet, sums};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Press, Writing};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::dialogs::{cancel_button, confirm, last_to_play};

fn tool(make: GameButtons, label: Line, tool: Desk) -> Button {
    make.tool(label, &Tool::Desk(tool))
}

fn mission_change(make: GameButtons, label: Line, change: MissionChange) -> Button {
    make.tool(label, &Tool::MissionChange(change))
}

/// Without that, there can be no check and no battle.
pub(super) fn has_anyone_standing(table: &Table<Shinobido>) -> bool {
    table.mission().is_some_and(|mission| mission.squad().any(|member| member.is_fit()))
}

/// Those that move the story on.
pub(super) fn main_tools(table: &Table<Shinobido>, make: GameButtons) -> Vec<Button> {
    let is_in_a_scene = table.battle().is_none() && !table.is_preparing_a_battle();
    let proposal = Proposal { is_secret: !is_in_a_scene, ..Proposal::default() };
    let mut buttons = vec![
        tool(make, t!(button_scene), Desk::Scene).highlighted_if(table.written().is_none()),
        make.write(t!(button_say_as), Writing::AsAnother),
    ];
    if has_anyone_standing(table) {
        buttons.push(make.panel(t!(button_ask_check), &Panel::Check(proposal)));
        buttons.extend(is_in_a_scene.then(|| tool(make, t!(button_muster), Desk::PrepareBattle)));
    }
    buttons
}

pub(super) fn desk(table: &Table<Shinobido>, make: GameButtons) -> Vec<Row> {
    let can_call_off =
        table.mission().is_some_and(|mission| mission.is_preparing_a_battle() || !mission.open_checks().is_empty());
    let mut for_the_squad = vec![make.panel(t!(button_squad), &Panel::Squad), gm::rulings_button(make)];
    for_the_squad.extend(table.battle().is_none().then(|| tool(make, t!(button_allow_rest), Desk::Rest)));
    for_the_squad.extend(can_call_off.then(|| tool(make, t!(button_call_off), Desk::CallOff)));
    for_the_squad.push(whispers::button(table, t!(button_whisper)));
    let mut for_the_story = main_tools(table, make);
    for_the_story.push(make.press(t!(button_picture), Press::Illustrate));
    let mut for_the_table = vec![gm::encounter_button(make), gm::own_foe_button(table)];
    for_the_table.extend(table.written().map(|_| make.panel(t!(button_outline), &Panel::Outline)));
    for_the_table.extend(
        table.written().map(|_| mission_change(make, t!(button_hand_mission_to_bot), MissionChange::HandToTheBot)),
    );
    for_the_table.push(make.panel(t!(button_end_mission), &Panel::Ending));
    let mut rows = [for_the_story, for_the_squad, for_the_table].map(Row::Buttons).to_vec();
    let has_rolls_to_come = table.battle().is_some() || table.mission().is_some_and(|it| !it.open_checks().is_empty());
    rows.extend(has_rolls_to_come.then(|| gm::modifier_list(make)));
    rows
}

fn secret_rolls(table: &Table<Shinobido>, secret: &Secret) -> Document {
    secret
        .rolls
        .iter()
        .map(|(place, roll)| Block::Item(Line::labelled(name(table, *place), sums::outcome(roll))))
        .collect()
}

/// The latest, for the GM who has just asked for it.
pub fn secret(table: &Table<Shinobido>) -> Card {
    let rolls = table.mission().and_then(|mission| mission.secrets().last()).map(|secret| secret_rolls(table, secret));
    Card::new(document![t!(mission_secret_title), rolls, blocks!(asking_secret)])
}

/// `career` is what a campaign adds to each sheet.
pub fn squad(table: &Table<Shinobido>, person: UserId, career: impl Fn(CharacterId) -> Document) -> Card {
    let whole_sheet = |member: Member| {
        document![
            sheet::describe(&table.sheet_as_it_is(member.place), 0).full,
            career(member.place),
            board::member(table, &member)
        ]
    };
    let present = table.mission().into_iter().flat_map(Mission::squad).filter(|member| !member.has_left);
    let mut parts: Vec<Document> = present.map(whole_sheet).collect();
    if parts.is_empty() {
        parts.push(t!(mission_squad_is_empty).into());
    }
    if table.seating.played_by(Seat::Gm).holder() == Some(person) {
        let secrets = table.mission().into_iter().flat_map(Mission::secrets);
        parts.extend(secrets.map(|secret| document![t!(mission_secret_title), secret_rolls(table, secret)]));
    }
    Card::paged(Document::paragraphs(parts))
}

pub fn ending(table: &Table<Shinobido>) -> Card {
    let make = GameButtons::of_game(table.id());
    let ends = Outcome::VARIANTS.iter().map(|how| tool(make, outcome(*how), Desk::End(*how)));
    let text = blocks!(mission_end_ask, battle = table.battle().is_some());
    Card::new(text).with_buttons(ends.chain([cancel_button()]))
}

pub fn leaving(table: &Table<Shinobido>, person: UserId) -> Card {
    let own = table.played_as_a_player(person).map(Seat::Character);
    let warning = own.filter(|_| !table.seating.has_a_seated_gm()).and_then(|own| last_to_play(table, own));
    confirm(
        join!(" "; t!(mission_leave_ask), warning),
        mission_change(GameButtons::of_game(table.id()), t!(button_leave_mission), MissionChange::Leave),
    )
}

pub fn more_tools(table: &Table<Shinobido>, person: UserId, make: GameButtons) -> Vec<Button> {
    let mut buttons = vec![make.panel(t!(button_squad), &Panel::Squad)];
    if table.seating.played_by(Seat::Gm).holder() != Some(person) {
        buttons.push(mission_change(make, t!(button_take_over), MissionChange::TakeOver));
    }
    if table.played_as_a_player(person).is_some() {
        buttons.extend(table.seating.has_a_seated_gm().then(|| whispers::button(table, t!(button_whispers))));
        buttons.push(make.panel(t!(button_leave_mission), &Panel::Leaving));
    }
    buttons
}

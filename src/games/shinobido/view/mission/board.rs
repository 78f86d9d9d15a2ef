//! How a mission stands: the squad's health, the open checks, a battle in the making or under way, and the end.

use super::terms::{outcome, test, title};
use crate::engine::table::Table;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::mission::{Attempt, Member, OpenCheck};
use crate::games::shinobido::rules::{Action, Mission, MissionStep, Shinobido};
use crate::games::shinobido::view::battle::board::{field, wounds};
use crate::games::shinobido::view::battle::{encounter, judging};
use crate::games::shinobido::view::terms::{lasting_wounds, name, names};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::numbers::boxes;
use crate::view::game::parts::Board;

pub fn scene_title(table: &Table<Shinobido>, mission: &Mission) -> Option<String> {
    match table.table_state.mission.own_scene.as_ref().filter(|own| own.number == mission.scenes()) {
        Some(own) => own.title.as_ref().map(|title| title.text.clone()),
        None => table.scene().map(|scene| table.with_names(&scene.title)),
    }
}

pub fn board(table: &Table<Shinobido>, mission: &Mission, make: GameButtons) -> Board {
    if table.is_over() {
        return Board { text: summary(table, mission), buttons: Vec::new() };
    }
    let heading = Block::SmallPrint(
        join!(" · "; title(table), scene_title(table, mission).map(Line::from).filter(|scene| *scene != title(table))),
    );
    let text = match mission.battle() {
        Some(battle) => document![heading, field(table, battle)],
        None => Document::paragraphs([document![heading, squad(table, mission)], matters_in_hand(table, mission)]),
    };
    let join = Some(make.press(t!(button_join), Press::Join));
    Board { text, buttons: [roll_for_all(table, mission), join].into_iter().flatten().collect() }
}

/// Where several are asked the same, one button serves them all: each who presses it rolls for their own shinobi.
fn roll_for_all(table: &Table<Shinobido>, mission: &Mission) -> Option<Button> {
    let [check] = mission.open_checks() else { return None };
    let attempt = Attempt::plain(check.number, 0);
    let roll =
        GameButtons::of_game(table.id()).play(t!(button_roll), &Move::Act(Action::Mission(MissionStep::Roll(attempt))));
    (table.asks_several() && check.approaches.len() == 1).then_some(roll)
}

pub(super) fn member(table: &Table<Shinobido>, member: &Member) -> Line {
    join!(
        " · ";
        name(table, member.place).bold(),
        t!(shinobi_health, boxes = boxes(member.free_boxes(), member.bruising + member.lethal)),
        (!member.is_fit()).then(|| t!(shinobi_status_down)),
        wounds(member.bruising, member.lethal),
        member.bravo.then(|| t!(shinobi_holds_bravo)),
    )
}

fn squad(table: &Table<Shinobido>, mission: &Mission) -> Document {
    mission.squad().filter(|each| !each.has_left).map(|each| member(table, &each)).collect()
}

pub(super) fn stakes(table: &Table<Shinobido>, check: &OpenCheck) -> Option<Line> {
    let written = table.test(check.approaches.len()).map(|test| table.with_names(&test.stakes));
    let stakes = written.or_else(|| table.table_state.mission.stakes_of(check.number).map(str::to_owned))?;
    (!stakes.is_empty()).then(|| t!(mission_stakes, stakes = stakes))
}

fn open_check(table: &Table<Shinobido>, check: &OpenCheck) -> Document {
    let what = if let [only] = check.approaches[..] { test(only) } else { t!(mission_any_approach) };
    document![
        t!(mission_open_check, what = what, names = names(table, check.waiting.iter().copied())),
        stakes(table, check)
    ]
}

fn matters_in_hand(table: &Table<Shinobido>, mission: &Mission) -> Document {
    if mission.is_preparing_a_battle() {
        return document![t!(mission_muster), encounter::foes(table), encounter::summary(table)];
    }
    let checks: Document = mission.open_checks().iter().map(|check| open_check(table, check)).collect();
    let is_beaten = !mission.squad().any(|each| each.is_fit());
    document![checks, judging::waiting(table), is_beaten.then(|| t!(mission_nobody_standing))]
}

fn summary(table: &Table<Shinobido>, mission: &Mission) -> Document {
    let how = mission.outcome().map_or_else(|| t!(mission_unfinished), outcome);
    let mut text = document![
        Block::Heading(how),
        join!(" · "; title(table), t!(mission_tally, scenes = mission.scenes(), battles = mission.battles())),
    ];
    for each in mission.squad() {
        let wounds = lasting_wounds(each.lethal, each.sheet.attributes.health()).unwrap_or_else(|| t!(mission_unhurt));
        text.push(join!(" · "; name(table, each.place).bold(), each.has_left.then(|| t!(mission_left_early)), wounds));
    }
    text.push(if table.campaign().is_some() {
        t!(campaign_after_a_mission, goes_on = table.check_may_carry_on().is_ok())
    } else {
        t!(shinobi_end_rest)
    });
    text
}

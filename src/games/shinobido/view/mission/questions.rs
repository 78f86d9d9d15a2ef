//! What a mission asks outside a battle: a shinobi for their roll, and the GM for what comes next.

use super::terms::test;
use super::{board, panels};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::mission::desk::Desk;
use crate::games::shinobido::play::mission::moves::{advised, attempts};
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::Mission;
use crate::games::shinobido::rules::mission::{Attempt, Member, OpenCheck};
use crate::games::shinobido::rules::{Action, MissionStep, Shinobido};
use crate::games::shinobido::view::battle::choices::{self, Menu};
use crate::games::shinobido::view::battle::encounter;
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::{attribute, name, wound};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::numbers::percent;
use crate::view::game::parts::{Asking, Question, Section};

/// One shinobi, and the check that they are to roll.
struct Trial<'a> {
    table: &'a Table<Shinobido>,
    member: Member,
    check: &'a OpenCheck,
}

impl<'a> Trial<'a> {
    fn of(table: &'a Table<Shinobido>, place: CharacterId) -> Option<Self> {
        let mission = table.mission()?;
        Some(Self { table, member: mission.member(place)?, check: mission.check_of(place)? })
    }

    fn attempts(&self, specialty: Option<usize>) -> impl Iterator<Item = Attempt> {
        let all = self.table.mission().into_iter().flat_map(|mission| attempts(mission, self.member.place));
        all.map(move |attempt| Attempt { specialty, ..attempt })
    }

    fn chance(&self, attempt: Attempt) -> Line {
        let modifier = self.table.modifier(self.member.place);
        percent(self.check.approach_of(attempt).chance(&self.member, Attempt { modifier, ..attempt }))
    }

    fn in_words(&self, attempt: Attempt) -> Block {
        let approach = self.check.approach_of(attempt);
        let risk = approach.risk.map(|risk| t!(mission_risk, wound = wound(risk)));
        let way = way(self.table, self.check, attempt).map(Line::bold);
        Block::Item(join!(" · "; way, test(approach), self.chance(attempt), risk))
    }

    /// The ways stand above the buttons, since a phone has no room for them on one.
    fn button(&self, attempt: Attempt, make: GameButtons) -> Button {
        let tested = attribute(self.check.approach_of(attempt).attribute);
        let label = match self.check.approaches.len() {
            1 => t!(button_roll),
            _ => t!(mission_do_roll, own = attempt.own.is_some(), attribute = tested, chance = self.chance(attempt)),
        };
        let advice = self.table.mission().and_then(|mission| advised(mission, self.member.place));
        let is_advised = advice == Some(Attempt { specialty: None, ..attempt });
        make.play(label, &Move::Act(Action::Mission(MissionStep::Roll(attempt)))).highlighted_if(is_advised)
    }
}

/// What this way of going about a check is called, if it is a player's own or a written mission's.
pub(super) fn way(table: &Table<Shinobido>, check: &OpenCheck, attempt: Attempt) -> Option<Line> {
    if attempt.own.is_some() {
        return Some(t!(mission_own_way));
    }
    Some(table.with_names(&table.test(check.approaches.len())?.approaches[attempt.approach].label).into())
}

pub fn to_roll(table: &Table<Shinobido>, place: CharacterId, to: &Asking) -> Option<Question> {
    let trial = Trial::of(table, place)?;
    let specialty = if let Some(Menu::Turn(specialty)) = to.menu::<Menu>().as_ref() { *specialty } else { None };
    let has_a_choice = trial.check.approaches.len() > 1;
    let ways: Document = trial.attempts(specialty).map(|attempt| trial.in_words(attempt)).collect();
    let mut buttons: Vec<Button> = trial.attempts(specialty).map(|attempt| trial.button(attempt, to.make)).collect();
    buttons.extend(choices::specialties(table, place, specialty, to.make));
    buttons.extend(specialty.map(|_| to.make.back()));
    let own = document![board::member(table, &trial.member), board::stakes(table, trial.check)];
    Some(Question {
        situation: table.asks_several().then_some(own).into(),
        clause: t!(mission_ask_roll, name = name(table, place), choice = has_a_choice),
        choices: Section::of_buttons(document![ways, choices::named_specialty(table, place, specialty)], buttons),
        invitation: None,
    })
}

pub fn odds(table: &Table<Shinobido>, place: CharacterId) -> Option<Document> {
    let trial = Trial::of(table, place)?;
    Some(trial.attempts(None).map(|attempt| trial.in_words(attempt)).collect())
}

fn for_a_battle_in_preparation(table: &Table<Shinobido>, make: GameButtons) -> Vec<Row> {
    let tool = |label: Line, tool: Desk| make.tool(label, &Tool::Desk(tool));
    let mut buttons = Vec::new();
    let ready = table.ready_to_fight();
    if ready.iter().any(|(_, sheet)| sheet.gm) {
        let has_a_foe = ready.iter().any(|(_, sheet)| Some(sheet.side) != table.mission().map(Mission::side));
        if has_a_foe && panels::has_anyone_standing(table) {
            buttons.push(tool(t!(button_fight_by_sides), Desk::Engage { by_sides: true }).highlighted());
            buttons.push(tool(t!(button_fight_in_turns), Desk::Engage { by_sides: false }));
        }
        buttons.push(tool(t!(button_drop_foes), Desk::Dismiss));
    }
    buttons.push(tool(t!(button_call_off), Desk::CallOff));
    vec![Row::Buttons(buttons), encounter::foe_list(table, make)]
}

pub fn to_the_gm(table: &Table<Shinobido>, make: GameButtons) -> Option<Question> {
    let mission = table.mission()?;
    let (clause, rows) = if mission.is_preparing_a_battle() {
        (t!(mission_ask_foes), for_a_battle_in_preparation(table, make))
    } else {
        let onward = table.written().map(|_| {
            make.play(if table.upcoming().is_some() { t!(button_onward) } else { t!(button_last_word) }, &Move::Onward)
                .highlighted()
        });
        let edit = table.upcoming().map(|_| make.play(t!(button_edit_next_scene), &Move::OnwardEdited));
        let outline = table.written().map(|_| make.panel(t!(button_outline), &Panel::Outline));
        let buttons = [onward, edit, outline].into_iter().flatten().chain(panels::main_tools(table, make));
        (t!(mission_ask_gm, first = !mission.has_begun()), vec![Row::Buttons(buttons.collect())])
    };
    Some(Question { situation: Document::default(), clause, choices: Section::of_rows(rows), invitation: None })
}

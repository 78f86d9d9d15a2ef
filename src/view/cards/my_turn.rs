//! The private card that **My turn** opens: one person's own controls, a prompt at a time.

use super::{clocks, narrating, planning};
use crate::core::ids::UserId;
use crate::engine::table::Table;
use crate::engine::table::prompts::Prompt;
use crate::engine::turns::lessons;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, PromptRef};
use crate::ui::document::{Block, Document, document};
use crate::ui::wording::t;
use crate::view::common::people::{self, seat_name};
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Board, Question, Section};

pub fn button(make: GameButtons) -> Button {
    make.press(t!(button_my_turn), Press::MyTurn).highlighted()
}

/// Turns to the prompt that follows this one among `all`, if there is another.
pub(super) fn next_button<G: Showable>(table: &Table<G>, all: &[&Prompt], shown: PromptRef) -> Option<Button> {
    let later = all.iter().skip_while(|prompt| prompt.id != shown.prompt).skip(1);
    let next = later.chain(all).find(|prompt| prompt.id != shown.prompt)?;
    let label = t!(button_next_prompt, others = all.len() - 1, name = seat_name(table, next.seat()?));
    Some(GameButtons(PromptRef { prompt: next.id, ..shown }).press(label, Press::Back).pinned())
}

/// It is of the prompt with the `wanted` id, if that is this person's.
pub fn card<G: Showable>(table: &Table<G>, person: UserId, wanted: u64, menu: Option<&Payload>) -> Card {
    let asked = table.prompt_meant(person, wanted).and_then(|prompt| asked(table, person, prompt, menu));
    let Section { text, rows } = asked.unwrap_or_else(|| waiting(table, person));
    let in_my_turn = |button: Button| button.rerouted(|prompt, press| Some(Control::InMyTurn(prompt, press)));
    Card::new(text).with(rows.into_iter().map(|row| row.filter_map(in_my_turn)))
}

/// How things stand for the one who is asked, or else for everyone.
pub(super) fn situation<G: Showable>(table: &Table<G>, own: Document) -> Document {
    let board =
        table.rules().filter(|_| own.is_empty()).map(|rules| G::board(table, rules, GameButtons(table.prompt_ref())));
    Block::Board(board.map_or(own, |Board { text, .. }| text)).into()
}

fn asked<G: Showable>(table: &Table<G>, person: UserId, prompt: &Prompt, menu: Option<&Payload>) -> Option<Section> {
    let make = GameButtons(table.ref_to(prompt));
    let question = G::question(table, &Asking { seat: prompt.seat()?, make, menu, has_words: false })?;
    let Question { situation: own, clause, mut choices, .. } = question;
    if menu.is_none() {
        let all: Vec<&Prompt> = table.prompts_for(person).collect();
        choices.rows.push(Row::Buttons(Vec::from_iter(next_button(table, &all, make.0))));
    }
    let Section { text, mut rows } = choices.with_few_choices();
    let lapsed = prompt.seat().and_then(|seat| planning::lapse(table, table.plan_of(seat)?));
    let ask =
        document![t!(narrating_ask, question = clause), lesson(table, prompt), text, clocks::of(table, &[prompt])];
    rows.push(narrating::last_row(make, table.moments_of(person).first().copied(), menu));
    Some(Section { text: Document::paragraphs([situation(table, own), lapsed.into(), ask]), rows })
}

/// What a prompt's card explains to someone who meets it for the first time.
pub(super) fn lesson<G: Showable>(table: &Table<G>, prompt: &Prompt) -> Option<Block> {
    lessons::text(table, prompt).map(|text| Block::SmallPrint(text.into()))
}

fn waiting<G: Showable>(table: &Table<G>, person: UserId) -> Section {
    let make = GameButtons(table.prompt_ref());
    let awaited = people::awaited(table);
    let again = make.press(t!(button_my_turn), Press::MyTurn);
    let may_plan = table.offers_a_plan_to(person);
    let has_planned = table.seats_to_plan_for(person).iter().all(|seat| table.plan_of(*seat).is_some());
    let plan = may_plan.then(|| planning::button(make).highlighted_if(!has_planned));
    let text = document![t!(my_turn_done, person = awaited), may_plan.then(|| t!(plan_offer))];
    let write = narrating::write_button(make, table.moments_of(person).first().copied(), None);
    Section::of_buttons(text, plan.into_iter().chain([write, again]))
}

//! Writing first and moving afterwards: the private card on which words wait for their move.

use super::my_turn;
use super::speaking::preview;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::table::Table;
use crate::engine::table::moment::Moment;
use crate::engine::table::prompts::Prompt;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, PromptRef, UndoWish, Writing};
use crate::ui::document::{Document, document};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Question, Section};
use crate::view::story::moments;

/// **Write**, under the name of any moment that is on offer. Words for a move go with the choices of this menu.
pub(super) fn write_button(make: GameButtons, moment: Option<Moment>, menu: Option<&Payload>) -> Button {
    match moment {
        Some(moment) => moments::button(make, moment),
        None => make.write(t!(button_write), Writing::Anything(menu.cloned())),
    }
}

/// The row that ends every card that asks for a move.
pub(super) fn last_row(make: GameButtons, moment: Option<Moment>, menu: Option<&Payload>) -> Row {
    Row::Buttons(vec![
        write_button(make, moment, menu),
        make.press(t!(button_undo), Press::Undo(UndoWish::Mine)),
        make.press(t!(button_more), Press::More),
    ])
}

/// The question of the prompt with the `wanted` id if it is this person's, or else of their oldest.
pub fn question<G: Showable>(
    table: &Table<G>,
    person: UserId,
    wanted: u64,
    menu: Option<&Payload>,
) -> Option<Question> {
    let prompt = table.prompt_meant(person, wanted)?;
    G::question(table, &Asking { seat: prompt.seat()?, make: GameButtons(table.ref_to(prompt)), menu, has_words: true })
}

pub fn form<G: Showable>(table: &Table<G>, person: UserId, wanted: u64, menu: Option<&Payload>) -> Form {
    let invitation = question(table, person, wanted, menu).and_then(|question| question.invitation);
    let field = Field::prose(NARRATION, invitation.unwrap_or_else(|| t!(field_say))).hint(t!(hint_narrate));
    Form::new(t!(button_write), [field.required()])
}

/// All that this person's words could go with. `words` is the id under which they wait.
pub fn choices<G: Showable>(
    table: &Table<G>,
    person: UserId,
    wanted: u64,
    menu: Option<&Payload>,
    words: u64,
    text: &str,
) -> Result<Card, Refusal> {
    require!(table.has_started(), not_started);
    let make = GameButtons(table.prompt_ref());
    let mut others: Vec<Button> =
        table.moments_of(person).into_iter().map(|moment| moments::button(make, moment)).collect();
    if let Some(shown) = table.prompt_meant(person, wanted) {
        let all: Vec<&Prompt> = table.prompts_for(person).collect();
        others.extend(my_turn::next_button(table, &all, table.ref_to(shown)));
    }
    if !table.is_over() {
        others.push(make.write(t!(button_only_the_story), Writing::Aside));
    }
    require!(!others.is_empty(), game_over);

    let (ask, mut rows) = match question(table, person, wanted, menu) {
        Some(Question { situation, clause, choices, .. }) => {
            let rows = choices.rows.into_iter().map(|row| row.filter_map(|button| carrying(words, button))).collect();
            let Section { text, rows } = Section { rows, ..choices }.with_few_choices();
            (document![my_turn::situation(table, situation), t!(narrating_ask, question = clause), text], rows)
        }
        None if table.is_over() => (t!(narrating_after_the_end).into(), Vec::new()),
        None => (t!(narrating_not_your_move).into(), Vec::new()),
    };
    rows.push(Row::Buttons(others).filter_map(|button| carrying(words, button)));
    Ok(Card::new(Document::paragraphs([preview(text), ask])).with(rows))
}

/// A tool's own panel, with the words still waiting for whichever of its buttons does something.
pub fn over_a_panel(panel: Card, made_for: PromptRef, words: u64, text: &str) -> Card {
    let reroute = |button: Button| carrying(words, button.clone()).or(Some(button));
    let mut rows: Vec<Row> = panel.rows.into_iter().map(|row| row.filter_map(reroute)).collect();
    let back = carrying(words, GameButtons(made_for).back());
    match rows.last_mut() {
        Some(Row::Buttons(last)) => last.extend(back),
        _ => rows.push(Row::Buttons(Vec::from_iter(back))),
    }
    Card::paged(Document::paragraphs([preview(text), panel.body])).with(rows)
}

/// None for a button that takes no words.
fn carrying(words: u64, button: Button) -> Option<Button> {
    button.rerouted(|prompt, press| press.can_carry_words().then_some(Control::WithWords(words, prompt, press)))
}

/// What the reader is asked in this game, as a clause.
pub fn asked_of<G: Showable>(table: &Table<G>, reader: UserId) -> Option<Line> {
    if table.voters().contains(&reader) {
        return Some(t!(turns_vote));
    }
    let Question { clause, .. } = question(table, reader, table.prompt_for(reader)?.id, None)?;
    let others = table.prompts_for(reader).count() - 1;
    Some(join!(" "; clause, (others > 0).then(|| t!(turns_more_prompts, count = others))))
}

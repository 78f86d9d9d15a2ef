//! Writing first and moving afterwards: the private card on which words wait for their move.

use super::moments;
use super::parts::{Asking, Board, Question};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::command::GameCommand;
use crate::engine::game::Game;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::{Code, Payload};
use crate::ui::control::{Control, Press, PromptRef};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::wording::t;

/// As much of the words as the card repeats.
const PREVIEW: usize = 140;

/// It asks for words, and then shows the choices that this menu has.
pub fn button(make: GameButtons, menu: Option<&impl Code>) -> Button {
    make.press(t!(button_narrate), Press::Narrate(menu.map(Payload::of)))
}

fn own_prompt<G: Game>(table: &Table<G>, person: UserId) -> Option<(GameButtons, Seat)> {
    let prompt = table.prompt_for(person)?;
    Some((GameButtons(PromptRef { prompt: prompt.id, ..table.prompt_ref() }), prompt.seat()?))
}

pub(super) fn question<G: Game>(table: &Table<G>, person: UserId, menu: Option<&G::Menu>) -> Option<Question> {
    let (make, seat) = own_prompt(table, person)?;
    G::question(table, &Asking { seat, make, menu, has_words: true })
}

pub fn form<G: Game>(table: &Table<G>, person: UserId, menu: Option<&G::Menu>) -> Form {
    let invitation = question(table, person, menu).and_then(|question| question.invitation);
    let field = Field::prose(NARRATION, invitation.unwrap_or_else(|| t!(field_say))).hint(t!(hint_narrate));
    Form::new(t!(button_narrate), [field.required()])
}

/// All that this person's words could go with. `words` is the id under which they wait.
pub fn choices<G: Game>(
    table: &Table<G>,
    person: UserId,
    menu: Option<&G::Menu>,
    words: u64,
    text: &str,
) -> Result<Card, Refusal> {
    let rules = table.rules().ok_or_else(|| refusal!(not_started))?;
    let make = GameButtons(table.prompt_ref());
    let Board { text: board, buttons: free_actions } = G::board(table, rules, make);

    let mut others: Vec<Button> =
        free_actions.into_iter().filter(|button| takes_words(table, person, button)).collect();
    others.extend(table.moments_of(person).into_iter().map(|moment| moments::button(make, moment)));
    if !table.is_over() {
        others.push(make.press(t!(button_only_the_story), Press::SayMore));
    }
    require!(!others.is_empty(), game_over);

    let (ask, mut rows) = match question(table, person, menu) {
        Some(Question { clause, choices, .. }) => {
            let legend = choices.legend();
            let ask = document![Block::Board(board), t!(narrating_ask, question = clause), choices.text, legend];
            (ask, choices.rows)
        }
        None if table.is_over() => (t!(narrating_after_the_end).into(), Vec::new()),
        None => (t!(narrating_not_your_move).into(), Vec::new()),
    };
    rows.push(Row::Buttons(others));
    let preview = Block::Speech(text::shorten(&text.replace('\n', " "), PREVIEW).into());
    let rows = rows.into_iter().map(|row| row.filter_map(|button| carrying(words, button)));
    Ok(Card::new(Document::paragraphs([preview.into(), ask])).with(rows))
}

/// Whether this is a free action that would ask this person for a narration.
fn takes_words<G: Game>(table: &Table<G>, person: UserId, button: &Button) -> bool {
    let Ok(Control::Game(_, Press::FreeAction(action))) = Control::decode(&button.id) else { return false };
    let form = action.open::<G::FreeAction>().and_then(|action| action.form(table, person));
    form.is_ok_and(|form| form.is_some_and(|form| form.takes_narration()))
}

/// The same button, with the words. None if it would have no use for them.
fn carrying(words: u64, button: Button) -> Option<Button> {
    let Ok(Control::Game(prompt, press)) = Control::decode(&button.id) else { return None };
    press.can_carry_words().then(|| Button { id: Control::WithWords(words, prompt, press).encode(), ..button })
}

//! The live card, in the lobby, in play and at the end.

use super::{clocks, my_turn, narrating, planning, speaking};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::commands::erasure;
use crate::engine::table::Table;
use crate::engine::table::moment::Moment;
use crate::engine::table::prompts::Prompt;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Press, PromptRef, UndoWish};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::caveats::caveats_line;
use crate::view::common::lists::in_a_list;
use crate::view::common::people::seat_name;
use crate::view::common::titles::file_buttons;
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Board, Question, Section};
use crate::view::story::moments;

/// A menu that someone has opened. It shows for as long as its prompt stands.
pub struct OpenMenu {
    pub prompt: u64,
    pub menu: Payload,
}

/// `story` is the bookkeeping since the last lasting post.
pub fn card<G: Showable>(table: &Table<G>, menu: Option<&OpenMenu>, story: Document) -> Card {
    let make = GameButtons(table.prompt_ref());
    let (board, below) = match (&table.ending, table.rules()) {
        (Some(_), None) => (t!(lobby_closed).into(), afterwards(table, make, Document::default(), Vec::new())),
        (Some(ending), Some(rules)) => {
            let Board { text, buttons } = G::board(table, rules, make);
            let revealed = blocks!(seed_revealed, seed = &ending.seed, digest = &ending.digest);
            let proof = document![t!(keepsakes_offer), caveats_line(table.fairness.caveats()), revealed];
            let mut below = afterwards(table, make, proof, file_buttons(make).into());
            let write = table.moments().into_iter().map(|moment| moments::button(make, moment));
            let reword = speaking::narrations_button(make);
            let can_be_saved = G::GM_TOOLS.is_some_and(|tools| tools.can_be_saved(table));
            let save = can_be_saved.then(|| make.press(t!(button_save_as_a_pack), Press::SaveAsAPack));
            below.rows.push(Row::Buttons(write.chain(buttons).chain([reword]).chain(save).collect()));
            (text, below)
        }
        (None, None) => super::lobby::parts(table),
        (None, Some(rules)) => {
            let Board { text, buttons } = G::board(table, rules, make);
            (text, in_play(table, menu, buttons))
        }
    };
    assemble(story, board, below)
}

/// The choices of a prompt, for the GM to make in its player's place. Without the `wanted` one, of the oldest.
pub fn for_the_gm<G: Showable>(table: &Table<G>, wanted: u64, menu: Option<&OpenMenu>) -> Result<Card, Refusal> {
    table.check_not_over()?;
    let rules = table.rules().ok_or_else(|| refusal!(not_started))?;
    let prompts: Vec<&Prompt> = table.prompts_for_people().collect();
    let prompt = prompts.iter().find(|prompt| prompt.id == wanted).or(prompts.first());
    let prompt = prompt.ok_or_else(|| refusal!(move_of_the_bot))?;
    let make = GameButtons(PromptRef { proxy: true, ..table.ref_to(prompt) });
    let mut choices = question(table, prompt, make, menu.filter(|open| open.prompt == prompt.id)).unwrap_or_default();
    choices.rows.push(Row::Buttons(Vec::from_iter(my_turn::next_button(table, &prompts, make.0))));
    Ok(assemble(Document::default(), G::board(table, rules, make).text, choices.with_few_choices()))
}

/// With nothing on it that a player typed.
pub fn nameless<G: Showable>(table: Table<G>) -> Card {
    card(&erasure::without_names(table), None, t!(names_withheld).into())
}

fn assemble(story: Document, board: Document, below: Section) -> Card {
    Card::new(Document::paragraphs([story, Block::Board(board).into(), below.text])).with(below.rows)
}

fn in_play<G: Showable>(table: &Table<G>, menu: Option<&OpenMenu>, of_the_board: Vec<Button>) -> Section {
    let make = GameButtons(table.prompt_ref());
    let only_prompt = table.prompts_for_people().next().filter(|_| !table.asks_several());
    let menu = menu.filter(|open| only_prompt.is_some_and(|prompt| prompt.id == open.prompt));
    let mut section = match only_prompt {
        Some(prompt) => question(table, prompt, GameButtons(table.ref_to(prompt)), menu).unwrap_or_default(),
        None => who_is_awaited(table),
    };
    section.rows.push(Row::Buttons(votes(table, make)));
    if menu.is_none() {
        section.rows.extend([passing_tools(table, make), of_the_board].map(Row::Buttons));
    }
    let mut section = section.with_few_choices();
    section.text.push(document![clocks::of_the_table(table), undo_request(table)]);

    // Other people's moments may stay on offer for days, but a fatality passes with its winner's next move.
    let own_moment = only_prompt.and_then(|prompt| table.moments_of(table.person_for(prompt)?).first().copied());
    let moment = own_moment.or(table.moments().into_iter().find(|it| *it == Moment::Fatality && !table.asks_several()));
    section.rows.push(narrating::last_row(make, moment, menu.map(|open| &open.menu)));
    section
}

/// For a card that asks several people, or nobody.
fn who_is_awaited<G: Showable>(table: &Table<G>) -> Section {
    if table.asks_several() {
        let (awaited, others): (Vec<_>, Vec<_>) =
            table.asked_people().into_iter().partition(|person| table.awaited().contains(person));
        let everyone = document![
            Line::join(", ", awaited).unless_empty(|people| t!(ask_several, people = people)),
            Line::join(", ", others).unless_empty(|people| blocks!(ask_if_they_like, people = people)),
        ];
        return Section::of_buttons(everyone, [my_turn::button(GameButtons::of_game(table.id()))]);
    }
    let seats = table.prompts.iter().filter_map(Prompt::seat).map(|seat| seat_name(table, seat));
    Section::of_buttons(t!(ask_bot, name = Line::join(", ", seats)), [])
}

fn question<G: Showable>(
    table: &Table<G>,
    prompt: &Prompt,
    make: GameButtons,
    menu: Option<&OpenMenu>,
) -> Option<Section> {
    let asking = Asking { seat: prompt.seat()?, make, menu: menu.map(|open| &open.menu), has_words: false };
    let Question { situation, clause, choices, .. } = G::question(table, &asking)?;
    let lapsed = table.plan_of(asking.seat).and_then(|plan| plan.lapse).map(|_| blocks!(plan_lapsed_in_public));
    let ask = document![
        t!(ask, person = table.person_for(prompt)?, question = clause),
        my_turn::lesson(table, prompt),
        lapsed,
        choices.text
    ];
    Some(Section { text: Document::paragraphs([Block::Board(situation).into(), ask]), rows: choices.rows })
}

fn votes<G: Showable>(table: &Table<G>, make: GameButtons) -> Vec<Button> {
    let votes = [(t!(button_agree), UndoWish::Agree), (t!(button_refuse), UndoWish::Refuse)];
    votes
        .into_iter()
        .filter(|_| table.undo.request.is_some())
        .map(|(label, wish)| make.press(label, Press::Undo(wish)).pinned())
        .collect()
}

/// The buttons that are of use only now and then.
fn passing_tools<G: Showable>(table: &Table<G>, make: GameButtons) -> Vec<Button> {
    let mut buttons = Vec::new();
    if table.prompts.is_paused() {
        buttons.push(make.press(t!(button_pause, paused = true), Press::Pause(false)));
    }
    if table.seating.players().into_iter().any(|person| table.offers_a_plan_to(person)) {
        buttons.push(planning::button(make));
    }
    if table.prompts.iter().any(|prompt| prompt.clock.reminded) {
        buttons.push(make.press(t!(button_recap), Press::Recap(None)));
        buttons.push(make.press(t!(button_snooze), Press::Snooze));
    }
    buttons
}

fn undo_request<G: Showable>(table: &Table<G>) -> Option<Line> {
    let request = table.undo.request.as_ref().filter(|request| !request.awaited.is_empty())?;
    let names = in_a_list(request.takes_from.iter().map(|seat| seat_name(table, *seat)).collect());
    Some(join!(
        " ";
        t!(undo_asked, by = request.by, anyones = request.is_of_anyones_move, alone = request.is_alone),
        names.unless_empty(|names| t!(undo_takes, names = names)),
        t!(undo_needs, voters = Line::join(", ", request.awaited.iter().copied())),
    ))
}

fn afterwards<G: Showable>(table: &Table<G>, make: GameButtons, text: Document, others: Vec<Button>) -> Section {
    let again =
        G::WAYS_IN.map(|ways| ways.again(table)).map(|(label, _)| make.press(label, Press::Again).highlighted());
    let is_of_a_series = G::SERIES.is_some_and(|series| series.title(table).is_some());
    let next = G::SERIES
        .and_then(|series| series.next(table).ok())
        .map(|label| make.press(label, Press::CarryOn).highlighted_if(is_of_a_series));
    let again = again.filter(|_| !is_of_a_series || next.is_none());
    Section::of_buttons(text, again.into_iter().chain(next).chain(others))
}

//! The live card, in the lobby, in play and at the end.

use super::{clocks, my_turn, narrating, panels, planning, tones};
use crate::core::durations::{self, HOUR};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::commands::erasure;
use crate::engine::table::Table;
use crate::engine::table::clock::Timing;
use crate::engine::table::moment::Moment;
use crate::engine::table::prompts::Prompt;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Press, PromptRef, UndoWish, Writing};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{self, blocks, t};
use crate::view::common::caveats::caveats_line;
use crate::view::common::lists::in_a_list;
use crate::view::common::people::seat_name;
use crate::view::common::titles::file_buttons;
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Board, Question, Section, Term};
use crate::view::story::moments;

/// The time limits that a lobby offers, in hours.
const TIME_LIMITS: [u16; 6] = [1, 12, 24, 48, 96, 168];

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
            let reword = vec![make.write(t!(button_reword), Writing::AsideOrCorrection)];
            below.rows.push(Row::Buttons([moment_buttons(table, make, buttons), reword].concat()));
            (text, below)
        }
        (None, None) => lobby(table, make),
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
    let (mut choices, _) = question(table, prompt, make, menu).unwrap_or_default();
    choices.rows.push(Row::Buttons(Vec::from_iter(my_turn::next_button(table, &prompts, make.0))));
    Ok(assemble(Document::default(), G::board(table, rules, make).text, choices))
}

/// With nothing on it that a player typed.
pub fn nameless<G: Showable>(table: Table<G>) -> Card {
    card(&erasure::without_names(table), None, t!(names_withheld).into())
}

fn assemble(story: Document, board: Document, below: Section) -> Card {
    Card::new(Document::paragraphs([story, Block::Board(board).into(), below.text])).with(below.rows)
}

fn lobby<G: Showable>(table: &Table<G>, make: GameButtons) -> (Document, Section) {
    let mut own = G::lobby(table, make);
    own.add_button(tones::button(table));
    let Section { text: board, rows: own_rows } = own;
    let has_a_player = table.cast.iter().any(|character| !G::is_foe(character));
    let has_a_better_way = own_rows.iter().any(Row::has_a_highlight);
    let seats = Row::Buttons(vec![
        make.press(t!(button_join), Press::Join).highlighted_if(!has_a_player),
        make.press(G::term(Term::TakeFoesSeat), Press::TakeFoesSeat),
        make.press(t!(button_start), Press::Start).highlighted_if(has_a_player && !has_a_better_way),
        make.press(t!(button_leave), Press::Leave),
        panels::help_button::<G>(),
    ]);
    let mut rows = vec![seats];
    rows.extend(own_rows);
    rows.push(time_limits(table.prompts.timing, make));
    let text = document![
        t!(lobby_ask, host = wording::person(table.seating.host), ways = has_a_better_way),
        all_clocks(table)
    ];
    (board, Section { text, rows })
}

fn time_limits(timing: Timing, make: GameButtons) -> Row {
    let mut options = vec![make.press(t!(time_limit_off), Press::TimeLimit(None))];
    for hours in TIME_LIMITS {
        let seconds = i64::from(hours) * HOUR;
        let option =
            make.press(t!(time_limit_after, span = durations::in_words(seconds)), Press::TimeLimit(Some(hours)));
        options.push(option.highlighted_if(timing.time_limit == Some(seconds)));
    }
    Row::list(t!(time_limit_list), options)
}

fn in_play<G: Showable>(table: &Table<G>, menu: Option<&OpenMenu>, of_the_board: Vec<Button>) -> Section {
    let (mut section, narrate) = who_is_asked(table, menu);
    let make = GameButtons(table.prompt_ref());
    section.text.push(document![all_clocks(table), undo_request(table)]);
    let mut passing = Vec::from_iter(narrate);
    passing.extend(moment_buttons(table, make, of_the_board));
    passing.extend(passing_tools(table, make));
    if table.asks_several() {
        passing.into_iter().for_each(|button| section.add_button(button));
        section.rows.push(Row::Buttons(standing_tools(make)));
    } else if passing.len() > 1 {
        section.rows.extend([passing, standing_tools(make)].map(Row::Buttons));
    } else {
        // One button is not worth a row of a phone's screen.
        passing.extend(standing_tools(make));
        section.rows.push(Row::Buttons(passing));
    }
    section
}

/// With **Narrate**, if the question invites it.
fn who_is_asked<G: Showable>(table: &Table<G>, menu: Option<&OpenMenu>) -> (Section, Option<Button>) {
    if table.asks_several() {
        let everyone = t!(ask_several, people = Line::join(", ", table.asked_people()));
        return (Section::of_buttons(everyone, [my_turn::button(GameButtons::of_game(table.id()))]), None);
    }
    let Some(prompt) = table.prompts_for_people().next() else {
        let seats = table.prompts.iter().filter_map(Prompt::seat).map(|seat| seat_name(table, seat));
        return (Section::of_buttons(t!(ask_bot, name = Line::join(", ", seats)), []), None);
    };
    question(table, prompt, GameButtons(table.ref_to(prompt)), menu).unwrap_or_default()
}

fn question<G: Showable>(
    table: &Table<G>,
    prompt: &Prompt,
    make: GameButtons,
    menu: Option<&OpenMenu>,
) -> Option<(Section, Option<Button>)> {
    let menu = menu.filter(|open| open.prompt == prompt.id).map(|open| &open.menu);
    let asking = Asking { seat: prompt.seat()?, make, menu, has_words: false };
    let Question { situation, clause, choices, invitation } = G::question(table, &asking)?;
    let legend = choices.legend();
    let lapsed = table.plan_of(asking.seat).and_then(|plan| plan.lapse).map(|_| blocks!(plan_lapsed_in_public));
    let ask = document![t!(ask, person = table.person_for(prompt)?, question = clause), lapsed, choices.text, legend];
    let section = Section { text: Document::paragraphs([Block::Board(situation).into(), ask]), rows: choices.rows };
    Some((section, invitation.map(|_| narrating::button(make, menu))))
}

/// The moments that are on offer, around the board's own buttons. A final blow comes first.
fn moment_buttons<G: Showable>(table: &Table<G>, make: GameButtons, of_the_board: Vec<Button>) -> Vec<Button> {
    let (first, last): (Vec<Moment>, Vec<Moment>) = table.moments().iter().partition(|it| **it == Moment::Fatality);
    let button = |moment| moments::button(make, moment);
    first.into_iter().map(button).chain(of_the_board).chain(last.into_iter().map(button)).collect()
}

fn passing_tools<G: Showable>(table: &Table<G>, make: GameButtons) -> Vec<Button> {
    let reminded = table.prompts.iter().any(|prompt| prompt.clock.reminded);
    let mut buttons = Vec::new();
    if table.seating.players().into_iter().any(|person| table.offers_a_plan_to(person)) {
        buttons.push(planning::button(make));
    }
    if table.undo.request.is_some() {
        buttons.push(make.press(t!(button_agree), Press::Undo(UndoWish::Agree)));
        buttons.push(make.press(t!(button_refuse), Press::Undo(UndoWish::Refuse)));
    }
    if reminded {
        buttons.push(make.press(t!(button_recap), Press::Recap(None)));
        buttons.push(make.press(t!(button_snooze), Press::Snooze));
    }
    if table.prompts.is_paused() {
        buttons.push(make.press(t!(button_pause, paused = true), Press::Pause(false)));
    }
    buttons
}

fn standing_tools(make: GameButtons) -> Vec<Button> {
    vec![
        make.press(t!(button_undo), Press::Undo(UndoWish::Mine)),
        make.write(t!(button_say), Writing::AsideOrCorrection),
        make.press(t!(button_more), Press::More),
    ]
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

fn all_clocks<G: Showable>(table: &Table<G>) -> Document {
    document![clocks::of(table, &table.prompts.iter().collect::<Vec<_>>()), clocks::absences(table)]
}

fn afterwards<G: Showable>(table: &Table<G>, make: GameButtons, text: Document, others: Vec<Button>) -> Section {
    let again =
        G::WAYS_IN.map(|ways| ways.again(table)).map(|(label, _)| make.press(label, Press::Again).highlighted());
    Section::of_buttons(text, again.into_iter().chain(others))
}

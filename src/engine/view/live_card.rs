//! The live card, in the lobby, in play and at the end.

use super::help::Topic;
use super::story::seat_name;
use super::{GameView, Part, join, variant};
use crate::core::durations::{self, HOUR};
use crate::core::refusal::Detail;
use crate::core::words::{plain, t};
use crate::engine::clock::Silence;
use crate::engine::erasure;
use crate::engine::fairness::{Caveat, Ending};
use crate::engine::prompts::Prompt;
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row, TEXT_LIMIT};
use crate::ui::control::{Control, Press, PromptRef, UndoWish};
use crate::ui::glyph;

/// `story` is the bookkeeping since the last lasting post.
pub fn card<G: GameView>(table: &Table<G>, menu: Option<&OpenMenu<G::Menu>>, story: &str) -> Card {
    drawn(
        table,
        GameButtons(table.prompt_ref()),
        menu.filter(|open| table.prompts.get(open.prompt).is_some()).map(|open| &open.menu),
        story,
    )
}

pub fn for_the_gm<G: GameView>(table: &Table<G>, menu: Option<&OpenMenu<G::Menu>>) -> Card {
    drawn(
        table,
        GameButtons(PromptRef { proxy: true, ..table.prompt_ref() }),
        menu.filter(|open| table.prompts.get(open.prompt).is_some()).map(|open| &open.menu),
        "",
    )
}

fn drawn<G: GameView>(table: &Table<G>, make: GameButtons, menu: Option<&G::Menu>, story: &str) -> Card {
    let (board, Part { text: ask, rows }) = match (&table.ending, &table.play) {
        (Some(ending), _) => (last_words(table, ending), afterwards(table, make)),
        (None, None) => lobby(table, make),
        (None, Some(_)) => (G::board(table), prompt(table, make, menu)),
    };
    let whole = join([story.to_owned(), board.clone(), ask.clone()], "\n\n");
    let card = if glyph::width(&whole) <= TEXT_LIMIT {
        Card::new(whole)
    } else {
        // The question stays in the text, because a mention in an embed notifies nobody.
        Card { text: join([story.to_owned(), ask], "\n\n"), panel: Some(board), ..Card::default() }
    };
    card.with(rows)
}

/// Who plays a seat, as a mention that pings nobody.
pub fn player<G: GameView>(table: &Table<G>, seat: Seat) -> Detail {
    table.seating.played_by(seat).holder().map_or_else(|| Detail::Text(t!("the-bot")), Detail::from)
}

fn help<G: GameView>() -> Button {
    Button::new(t!("button-help"), &Control::Help(Topic::of(G::GAME) as u32))
}

fn lobby<G: GameView>(table: &Table<G>, make: GameButtons) -> (String, Part) {
    let Part { text, mut rows } = G::lobby(table, make);
    let seats = vec![
        make.press(t!("button-join"), Press::Join).highlighted(true),
        make.press(t!("button-house", game = G::GAME), Press::TakeFoesSeat),
        make.press(t!("button-start"), Press::Start).highlighted(table.seating.all().len() > 1),
        make.press(t!("button-leave"), Press::Leave),
        help::<G>(),
    ];
    rows.insert(0, Row::Buttons(seats));
    rows.push(time_limits(table, make));
    (text, Part { text: join([t!("lobby-ask", host = table.seating.host()), clocks(table)], "\n"), rows })
}

fn time_limits<G: GameView>(table: &Table<G>, make: GameButtons) -> Row {
    let option = |hours: Option<u16>| {
        let seconds = hours.map(|hours| i64::from(hours) * HOUR);
        let label = seconds.map_or_else(
            || t!("time-limit-off"),
            |seconds| t!("time-limit-after", span = durations::in_words(seconds)),
        );
        make.press(label, Press::TimeLimit(hours))
            .highlighted(seconds.is_some() && seconds == table.prompts.timing.time_limit)
    };
    Row::list(t!("time-limit-list"), [None, Some(1), Some(12), Some(24), Some(48), Some(96), Some(168)].map(option))
}

/// The buttons that make no move: those of the moment, then those that are always there.
fn tools<G: GameView>(table: &Table<G>, make: GameButtons) -> [Row; 2] {
    let (waiting, asked) = (&table.prompts, table.undo.request.is_some());
    let reminded = waiting.iter().any(|prompt| prompt.clock.reminded);
    let of_the_moment = [
        (asked, t!("button-agree"), Press::Undo(UndoWish::Agree)),
        (asked, t!("button-refuse"), Press::Undo(UndoWish::Refuse)),
        (reminded, t!("button-snooze"), Press::Snooze),
        (
            table.seating.began_in_lobby() || reminded || waiting.paused,
            t!("button-pause", paused = waiting.paused),
            Press::Pause(!waiting.paused),
        ),
    ];
    let of_the_moment =
        of_the_moment.into_iter().filter(|(offered, ..)| *offered).map(|(_, label, press)| make.press(label, press));
    let always = [
        ("button-say", Press::Say),
        ("button-odds", Press::Odds),
        ("button-undo", Press::Undo(UndoWish::Mine)),
        ("button-orders", Press::Orders),
    ];
    let always = always.into_iter().map(|(label, press)| make.press(t!(label), press)).chain([help::<G>()]);
    [
        Row::Buttons(G::free_actions(table, make).into_iter().chain(of_the_moment).collect()),
        Row::Buttons(always.collect()),
    ]
}

fn undo_request<G: GameView>(table: &Table<G>) -> Option<String> {
    let request = table.undo.request.as_ref()?;
    let voters = join(request.awaited.iter().map(|voter| format!("<@{}>", voter.0)), ", ");
    Some(t!("undo-asked", by = request.by, voters = voters))
}

fn prompt<G: GameView>(table: &Table<G>, make: GameButtons, menu: Option<&G::Menu>) -> Part {
    let Some(seat) = table.asked_seats().pop() else { return Part::default() };
    let mut part = match table.seating.played_by(seat) {
        PlayedBy::Person(person) => {
            let Part { text, rows } = G::controls(table, make, menu);
            Part { text: join([t!("ask", person = person, question = G::question(table)), text], "\n"), rows }
        }
        _ => Part { text: t!("ask-bot", name = seat_name(table, seat)), rows: Vec::new() },
    };
    if make.0.proxy || menu.is_some() {
        return part;
    }
    part.text = join([part.text, clocks(table), undo_request(table).unwrap_or_default()], "\n");
    part.rows.extend(tools(table, make));
    part
}

/// What the clocks have to say, if anything.
fn clocks<G: GameView>(table: &Table<G>) -> String {
    let Some(Prompt { clock: waiting, offers_orders, .. }) = table.prompts.iter().next() else { return String::new() };
    let state = match waiting.silence {
        _ if table.prompts.paused => t!("clock-paused"),
        Silence::Dormant => t!("clock-dormant"),
        _ if waiting.reminded => t!("clock-waiting", since = waiting.since.to_string()),
        _ => String::new(),
    };
    let limit = waiting.time_limit_at.filter(|_| !table.prompts.paused && table.play.is_some());
    let limit = limit.map(|at| t!("clock-limit", at = at.to_string())).unwrap_or_default();
    join([state, limit, if *offers_orders { t!("orders-offer") } else { String::new() }], "\n")
}

pub fn marks(marks: &[Caveat]) -> String {
    join(marks.iter().map(|mark| t!(format!("mark-{}", variant(mark)))), ", ")
}

fn last_words<G: GameView>(table: &Table<G>, ending: &Ending) -> String {
    if table.play.is_none() {
        return t!("lobby-closed");
    }
    let marked = if table.fairness.caveats().is_empty() {
        String::new()
    } else {
        t!("marked", marks = marks(table.fairness.caveats()))
    };
    join([G::summary(table), marked, t!("seed-revealed", seed = &ending.seed, digest = &ending.digest)], "\n")
}

fn afterwards<G: GameView>(table: &Table<G>, make: GameButtons) -> Part {
    let mut buttons = vec![make.press(t!("button-again", game = G::GAME), Press::Again).highlighted(true)];
    buttons.extend(G::free_actions(table, make));
    Part { text: String::new(), rows: vec![Row::Buttons(buttons)] }
}

pub struct OpenMenu<M> {
    pub prompt: u64,
    pub menu: M,
}

pub fn nameless<G: GameView>(table: Table<G>) -> Card {
    card(&erasure::without_names(table), None, &plain!(names_withheld))
}

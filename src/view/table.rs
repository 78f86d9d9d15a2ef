//! The live card, in the lobby, in play and at the end.

use super::card::{Button, Card, Row, TEXT_LIMIT};
use super::control::{Control, Keys, Press};
use super::help::Topic;
use super::story::seat_name;
use super::{GameView, Part, glyph, join, variant};
use crate::rules::Seat;
use crate::service::table::{Ending, Hands, Table};
use crate::service::waiting::Silence;
use crate::words::{Arg, t};

/// `story` is the bookkeeping since the last lasting post.
pub fn card<G: GameView>(table: &Table<G>, keys: Keys, menu: Option<&G::Menu>, story: &str) -> Card {
    let (board, Part { text: ask, rows }) = match (&table.ending, &table.play) {
        (Some(ending), _) => (last_words(table, ending), afterwards(table, keys)),
        (None, None) => lobby(table, keys),
        (None, Some(_)) => (G::board(table), prompt(table, keys, menu)),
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
pub fn player<G: GameView>(table: &Table<G>, seat: Seat) -> Arg {
    table.hands(seat).holder().map_or_else(|| Arg::Markup(t!("the-bot")), Arg::from)
}

fn help<G: GameView>() -> Button {
    Button::new(t!("button-help"), &Control::Help(Topic::of(G::KIND)))
}

fn lobby<G: GameView>(table: &Table<G>, keys: Keys) -> (String, Part) {
    let Part { text, mut rows } = G::lobby(table, keys);
    let seats = vec![
        keys.press(t!("button-join"), Press::Join).highlighted(true),
        keys.press(t!("button-house", game = G::GAME), Press::TakeHouse),
        keys.press(t!("button-start"), Press::Start).highlighted(table.chairs.len() > 1),
        keys.press(t!("button-leave"), Press::Leave),
        help::<G>(),
    ];
    rows.insert(0, Row::Buttons(seats));
    (text, Part { text: join([t!("lobby-ask", host = table.host), clocks(table)], "\n"), rows })
}

fn prompt<G: GameView>(table: &Table<G>, keys: Keys, menu: Option<&G::Menu>) -> Part {
    let Some(seat) = table.asked() else { return Part::default() };
    let mut part = match table.hands(seat) {
        Hands::Person(person) => {
            let Part { text, rows } = G::controls(table, keys, menu);
            Part { text: join([t!("ask", person = person, question = G::question(table)), text], "\n"), rows }
        }
        _ => Part { text: t!("ask-bot", name = seat_name(table, seat)), rows: Vec::new() },
    };
    if keys.0.proxy || menu.is_some() {
        return part;
    }
    part.text = join([part.text, clocks(table)], "\n");
    let tools = vec![keys.press(t!("button-orders"), Press::Orders), help::<G>()];
    part.rows.extend([Row::Buttons(G::asides(table, keys)), Row::Buttons(tools)]);
    part
}

/// What the clocks have to say, if anything.
fn clocks<G: GameView>(table: &Table<G>) -> String {
    let waiting = &table.waiting;
    let state = match waiting.silence {
        _ if waiting.paused => t!("clock-paused"),
        Silence::Dormant => t!("clock-dormant"),
        Silence::RemindedOnce | Silence::RemindedTwice => t!("clock-waiting", since = waiting.since.to_string()),
        Silence::Fresh => String::new(),
    };
    let limit = waiting.time_limit_at.filter(|_| !waiting.paused && table.play.is_some());
    let limit = limit.map(|at| t!("clock-limit", at = at.to_string())).unwrap_or_default();
    join([state, limit, if waiting.offers_orders { t!("orders-offer") } else { String::new() }], "\n")
}

pub fn marks(marks: &[crate::service::table::Mark]) -> String {
    join(marks.iter().map(|mark| t!(format!("mark-{}", variant(mark)))), ", ")
}

fn last_words<G: GameView>(table: &Table<G>, ending: &Ending) -> String {
    if table.play.is_none() {
        return t!("lobby-closed");
    }
    let marked = if table.marks.is_empty() { String::new() } else { t!("marked", marks = marks(&table.marks)) };
    join([G::summary(table), marked, t!("seed-revealed", seed = &ending.seed, digest = &ending.digest)], "\n")
}

fn afterwards<G: GameView>(table: &Table<G>, keys: Keys) -> Part {
    let mut buttons = vec![keys.press(t!("button-again", game = G::GAME), Press::Again).highlighted(true)];
    buttons.extend(G::asides(table, keys));
    Part { text: String::new(), rows: vec![Row::Buttons(buttons)] }
}

//! Private panels about a game, and the answers to things that could not be done.

use super::story::seat_name;
use super::{GameView, join};
use crate::core::ids::{ServerId, UserId};
use crate::core::words::t;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::store::GameRow;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row, TEXT_LIMIT};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, UndoWish};
use crate::ui::glyph::width;
use crate::ui::markdown;

/// A link to a game's live card, or at least to its thread.
pub fn link(row: &GameRow) -> Option<String> {
    let channel = row.channel.filter(|_| row.server != ServerId::TERMINAL)?;
    let card = row.cursor.card.map(|card| format!("/{}", card.0)).unwrap_or_default();
    Some(format!("https://discord.com/channels/{}/{}{card}", row.server.0, channel.0))
}

/// An explanation, followed by everything that the player had typed.
pub fn with_text_back(why: String, typed: &[String]) -> Vec<Card> {
    let mut blocks = typed.iter().flat_map(|text| markdown::hand_back(text)).peekable();
    let mut messages = vec![if blocks.peek().is_some() { format!("{why}\n{}", t!("text-back")) } else { why }];
    for block in blocks {
        match messages.last_mut().filter(|last| width(last) + width(&block) < TEXT_LIMIT) {
            Some(last) => *last += &format!("\n{block}"),
            None => messages.push(block),
        }
    }
    messages.into_iter().map(Card::new).collect()
}

/// Asks before something that cannot be taken back.
pub fn confirm(question: String, yes: Button) -> Card {
    Card::new(question).with_buttons([yes.danger(), Button::new(t!("button-back"), &Control::Dismiss)])
}

pub fn orders<G: GameView>(table: &Table<G>, user: UserId, seats: &[Seat]) -> Card {
    let (make, autopilot) = (GameButtons(table.prompt_ref()), table.on_autopilot(user));
    let mut rows = Vec::new();
    if let Some(state) = seats.first().and_then(|seat| table.seat(*seat)) {
        for topic in G::orders(table, state.seat) {
            let option = |order: &G::Order| {
                let button = make.press(G::order_label(table, state.seat, order), Press::Order(Payload::of(order)));
                button.highlighted(state.orders.contains(order))
            };
            let unset = topic.first().map(|ask| G::order_label(table, state.seat, ask)).unwrap_or_default();
            rows.push(Row::list(
                t!("orders-unset", topic = unset.split(':').next().unwrap_or_default()),
                topic.iter().map(option),
            ));
        }
    }
    let mut buttons = vec![make.press(t!("button-autopilot", on = autopilot), Press::Autopilot(!autopilot))];
    buttons.push(make.press(t!("button-pause", paused = table.waiting.paused), Press::Pause(!table.waiting.paused)));
    buttons.extend(G::table_settings(table, make));
    rows.push(Row::Buttons(buttons));
    let names = join(seats.iter().map(|seat| seat_name(table, *seat)), ", ");
    Card::new(t!("orders-panel", names = names, autopilot = autopilot)).with(rows)
}

pub fn gm<G: GameView>(table: &Table<G>) -> Card {
    let acts = [
        ("button-nudge", Press::Nudge),
        ("button-move-for", Press::MoveFor),
        ("button-gm-undo", Press::Undo(UndoWish::Last)),
    ];
    Card::new(t!("gm-panel", person = table.awaited()))
        .with_buttons(acts.map(|(label, press)| GameButtons(table.prompt_ref()).press(t!(label), press)))
}

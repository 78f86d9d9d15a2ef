//! Private panels about a game, and the answers to things that could not be done.

use super::story::seat_name;
use super::{GameView, join};
use crate::core::ids::{GameId, UserId};
use crate::core::words::t;
use crate::engine::say::Narration;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row, TEXT_LIMIT};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, Privacy, PromptRef, UndoWish};
use crate::ui::form::{Answers, Field, Form, NARRATION};
use crate::ui::glyph::width;
use crate::ui::markdown;

/// An explanation, followed by everything that the player had typed.
pub fn with_text_back(why: String, typed: Option<&Answers>) -> Vec<Card> {
    let mut blocks = typed.into_iter().flat_map(Answers::texts).flat_map(markdown::hand_back).peekable();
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

pub fn orders<G: GameView>(table: &Table<G>, user: UserId) -> Card {
    let seats = table.seating.playing_seats(user);
    let (make, autopilot) =
        (GameButtons(table.prompt_ref()), table.seating.has_seat_played_by(PlayedBy::Autopilot(user)));
    let mut rows = Vec::new();
    if let Some(&seat) = seats.first() {
        for topic in G::orders(table, seat) {
            let option = |order: &G::Order| {
                let button = make.press(G::order_label(table, seat, order), Press::Order(Payload::of(order)));
                button.highlighted(table.seating.orders(seat).contains(order))
            };
            let unset = topic.first().map(|ask| G::order_label(table, seat, ask)).unwrap_or_default();
            rows.push(Row::list(
                t!("orders-unset", topic = unset.split(':').next().unwrap_or_default()),
                topic.iter().map(option),
            ));
        }
    }
    let mut buttons = vec![make.press(t!("button-autopilot", on = autopilot), Press::Autopilot(!autopilot))];
    buttons.push(make.press(t!("button-pause", paused = table.prompts.paused), Press::Pause(!table.prompts.paused)));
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
    Card::new(t!("gm-panel", person = table.awaited().pop()))
        .with_buttons(acts.map(|(label, press)| GameButtons(table.prompt_ref()).press(t!(label), press)))
}

pub fn confirm_end(game: GameId) -> Card {
    confirm(t!("end-ask"), GameButtons(PromptRef { game, prompt: 0, proxy: false }).press(t!("button-end"), Press::End))
}

pub fn privacy() -> Card {
    let button = |label: &str, wish| Button::new(t!(label), &Control::Privacy(wish));
    Card::new(t!("privacy"))
        .with_buttons([button("button-export-mine", Privacy::Export), button("button-erase-mine", Privacy::AskToErase)])
}

pub fn confirm_erasure(person: UserId) -> Card {
    confirm(t!("privacy-erase-ask"), Button::new(t!("button-erase-mine"), &Control::Privacy(Privacy::Erase(person))))
}

pub fn say_or_reword(prompt: PromptRef, last: &Narration) -> Card {
    Card::new(t!("say-panel")).with_buttons([
        GameButtons(prompt).press(t!("button-say-something"), Press::SayMore).highlighted(true),
        GameButtons(prompt).press(t!("button-reword"), Press::Reword(last.seq)),
    ])
}

pub fn say_form() -> Form {
    Form::new(t!("button-say"), [Field::prose(NARRATION, t!("field-say")).hint(t!("hint-say")).required()])
}

pub fn reword_form(last: &Narration) -> Form {
    Form::new(
        t!("button-reword"),
        [Field::prose(NARRATION, t!("field-narration")).hint("").value(&last.text).required()],
    )
}

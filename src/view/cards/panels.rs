//! The panels that **More** and **Orders** open.

use std::mem::discriminant;

use super::gm_panel::{self, GmPress};
use super::{my_turn, narrating, tones};
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Press};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};
use crate::view::common::dialogs::confirm;
use crate::view::common::people::seat_name;
use crate::view::common::titles::file_buttons;
use crate::view::game::Showable;

pub fn confirm_end(game: GameId) -> Card {
    let make = GameButtons::of_game(game);
    confirm(t!(end_ask), make.press(t!(button_end), Press::End))
}

/// What the live card has no room for. `prompt` is the one that the press was made for.
pub fn more<G: Showable>(table: &Table<G>, person: UserId, prompt: u64) -> Card {
    let own = table.prompt_meant(person, prompt);
    let make = GameButtons(own.map_or(table.prompt_ref(), |own| table.ref_to(own)));
    let gm = gm_panel::button(make, t!(button_gm_tools), GmPress::Panel);
    let end = make.press(t!(button_end), Press::AskToEnd);
    let Some(rules) = table.rules() else {
        return Card::new(t!(more_panel_in_lobby)).with_buttons([gm, end]);
    };
    let paused = table.prompts.is_paused();
    let for_playing = vec![
        make.press(t!(button_odds), Press::Odds),
        make.press(t!(button_orders), Press::Orders),
        make.press(t!(button_pause, paused = paused), Press::Pause(!paused)),
    ];
    let mut files = file_buttons(make).to_vec();
    files.extend(G::picture(table, rules).map(|_| make.press(t!(button_map), Press::Picture)));
    let for_the_story =
        vec![make.press(t!(button_recap), Press::Recap(None)), narrating::button(make, None), tones::button(table)];
    let back = table.asks_several().then(|| my_turn::button(make));
    let of_the_game = G::TOOLS.into_iter().flat_map(|tools| tools.behind_more(table, person, make));
    let for_playing = back.into_iter().chain(for_playing).chain(of_the_game).collect();
    Card::new(blocks!(more_panel))
        .with([for_the_story, for_playing, files, vec![help_button::<G>(), gm, end]].map(Row::Buttons))
}

/// It shows the orders of the foes' seat if the person has that, and otherwise of their first.
pub fn orders<G: Showable>(table: &Table<G>, person: UserId) -> Result<Card, Refusal> {
    let make = GameButtons(table.prompt_ref());
    let seats = table.present_seats_of(person);
    let seat = *seats.iter().min_by_key(|seat| seat.place().is_some()).ok_or_else(|| refusal!(no_seat))?;
    let given = table.seating.orders(seat);
    let mut rows = Vec::new();
    if let Some((orders, cards)) = G::ORDERS.zip(G::ORDER_CARDS) {
        let option =
            |order: &G::Order| make.order(cards.label(table, seat, order), order).highlighted_if(given.contains(order));
        let on_offer = orders.on_offer(table, seat);
        for topic in on_offer.chunk_by(|one, next| discriminant(one) == discriminant(next)) {
            rows.push(Row::list(t!(orders_unset, topic = cards.topic(&topic[0])), topic.iter().map(option)));
        }
    }

    let autopilot = table.seating.has_seat_played_by(PlayedBy::Autopilot(person));
    let paused = table.prompts.is_paused();
    let mut buttons = vec![
        make.press(t!(button_autopilot, on = autopilot), Press::Autopilot(!autopilot)),
        make.press(t!(button_pause, paused = paused), Press::Pause(!paused)),
    ];
    buttons.extend(G::ORDER_CARDS.into_iter().flat_map(|cards| cards.table_settings(table, make)));
    rows.push(Row::Buttons(buttons));

    let names = Line::join(", ", seats.iter().map(|seat| seat_name(table, *seat)));
    Ok(Card::new(t!(orders_panel, names = names, autopilot = autopilot)).with(rows))
}

/// Opens the game's first topic.
pub fn help_button<G: Showable>() -> Button {
    Button::new(t!(button_help), &Control::Help(G::HELP[0].tag))
}

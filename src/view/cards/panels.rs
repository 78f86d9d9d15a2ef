//! Private panels about a game, and the answer to something that could not be done.

use super::gm_panel::{self, GmPress};
use super::{my_turn, narrating, tones};
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Press};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::Answers;
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};
use crate::view::game::parts::{OrderTopic, Orders};
use crate::view::home::game_list::keepsake_buttons;
use crate::view::home::help;
use crate::view::story::passages::seat_name;

/// An explanation, followed by everything that the player had typed.
pub fn with_text_back(why: Line, typed: Option<&Answers>) -> Card {
    let texts = typed.into_iter().flat_map(Answers::texts).filter(|text| !text.trim().is_empty());
    let texts: Document = texts.map(|text| Block::Verbatim(text.to_owned())).collect();
    let heading = (!texts.is_empty()).then(|| t!(text_back));
    Card::paged(document![why, heading, texts])
}

/// Asks before something that cannot be taken back. **Cancel** is alone on the last row, since a panel's dangerous
/// buttons are on its last row too, and a double tap must not land on `yes`.
pub fn confirm(question: Line, yes: Button) -> Card {
    Card::new(question).with([yes.danger(), cancel_button()].map(|button| Row::Buttons(vec![button])))
}

pub fn cancel_button() -> Button {
    Button::new(t!(button_cancel), &Control::Dismiss)
}

/// A warning for someone who is about to give up this seat, if the bot would then play the others' characters alone.
pub fn last_to_play<G: Game>(table: &Table<G>, seat: Seat) -> Option<Line> {
    let others = || table.seats().filter(|other| *other != seat && G::is_in_play(table, *other));
    let has_company = others().any(|other| table.seating.played_by(other).person().is_some());
    let is_a_players = |other: Seat| other.place().is_some_and(|place| !G::is_foe(&table.cast[place]));
    let players = || others().filter(|other| is_a_players(*other)).map(|other| table.seating.played_by(other));
    // The bot stops playing for an absent player who has no company.
    let is_absent =
        |played_by: PlayedBy| played_by.holder().and_then(|it| table.cover_of(it)).is_some_and(|it| it.is_covered);
    let goes_on = players().any(|played_by| played_by != PlayedBy::Leaving) && !players().any(is_absent);
    (!has_company && goes_on).then(|| t!(last_to_play))
}

pub fn confirm_end(game: GameId) -> Card {
    let make = GameButtons::of_game(game);
    confirm(t!(end_ask), make.press(t!(button_end), Press::End))
}

/// What the live card has no room for. `prompt` is the one that the press was made for.
pub fn more<G: Game>(table: &Table<G>, person: UserId, prompt: u64) -> Card {
    let own = table.prompt_meant(person, prompt);
    let make = GameButtons(own.map_or(table.prompt_ref(), |own| table.ref_to(own)));
    let gm = gm_panel::button(make, t!(button_gm_tools), GmPress::Panel);
    let end = make.press(t!(button_end), Press::AskToEnd);
    let Some(rules) = table.rules() else {
        return Card::new(t!(more_panel_in_lobby)).with_buttons([gm, end]);
    };
    let paused = table.prompts.paused;
    let for_playing = vec![
        make.press(t!(button_odds), Press::Odds),
        make.press(t!(button_orders), Press::Orders),
        make.press(t!(button_pause, paused = paused), Press::Pause(!paused)),
    ];
    let mut keepsakes = keepsake_buttons(make).to_vec();
    keepsakes.extend(G::picture(table, rules).map(|_| make.press(t!(button_map), Press::Picture)));
    let for_the_story = vec![
        make.press(t!(button_recap), Press::Recap(None)),
        narrating::button(make, None::<&G::Menu>),
        tones::button(table),
    ];
    let back = table.asks_several().then(|| my_turn::button(make));
    let for_playing = back.into_iter().chain(for_playing).chain(G::more_tools(table, person, make)).collect();
    Card::new(blocks!(more_panel))
        .with([for_the_story, for_playing, keepsakes, vec![help::button::<G>(), gm, end]].map(Row::Buttons))
}

/// It shows the orders of the foes' seat if the person has that, and otherwise of their first.
pub fn orders<G: Game>(table: &Table<G>, person: UserId) -> Result<Card, Refusal> {
    let make = GameButtons(table.prompt_ref());
    let seats = table.present_seats_of(person);
    let seat = *seats.iter().min_by_key(|seat| seat.place().is_some()).ok_or_else(|| refusal!(no_seat))?;
    let Orders { topics, table_settings } = G::orders(table, seat);

    let given = table.seating.orders(seat);
    let option = |(label, order): &(Line, G::Order)| make.order(label, order).highlighted_if(given.contains(order));
    let list =
        |topic: OrderTopic<G::Order>| Row::list(t!(orders_unset, topic = topic.name), topic.orders.iter().map(option));
    let mut rows: Vec<Row> = topics.into_iter().map(list).collect();

    let autopilot = table.seating.has_seat_played_by(PlayedBy::Autopilot(person));
    let paused = table.prompts.paused;
    let mut buttons = vec![
        make.press(t!(button_autopilot, on = autopilot), Press::Autopilot(!autopilot)),
        make.press(t!(button_pause, paused = paused), Press::Pause(!paused)),
    ];
    buttons.extend(table_settings.iter().map(|(label, action)| make.free_action(label, action)));
    rows.push(Row::Buttons(buttons));

    let names = Line::join(", ", seats.iter().map(|seat| seat_name(table, *seat)));
    Ok(Card::new(t!(orders_panel, names = names, autopilot = autopilot)).with(rows))
}

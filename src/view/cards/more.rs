//! The private cards behind **More**: what the live card has no room for.

use super::gm_desk::{self, GmPress};
use super::{my_turn, tones};
use crate::core::ids::{GameId, UserId};
use crate::engine::table::Table;
use crate::engine::table::gate::Person;
use crate::engine::table::prompts::Prompt;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Press, Writing};
use crate::ui::wording::{blocks, t};
use crate::view::cards::{planning, speaking};
use crate::view::common::dialogs::confirm;
use crate::view::common::titles::file_buttons;
use crate::view::game::Showable;

/// `prompt` is the one that the press was made for.
pub fn card<G: Showable>(table: &Table<G>, reader: &Person, prompt: u64) -> Card {
    let own = table.prompt_meant(reader.id, prompt);
    let make = GameButtons(own.map_or(table.prompt_ref(), |own| table.ref_to(own)));
    let has_a_seat = !table.present_seats_of(reader.id).is_empty();
    let for_my_move = [
        if own.is_some() {
            table.asks_several().then(|| my_turn::button(make))
        } else {
            table.offers_a_plan_to(reader.id).then(|| planning::button(make))
        },
        Some(make.press(t!(button_recap), Press::Recap(None))),
        Some(make.press(t!(button_odds), Press::Odds)),
        has_a_seat.then(|| make.press(t!(button_orders), Press::Orders)),
    ];
    let groups = [
        Some(make.press(t!(button_the_story), Press::MoreOfTheStory)),
        Some(make.press(t!(button_the_table), Press::MoreOfTheTable)),
        desk_button(table, reader),
        Some(help_button(table, reader.id)),
    ];
    Card::new(blocks!(more_panel))
        .with([for_my_move, groups].map(|row| Row::Buttons(row.into_iter().flatten().collect())))
}

pub fn of_the_story<G: Showable>(table: &Table<G>) -> Card {
    let make = GameButtons(table.prompt_ref());
    let mut files = file_buttons(make).to_vec();
    files.extend(
        table.rules().and_then(|rules| G::picture(table, rules)).map(|_| make.press(t!(button_map), Press::Picture)),
    );
    let write = make.write(t!(button_write), Writing::BeforeAMove(None));
    let last = vec![write, speaking::narrations_button(make), speaking::title_button(make), back(make)];
    Card::new(t!(more_of_the_story)).with([Row::Buttons(files), tones::list(table), Row::Buttons(last)])
}

pub fn of_the_table<G: Showable>(table: &Table<G>, reader: &Person) -> Card {
    let make = GameButtons(table.prompt_ref());
    let paused = table.prompts.is_paused();
    let mut buttons = vec![make.press(t!(button_pause, paused = paused), Press::Pause(!paused))];
    buttons.extend(G::TOOLS.into_iter().flat_map(|tools| tools.behind_more(table, reader.id, make)));
    let last = end_button(table, reader).into_iter().chain([back(make)]).collect();
    Card::new(t!(more_of_the_table)).with([buttons, last].map(Row::Buttons))
}

fn back(make: GameButtons) -> Button {
    make.press(t!(button_back), Press::More)
}

/// None for anyone but a GM.
pub(super) fn desk_button<G: Showable>(table: &Table<G>, reader: &Person) -> Option<Button> {
    reader.is_gm_of(table).then(|| gm_desk::button(GameButtons(table.prompt_ref()), t!(button_desk), GmPress::Desk))
}

/// None for someone who may not end the game.
pub(super) fn end_button<G: Showable>(table: &Table<G>, reader: &Person) -> Option<Button> {
    reader.is_in_charge_of(table).then(|| GameButtons(table.prompt_ref()).press(t!(button_end), Press::AskToEnd))
}

pub fn confirm_end(game: GameId) -> Card {
    confirm(t!(end_ask), GameButtons::of_game(game).press(t!(button_end), Press::End))
}

/// The tag of the page of help on what this person is asked, or else on what anyone is.
pub fn help_for<G: Showable>(table: &Table<G>, person: UserId) -> u32 {
    G::help_on(table, table.prompt_for(person).or(table.prompts.iter().next()).and_then(Prompt::seat))
}

pub(super) fn help_button<G: Showable>(table: &Table<G>, person: UserId) -> Button {
    Button::new(t!(button_help), &Control::Help(help_for(table, person)))
}

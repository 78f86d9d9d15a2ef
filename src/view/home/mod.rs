//! `/play`: the card from which everything can be reached.

pub mod characters;
pub mod game_list;
pub mod help;
pub mod packs;
pub mod privacy;
pub mod server_settings;
pub mod settings_card;
pub mod sheet_cards;
pub mod turns;
pub mod typed_messages;
pub mod unsent;

use super::game::parts::WayIn;
use crate::core::ids::GameId;
use crate::core::refusal::Phrase;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Home, Press, SettingsPress};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, Token};
use crate::ui::wording::{blocks, t};

/// What the home card leads to that only the games know.
pub struct HomeLinks {
    /// The first is the one for a newcomer.
    pub ways_in: Vec<WayIn>,
    /// Who reigns here.
    pub throne: Line,
    /// Those that anyone may join, each with its game's name.
    pub lobbies: Vec<(Token, Phrase)>,
    pub hall: Control,
    pub help: Control,
    /// How many of the reader's texts are not in any story.
    pub unsent: u32,
    /// How many members' guards wait for the reader's approval.
    pub guards_waiting: usize,
}

/// It ends each panel that the home card opens.
pub fn button() -> Button {
    Button::new(t!(button_home), &Control::Home(Home::Card))
}

/// `game_here` is the live game where the reader is.
pub fn card(links: &HomeLinks, game_here: Option<GameId>) -> Card {
    let describe = |way: &WayIn| Block::Item(t!(home_way_in, name = way.label.clone(), about = way.about.clone()));
    let ways_in: Document = links.ways_in.iter().map(describe).collect();
    let start = |(place, way): (usize, &WayIn)| {
        Button::new(&way.label, &Control::Begin(way.game, way.purpose.clone()))
            .highlighted_if(place == 0 && game_here.is_none())
    };

    let mut rows = vec![
        Row::Buttons(links.ways_in.iter().enumerate().map(start).collect()),
        Row::list(t!(home_other_ways), links.ways_in.iter().flat_map(|way| way.others.clone())),
        Row::Buttons(vec![
            Button::new(t!(button_my_characters), &Control::Home(Home::Characters(0))),
            Button::new(t!(button_my_games), &Control::Games(0)),
            Button::new(t!(button_my_turns), &Control::Home(Home::Turns)),
        ]),
        Row::Buttons(vec![
            Button::new(t!(button_hall), &links.hall),
            packs::button(links.guards_waiting),
            Button::new(t!(button_my_settings), &Control::Home(Home::Settings(SettingsPress::Show))),
            Button::new(t!(button_help), &links.help),
        ]),
    ];
    let of_the_game_here = game_here.map(GameButtons::of_game).into_iter().flat_map(|make| {
        [make.press(t!(button_show_card), Press::ShowCard).highlighted(), make.press(t!(button_this_game), Press::More)]
    });
    rows.push(Row::Buttons(unsent::button(links.unsent).into_iter().chain(of_the_game_here).collect()));
    let lobbies: Document =
        links.lobbies.iter().map(|(link, game)| t!(home_lobby, game = game.clone(), link = link.clone())).collect();
    Card::new(Document::paragraphs([
        document![blocks!(home_welcome), ways_in],
        document![links.throne.clone(), lobbies],
    ]))
    .with(rows)
}

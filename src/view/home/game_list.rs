//! `/game list`: a person's games, finished ones too, and the way to each one's chronicle and record.

use crate::core::durations::Time;
use crate::core::ids::{GameId, Realm, UserId};
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Press};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, Token, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::page_turns;
use crate::view::common::titles::{file_buttons, outcome, title};
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home;

/// As many as one message holds, with the longest names.
pub const PAGE_LENGTH: u32 = 5;

pub struct ListedGame {
    pub id: GameId,
    pub title: Line,
    /// How it ended, or that it has not.
    pub state: Line,
    pub awaited: Vec<UserId>,
    has_a_story: bool,
    played_at: Time,
    link: Option<Token>,
}

impl ListedGame {
    /// `table` is None if it cannot be read.
    pub fn new<G: Showable>(id: GameId, table: Option<&Table<G>>, played_at: Time, link: Option<Token>) -> Self {
        let (title, state) = match table {
            Some(table) => (title(table), outcome(table).unwrap_or_else(|| t!(list_state, over = table.is_over()))),
            None => (G::term(Term::Title).into(), t!(list_unreadable)),
        };
        let awaited = table.map(Table::awaited).unwrap_or_default();
        Self { id, title, state, awaited, has_a_story: table.is_some_and(Table::has_started), played_at, link }
    }

    /// For someone who has left it or was removed, and so learns nothing more of it.
    pub fn left<G: Showable>(id: GameId, played_at: Time) -> Self {
        Self { state: t!(list_left), ..Self::new::<G>(id, None, played_at, None) }
    }

    pub fn has_a_story(&self) -> bool {
        self.has_a_story
    }

    /// For a list's option or a suggestion, which cannot show a date in the reader's own zone.
    fn in_brief(&self) -> String {
        let day = jiff::Timestamp::from_second(self.played_at).map(|at| at.strftime("%F").to_string());
        join!(" · "; day.ok(), self.state.clone()).to_string()
    }

    pub fn in_full(&self) -> String {
        join!(" · "; self.title.clone(), self.in_brief()).to_string()
    }

    fn item(&self) -> Document {
        let title = join!(" "; self.title.clone().bold(), self.link.clone());
        document![title, Block::SmallPrint(join!(" · "; self.state.clone(), Token::TimeFromNow(self.played_at)))]
    }
}

/// `games` has one more than a page if there is a next one.
pub fn page(number: u32, games: &[ListedGame]) -> Card {
    let (shown, further) = games.split_at(games.len().min(PAGE_LENGTH as usize));
    if shown.is_empty() {
        return Card::new(t!(list_empty)).with_buttons([home::button()]);
    }
    let option = |game: &ListedGame| {
        GameButtons::of_game(game.id).press(&game.title, Press::GameFiles).described(game.in_brief())
    };
    let options = shown.iter().filter(|game| game.has_a_story).map(option);

    let mut turns = page_turns(number, !further.is_empty(), Control::Games);
    turns.push(home::button());
    let items: Document = shown.iter().map(ListedGame::item).collect();
    Card::new(document![blocks!(list_heading), items]).with([Row::list(t!(list_choose), options), Row::Buttons(turns)])
}

pub fn files<G: Showable>(table: &Table<G>, realm: Realm) -> Card {
    let make = GameButtons(table.prompt_ref());
    let [chronicle, record] = file_buttons(make);
    let in_markdown = make.press(t!(button_chronicle_markdown), Press::ChronicleInMarkdown);
    let text = document![title(table).bold(), outcome(table), t!(list_keepsakes)];
    let mut ways_on = vec![Button::new(t!(button_back), &Control::Games(0))];
    // A terminal has no links.
    if realm == Realm::Local && !table.is_over() {
        ways_on.insert(0, make.press(t!(button_show_card), Press::ShowCard));
    }
    Card::new(text).with([vec![chronicle.highlighted(), in_markdown, record], ways_on].map(Row::Buttons))
}

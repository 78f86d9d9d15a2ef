//! The pieces of cards and pages that a game supplies.

use crate::engine::rules::Seat;
use crate::engine::table::game::Game;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::control::{Control, GameTag, Purpose};
use crate::ui::document::{Block, Document};
use crate::ui::line::Line;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;

/// What the shared cards and refusals need a game's own words for.
#[derive(Clone, Copy)]
pub enum Term {
    Title,
    /// What one of its characters is called, and several.
    Character,
    Characters,
    /// The command that lists a player's sheets.
    ListCommand,
    /// Who `FOES_SEAT` is, and the label of the button that takes it.
    FoesSeat,
    TakeFoesSeat,
    /// The label of the button that starts another game.
    Again,
    /// The refusal of one of its commands, where it is not being played.
    NotHere,
}

/// Words, and the controls that go with them.
#[derive(Default)]
pub struct Section {
    pub text: Document,
    pub rows: Vec<Row>,
}

/// A way to start a game, on the home card.
pub struct WayIn {
    pub label: Line,
    /// A sentence for someone who has never played.
    pub about: Line,
    pub game: GameTag,
    pub purpose: Purpose,
    pub needs_company: bool,
}

/// A game's own part of the GM's panel, which has room for two buttons and two lists.
#[derive(Default)]
pub struct GmTools {
    pub buttons: Vec<Button>,
    pub lists: Vec<Row>,
}

pub struct Introduction {
    /// For the chronicle.
    pub title: Line,
    pub cast: Vec<CastMember>,
    /// It opens the thread.
    pub opening: Document,
}

pub struct CastMember {
    pub speaker: Speaker,
    /// A few lines.
    pub about: Line,
    /// The thread shows them at its start. The chronicle lists everyone.
    pub opens_the_story: bool,
}

pub struct Board {
    /// Once the game is over, its first line says how it ended.
    pub text: Document,
    /// What anyone at the table may need, whoever is asked.
    pub buttons: Vec<Button>,
}

/// Whom a question is for, and what its buttons are to be made with.
pub struct Asking<'a, G: Game> {
    pub seat: Seat,
    pub make: GameButtons,
    pub menu: Option<&'a G::Menu>,
    /// The narration is written already, so no choice can open a form.
    pub has_words: bool,
}

pub struct Question {
    /// How things stand for this seat, where the board is of everyone's game and does not say.
    pub situation: Document,
    /// What is asked, as a clause that follows a name.
    pub clause: Line,
    /// The choices, and any advice on them.
    pub choices: Section,
    /// Where a choice takes words but opens no form, what **Narrate** asks.
    pub invitation: Option<Line>,
}

/// What a seat's **Orders** panel offers.
pub struct Orders<G: Game> {
    pub topics: Vec<OrderTopic<G::Order>>,
    /// Changes to how the whole table plays, each with its label.
    pub table_settings: Vec<(Line, G::FreeAction)>,
}

/// Standing orders of which a seat holds one at most.
pub struct OrderTopic<O> {
    pub name: Line,
    /// Each with its label.
    pub orders: Vec<(Line, O)>,
}

impl Section {
    pub fn of_buttons(text: impl Into<Document>, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { text: text.into(), rows: vec![Row::Buttons(buttons.into_iter().collect())] }
    }

    /// The whole of each label that a button has had to cut.
    pub fn legend(&self) -> Document {
        self.rows.iter().flat_map(Row::details).map(|label| Block::SmallPrint(label.into())).collect()
    }

    /// At the end of its last row of buttons.
    pub fn add_button(&mut self, button: Button) {
        match self.rows.iter_mut().rfind(|row| matches!(row, Row::Buttons(_))) {
            Some(Row::Buttons(buttons)) => buttons.push(button),
            _ => self.rows.push(Row::Buttons(vec![button])),
        }
    }

    pub fn of_rows(rows: Vec<Row>) -> Self {
        Self { text: Document::default(), rows }
    }
}

impl<O> OrderTopic<O> {
    pub fn new(name: Line, orders: impl IntoIterator<Item = O>, label: impl Fn(&O) -> Line) -> Self {
        Self { name, orders: orders.into_iter().map(|order| (label(&order), order)).collect() }
    }
}

/// "Lin, Bao and Shen", or "Lin, Bao and 3 others", for a title.
pub fn some_names<'a>(names: impl Iterator<Item = &'a str>) -> Line {
    const MOST_NAMED: usize = 3;
    let mut names: Vec<Line> = names.map(Line::from).collect();
    if names.len() > MOST_NAMED {
        let others = names.split_off(MOST_NAMED - 1);
        names.push(t!(other_names, count = others.len()));
    }
    in_a_list(names)
}

/// "Lin, Bao and Shen"
pub fn in_a_list(mut names: Vec<Line>) -> Line {
    let last = Line::from(names.pop());
    if names.is_empty() { last } else { t!(last_name, most = Line::join(", ", names), last = last) }
}

/// The buttons to the pages on either side of this one. Pages count from 0.
pub fn page_turns(number: u32, has_a_next: bool, page: impl Fn(u32) -> Control) -> Vec<Button> {
    let previous = number.checked_sub(1).map(|previous| Button::new(t!(button_previous), &page(previous)));
    let next = has_a_next.then(|| Button::new(t!(button_next), &page(number.saturating_add(1))));
    previous.into_iter().chain(next).collect()
}

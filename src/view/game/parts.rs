//! The pieces of cards and pages that a game supplies.

use crate::core::ids::Realm;
use crate::engine::rules::Seat;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row, few_choices};
use crate::ui::codec::{Code, Payload};
use crate::ui::control::{GameTag, Purpose};
use crate::ui::document::{Block, Document, document};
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
    /// Other ways to play the same thing, which the card offers in a list.
    pub others: Vec<Button>,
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
pub struct Asking<'a> {
    pub seat: Seat,
    pub make: GameButtons,
    /// A step on the way to a move, as `GameButtons::menu` has written it.
    pub menu: Option<&'a Payload>,
    /// The narration is written already, so no choice can open a form.
    pub has_words: bool,
}

impl Asking<'_> {
    /// The open menu. One that this build does not know counts as none.
    pub fn menu<M: Code>(&self) -> Option<M> {
        self.menu?.open().ok()
    }
}

/// A sheet, in words.
pub struct Description {
    pub full: Document,
    /// A few words for a list.
    pub brief: Line,
}

pub struct Question {
    /// How things stand for this seat, where the board is of everyone's game and does not say.
    pub situation: Document,
    /// What is asked, as a clause that follows a name.
    pub clause: Line,
    /// The choices, and any advice on them.
    pub choices: Section,
    /// Where a choice takes words but opens no form, what **Write** asks.
    pub invitation: Option<Line>,
}

impl Section {
    pub fn of_buttons(text: impl Into<Document>, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { text: text.into(), rows: vec![Row::Buttons(buttons.into_iter().collect())] }
    }

    /// The same with no more choices than a card may have, and with the names that its buttons have no room for.
    pub fn with_few_choices(self) -> Self {
        let rows = few_choices(self.rows);
        let buttons = rows.iter().filter(|row| matches!(row, Row::Buttons(_))).flat_map(Row::buttons);
        let mut names: Vec<&str> = buttons.filter_map(|button| button.detail.as_deref()).collect();
        names.dedup();
        Self {
            text: document![
                self.text,
                Block::SmallPrint(Line::join(" · ", names).unless_empty(|names| t!(names_in_full, names = names)))
            ],
            rows,
        }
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

pub struct Topic {
    /// Posted buttons hold it, so it never changes, and no other topic has it.
    pub tag: u32,
    pub title: fn() -> Line,
    /// None for a page that is about what only Discord has.
    pub text: fn(Realm) -> Option<Document>,
}

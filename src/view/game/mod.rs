//! How a game is shown: what it supplies for the shared cards, the thread and the chronicle.

pub mod beat;
pub mod capabilities;
pub mod parts;
pub mod passage;
pub mod told;

use self::capabilities::{Editor, GmTools, OrderCards, PlanCards, SheetTools, Tools, WaysIn};
use self::parts::{Asking, Board, Description, Introduction, Question, Section, Term, Topic};
use self::passage::Passage;
use self::told::Told;
use crate::core::refusal::Phrase;
use crate::engine::play::Playable;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::control::GameTag;
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::picture::Picture;
use crate::ui::wording::t;
use crate::view::game::capabilities::{Series, ServerDefaults};

/// A game that can be shown, and so is complete.
pub trait Showable: Playable {
    /// Stands for the game in its buttons.
    const TAG: GameTag;
    /// The game's pages of `/help`, of which there is at least one.
    const HELP: &[Topic];

    const WAYS_IN: Option<&dyn WaysIn<Self>> = None;
    const DEFAULTS: Option<&dyn ServerDefaults> = None;
    const SERIES: Option<&dyn Series<Self>> = None;
    const PLAN_CARDS: Option<&dyn PlanCards<Self>> = None;
    const ORDER_CARDS: Option<&dyn OrderCards<Self>> = None;
    const TOOLS: Option<&dyn Tools<Self>> = None;
    const GM_TOOLS: Option<&dyn GmTools<Self>> = None;
    const EDITOR: Option<&dyn Editor<Self>> = None;
    const SHEET_TOOLS: Option<&dyn SheetTools<Self>> = None;

    fn term(term: Term) -> Phrase;

    fn describe_sheet(sheet: &Self::Sheet, wounds: u8) -> Description;

    /// The form whose answers make a new sheet.
    fn creation_form() -> Form;

    fn introduction(table: &Table<Self>) -> Introduction;

    /// Who has come and what they will play, with two controls at most.
    fn lobby(table: &Table<Self>, make: GameButtons) -> Section;

    /// How things stand; or, once the game is over, how it ended.
    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board;

    /// What a seat is asked, with its choices. None for a seat that is not asked.
    fn question(table: &Table<Self>, to: &Asking) -> Option<Question>;

    /// The form that a move needs, if any.
    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Self::Move) -> Option<Form>;

    /// An item of the story, in words.
    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage>;

    /// The table by which an earlier entry is told, if the present one would give away what came later.
    fn as_it_was_told(_table: &Table<Self>, _entry: u64) -> Option<Table<Self>> {
        None
    }

    /// The title of the form in which a player tells an event that was offered to them.
    fn event_title(_table: &Table<Self>, _event: &Self::PlayEvent) -> Option<Line> {
        None
    }

    /// How far a game under way has got, for its notice. It should change seldom.
    fn whereabouts(_table: &Table<Self>, _rules: &Self) -> Line {
        t!(notice_under_way)
    }

    /// An event that the whole server is told of.
    fn news(_table: &Table<Self>, _event: &Self::Event) -> Option<Line> {
        None
    }

    /// The tag of the page of `HELP` that bears on the game as it stands, for the seat that is asked.
    fn help_on(_table: &Table<Self>, _asked: Option<Seat>) -> u32 {
        Self::HELP[0].tag
    }

    /// Exact chances for the choices of a seat that is asked.
    fn odds(_table: &Table<Self>, _seat: Seat) -> Option<Document> {
        None
    }

    fn picture(_table: &Table<Self>, _rules: &Self) -> Option<Picture> {
        None
    }
}

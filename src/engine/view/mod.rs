//! State and events in, Discord-shaped cards out. Nothing here waits, saves or sends.

pub mod chronicle;
pub mod help;
pub mod live_card;
pub mod panels;
pub mod settings_card;
pub mod sheet_cards;
pub mod story;
pub mod thread;
pub mod turns;

use self::story::Passage;
use super::game::Game;
use super::journal::{Entry, StoryItem};
use super::outside::{GameDefaults, SavedSheet};
use super::rules::Seat;
use super::table::Table;
use crate::core::refusal::Refusal;
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Row};
use crate::ui::codec::ButtonData;
use crate::ui::form::Form;
use crate::ui::picture;

/// Words, and the controls that go with them.
#[derive(Default)]
pub struct Part {
    pub text: String,
    pub rows: Vec<Row>,
}

/// How a game looks at the table.
pub trait GameView: Game + SheetView {
    /// A step on the way to a move. It lives in the buttons only.
    type Menu: ButtonData;

    /// A beat of the game's own, in words. `previous` lets two beats share a sentence.
    fn passage(
        table: &Table<Self>,
        item: &StoryItem<Self>,
        previous: Option<&StoryItem<Self>>,
        prose: &[String],
    ) -> Option<Passage>;
    /// The lines that open the thread.
    fn intro(table: &Table<Self>) -> String;
    fn lobby(table: &Table<Self>, make: GameButtons) -> Part;
    fn board(table: &Table<Self>) -> String;
    /// What is asked, as a clause that follows a name.
    fn question(table: &Table<Self>) -> String;
    /// The choices, and any advice on them.
    fn controls(table: &Table<Self>, make: GameButtons, menu: Option<&Self::Menu>) -> Part;
    fn summary(table: &Table<Self>) -> String;
    /// Exact chances for the present choices.
    fn odds(table: &Table<Self>) -> String;
    /// For the chronicle; not escaped.
    fn title(table: &Table<Self>) -> String;
    /// For the chronicle: each name, not escaped, and a few lines of Markdown.
    fn cast(table: &Table<Self>) -> Vec<(String, String)>;
    fn not_here() -> Refusal;
    fn estimate(_sheet: &Self::Sheet, _setup: &Self::Setup, _defaults: &GameDefaults) -> Option<String> {
        None
    }
    fn describe_defaults(_defaults: &GameDefaults) -> String {
        String::new()
    }
    fn free_actions(table: &Table<Self>, make: GameButtons) -> Vec<Button>;
    fn order_label(table: &Table<Self>, seat: Seat, order: &Self::Order) -> String;
    fn table_settings(_table: &Table<Self>, _make: GameButtons) -> Vec<Button> {
        Vec::new()
    }
    fn picture(_table: &Table<Self>) -> Option<picture::Picture> {
        None
    }
    /// The form that a move needs, if any.
    fn move_form(table: &Table<Self>, _seat: Seat, chosen: &Self::Move) -> Option<Form>;
    /// Buttons that stay on the lasting post of this entry.
    fn post_buttons(_table: &Table<Self>, _entry: &Entry<Self>) -> Vec<Button> {
        Vec::new()
    }
}

/// How a game's sheets look.
pub trait SheetView: Game {
    /// A page of the editor.
    type Page: ButtonData + Default;

    fn sheet_text(saved: &SavedSheet<Self>) -> String;
    /// A few words for a list.
    fn blurb(saved: &SavedSheet<Self>) -> String;
    fn editor(saved: &SavedSheet<Self>, make: SheetButtons, page: &Self::Page) -> Part;
    fn create_form() -> Form;
    /// The form that an edit needs, if any.
    fn edit_form(sheet: &Self::Sheet, edit: &Self::Edit) -> Option<Form>;
    /// Where the editor stands after an edit.
    fn page_after(edit: &Self::Edit) -> Self::Page;
}

/// The name that saved data gives a plain variant, which is also the end of its Fluent key.
pub fn variant(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

/// The parts that are not empty, with `between` between them.
pub fn join(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

pub fn digits(faces: impl IntoIterator<Item = u8>) -> String {
    join(faces.into_iter().map(|face| face.to_string()), " ")
}

/// Never 0% or 100% unless it is so.
pub fn percent(chance: f64) -> String {
    let certain = !(1e-9..=1.0 - 1e-9).contains(&chance);
    format!("{:.0}%", if certain { chance.abs() * 100.0 } else { (chance * 100.0).clamp(1.0, 99.0) })
}

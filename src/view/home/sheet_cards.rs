//! Cards about sheets, for every game alike.

use super::characters;
use crate::core::content::Content;
use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::sheet_file;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Namesake, Purpose, SheetPress};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, FieldId, Form};
use crate::ui::line::{Line, join};
use crate::ui::speaker::Avatar;
use crate::ui::wording::t;
use crate::view::common::dialogs;
use crate::view::game::Showable;
use crate::view::game::parts::{Section, Term};
use crate::view::home;

/// More sheets than this go into a list.
const MOST_SHEET_BUTTONS: usize = 10;

pub const DESCRIPTION: FieldId = FieldId("description");

fn buttons<G: Showable>(saved: &SavedSheet<G>) -> SheetButtons {
    SheetButtons(G::TAG, saved.id)
}

/// For everyone to see. Its button opens the editor, for the owner alone.
pub fn shown<G: Showable>(saved: &SavedSheet<G>, profile: Block) -> Card {
    let edit = buttons(saved).use_for(t!(button_edit), Purpose::Edit);
    Card::new(profile).with_buttons([edit])
}

/// With no page named, it is the editor's first.
pub fn editor<G: Showable>(saved: &SavedSheet<G>, page: Option<&Payload>, content: &Content) -> Result<Card, Refusal> {
    let own = G::EDITOR.map(|editor| editor.page(&saved.sheet, page, buttons(saved), content)).transpose()?;
    let Section { text, rows } = own.unwrap_or_else(|| Section::of_rows(vec![done_editing(buttons(saved))]));
    Ok(Card::new(Document::paragraphs([G::describe_sheet(&saved.sheet, saved.wounds).full, text])).with(rows))
}

/// The last row of an editor's first page. Each other page has its own way back, to the first.
pub fn done_editing(make: SheetButtons) -> Row {
    Row::Buttons(vec![make.press(t!(button_done_editing), SheetPress::Open), super::button()])
}

/// For how a technique looks.
pub fn description_form(name: &str, description: &str) -> Form {
    let field = Field::line(DESCRIPTION, t!(field_description), text::DETAIL).hint(t!(hint_description));
    Form::new(name, [field.value(description)])
}

pub fn list<G: Showable>(sheets: &[SavedSheet<G>]) -> Card {
    let mut text = Document::from(t!(sheets_heading, characters = G::term(Term::Characters)));
    for saved in sheets {
        text.push(join!(" · "; Line::from(saved.name()).bold(), G::describe_sheet(&saved.sheet, saved.wounds).brief));
    }
    Card::paged(text)
}

pub fn picker<G: Showable>(sheets: &[SavedSheet<G>], purpose: &Purpose) -> Card {
    let question = t!(sheets_which, character = G::term(Term::Character));
    let button =
        |saved: &SavedSheet<G>| Button::new(saved.name(), &Control::Choose(G::TAG, Some(saved.id), purpose.clone()));
    let buttons = sheets.iter().map(button).collect();
    let row = if sheets.len() <= MOST_SHEET_BUTTONS { Row::Buttons(buttons) } else { Row::list(&question, buttons) };
    let others = match purpose {
        Purpose::BringIn(_) => vec![Button::new(
            t!(button_new, character = G::term(Term::Character)),
            &Control::Create(G::TAG, purpose.clone()),
        )],
        Purpose::Join(..) => vec![ready_made_button::<G>(purpose), create_button::<G>(purpose)],
        _ => Vec::new(),
    };
    Card::new(question).with([row, Row::Buttons(others)])
}

fn ready_made_button<G: Showable>(purpose: &Purpose) -> Button {
    Button::new(
        t!(button_ready_made, character = G::term(Term::Character)),
        &Control::Choose(G::TAG, None, purpose.clone()),
    )
}

fn create_button<G: Showable>(purpose: &Purpose) -> Button {
    Button::new(t!(button_create, character = G::term(Term::Character)), &Control::Create(G::TAG, purpose.clone()))
}

/// For someone who has just joined with a ready-made character. In a lobby they can still make their own.
pub fn joined_as<G: Showable>(profile: Block, purpose: &Purpose, is_in_a_lobby: bool) -> Card {
    let text = t!(joined_ready_made, character = G::term(Term::Character));
    Card::new(document![text, profile]).with_buttons(is_in_a_lobby.then(|| create_button::<G>(purpose)))
}

/// For someone who has no sheet yet.
pub fn offer<G: Showable>(purpose: &Purpose, copy: Option<Button>) -> Card {
    let ways = [ready_made_button::<G>(purpose).highlighted(), create_button::<G>(purpose)];
    let as_a_foe = matches!(purpose, Purpose::BringIn(_)).then(|| t!(sheets_as_foes));
    Card::new(join!(" "; t!(sheets_none, character = G::term(Term::Character)), as_a_foe))
        .with_buttons(ways.into_iter().chain(copy).chain([home::button()]))
}

pub fn copy_button<G: Showable>(purpose: &Purpose) -> Button {
    Button::new(t!(button_copy, character = G::term(Term::Character)), &Control::Copy(G::TAG, None, purpose.clone()))
}

pub fn copy_picker<G: Showable>(sheets: &[SavedSheet<G>], purpose: &Purpose) -> Card {
    let option = |saved: &SavedSheet<G>| {
        let copy = Control::Copy(G::TAG, Some(saved.id), purpose.clone());
        Button::new(saved.name(), &copy).described(G::describe_sheet(&saved.sheet, 0).brief)
    };
    let list = Row::list(t!(sheets_which, character = G::term(Term::Character)), sheets.iter().map(option));
    Card::new(t!(copy_panel)).with([list, Row::Buttons(vec![home::button()])])
}

/// For a character whom wounds keep out of play.
pub fn offer_rest<G: Showable>(saved: &SavedSheet<G>, why: &Refusal) -> Card {
    let rest = Button::new(t!(button_rest), &Control::Choose(G::TAG, Some(saved.id), Purpose::Rest));
    Card::new(Line::from(&why.0)).with_buttons([rest.highlighted()])
}

pub fn confirm_retire<G: Showable>(saved: &SavedSheet<G>) -> Card {
    dialogs::confirm(t!(retire_ask, name = saved.name()), buttons(saved).press(t!(button_retire), SheetPress::Retire))
}

pub fn retired<G: Showable>(saved: &SavedSheet<G>) -> Card {
    let restore = buttons(saved).press(t!(button_restore), SheetPress::Restore);
    Card::new(t!(retired, name = saved.name())).with_buttons([characters::back_button(), restore])
}

pub fn exported<G: Showable>(saved: &SavedSheet<G>, portrait: Option<&Avatar>) -> Card {
    // Some file system or other forbids most of ASCII's punctuation.
    let words = saved.name().split(|c: char| c.is_ascii_punctuation() || c.is_whitespace());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let name = format!("{}.json", if stem.is_empty() { "sheet" } else { &stem });
    Card::new(t!(exported, name = saved.name())).with_file(name, sheet_file::export::<G>(&saved.sheet, portrait))
}

pub fn ask_about_namesake<G: Showable>(sheet: &G::Sheet, import: u64) -> Card {
    Card::new(t!(import_ask, name = sheet.name())).with_buttons([
        Button::new(t!(button_keep_both), &Control::Import(G::TAG, import, Namesake::Keep)),
        Button::new(t!(button_replace), &Control::Import(G::TAG, import, Namesake::Replace)).danger(),
        dialogs::cancel_button(),
    ])
}

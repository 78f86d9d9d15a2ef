//! Cards about sheets, for every game alike.

use super::{Part, SheetView, join, panels};
use crate::core::words::t;
use crate::engine::outside::SavedSheet;
use crate::engine::sheet_file;
use crate::ui::buttons::SheetButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Namesake, Purpose, SheetPress};
use crate::ui::markdown::escape;

fn make<G: SheetView>(saved: &SavedSheet<G>) -> SheetButtons {
    SheetButtons(G::TAG, saved.id)
}

/// For everyone to see. Its button opens the editor, for the owner alone.
pub fn shown<G: SheetView>(saved: &SavedSheet<G>) -> Card {
    Card::new(G::sheet_text(saved)).with_buttons([make(saved).page(t!("button-edit"), &G::Page::default())])
}

pub fn editor<G: SheetView>(saved: &SavedSheet<G>, page: &G::Page) -> Card {
    let Part { text, rows } = G::editor(saved, make(saved), page);
    Card::new(join([G::sheet_text(saved), text], "\n\n")).with(rows)
}

pub fn list<G: SheetView>(sheets: &[SavedSheet<G>]) -> Vec<Card> {
    let line = |saved: &SavedSheet<G>| format!("**{}** · {}", escape(saved.name()), G::blurb(saved));
    let text = join([t!("sheets-heading", game = G::GAME)].into_iter().chain(sheets.iter().map(line)), "\n");
    Card::paged(&text)
}

pub fn picker<G: SheetView>(sheets: &[SavedSheet<G>], purpose: &Purpose) -> Card {
    let button =
        |saved: &SavedSheet<G>| Button::new(saved.name(), &Control::Choose(G::TAG, Some(saved.id), purpose.clone()));
    let (question, buttons) = (t!("sheets-which", game = G::GAME), sheets.iter().map(button).collect());
    let row = if sheets.len() <= 10 { Row::Buttons(buttons) } else { Row::list(question.clone(), buttons) };
    Card::new(question).with([row])
}

/// For someone who has no sheet yet.
pub fn offer<G: SheetView>(purpose: &Purpose) -> Card {
    Card::new(t!("sheets-none", game = G::GAME)).with_buttons([
        Button::new(t!("button-ready-made", game = G::GAME), &Control::Choose(G::TAG, None, purpose.clone()))
            .highlighted(true),
        Button::new(t!("button-create", game = G::GAME), &Control::Create(G::TAG, purpose.clone())),
    ])
}

pub fn confirm_retire<G: SheetView>(saved: &SavedSheet<G>) -> Card {
    panels::confirm(
        t!("retire-ask", name = escape(saved.name())),
        make(saved).press(t!("button-retire"), SheetPress::Retire),
    )
}

pub fn retired<G: SheetView>(saved: &SavedSheet<G>) -> Card {
    Card::new(t!("retired", name = escape(saved.name())))
}

pub fn rested<G: SheetView>(saved: &SavedSheet<G>) -> Card {
    Card::new(t!("shinobi-rested", name = escape(saved.name()), wounds = saved.wounds))
}

pub fn exported<G: SheetView>(saved: &SavedSheet<G>) -> Card {
    let stem: String = saved.name().chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("{}.json", if stem.is_empty() { "sheet" } else { &stem });
    Card::new(t!("exported", name = escape(saved.name()))).with_file(name, sheet_file::export::<G>(&saved.sheet))
}

pub fn ask_about_namesake<G: SheetView>(sheet: &G::Sheet, import: u64) -> Card {
    let button = |label: &str, choice| Button::new(t!(label), &Control::Import(G::TAG, import, choice));
    Card::new(t!("import-ask", name = escape(G::sheet_name(sheet)))).with_buttons([
        button("button-keep-both", Namesake::Keep),
        button("button-replace", Namesake::Replace).danger(),
        Button::new(t!("button-back"), &Control::Dismiss),
    ])
}

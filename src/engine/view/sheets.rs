//! Cards about sheets, for every game alike.

use super::{Part, SheetView, join, panels};
use crate::core::words::t;
use crate::service::sheets::Owned;
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, SheetKeys, SheetPress, Then};
use crate::ui::markdown::escape;

fn keys<G: SheetView>(owned: &Owned<G>) -> SheetKeys {
    SheetKeys(G::KIND, owned.id)
}

/// For everyone to see. Its button opens the editor, for the owner alone.
pub fn shown<G: SheetView>(owned: &Owned<G>) -> Card {
    Card::new(G::sheet_text(owned)).with_buttons([keys(owned).page(t!("button-edit"), &G::Page::default())])
}

pub fn editor<G: SheetView>(owned: &Owned<G>, page: &G::Page) -> Card {
    let Part { text, rows } = G::editor(owned, keys(owned), page);
    Card::new(join([G::sheet_text(owned), text], "\n\n")).with(rows)
}

pub fn list<G: SheetView>(sheets: &[Owned<G>]) -> Vec<Card> {
    let line = |owned: &Owned<G>| format!("**{}** · {}", escape(owned.name()), G::blurb(owned));
    let text = join([t!("sheets-heading", game = G::GAME)].into_iter().chain(sheets.iter().map(line)), "\n");
    Card::paged(&text)
}

pub fn picker<G: SheetView>(sheets: &[Owned<G>], then: &Then) -> Card {
    let button = |owned: &Owned<G>| Button::new(owned.name(), &Control::Choose(G::KIND, Some(owned.id), then.clone()));
    let (question, buttons) = (t!("sheets-which", game = G::GAME), sheets.iter().map(button).collect());
    let row = if sheets.len() <= 10 { Row::Buttons(buttons) } else { Row::list(question.clone(), buttons) };
    Card::new(question).with([row])
}

/// For someone who has no sheet yet.
pub fn offer<G: SheetView>(then: &Then) -> Card {
    Card::new(t!("sheets-none", game = G::GAME)).with_buttons([
        Button::new(t!("button-ready-made", game = G::GAME), &Control::Choose(G::KIND, None, then.clone()))
            .highlighted(true),
        Button::new(t!("button-create", game = G::GAME), &Control::Create(G::KIND, then.clone())),
    ])
}

pub fn confirm_retire<G: SheetView>(owned: &Owned<G>) -> Card {
    panels::confirm(
        t!("retire-ask", name = escape(owned.name())),
        keys(owned).press(t!("button-retire"), SheetPress::Retire),
    )
}

//! **My characters**: a person's sheets of every game, and all that can be done with one.

use crate::engine::table::sheet::SavedSheet;
use crate::ui::buttons::SheetButtons;
use crate::ui::card::{Button, Card, OPTIONS_IN_A_LIST, Row};
use crate::ui::control::{Control, Home, Purpose, SheetPress};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, FieldId, Form};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::page_turns;
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home;

/// As many as one message holds, with the longest names.
const PAGE_LENGTH: usize = 8;

pub const FILE_TEXT: FieldId = FieldId("file");
/// As much as a form takes.
const LONGEST_FILE_TEXT: usize = 4000;

/// Filled one game at a time.
#[derive(Default)]
pub struct CharacterList {
    listed: Vec<Listed>,
    create: Vec<Button>,
    import: Vec<Button>,
    copy: Vec<Button>,
    retired: Vec<Button>,
}

struct Listed {
    item: Document,
    open: Button,
}

impl CharacterList {
    pub fn add<G: Showable>(&mut self, sheets: &[SavedSheet<G>], retired: &[SavedSheet<G>], copy: Option<Button>) {
        let restore = |saved: &SavedSheet<G>| SheetButtons(G::TAG, saved.id).press(saved.name(), SheetPress::Restore);
        self.retired.extend(retired.iter().map(restore));
        self.copy.extend(copy);
        let character = || G::term(Term::Character);
        for saved in sheets {
            let about = join!(" · "; G::term(Term::Title), G::describe_sheet(&saved.sheet, saved.wounds).brief);
            self.listed.push(Listed {
                open: SheetButtons(G::TAG, saved.id).press(saved.name(), SheetPress::Open).described(&about),
                item: document![Line::from(saved.name()).bold(), Block::SmallPrint(about)],
            });
        }
        self.create.push(Button::new(t!(button_new, character = character()), &Control::Create(G::TAG, Purpose::Edit)));
        self.import.push(Button::new(t!(button_import, character = character()), &Control::Paste(G::TAG)));
    }

    /// Pages count from 0. One that has since emptied gives the last.
    pub fn page(self, number: u32) -> Card {
        let last = self.listed.len().saturating_sub(1) / PAGE_LENGTH;
        let number = last.min(number as usize);
        let shown = self.listed.into_iter().skip(number * PAGE_LENGTH).take(PAGE_LENGTH);
        let (items, options): (Vec<_>, Vec<_>) = shown.map(|listed| (listed.item, listed.open)).unzip();

        let mut ways_on = page_turns(number as u32, number < last, |page| Control::Home(Home::Characters(page)));
        ways_on.push(home::button());
        let none = items.is_empty().then(|| t!(characters_none));
        Card::new(document![blocks!(characters_heading), none, Document::from_iter(items)]).with([
            Row::list(t!(characters_choose), options),
            Row::list(t!(characters_retired), self.retired.into_iter().take(OPTIONS_IN_A_LIST)),
            Row::Buttons(self.create),
            Row::Buttons(self.import),
            Row::Buttons(self.copy),
            Row::Buttons(ways_on),
        ])
    }
}

pub fn back_button() -> Button {
    Button::new(t!(button_my_characters), &Control::Home(Home::Characters(0)))
}

pub fn card<G: Showable>(saved: &SavedSheet<G>, profile: Document, has_portrait: bool) -> Card {
    let make = SheetButtons(G::TAG, saved.id);
    let mut rows = vec![Row::Buttons(vec![
        make.use_for(t!(button_edit), Purpose::Edit).highlighted(),
        make.use_for(t!(button_show_sheet), Purpose::Show),
        make.use_for(t!(button_export), Purpose::Export),
    ])];
    let remove = has_portrait.then(|| make.press(t!(button_remove_portrait), SheetPress::RemovePortrait));
    rows.push(Row::Buttons(
        [make.press(t!(button_portrait), SheetPress::Portrait)].into_iter().chain(remove).collect(),
    ));
    rows.extend(G::SHEET_TOOLS.into_iter().flat_map(|tools| tools.rows(saved, make)));
    rows.push(Row::Buttons(vec![make.use_for(t!(button_retire), Purpose::Retire), back_button()]));
    Card::new(profile).with(rows)
}

/// In Discord a button cannot ask for a file, so it asks for the file's text.
pub fn import_form<G: Showable>() -> Form {
    let field = Field::line(FILE_TEXT, t!(field_file_text), LONGEST_FILE_TEXT).hint(t!(hint_file_text));
    Form::new(t!(button_import, character = G::term(Term::Character)), [field.required()])
}

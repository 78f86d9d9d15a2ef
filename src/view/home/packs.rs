//! The cards of a server's packs.

use crate::core::content::Credit;
use crate::core::ids::{PackId, Realm};
use crate::core::language::Language;
use crate::core::text;
use crate::engine::pack_file::{Fault, MOST_FAULTS};
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, PackPress};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::dialogs::confirm;
use crate::view::common::lists::page_turns;

const ON_A_PAGE: usize = 15;
/// Of each kind of thing in a pack.
const MOST_NAMED: usize = 6;

pub struct ListedPack<'a> {
    pub id: PackId,
    pub title: &'a str,
    pub author: Option<&'a str>,
    /// For approval.
    pub is_waiting: bool,
}

fn press(label: impl std::fmt::Display, press: PackPress) -> Button {
    Button::new(label, &Control::Pack(press))
}

/// For the home card of someone for whom so many guards are `waiting`.
pub fn button(waiting: usize) -> Button {
    press(t!(button_packs, waiting = waiting), PackPress::List(0))
}

pub fn example_button() -> Button {
    press(t!(button_example_pack), PackPress::Example)
}

fn by(author: Option<&str>) -> Line {
    author.map(|author| t!(pack_credit, author = author)).into()
}

/// Nothing, for something of ours that is in the reader's language.
pub fn credit(credit: &Credit) -> Line {
    let foreign = credit.language.filter(|_| !credit.suits(Language::current()));
    join!(" · "; foreign.map(|language| t!(in_language, language = language.code())), by(credit.author.as_deref()))
}

/// "Guards: Noodle Cook, Clerk of Visitors", or nothing if there are none.
pub fn kind<'a>(label: Line, mut names: impl Iterator<Item = &'a str>) -> Document {
    let named = Line::join(", ", names.by_ref().take(MOST_NAMED));
    let others = Some(names.count()).filter(|count| *count > 0).map(|count| t!(other_names, count = count));
    named.unless_empty(|named| Block::Item(t!(pack_kind, kind = label, names = join!(", "; named, others))).into())
}

fn about(pack: &ListedPack) -> Line {
    join!(" · "; by(pack.author), pack.is_waiting.then(|| t!(pack_waiting)))
}

/// Each pack comes with whether the reader may open it.
pub fn library(all: &[(ListedPack, bool)], page: usize, realm: Realm, is_a_keeper: bool, write: Button) -> Card {
    let shown = all.chunks(ON_A_PAGE).nth(page).unwrap_or_default();
    let lines: Document =
        shown.iter().map(|(pack, _)| Block::Item(join!(" · "; Line::from(pack.title).bold(), about(pack)))).collect();
    let mut options: Vec<Button> = Vec::new();
    for (pack, _) in shown.iter().filter(|(_, may_open)| *may_open) {
        let title = text::abridge(pack.title, text::NAME);
        let title = crate::core::namesakes::distinct(&title, options.iter().map(|option| option.label.as_str()));
        options.push(press(title, PackPress::Show(pack.id)).described(about(pack)));
    }
    let has_a_next = all.len() > page.saturating_add(1).saturating_mul(ON_A_PAGE);
    let mut last = page_turns(page as u32, has_a_next, |page| Control::Pack(PackPress::List(page as usize)));
    last.push(super::button());
    let import = (realm == Realm::Local).then(|| press(t!(button_import_pack), PackPress::Import));
    let how = (realm == Realm::Servers).then(|| blocks!(packs_how, keeper = is_a_keeper));
    let text = Document::paragraphs([
        blocks!(packs_about),
        if all.is_empty() { t!(packs_none).into() } else { lines },
        how.into(),
    ]);
    let ways = [write, example_button()].into_iter().chain(import).collect();
    Card::new(text).with([Row::list(t!(packs_list), options), Row::Buttons(ways), Row::Buttons(last)])
}

/// `rows` are its writer's.
pub fn pack(pack: &ListedPack, text: Document, mut rows: Vec<Row>, may_approve: bool) -> Card {
    let buttons = [
        may_approve.then(|| press(t!(button_approve), PackPress::Approve(pack.id)).highlighted()),
        Some(press(t!(button_export_pack), PackPress::Export(pack.id))),
        Some(press(t!(button_remove), PackPress::Remove(pack.id))),
        Some(button(0)),
    ];
    rows.push(Row::Buttons(buttons.into_iter().flatten().collect()));
    Card::new(document![Block::Heading(pack.title.into()), Block::SmallPrint(by(pack.author)), text]).with(rows)
}

pub fn faults(faults: &[Fault]) -> Card {
    let each: Document = faults.iter().map(|fault| Block::Item(fault.in_words().into())).collect();
    Card::new(document![t!(pack_refused, count = faults.len(), capped = faults.len() == MOST_FAULTS), each])
        .with_buttons([example_button(), button(0)])
}

/// The file is named for the title.
pub fn with_pack(card: Card, title: &str, text: String) -> Card {
    let folded = text::fold(title);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    card.with_file(format!("{}.toml", if words.is_empty() { "pack".to_owned() } else { words.join("-") }), text)
}

pub fn example(text: &str) -> Card {
    with_pack(Card::new(t!(pack_example_attached)), "example pack", text.to_owned())
}

pub fn confirm_removal(pack: &ListedPack) -> Card {
    let yes = Control::Confirmed(Payload::of(&Control::Pack(PackPress::Remove(pack.id))));
    confirm(t!(pack_remove_ask, title = pack.title), Button::new(t!(button_remove), &yes))
}

pub fn removed(title: &str, text: String) -> Card {
    with_pack(Card::new(t!(pack_removed, title = title)).with_buttons([button(0)]), title, text)
}

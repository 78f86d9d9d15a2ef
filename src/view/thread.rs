//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again and can be
//! recognised among those already sent.

use super::card::{Card, TEXT_LIMIT};
use super::control::Keys;
use super::glyph::width;
use super::markdown::pages;
use super::{GameView, join, story, table};
use crate::service::journal::{Entry, Show};
use crate::service::table::Table;
use crate::store::Cursor;

/// Bookkeeping heads the card until there is this much of it.
const STORY_ON_THE_CARD: usize = 700;

#[derive(Clone, Debug)]
pub struct Owed {
    pub posts: Vec<Card>,
    pub card: Card,
    pub prompt: u64,
    /// The cursor's `shown` once the posts are sent.
    pub shown: u64,
    /// The most that any undelivered entry asks for.
    pub show: Show,
}

/// `entries` are those past the cursor. With `settle`, none is left to head the card.
pub fn owed<G: GameView>(
    table: &Table<G>,
    entries: &[Entry<G>],
    cursor: Cursor,
    menu: Option<&G::Menu>,
    settle: bool,
) -> Owed {
    let (mut posts, mut shown, mut unsettled) = (Vec::new(), cursor.shown, String::new());
    for entry in entries {
        unsettled = join([unsettled, story::text(table, entry)], "\n");
        if settle || entry.body.show >= Show::Post || width(&unsettled) > STORY_ON_THE_CARD {
            let mut pages: Vec<Card> =
                pages(&std::mem::take(&mut unsettled), TEXT_LIMIT).into_iter().map(Card::new).collect();
            let last = pages.pop().map(|last| last.with_buttons(G::post_buttons(table, entry)));
            posts.extend(pages.into_iter().chain(last));
        }
        if unsettled.is_empty() {
            shown = entry.seq;
        }
    }
    let fresh = entries.iter().filter(|entry| entry.seq > cursor.delivered);
    let show = fresh.map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);
    let mut card = table::card(table, Keys(table.stamp()), menu, &unsettled);
    card.ping = table.awaited().filter(|_| show == Show::Summons);
    Owed { posts, card, prompt: table.prompt, shown, show }
}

//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again and can be
//! recognised among those already sent.

use super::{GameView, join, live_card, story};
use crate::core::words::t;
use crate::engine::journal::{Entry, Show};
use crate::engine::table::Table;
use crate::store::Cursor;
use crate::ui::card::Card;
use crate::ui::glyph::width;
use crate::ui::markdown::{narration, quote};

/// Bookkeeping heads the card until there is this much of it.
const STORY_ON_THE_CARD: usize = 700;

/// A narration to correct in a post that is already there.
#[derive(Clone, Debug)]
pub struct Rewording {
    pub old: String,
    pub new: String,
    /// For when that post cannot be found or edited.
    pub posts: Vec<Card>,
}

#[derive(Clone, Debug)]
pub struct Owed {
    pub rewordings: Vec<Rewording>,
    pub posts: Vec<Card>,
    pub card: Card,
    /// For the last card to carry.
    pub picture: Option<crate::ui::picture::Picture>,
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
    menu: Option<(u64, &G::Menu)>,
    settle: bool,
) -> Owed {
    let (mut posts, mut shown, mut unsettled) = (Vec::new(), cursor.shown, String::new());
    for entry in entries {
        unsettled = join([unsettled, story::text(table, entry)], "\n");
        if settle || entry.body.show >= Show::Post || width(&unsettled) > STORY_ON_THE_CARD {
            let mut pages: Vec<Card> = Card::paged(&std::mem::take(&mut unsettled));
            let last = pages.pop().map(|last| last.with_buttons(G::post_buttons(table, entry)));
            posts.extend(pages.into_iter().chain(last));
        }
        if unsettled.is_empty() {
            shown = entry.seq;
        }
    }
    let fresh = entries.iter().filter(|entry| entry.seq > cursor.delivered);
    let reworded = |entry: &Entry<G>| {
        let [new, old] = <&[String; 2]>::try_from(&entry.prose[..]).ok().filter(|_| entry.rewords().is_some())?;
        let [new, old] = [new, old].map(|text| quote(&narration(text)));
        let posts = Card::paged(&format!("{}\n{new}", t!("reworded", by = entry.author)));
        Some(Rewording { old, new, posts })
    };
    let rewordings = fresh.clone().filter_map(reworded).collect();
    let show = fresh.map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);
    let mut card = live_card::card(table, menu, &unsettled);
    if show == Show::Summons {
        card.ping = table
            .undo
            .request
            .as_ref()
            .filter(|request| request.at > cursor.delivered)
            .map_or_else(|| table.awaited(), |request| request.awaited.clone());
    }
    let picture = Some(table).filter(|table| table.is_over() && show > Show::Nothing).and_then(G::picture);
    Owed { picture, rewordings, posts, card, prompt: table.prompts.latest_id(), shown, show }
}

//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again and can be
//! recognised among those already sent.

use super::live_card::{self, OpenMenu};
use super::{GameView, join, story};
use crate::core::ids::UserId;
use crate::core::words::t;
use crate::engine::game::Game;
use crate::engine::journal::{Entry, Show};
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::markdown::{narration, quote};
use crate::ui::picture::Picture;

/// How much of a journal its thread shows.
#[derive(Clone, Copy)]
pub struct Seen {
    /// Entries up to this one are in lasting posts. Later ones head the card.
    pub shown: u64,
    /// The version that the card shows.
    pub delivered: u64,
}

/// A narration to correct in a post that is already there.
#[derive(Clone, Debug)]
pub struct Rewording {
    pub old: String,
    pub new: String,
    /// For when that post cannot be found or edited.
    pub posts: Vec<Card>,
}

/// Whom the game waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Lobby,
    /// They have more to do than one commit holds.
    Bots,
    People(Vec<UserId>),
}

#[derive(Clone, Debug)]
pub struct Owed {
    pub rewordings: Vec<Rewording>,
    pub posts: Vec<Card>,
    pub card: Card,
    /// For the last card to carry.
    pub picture: Option<Picture>,
    /// The newest prompt that the card's buttons name.
    pub prompt: u64,
    pub next: Next,
    /// The cursor's `shown` once the posts are sent.
    pub shown: u64,
    /// The most that any undelivered entry asks for.
    pub show: Show,
}

fn rewording<G: Game>(entry: &Entry<G>) -> Option<Rewording> {
    entry.rewords()?;
    let [new, old] = &entry.prose[..] else { return None };
    let [new, old] = [new, old].map(|text| quote(&narration(text)));
    let posts = Card::paged(&format!("{}\n{new}", t!("reworded", by = entry.author)));
    Some(Rewording { old, new, posts })
}

/// Those who must agree to an undo that is not yet shown, or else those who must move.
fn summoned<G: Game>(table: &Table<G>, seen: Seen) -> Vec<UserId> {
    match &table.undo.request {
        Some(request) if request.at > seen.delivered => request.awaited.clone(),
        _ => table.awaited(),
    }
}

fn next<G: Game>(table: &Table<G>) -> Next {
    if table.check_in_lobby().is_ok() {
        Next::Lobby
    } else if table.prompts.bots_go_on && !table.is_over() {
        Next::Bots
    } else {
        Next::People(table.awaited())
    }
}

/// `entries` are those after `seen.shown`.
pub fn owed<G: GameView>(
    table: &Table<G>,
    entries: &[Entry<G>],
    seen: Seen,
    menu: Option<&OpenMenu<G::Menu>>,
    fits_on_card: fn(&str) -> bool,
) -> Owed {
    let mut posts = Vec::new();
    let mut shown = seen.shown;
    let mut bookkeeping = String::new();
    for entry in entries {
        bookkeeping = join([bookkeeping, story::text(table, entry)], "\n");
        if entry.body.show >= Show::Post || !fits_on_card(&bookkeeping) {
            let mut pages: Vec<Card> = Card::paged(&std::mem::take(&mut bookkeeping));
            let last = pages.pop().map(|last| last.with_buttons(G::post_buttons(table, entry)));
            posts.extend(pages.into_iter().chain(last));
        }
        if bookkeeping.is_empty() {
            shown = entry.seq;
        }
    }
    let undelivered = || entries.iter().filter(|entry| entry.seq > seen.delivered);
    let rewordings = undelivered().filter_map(rewording).collect();
    let show = undelivered().map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);
    let mut card = live_card::card(table, menu, &bookkeeping);
    if show == Show::Summons {
        card.ping = summoned(table, seen);
    }
    let picture = if table.is_over() && show > Show::Nothing { G::picture(table) } else { None };
    Owed { rewordings, posts, card, picture, prompt: table.prompts.latest_id(), next: next(table), shown, show }
}

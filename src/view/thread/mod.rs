//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again, and those
//! that were sent can be known.

mod calls;
mod corrections;
mod cut;
pub mod notice;

pub use corrections::{Correction, corrections};
use cut::Cut;

use super::game::Showable;
use crate::core::ids::UserId;
use crate::engine::journal::{Entry, Show};
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::document::Document;
use crate::ui::picture::Picture;
use crate::view::cards::live_card::{self, OpenMenu};

/// Bookkeeping heads the card until it is this many characters long, where a card can be changed in place.
pub const STORY_ON_THE_CARD: usize = 700;

/// How much of a journal its thread shows.
#[derive(Clone, Copy)]
pub struct Seen {
    /// Entries up to this one are in lasting posts. Later ones head the card.
    pub shown: u64,
    /// The version that the card shows.
    pub delivered: u64,
}

/// A lasting message of the story.
pub struct Post {
    /// The last entry that it tells, by which it is known.
    pub entry: u64,
    /// The one for which that entry was made; 0 if it was the bot's own.
    pub interaction: u64,
    pub kind: PostKind,
    pub card: Card,
}

/// An entry may have one post of each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PostKind {
    Story,
    /// Of a correction that could not be made in place.
    Notice,
    /// A ping, for a move or for the ending.
    Call,
}

/// Whom the game waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Lobby,
    /// They have more to do than one commit holds.
    Bots,
    People(Vec<UserId>),
}

pub struct Owed {
    pub posts: Vec<Post>,
    pub corrections: Vec<Correction>,
    /// The entries whose calls are to be removed.
    pub answered_calls: Vec<u64>,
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

impl Post {
    fn of<G: Showable>(entry: &Entry<G>, kind: PostKind, card: Card) -> Self {
        // A call must be found again by its entry's number alone, when it is answered.
        let interaction = if kind == PostKind::Call { 0 } else { entry.body.interaction };
        Self { entry: entry.seq, interaction, kind, card }
    }
}

impl Owed {
    pub fn cards_mut(&mut self) -> Vec<&mut Card> {
        let corrections =
            self.corrections.iter_mut().flat_map(|each| [&mut each.corrected].into_iter().chain(&mut each.notice));
        self.posts.iter_mut().chain(corrections).map(|post| &mut post.card).chain([&mut self.card]).collect()
    }
}

fn next<G: Showable>(table: &Table<G>) -> Next {
    if table.check_in_lobby().is_ok() {
        Next::Lobby
    } else if table.prompts.bots_go_on && !table.is_over() {
        Next::Bots
    } else {
        Next::People(table.awaited())
    }
}

/// All but the corrections. `entries` are those after `seen.shown`.
pub fn owed<G: Showable>(
    table: &Table<G>,
    entries: &[Entry<G>],
    seen: Seen,
    menu: Option<&OpenMenu>,
    fits_on_card: fn(&Document) -> bool,
) -> Owed {
    let Cut { posts, bookkeeping, shown } = cut::cut(table, entries, fits_on_card);
    let undelivered: Vec<&Entry<G>> = entries.iter().filter(|entry| entry.seq > seen.delivered).collect();
    let show = undelivered.iter().map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);
    let mut card = live_card::card(table, menu, bookkeeping);
    if show == Show::Summons {
        card.ping = calls::by_the_card(table, &undelivered, seen);
    }
    let picture = match table.rules() {
        Some(rules) if table.is_over() && show > Show::Nothing => G::picture(table, rules),
        _ => None,
    };
    Owed {
        posts,
        corrections: Vec::new(),
        answered_calls: undelivered.iter().flat_map(|entry| &entry.body.answered_calls).copied().collect(),
        card,
        picture,
        prompt: table.prompts.latest_id,
        next: next(table),
        shown: shown.unwrap_or(seen.shown),
        show,
    }
}

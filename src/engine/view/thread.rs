//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again and can be
//! recognised among those already sent.

use super::live_card::{self, OpenMenu};
use super::story;
use crate::core::ids::UserId;
use crate::engine::game::Game;
use crate::engine::journal::{Entry, NewWords, Show};
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::document::{Block, Document, document};
use crate::ui::narration::narration;
use crate::ui::picture::Picture;
use crate::ui::wording::{self, t};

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
    pub old: Document,
    pub new: Document,
    /// For when that post cannot be found or edited.
    pub post: Card,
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
    let NewWords { new, old, .. } = entry.new_words()?;
    let speech = |text: &str| Document::from(Block::Speech(narration(text)));
    let post = Card::paged(document![t!(reworded, by = wording::person(entry.author)), speech(new)]);
    Some(Rewording { old: speech(old), new: speech(new), post })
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
pub fn owed<G: Game>(
    table: &Table<G>,
    entries: &[Entry<G>],
    seen: Seen,
    menu: Option<&OpenMenu<G::Menu>>,
    fits_on_card: fn(&Document) -> bool,
) -> Owed {
    let mut posts = Vec::new();
    let mut shown = seen.shown;
    let mut bookkeeping = Document::default();
    for entry in entries {
        bookkeeping.push(story::in_the_thread(table, entry));
        let must_be_posted = entry.body.show >= Show::Post || !fits_on_card(&bookkeeping);
        if must_be_posted && !bookkeeping.is_empty() {
            posts.push(Card::paged(std::mem::take(&mut bookkeeping)).with_buttons(G::post_buttons(table, entry)));
        }
        if bookkeeping.is_empty() {
            shown = entry.seq;
        }
    }
    let undelivered = || entries.iter().filter(|entry| entry.seq > seen.delivered);
    let rewordings = undelivered().filter_map(rewording).collect();
    let show = undelivered().map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);
    let mut card = live_card::card(table, menu, bookkeeping);
    if show == Show::Summons {
        card.ping = summoned(table, seen);
    }
    let picture = match table.rules() {
        Some(rules) if table.is_over() && show > Show::Nothing => G::picture(table, rules),
        _ => None,
    };
    Owed { rewordings, posts, card, picture, prompt: table.prompts.latest_id(), next: next(table), shown, show }
}

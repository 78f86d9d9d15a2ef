//! What the outbox asks of a front end.

use super::Error;
use super::loading::{kind_of, read_table};
use crate::core::ids::{ChannelId, GameId, MessageId};
use crate::engine::view::live_card;
use crate::engine::view::thread::Owed;
use crate::games::by_kind;
use crate::store::GameRow;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::document::Document;

/// A way to write in games' threads.
pub trait Transport: Send {
    /// Whether this much bookkeeping may still head the live card. If not, it goes into a post.
    fn fits_on_card(story: &Document) -> bool;

    /// Sends the posts and then the card, and returns the card's id if it has one.
    fn show(&mut self, update: &Update) -> impl Future<Output = Result<Option<MessageId>, Undelivered>> + Send;
}

/// A game whose thread must be brought up to date.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub game: GameId,
    pub card: CardWish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardWish {
    AsOwed,
    /// Drawn again in place, with a menu of this prompt or without.
    Menu(u64, Option<Payload>),
    /// Posted again at the bottom.
    Repost,
}

impl Delivery {
    pub fn of(game: GameId) -> Self {
        Self { game, card: CardWish::AsOwed }
    }
}

/// The messages that would bring a thread up to its game.
pub struct Update {
    pub(super) row: GameRow,
    pub channel: ChannelId,
    pub owed: Owed,
    pub wish: CardWish,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// Nothing has been sent since the last delivery that succeeded.
    First,
    /// An earlier one may have got some way.
    AfterFailure,
    /// One failed a moment ago, for this same request, and may have got some way.
    ImmediateRetry,
}

impl Update {
    pub fn game(&self) -> GameId {
        self.row.id
    }

    pub fn version(&self) -> u64 {
        self.row.version
    }

    /// The live card, as far as is known.
    pub fn last_card(&self) -> Option<MessageId> {
        self.row.cursor.card
    }

    /// The same for every attempt at this update, and for no other.
    pub fn key(&self) -> String {
        format!("{}/{:?}", self.row.id.0, self.row.cursor)
    }

    /// The live card with nothing on it that a player typed, for when the real one is not taken.
    pub fn nameless_card(&self) -> Option<Card> {
        by_kind!(kind_of(&self.row).ok()?, G => Some(live_card::nameless(read_table::<G>(&self.row).ok()?)))
    }
}

/// Why a thread is still behind its game.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("the thread is gone")]
    ThreadGone,
    #[error("a permission is missing")]
    NoPermission,
    #[error("the thread is locked")]
    Locked,
    #[error("the server's filter blocked it")]
    Blocked,
    /// The message itself was not taken.
    #[error("{0}")]
    Rejected(String),
    /// It is likely to pass, and the message may or may not have been sent.
    #[error("{0}")]
    Transient(String),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Ours(#[from] Error),
}

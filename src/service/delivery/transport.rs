//! What the outbox asks of a front end.

use crate::core::ids::{ChannelId, GameId, MessageId};
use crate::games::by_kind;
use crate::service::request::error::Error;
use crate::service::saved::games::{kind_of, read_table};
use crate::store::GameRow;
pub use crate::store::SentPage;
use crate::ui::card::Card;
use crate::ui::document::Document;
use crate::view::cards::live_card;
use crate::view::thread::Owed;

/// A way to write in games' threads.
pub trait Transport: Send {
    /// Whether this much bookkeeping may still head the live card. If not, it goes into a post.
    fn fits_on_card(story: &Document) -> bool;

    /// The public message whose press has led to this delivery.
    fn pressed(&self) -> Option<MessageId> {
        None
    }

    /// Sends the posts and then the card, and returns the card's id if it has one.
    /// Each message of a post is added to `sent`, which is saved even if a later one fails.
    fn show(
        &mut self,
        update: &Update,
        sent: &mut Vec<SentPage>,
    ) -> impl Future<Output = Result<Option<MessageId>, Undelivered>> + Send;
}

/// The messages that would bring a thread up to its game.
pub struct Update {
    pub(super) row: GameRow,
    pub channel: ChannelId,
    pub owed: Owed,
    pub card_change: CardChange,
    /// The messages that are known to hold any of the posts that are owed or corrected.
    pub stored: Vec<SentPage>,
    /// An earlier attempt may have sent more than is stored.
    pub is_in_doubt: bool,
}

/// What becomes of the live card.
#[derive(Clone, Copy, PartialEq)]
pub enum CardChange {
    None,
    /// It is edited if it can be, and otherwise left as it is.
    EditIfPossible,
    /// It is edited, or else posted again.
    Edit,
    /// A new one goes under the posts.
    New,
}

impl Update {
    pub fn game(&self) -> GameId {
        self.row.id
    }

    pub fn version(&self) -> u64 {
        self.row.version
    }

    pub fn is_live(&self) -> bool {
        self.row.live
    }

    /// The live card, as far as is known.
    pub fn last_card(&self) -> Option<MessageId> {
        self.row.cursor.card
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

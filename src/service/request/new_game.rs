//! A game that has been set up, and waits for a front end to give it a thread.

use super::caller::Caller;
use crate::core::ids::{ChannelId, GameId};
use crate::store::{Commit, FirstRow, GameRow};
use crate::ui::form::Answers;

/// A game that only lacks a place to be played in.
pub struct NewGame {
    pub title: String,
    /// The last game where the caller is, if its end is still being posted.
    pub waits_for: Option<GameId>,
    /// What was typed for it, which goes back to its author if it finds no place.
    pub typed: Option<Answers>,
    pub(in crate::service) origin: Origin,
}

pub(in crate::service) enum Origin {
    Opened(FirstRow, Box<Commit>),
    /// Its thread was deleted.
    Resumed(Box<GameRow>, Caller),
}

impl NewGame {
    pub fn is_resumed(&self) -> bool {
        matches!(self.origin, Origin::Resumed(..))
    }

    /// On this machine, a game's thread has the game's id.
    pub fn own_channel(&self) -> ChannelId {
        match &self.origin {
            Origin::Opened(_, commit) => ChannelId(commit.game.0),
            Origin::Resumed(row, _) => ChannelId(row.id.0),
        }
    }
}

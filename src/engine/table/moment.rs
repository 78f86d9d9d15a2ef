//! The moments that belong to a player and ask for no move. Each is a button that anyone may pass by.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Table;
use super::game::{Game, Strand};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::rules::Seat;
use crate::ui::codec::tags;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// The final blow of a fight that one has won.
    Fatality,
    /// How one comes in, and what one says to a warning.
    Entrance,
    Meeting,
    LastWords,
    Epilogue,
}

tags!(Moment {
    0 => Entrance,
    1 => Meeting,
    2 => LastWords,
    3 => Epilogue,
    4 => Fatality,
});

/// A moment that a seat's player may still tell. `E` is the game's `PlayEvent`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer<E> {
    pub seat: Seat,
    pub moment: Moment,
    /// What the moment tells of, if the story needs it. The bot tells it if the player moves on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<E>,
    /// The strand in which that event happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strand: Option<Strand>,
}

impl<G: Game> Table<G> {
    /// The offers that are open, each with the person who may tell it.
    fn offers(&self) -> impl Iterator<Item = (UserId, &Offer<G::PlayEvent>)> {
        let offers = self.play.iter().flat_map(|play| &play.moments);
        offers.filter_map(|offer| Some((self.seating.played_by(offer.seat).holder()?, offer)))
    }

    fn moments_where(&self, is_wanted: impl Fn(UserId) -> bool) -> Vec<Moment> {
        let wanted = self.offers().filter(|(person, _)| is_wanted(*person));
        wanted.map(|(_, offer)| offer.moment).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The moments that are open to anyone, once each.
    pub fn moments(&self) -> Vec<Moment> {
        self.moments_where(|_| true)
    }

    pub fn moments_of(&self, person: UserId) -> Vec<Moment> {
        self.moments_where(|teller| teller == person)
    }

    pub fn offer_to(&self, person: UserId, moment: Moment) -> Result<&Offer<G::PlayEvent>, Refusal> {
        let own = self.offers().find(|(teller, offer)| *teller == person && offer.moment == moment);
        own.map(|(_, offer)| offer).ok_or_else(|| refusal!(moment_not_yours))
    }
}

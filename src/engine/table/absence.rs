//! Players who have said that they are away. An absence is the person's own, and a table is told of it as it is read.

use serde::{Deserialize, Serialize};

use super::Table;
use super::game::Game;
use crate::core::durations::Time;
use crate::core::ids::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Away {
    pub until: Time,
    pub bot_plays: bool,
}

/// What this table has done about someone's absence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    pub person: UserId,
    /// Their seats are on autopilot because of it, and come back with them.
    pub is_covered: bool,
    /// They have played here all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_declined: bool,
}

impl<G: Game> Table<G> {
    pub fn with_absences(self, absences: Vec<(UserId, Away)>) -> Self {
        Self { absences, ..self }
    }

    /// Those of the people who have a seat here.
    pub fn absent(&self) -> impl Iterator<Item = (UserId, Away)> {
        self.absences.iter().copied().filter(|(person, _)| !self.is_over() && self.seating.is_at_table(*person))
    }

    pub fn away_until(&self, person: UserId) -> Option<Time> {
        self.absent().find(|(absent, _)| *absent == person).map(|(_, away)| away.until)
    }

    pub fn cover_of(&self, person: UserId) -> Option<&Cover> {
        self.covers.iter().find(|cover| cover.person == person)
    }

    /// With nobody else at hand, the bot would play the whole game out at once.
    pub fn has_company_for(&self, person: UserId) -> bool {
        let in_play = self.seats().filter(|seat| G::is_in_play(self, *seat));
        let mut playing = in_play.filter_map(|seat| self.seating.played_by(seat).person());
        let is_at_hand =
            |other| self.cover_of(other).is_some_and(|it| it.is_declined) || self.away_until(other).is_none();
        self.has_started() && playing.any(|other| other != person && is_at_hand(other))
    }
}

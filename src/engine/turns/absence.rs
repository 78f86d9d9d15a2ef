//! Players who have said that they are away. An absence is the person's own, and a table is told of it as it is read.

use serde::{Deserialize, Serialize};

use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::engine::commands::Rejection;
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, Show};
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;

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
    is_declined: bool,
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

    /// When something must next happen with nobody's move.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        let returns = self.covers.iter().map(|cover| self.away_until(cover.person).unwrap_or(now));
        returns.chain(self.prompts.due_at(now)).chain(self.undo_due_at(now)).min()
    }

    /// With nobody else at hand, the bot would play the whole game out at once.
    fn has_company_for(&self, person: UserId) -> bool {
        let in_play = self.seats().filter(|seat| G::is_in_play(self, *seat));
        let mut playing = in_play.filter_map(|seat| self.seating.played_by(seat).person());
        let is_at_hand =
            |other| self.cover_of(other).is_some_and(|it| it.is_declined) || self.away_until(other).is_none();
        self.has_started() && playing.any(|other| other != person && is_at_hand(other))
    }
}

impl<G: Game> Draft<G> {
    pub fn heed_absence(&mut self, person: UserId, has_a_new_day: bool) -> Result<(), Rejection> {
        if self.table.is_over() || !self.table.seating.is_at_table(person) {
            return Err(Rejection::Stale { undone: false });
        }
        if self.end_cover(person) {
            let own: Vec<u64> = self.table.prompts_for(person).map(|prompt| prompt.id).collect();
            self.table.prompts.restart_clocks_of(&own, self.now);
        }
        if !has_a_new_day || self.table.seating.players().iter().all(|player| *player == person) {
            self.entry.body.show = Show::Quiet;
        } else {
            self.entry.subject = Some(person);
            self.note(Note::Away(self.table.away_until(person)));
            self.show(Show::Post);
        }
        Ok(())
    }

    /// Someone who is away, and plays here all the same, has their seats back.
    pub fn decline_cover(&mut self, person: UserId) {
        self.end_cover(person);
        if self.table.away_until(person).is_some() {
            self.table.covers.push(Cover { person, is_covered: false, is_declined: true });
        }
    }

    /// False if the table knew of no absence of theirs.
    fn end_cover(&mut self, person: UserId) -> bool {
        let Some(cover) = self.table.covers.extract_if(.., |cover| cover.person == person).last() else {
            return false;
        };
        if cover.is_covered {
            self.table.seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
        }
        true
    }

    /// Gives seats back to those who have returned, and has the bot play for those who asked while they have company.
    pub fn review_absences(&mut self) {
        for Cover { person, .. } in self.table.covers.clone() {
            if self.table.away_until(person).is_none() {
                self.end_cover(person);
                self.show(Show::Quiet);
            }
        }
        for (person, away) in self.table.absent().collect::<Vec<_>>() {
            let fresh = Cover { person, is_covered: false, is_declined: false };
            let mut cover = self.table.cover_of(person).cloned().unwrap_or(fresh);
            let is_wanted = away.bot_plays && !cover.is_declined && self.table.has_company_for(person);
            let seating = &mut self.table.seating;
            if is_wanted && !cover.is_covered {
                cover.is_covered = seating.replace(PlayedBy::Person(person), PlayedBy::Autopilot(person));
            } else if cover.is_covered && !is_wanted {
                seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
                cover.is_covered = false;
            }
            self.table.covers.retain(|other| other.person != person);
            self.table.covers.push(cover);
        }
    }
}

//! Players who have said that they are away until some time.

use serde::{Deserialize, Serialize};

use super::command::Rejection;
use super::draft::Draft;
use super::game::Game;
use super::journal::{Note, Show};
use super::seating::PlayedBy;
use super::table::Table;
use crate::core::durations::Time;
use crate::core::ids::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Away {
    pub until: Time,
    pub bot_plays: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    pub person: UserId,
    pub away: Away,
    /// Their seats are on autopilot because of this, and come back with them.
    pub is_covered: bool,
}

impl<G: Game> Table<G> {
    pub fn away_until(&self, person: UserId) -> Option<Time> {
        self.absences.iter().find(|absence| absence.person == person).map(|absence| absence.away.until)
    }

    /// When something must next happen with nobody's move.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        let returns = self.absences.iter().map(|absence| absence.away.until);
        returns.chain(self.prompts.due_at(now)).min()
    }

    /// With nobody else at hand, the bot would play the whole game out at once.
    fn has_company_for(&self, person: UserId) -> bool {
        let in_play = self.seats().filter(|seat| G::is_in_play(self, *seat));
        let mut playing = in_play.filter_map(|seat| self.seating.played_by(seat).person());
        self.has_started() && playing.any(|other| other != person && self.away_until(other).is_none())
    }
}

impl<G: Game> Draft<G> {
    /// With None, they are back.
    pub(super) fn set_away(&mut self, person: UserId, away: Option<Away>) -> Result<(), Rejection> {
        let was_away = self.table.away_until(person).is_some();
        if self.table.is_over() || !self.table.seating.is_at_table(person) || (away.is_none() && !was_away) {
            return Err(Rejection::Stale { undone: false });
        }
        self.come_back(person);
        self.table.absences.extend(away.map(|away| Absence { person, away, is_covered: false }));
        if self.table.seating.players().iter().all(|player| *player == person) {
            self.show_nothing();
        } else {
            self.entry.subject = Some(person);
            self.note(Note::Away(away.map(|away| away.until)));
            self.show(Show::Post);
        }
        Ok(())
    }

    /// Before the time that they gave.
    pub(super) fn come_back(&mut self, person: UserId) {
        if self.end_absence(person) {
            let own: Vec<u64> = self.table.prompts_for(person).map(|prompt| prompt.id).collect();
            self.table.prompts.restart_clocks_of(&own, self.now);
        }
    }

    /// False if they were not away.
    fn end_absence(&mut self, person: UserId) -> bool {
        let Some(absence) = self.table.absences.extract_if(.., |absence| absence.person == person).last() else {
            return false;
        };
        if absence.is_covered {
            self.table.seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
        }
        true
    }

    /// Ends those whose time is up, and has the bot cover for those who asked it to while they have company.
    pub(super) fn review_absences(&mut self) {
        for Absence { person, away, is_covered } in self.table.absences.clone() {
            if away.until <= self.now || !self.table.seating.is_at_table(person) {
                self.end_absence(person);
                self.show(Show::Quiet);
            } else if is_covered != (away.bot_plays && self.table.has_company_for(person)) {
                self.set_cover(person, !is_covered);
            }
        }
    }

    fn set_cover(&mut self, person: UserId, is_wanted: bool) {
        let seating = &mut self.table.seating;
        let is_covered = if is_wanted {
            seating.replace(PlayedBy::Person(person), PlayedBy::Autopilot(person))
        } else {
            seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
            false
        };
        for absence in self.table.absences.iter_mut().filter(|each| each.person == person) {
            absence.is_covered = is_covered;
        }
    }
}

//! Whom a commit pings.

use super::draft::Draft;
use super::game::Game;
use super::journal::{Call, Show};
use super::rules::Seat;

impl<G: Game> Draft<G> {
    pub(super) fn call(&mut self, seat: Option<Seat>) {
        self.called.extend(seat);
        self.show(Show::Summons);
    }

    pub(super) fn call_everyone(&mut self) {
        self.called.extend(self.table.asked_seats());
        self.show(Show::Summons);
    }

    /// Each person is called once, however many prompts they have, and not at all if they are here.
    pub(super) fn write_call(&mut self) {
        let mut people = Vec::from_iter(self.present);
        let mut seats = Vec::new();
        for prompt in self.table.prompts.iter() {
            if let Some(seat) = prompt.seat().filter(|seat| self.called.contains(seat))
                && let Some(person) = self.table.person_for(prompt).filter(|person| !people.contains(person))
            {
                people.push(person);
                seats.push(seat);
            }
        }
        if G::is_simultaneous(&self.table) && !seats.is_empty() {
            let mut prompts =
                self.table.prompts.iter().filter(|prompt| prompt.seat().is_some_and(|it| seats.contains(&it)));
            let is_a_reminder = self.present.is_none() && prompts.all(|prompt| prompt.clock.reminded);
            self.entry.body.call = Some(Call { seats, is_a_reminder });
        }
    }
}

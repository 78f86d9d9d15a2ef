//! Whom a commit pings.

use crate::engine::draft::Draft;
use crate::engine::journal::{Call, Show};
use crate::engine::rules::Seat;
use crate::engine::table::game::Game;

impl<G: Game> Draft<G> {
    pub fn call(&mut self, seat: Option<Seat>) {
        self.table.prompts.to_call.extend(seat);
        self.show(Show::Summons);
    }

    pub fn call_everyone(&mut self) {
        let asked = self.table.asked_seats();
        self.table.prompts.to_call.extend(asked);
        self.show(Show::Summons);
    }

    /// Each person is called once, however many prompts they have, and not at all if they are here.
    pub fn write_call(&mut self) {
        if self.has_a_plan_due() {
            return;
        }
        let called = std::mem::take(&mut self.table.prompts.to_call);
        let mut people = Vec::from_iter(self.present);
        let mut call = Call { seats: Vec::new(), is_a_reminder: self.present.is_none() };
        for prompt in self.table.prompts.iter() {
            if let Some(seat) = prompt.seat().filter(|seat| called.contains(seat))
                && let Some(person) = self.table.person_for(prompt).filter(|person| !people.contains(person))
            {
                people.push(person);
                call.seats.push(seat);
                call.is_a_reminder &= prompt.clock.reminded;
            }
        }
        if G::is_simultaneous(&self.table) && !call.seats.is_empty() {
            self.entry.body.call = Some(call);
            self.show(Show::Summons);
        }
    }
}

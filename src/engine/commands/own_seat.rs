//! What players decide for themselves: the autopilot, standing orders, pausing and the tone.

use crate::core::ids::UserId;
use crate::engine::draft::Draft;
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::Note;
use crate::engine::rules::Seat;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;

impl<G: Game> Draft<G> {
    pub(super) fn set_autopilot(&mut self, person: UserId, on: bool) {
        if !on {
            self.decline_cover(person);
        }
        let played_by = if on { PlayedBy::Autopilot(person) } else { PlayedBy::Person(person) };
        for seat in self.table.seating.playing_seats(person) {
            let was = std::mem::replace(&mut self.table.seating.seat_mut(seat).played_by, played_by);
            if was != played_by && !G::has_left_the_story(&self.table, seat) {
                self.note(Note::Autopilot { seat, on });
            }
        }
        self.table.prompts.moves_alone = 0;
        // Handing a seat over means "play on". Taking one back says nothing about a pause.
        if on {
            self.set_paused(false);
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        let prompts = &mut self.table.prompts;
        if prompts.paused != paused {
            if paused {
                prompts.pause(self.now)
            } else {
                prompts.resume(self.now)
            }
            prompts.moves_alone = 0;
            self.note(Note::Paused(paused));
        }
    }

    pub(super) fn set_tone(&mut self, tone: Tone) {
        // A lobby's card shows its tone.
        if self.table.tone != tone && self.table.has_started() {
            self.note(Note::Tone(tone));
        }
        self.table.tone = tone;
    }

    pub(super) fn give_order(&mut self, person: UserId, order: &G::Order) {
        for seat in self.table.seating.playing_seats(person) {
            self.give_order_to(seat, order);
        }
    }

    /// Unless the seat is not offered it.
    pub fn give_order_to(&mut self, seat: Seat, order: &G::Order) {
        let on_offer = G::orders(&self.table, seat).topics;
        if on_offer.iter().flat_map(|topic| &topic.orders).any(|(_, offered)| offered == order) {
            self.table.seating.seat_mut(seat).give_order(order);
        }
    }
}

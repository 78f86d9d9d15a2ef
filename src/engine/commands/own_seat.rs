//! What players decide for themselves: the autopilot, standing orders, pausing and the tone.

use crate::core::ids::UserId;
use crate::engine::draft::Draft;
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::table::seating::PlayedBy;
use crate::engine::turns::absence;

pub(super) fn set_autopilot<G: Playable>(draft: &mut Draft<G>, person: UserId, on: bool) {
    draft.hands_to_the_bot = on;
    if !on {
        absence::decline_cover(draft, person);
    }
    let played_by = if on { PlayedBy::Autopilot(person) } else { PlayedBy::Person(person) };
    for seat in draft.table.seating.playing_seats(person) {
        let was = std::mem::replace(&mut draft.table.seating.seat_mut(seat).played_by, played_by);
        if was != played_by && !G::has_left_the_story(&draft.table, seat) {
            draft.note(Note::Autopilot { seat, on });
        }
    }
    draft.table.prompts.moves_alone = 0;
    // Handing a seat over means "play on". Taking one back says nothing about a pause.
    if on {
        set_paused(draft, false);
    }
}

pub(super) fn set_paused<G: Playable>(draft: &mut Draft<G>, paused: bool) {
    let prompts = &mut draft.table.prompts;
    if prompts.is_paused() != paused {
        if paused {
            prompts.pause(draft.now)
        } else {
            prompts.resume(draft.now)
        }
        prompts.moves_alone = 0;
        draft.note(Note::Paused(paused));
    }
}

pub(super) fn set_tone<G: Playable>(draft: &mut Draft<G>, tone: Tone) {
    // A lobby's card shows its tone.
    if draft.table.tone != tone && draft.table.has_started() {
        draft.note(Note::Tone(tone));
    }
    draft.table.tone = tone;
}

pub(super) fn give_order<G: Playable>(draft: &mut Draft<G>, person: UserId, order: &G::Order) {
    for seat in draft.table.seating.playing_seats(person) {
        if G::ORDERS.is_some_and(|orders| orders.on_offer(&draft.table, seat).contains(order)) {
            draft.table.seating.seat_mut(seat).give_order(order);
        }
    }
}

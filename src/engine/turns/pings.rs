//! Whom a commit pings. One person is pinged by the new card. Where several are asked, any of them may move and so
//! remove the card, and the ping is a post of its own.

use crate::engine::draft::Draft;
use crate::engine::journal::{Call, Show};
use crate::engine::play::Playable;
use crate::engine::rules::Seat;

/// Has a seat's player pinged at the end of this commit. With no seat, it is a lobby's host.
pub fn call<G: Playable>(draft: &mut Draft<G>, seat: Option<Seat>) {
    draft.table.prompts.to_call.extend(seat);
    draft.show(if seat.is_some() { Show::Post } else { Show::Summons });
}

pub fn call_everyone<G: Playable>(draft: &mut Draft<G>) {
    let asked = draft.table.asked_seats();
    draft.table.prompts.to_call.extend(asked);
    draft.show(Show::Summons);
}

/// Each person is called once, however many prompts they have, and not at all if they are here.
pub fn write_call<G: Playable>(draft: &mut Draft<G>) {
    if draft.has_a_plan_due() {
        return;
    }
    let called = std::mem::take(&mut draft.table.prompts.to_call);
    let mut people = Vec::from_iter(draft.present);
    let mut call = Call { seats: Vec::new(), is_a_reminder: draft.present.is_none() };
    for prompt in draft.table.prompts.iter() {
        if let Some(seat) = prompt.seat().filter(|seat| called.contains(seat))
            && let Some(person) = draft.table.person_for(prompt).filter(|person| !people.contains(person))
        {
            people.push(person);
            call.seats.push(seat);
            call.is_a_reminder &= prompt.clock.reminded;
        }
    }
    if !call.seats.is_empty() {
        if draft.table.asks_several() {
            // The call stays until each of its people has answered all that they are asked.
            let called = people.iter().filter(|person| Some(**person) != draft.present);
            let ids: Vec<u64> =
                called.flat_map(|person| draft.table.prompts_for(*person)).map(|prompt| prompt.id).collect();
            for prompt in draft.table.prompts.open.iter_mut().filter(|prompt| ids.contains(&prompt.id)) {
                prompt.call = Some(draft.entry.seq);
            }
            draft.entry.body.call = Some(call);
        }
        draft.show(Show::Summons);
    }
}

/// A call is taken out of the thread once all of its people have answered.
pub fn close_calls<G: Playable>(draft: &mut Draft<G>) {
    draft.entry.body.answered_calls =
        draft.calls_before.difference(&draft.table.prompts.open_calls()).copied().collect();
}

pub fn call_voters<G: Playable>(draft: &mut Draft<G>) {
    if let Some(request) = &mut draft.table.undo.request {
        request.at = draft.entry.seq;
        request.called.clone_from(&request.awaited);
        draft.show(Show::Summons);
    }
}

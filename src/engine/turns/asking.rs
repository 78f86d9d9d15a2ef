//! Raising the prompts that a table needs, and putting each to its person.

use super::answering::who_answers;
use super::pings;
use crate::core::ids::UserId;
use crate::engine::draft::Draft;
use crate::engine::play::Playable;
use crate::engine::table::clock::Clock;
use crate::engine::table::prompts::{self, Prompt};

pub fn update_prompts<G: Playable>(draft: &mut Draft<G>) {
    let wanted = if draft.cut_short { Vec::new() } else { prompts::wanted(&draft.table) };
    let prompts = &mut draft.table.prompts;
    let latest_before = prompts.latest_id;
    prompts.match_up(&wanted, draft.table.version, draft.now);
    let one_closed = prompts.open.len() < draft.prompts_before.len();
    if one_closed && prompts.latest_id == latest_before {
        // The card's own buttons hold the latest id, and must go stale when any prompt closes.
        prompts.next_id(draft.table.version);
    }

    for index in 0..draft.table.prompts.open.len() {
        let prompt = &draft.table.prompts.open[index];
        let person = draft.table.person_for(prompt);
        if !draft.prompts_before.contains(&(prompt.id, person)) {
            put_to(draft, index, person);
        }
    }
}

/// Starts the clock of a prompt that is new, or has a new person to answer it, and calls that person.
fn put_to<G: Playable>(draft: &mut Draft<G>, index: usize, person: Option<UserId>) {
    let seat = draft.table.prompts.open[index].seat();
    let needs_a_person = |prompt: &Prompt| {
        !prompt.seat().is_some_and(|seat| who_answers(&draft.table, seat, draft.now).is_written_ahead())
    };
    let person = person.filter(|_| needs_a_person(&draft.table.prompts.open[index]));
    if person.is_some() && person != draft.present {
        let is_live = |prompt: &Prompt| needs_a_person(prompt) && !prompt.clock.is_dormant();
        let still_waits = |id: u64| draft.table.prompts.get(id).is_some_and(is_live);
        let was_awaited = draft.prompts_before.iter().any(|(id, awaited)| *awaited == person && still_waits(*id));
        if !was_awaited {
            pings::call(draft, seat);
        }
    }
    let lesson = seat.zip(person).and_then(|(seat, person)| super::lessons::teach(draft, seat, person));
    let patience = seat.map(|seat| G::patience(&draft.table, seat)).unwrap_or_default();
    let prompts = &mut draft.table.prompts;
    prompts.open[index].clock = Clock::started(draft.now, prompts.timing, patience);
    prompts.open[index].lesson = lesson;
}

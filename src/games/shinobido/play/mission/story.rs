//! Gives a mission's own events their words.

use super::plot::{label, narrate, note_upshot};
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::games::shinobido::play::memory;
use crate::games::shinobido::rules::mission::Attempt;
use crate::games::shinobido::rules::{Event, Mission, MissionEvent, Shinobido};

fn add(draft: &mut Draft<Shinobido>, event: MissionEvent) {
    let words = match event {
        MissionEvent::Rolled { by, .. } => draft.take_words(Seat::Character(by)),
        MissionEvent::Ended(_) => draft.take_words(Seat::Gm),
        _ => None,
    };
    if !matches!(event, MissionEvent::RolledInSecret(_) | MissionEvent::Mustered) {
        draft.show(Show::Post);
    }
    draft.add_to_story(StoryEvent::Rules(Event::Mission(event)), words);
}

/// A whole squad may take one approach, and the same line three times over is dull.
fn is_told_for_the_first_time(draft: &mut Draft<Shinobido>, attempt: Attempt, succeeds: bool) -> bool {
    let Ok(play) = draft.play_mut() else { return true };
    let told = &mut play.turn_state.outcomes_told;
    let outcome = (attempt.check, attempt.approach, succeeds);
    let is_new = !told.contains(&outcome);
    told.retain(|(check, ..)| *check == attempt.check);
    told.extend(is_new.then_some(outcome));
    is_new
}

pub fn tell(draft: &mut Draft<Shinobido>, event: MissionEvent) {
    match event {
        MissionEvent::Briefed if let Some(written) = draft.table.written() => {
            add(draft, event);
            narrate(draft, &written.briefing, None);
            memory::note_played(draft, written.id);
        }
        MissionEvent::Rolled { by, attempt, of, ref roll, .. } if let Some(test) = draft.table.test(of) => {
            let way = &test.approaches[attempt.approach];
            let outcome = if roll.succeeds() { &way.success } else { &way.failure };
            let is_new = is_told_for_the_first_time(draft, attempt, roll.succeeds());
            label(draft, &way.label);
            add(draft, event);
            if is_new {
                narrate(draft, outcome, Some(by));
            }
        }
        MissionEvent::BattleOver(_) | MissionEvent::ChecksCalledOff | MissionEvent::Settled { .. } => {
            let yet_to_roll: Vec<usize> = draft.table.mission().into_iter().flat_map(Mission::yet_to_roll).collect();
            if let Ok(play) = draft.play_mut() {
                play.turn_state.keep_only_modifiers_of(&yet_to_roll);
            }
            if event != MissionEvent::ChecksCalledOff {
                note_upshot(draft);
            }
            add(draft, event);
        }
        MissionEvent::Mustered => {
            draft.table.options.goal = None;
            add(draft, event);
        }
        _ => add(draft, event),
    }
}

//! Gives a mission's own events their words.

use super::opening::note_played;
use super::plot::{label, narrate, note_upshot};
use super::state::OutcomeTold;
use crate::core::refusal::Refusal;
use crate::engine::journal::StoryEvent;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::{Event, Mission, MissionEvent, Shinobido};

fn add(story: &mut Story<Shinobido>, event: &MissionEvent) {
    let words = match *event {
        MissionEvent::Rolled { by, .. } => story.take_words(Seat::Character(by)),
        MissionEvent::Ended(_) => story.take_words(Seat::Gm),
        _ => None,
    };
    if !matches!(event, MissionEvent::RolledInSecret(_) | MissionEvent::PreparationBegan) {
        story.post();
    }
    story.add(StoryEvent::Rules(Event::Mission(event.clone())), words);
}

/// How this roll of a written mission's check came out, unless that has been told. A whole squad may take one approach,
/// and the same line three times over is dull.
fn untold_outcome(table: &Table<Shinobido>, event: &MissionEvent) -> Option<OutcomeTold> {
    let MissionEvent::Rolled { attempt, of, ref roll, .. } = *event else { return None };
    let outcome = OutcomeTold { check: attempt.check, approach: attempt.approach, is_a_success: roll.succeeds() };
    let told = &table.play.as_ref()?.turn_state.mission.outcomes_told;
    (table.test(of).is_some() && attempt.own.is_none() && !told.contains(&outcome)).then_some(outcome)
}

pub fn tell(story: &mut Story<Shinobido>, event: &MissionEvent) {
    if *event == MissionEvent::Briefed && story.table().campaign().is_some_and(|campaign| campaign.previously.is_some())
    {
        story.add(StoryEvent::Play(PlayEvent::Previously), None);
    }
    match *event {
        MissionEvent::Briefed if let Some(written) = story.table().written() => {
            let briefing = written.briefing.clone();
            add(story, event);
            narrate(story, &briefing, None);
        }
        MissionEvent::Rolled { by, attempt, of, .. }
            if let Some(test) = story.table().test(of).filter(|_| attempt.own.is_none()) =>
        {
            let way = test.approaches[attempt.approach].clone();
            label(story, &way.label);
            add(story, event);
            if let Some(outcome) = untold_outcome(story.table(), event) {
                narrate(story, if outcome.is_a_success { &way.success } else { &way.failure }, Some(by));
            }
        }
        _ => add(story, event),
    }
}

pub fn react(context: &mut Context<Shinobido>, event: &MissionEvent) -> Result<(), Refusal> {
    if let Some(outcome) = untold_outcome(context.table(), event) {
        let told = &mut context.turn_state_mut()?.mission.outcomes_told;
        told.retain(|earlier| earlier.check == outcome.check);
        told.push(outcome);
    }
    match event {
        MissionEvent::Briefed if let Some(written) = context.table().written() => {
            note_played(context, &written.known_by.clone())
        }
        MissionEvent::BattleOver(_) | MissionEvent::ChecksCalledOff | MissionEvent::Settled { .. } => {
            let yet_to_roll: Vec<CharacterId> =
                context.table().mission().into_iter().flat_map(Mission::yet_to_roll).collect();
            context.turn_state_mut()?.battle.keep_only_modifiers_of(&yet_to_roll);
            if *event != MissionEvent::ChecksCalledOff {
                note_upshot(context)?;
            }
        }
        MissionEvent::PreparationBegan => context.options_mut().goal = None,
        _ => {}
    }
    Ok(())
}

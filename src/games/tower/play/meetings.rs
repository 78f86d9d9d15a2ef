//! Allies and rivals who come face to face.

use serde::{Deserialize, Serialize};

use super::story::PlayEvent;
use super::tools::Bond;
use crate::core::refusal::Refusal;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::context::Context;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Play;
use crate::engine::table::moment::Moment;
use crate::games::tower::rules::{Climb, Combatant, Sheet, Turn};

/// Whether these two stand where they could speak: on one floor with no guard between them, or in a duel.
fn are_face_to_face(climb: &Climb, one: CharacterId, other: CharacterId) -> bool {
    let fight_of = |fighter| climb.turn_with(fighter).and_then(Turn::fight);
    if let Some(fight) = fight_of(one).or(fight_of(other)) {
        return [one, other].iter().all(|fighter| fight.role_of(Combatant::Fighter(*fighter)).is_some());
    }
    let [one, other] = [one, other].map(|place| &climb.fighters()[place]);
    one.floor == other.floor && one.floor > 0 && one.status.is_in_the_tower() && other.status.is_in_the_tower()
}

/// Each Ally and Rival on a sheet who is in the cast.
fn bonds(cast: &[Sheet]) -> Vec<Meeting> {
    let mut bonds = Vec::new();
    for (fighter, sheet) in cast.with_ids() {
        for (bond, named) in [(Bond::Ally, &sheet.ally), (Bond::Rival, &sheet.rival)] {
            let other = cast.id_where(|other| Some(&other.name) == named.as_ref()).filter(|other| *other != fighter);
            bonds.extend(other.map(|other| Meeting { fighter, other, bond }));
        }
    }
    bonds
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    /// Whose sheet names the other.
    pub fighter: CharacterId,
    pub other: CharacterId,
    pub bond: Bond,
}

/// Tells each bond's reason, the first time that the two meet.
pub(super) fn tell_new(context: &mut Context<Climb>) -> Result<(), Refusal> {
    for meeting in bonds(&context.table().cast) {
        let Some(Play { rules, turn_state, .. }) = &context.table().play else { break };
        let is_due = rules.outcome().is_none() && are_face_to_face(rules, meeting.fighter, meeting.other);
        if !is_due || turn_state.meetings.contains(&meeting) {
            continue;
        }
        context.turn_state_mut()?.meetings.push(meeting);
        context.story().add(StoryEvent::Play(PlayEvent::Meeting(meeting)), Some(Words::FromSheet));
        context.story().offer(Seat::Character(meeting.fighter), Moment::Meeting);
        context.story().offer(Seat::Character(meeting.other), Moment::Meeting);
        context.story().post();
    }
    Ok(())
}

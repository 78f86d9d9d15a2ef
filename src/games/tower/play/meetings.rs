//! Allies and rivals who come face to face.

use serde::{Deserialize, Serialize};

use super::{Bond, PlayEvent};
use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::story::moments::Moment;
use crate::engine::table::Play;
use crate::games::tower::rules::{Climb, Combatant, Sheet, Turn};

/// Whether these two stand where they could speak: on one floor with no guard between them, or in a duel.
fn are_face_to_face(climb: &Climb, one: usize, other: usize) -> bool {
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
    for (fighter, sheet) in cast.iter().enumerate() {
        for (bond, named) in [(Bond::Ally, &sheet.ally), (Bond::Rival, &sheet.rival)] {
            let other =
                cast.iter().position(|other| Some(&other.name) == named.as_ref()).filter(|other| *other != fighter);
            bonds.extend(other.map(|other| Meeting { fighter, other, bond }));
        }
    }
    bonds
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    /// Whose sheet names the other.
    pub fighter: usize,
    pub other: usize,
    pub bond: Bond,
}

/// Tells each bond's reason, the first time that the two meet.
pub(super) fn tell_new(draft: &mut Draft<Climb>) -> Result<(), Refusal> {
    for meeting in bonds(&draft.table.cast) {
        let Play { rules, turn_state, .. } = draft.play_mut()?;
        let is_due = rules.outcome().is_none() && are_face_to_face(rules, meeting.fighter, meeting.other);
        if !is_due || turn_state.meetings.contains(&meeting) {
            continue;
        }
        turn_state.meetings.push(meeting);
        draft.add_to_story(StoryEvent::Play(PlayEvent::Meeting(meeting)), Some(Words::FromSheet));
        draft.offer(Seat::Character(meeting.fighter), Moment::Meeting);
        draft.offer(Seat::Character(meeting.other), Moment::Meeting);
        draft.show(Show::Post);
    }
    Ok(())
}

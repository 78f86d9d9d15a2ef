//! Gives each event of a battle its words: the player's if they typed any, otherwise one of the bot's lines.

use serde::{Deserialize, Serialize};

use super::content::LINES;
use super::mission;
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::story::moments::Moment;
use crate::games::shinobido::rules::{Action, Aim, Attack, Entrant, Event, Means, Ruling, Shinobido, TechniqueKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayEvent {
    Modifier {
        whom: usize,
        modifier: i8,
    },
    /// An action whose dice wait for the GM.
    Described {
        by: usize,
        action: Action,
    },
    Judged {
        whom: usize,
        modifier: i8,
    },
    /// This shinobi's action can no longer be rolled.
    Lapsed(usize),
    /// Its words are a title, stakes or the like, for the event that follows it.
    Label,
    /// Part of a written mission, which may name one of the squad.
    Narrated {
        text: String,
        actor: Option<usize>,
    },
}

/// For an event that is narrated, who speaks and the pool of the bot's lines.
fn narration_of(cast: &[Entrant], event: &Event) -> Option<(usize, &'static str)> {
    Some(match *event {
        Event::Attacked { by, attack, .. } => match attack.means {
            Means::BareHands => (by, "attack"),
            Means::Weapon(_) => (by, "weapon"),
            Means::Technique(slot) if cast[by].sheet.techniques[slot].art.kind == TechniqueKind::Ambush => {
                (by, "ambush")
            }
            Means::Technique(_) => (by, "strike"),
        },
        Event::Warded { by, .. } => (by, "ward"),
        Event::Charged { by, .. } => (by, "charge"),
        Event::Stunt { by, .. } => (by, "stunt"),
        Event::Surged { by, .. } => (by, "surge"),
        Event::Withdrew(by) => (by, "withdraw"),
        Event::Joined { by, .. } => (by, "join"),
        Event::Guarded { by, .. } => (by, "guard"),
        Event::Mended { by, .. } => (by, "mend"),
        Event::AimedStunt { by, aim, .. } => (by, aim.into()),
        _ => return None,
    })
}

/// How a technique looks, the first time that it is used.
fn describe_once(draft: &mut Draft<Shinobido>, event: &Event) -> Option<Words> {
    let (Event::Attacked { by, attack: Attack { means: Means::Technique(slot), .. }, .. }
    | Event::Warded { by, technique: slot, .. }
    | Event::Guarded { by, technique: slot, .. }
    | Event::Mended { by, technique: slot, .. }) = *event
    else {
        return None;
    };
    let is_blank = draft.table.cast[by].sheet.techniques[slot].description.is_empty();
    let described = &mut draft.play_mut().ok()?.turn_state.described;
    if is_blank || described.contains(&(by, slot)) {
        return None;
    }
    described.push((by, slot));
    Some(Words::FromSheet)
}

pub fn tell(draft: &mut Draft<Shinobido>, event: Event) {
    match event {
        Event::Mission(event) => return mission::story::tell(draft, event),
        // Nobody's last words are spoken in the middle of a mission.
        Event::Down(place) if !draft.table.cast[place].sheet.gm && !draft.table.is_a_mission() => {
            draft.offer(Seat::Character(place), Moment::LastWords);
        }
        Event::AimedStunt { aim: Aim::Rally(whom), effect: 1.., .. } | Event::Ruled(Ruling::Heal { whom, .. }) => {
            draft.pass_moments(Seat::Character(whom));
        }
        _ => {}
    }
    if let Event::Ruled(_) = event {
        draft.show(Show::Post);
    }
    let Some((by, pool)) = narration_of(&draft.table.cast, &event) else {
        return draft.add_to_story(StoryEvent::Rules(event), None);
    };
    let mut words: Vec<Words> =
        describe_once(draft, &event).into_iter().chain(draft.take_words(Seat::Character(by))).collect();
    let was_described = matches!(draft.latest_in_story(), Some(StoryEvent::Play(PlayEvent::Judged { .. })));
    if words.is_empty() && !was_described {
        words.push(draft.table.dealer.deal(pool, LINES.lines(draft.table.tone, pool)));
    }
    draft.add_to_story(StoryEvent::Rules(event), words);
    draft.show(Show::Post);
}

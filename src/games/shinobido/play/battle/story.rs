//! Gives each event of a battle its words: the player's if they typed any, otherwise one of the bot's lines.

use crate::core::refusal::Refusal;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::{Aim, Attack, Entrant, Event, Means, Ruling, Shinobido, TechniqueKind};

/// For an event that is narrated, who speaks and the pool of the bot's lines.
fn narration_of(cast: &[Entrant], event: &Event) -> Option<(CharacterId, &'static str)> {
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

/// The common lines speak of hands, sleeves and steel. A creature has lines of its own for an attack, and none for
/// anything else, and an attack on one has lines that assume no shape.
fn fitting(table: &Table<Shinobido>, event: &Event, by: CharacterId, pool: &'static str) -> Option<&'static str> {
    let creature = |place: CharacterId| table.content.creature(&table.cast[place].sheet);
    let target = match *event {
        Event::Attacked { attack, .. } => Some(attack.target),
        Event::Warded { against, .. } => Some(against),
        Event::AimedStunt { aim, .. } => aim.target(),
        _ => None,
    };
    let is_against_a_creature = target.is_some_and(|target| creature(target).is_some());
    match (creature(by), event) {
        (Some(own), Event::Attacked { .. }) => Some(own),
        (None, Event::Attacked { .. }) if is_against_a_creature => Some("at_a_creature"),
        (None, _) if !is_against_a_creature => Some(pool),
        _ => None,
    }
}

/// The place and the slot of the technique that this event uses, if its description has not been told yet.
fn undescribed(table: &Table<Shinobido>, event: &Event) -> Option<(CharacterId, usize)> {
    let (Event::Attacked { by, attack: Attack { means: Means::Technique(slot), .. }, .. }
    | Event::Warded { by, technique: slot, .. }
    | Event::Guarded { by, technique: slot, .. }
    | Event::Mended { by, technique: slot, .. }) = *event
    else {
        return None;
    };
    let is_blank = table.cast[by].sheet.techniques[slot].description.is_empty();
    (!is_blank && !table.battle_turns()?.described.contains(&(by, slot))).then_some((by, slot))
}

pub fn tell(story: &mut Story<Shinobido>, event: &Event) {
    if let Event::Ruled(_) = event {
        story.post();
    }
    let Some((by, occasion)) = narration_of(&story.table().cast, event) else {
        return story.add(StoryEvent::Rules(event.clone()), None);
    };
    let description = undescribed(story.table(), event).map(|_| Words::FromSheet);
    let mut words: Vec<Words> = description.into_iter().chain(story.take_words(Seat::Character(by))).collect();
    let was_described = matches!(story.latest_first().next(), Some(StoryEvent::Play(PlayEvent::Judged { .. })));
    if words.is_empty() && !was_described {
        let lines = story.table().content.lines_of_shinobido();
        words.extend(fitting(story.table(), event, by, occasion).map(|pool| story.stock(lines, pool)));
    }
    story.add(StoryEvent::Rules(event.clone()), words);
    story.post();
}

pub fn react(context: &mut Context<Shinobido>, event: &Event) -> Result<(), Refusal> {
    if let Some(technique) = undescribed(context.table(), event) {
        context.turn_state_mut()?.battle.described.push(technique);
    }
    match *event {
        Event::Ruled(Ruling::ChangeSides { whom, .. })
            if !context.table().table_state.mission.turncoats.contains(&whom) =>
        {
            context.table_state_mut().mission.turncoats.push(whom)
        }
        Event::Down(place) if !context.table().cast[place].sheet.gm => {
            context.table().mode().after_a_fall(context, place)
        }
        Event::AimedStunt { aim: Aim::Rally(whom), effect: 1.., .. } | Event::Ruled(Ruling::Heal { whom, .. }) => {
            context.story().withdraw_moments(Seat::Character(whom));
        }
        _ => {}
    }
    Ok(())
}

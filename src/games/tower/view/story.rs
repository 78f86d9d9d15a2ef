//! A climb's events in words.

use super::{bonus, fighter, name, technique, track};
use crate::core::words::t;
use crate::engine::journal::{StoryEvent, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::live_card::player;
use crate::engine::view::story::{Passage, PassageKind};
use crate::engine::view::{digits, join, variant};
use crate::games::tower::play::PlayEvent;
use crate::games::tower::rules::{Climb, Combatant, Event, Outcome, Pool};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::markdown::{escape, narration};

pub(super) fn passage(
    table: &Table<Climb>,
    item: &StoryItem<Climb>,
    previous: Option<&StoryItem<Climb>>,
    prose: &[String],
) -> Option<Passage> {
    let (passage, actor, target) = match &item.what {
        StoryEvent::Play(PlayEvent::Scene(foe)) => return Some(scene(table, *foe, item, prose)),
        StoryEvent::Play(event) => told(table, event)?,
        StoryEvent::Rules(event) => {
            let previous =
                previous.and_then(|item| if let StoryEvent::Rules(event) = &item.what { Some(event) } else { None });
            let (actor, target) = parties(event);
            (happened(table, event, previous)?, actor, target)
        }
        StoryEvent::Table(_) => return None,
    };
    if item.words.is_empty() {
        return Some(passage);
    }
    let [actor, target] = [actor, target].map(|who| who.map(|who| table.name_of(who)).unwrap_or_default());
    let copied = if let StoryEvent::Rules(Event::Declared { technique: id, .. }) = item.what {
        technique(table, id)
    } else {
        ""
    };
    Some(passage.quoting(&item.words, prose, &[("actor", &actor), ("target", &target), ("technique", copied)]))
}

/// Whom the bot's line for an event calls its actor and its target.
fn parties(event: &Event) -> (Option<Combatant>, Option<Combatant>) {
    match *event {
        Event::Put { by, foe, .. } | Event::BrokeThrough { by, foe, .. } => (Some(by), Some(foe)),
        Event::Declared { by, .. } | Event::Insight { by, .. } => (Some(by), None),
        Event::Flashback { fighter, .. }
        | Event::Fell { fighter, .. }
        | Event::Ended(Outcome::Reign(fighter) | Outcome::Abdicate(fighter)) => {
            (Some(Combatant::Fighter(fighter)), None)
        }
        _ => (None, None),
    }
}

fn scene(table: &Table<Climb>, foe: Combatant, item: &StoryItem<Climb>, prose: &[String]) -> Passage {
    let names = [("actor", &*table.subject_of_scene(foe))];
    let (room, warning) = item.words.split_at(item.words.len().min(1));
    let mut passage = Passage::new(PassageKind::Scene, String::new()).quoting(room, prose, &names);
    if let Some(reigning) = table.table_state.warlord.as_ref().filter(|_| foe == Combatant::Warlord) {
        passage.quotes.extend(
            [&reigning.look, &reigning.epilogue]
                .into_iter()
                .filter(|text| !text.is_empty())
                .map(|text| narration(text)),
        );
    }
    let warning = Passage::new(PassageKind::Scene, String::new()).quoting(warning, prose, &names).quotes;
    passage.quotes.extend(warning.iter().map(|words| t!("tower-warning", name = name(table, foe), words = words)));
    passage
}

fn told(table: &Table<Climb>, event: &PlayEvent) -> Option<(Passage, Option<Combatant>, Option<Combatant>)> {
    let (role, text, actor, target) = match *event {
        PlayEvent::Planned { by, ref faces } => (
            PassageKind::Line,
            t!("tower-planned", name = name(table, by), faces = digits(faces.iter().copied())),
            None,
            None,
        ),
        PlayEvent::Fatality { by, foe } => (
            PassageKind::Line,
            t!("tower-fatality", name = name(table, by), foe = name(table, foe)),
            Some(by),
            Some(foe),
        ),
        PlayEvent::Pace(pace) => (PassageKind::Table, t!(format!("tower-pace-{}", variant(pace))), None, None),
        PlayEvent::Haunts(dead) => {
            let text = t!(
                "tower-haunts",
                player = player(table, Seat::Character(dead)),
                name = name(table, Combatant::Undead(dead))
            );
            (PassageKind::Table, text, None, None)
        }
        PlayEvent::Scene(_) => return None,
    };
    Some((Passage::new(role, text), actor, target))
}

fn rolled(table: &Table<Climb>, (who, pool): &(Combatant, Pool)) -> String {
    t!("tower-rolled", name = name(table, *who), faces = digits(pool.dice().map(|die| die.face)), chi = pool.hits_on())
}

fn happened(table: &Table<Climb>, event: &Event, previous: Option<&Event>) -> Option<Passage> {
    let (who, one) = (|who| name(table, who), |place| fighter(table, place));
    let line = |text| (PassageKind::Line, text);
    let (role, text) = match *event {
        Event::Put { by, face, hit, .. } => {
            let marked = previous.and_then(|event| match *event {
                Event::Marked { by: marker, track: marked } if marker == by => Some(track(marked)),
                _ => None,
            });
            let text = match &marked {
                Some(marked) => t!("tower-marked-and-put", name = who(by), track = marked, face = face, hit = hit),
                None => t!("tower-put", name = who(by), face = face, hit = hit),
            };
            let die = Some(Glyph::Die(if hit { Face::Hit } else { Face::Miss }, face));
            return Some(Passage { die, absorbs: marked.is_some(), ..Passage::new(PassageKind::Line, text) });
        }
        Event::RolledOff(ref rolls) => {
            let each =
                |(place, faces): &(usize, Vec<u8>)| format!("{} ({})", one(*place), digits(faces.iter().copied()));
            line(t!("tower-rolled-off", order = join(rolls.iter().map(each), ", ")))
        }
        Event::Climbed { fighter, floor } => line(t!("tower-climbed", name = one(fighter), floor = floor)),
        Event::Met { fighter, floor, .. } => {
            (PassageKind::Chapter, t!("tower-met", name = one(fighter), floor = floor, group = table.cast.len() > 1))
        }
        Event::Duel { challenger, defender, for_the_throne } => (
            PassageKind::Chapter,
            t!("tower-duel", name = one(challenger), foe = one(defender), throne = for_the_throne),
        ),
        Event::Waited(fighter) => line(t!("tower-waited", name = one(fighter))),
        Event::Conceded(fighter) => line(t!("tower-conceded", name = one(fighter))),
        Event::Fled(fighter) => line(t!("tower-fled", name = one(fighter), group = table.cast.len() > 1)),
        Event::Declared { by, technique: id } => {
            let gu = matches!(by, Combatant::Guard { .. } | Combatant::Warlord);
            let points = bonus(table.cast[id.owner].techniques[id.slot].bonus.get());
            line(t!(
                "tower-declared",
                name = who(by),
                gu = gu,
                technique = escape(technique(table, id)),
                bonus = points
            ))
        }
        Event::Rolled { ref pools, .. } => {
            (PassageKind::Small, join(pools.iter().map(|pool| rolled(table, pool)), "\n"))
        }
        Event::BrokeThrough { by, foe, hits, .. } => {
            let hits = if foe.fighter().is_some() { hits } else { 0 };
            line(t!("tower-broke-through", name = who(by), foe = who(foe), hits = hits))
        }
        Event::Marked { by, track: marked } => {
            (PassageKind::Tally, t!("tower-marked", name = who(by), track = track(marked)))
        }
        Event::Insight { by, track: restored, recovered, cancelled } => {
            let recovers = (recovered > 0).then(|| t!("tower-recovers", boxes = recovered, track = track(restored)));
            let cancels = cancelled.map(|id| t!("tower-cancels", technique = escape(technique(table, id))));
            line(t!("tower-insight", name = who(by), effects = join(recovers.into_iter().chain(cancels), ", ")))
        }
        Event::Averted(by) => line(t!("tower-averted", name = who(by))),
        Event::Flashback { fighter, flashback } => {
            let kind = super::flashback(flashback);
            (PassageKind::Flashback, t!("tower-flashback", name = one(fighter), kind = kind))
        }
        Event::Beaten { foe, .. } => line(t!("tower-beaten", name = who(foe))),
        Event::Fell { fighter, further_hits, dead, .. } => {
            line(t!("tower-fell", name = one(fighter), hits = further_hits, dead = dead))
        }
        Event::Dropped { fighter, floor } => line(t!("tower-dropped", name = one(fighter), floor = floor)),
        Event::Cleared { fighter, floor } => {
            (PassageKind::Tally, t!("tower-cleared", name = one(fighter), floor = floor))
        }
        Event::SecondBreath { fighter, recovered } => {
            line(t!("tower-second-breath", name = one(fighter), boxes = bonus(recovered)))
        }
        Event::Rose { .. } if table.cast.len() == 1 => return None,
        Event::Rose { fighter, floor } => line(t!("tower-rose", name = one(fighter), floor = floor)),
        Event::Helped { fighter, by } => {
            (PassageKind::Flashback, t!("tower-helped", name = one(fighter), ally = one(by)))
        }
        Event::LostTheRace(fighter) => line(t!("tower-lost-the-race", name = one(fighter))),
        Event::Corrected { whose, track: set, value } => {
            (PassageKind::Table, t!("corrected-value", name = who(whose), what = track(set), value = value))
        }
        Event::Ended(Outcome::Tower) => return None,
        Event::Ended(Outcome::Reign(champion)) => (PassageKind::Epilogue, t!("tower-reigns", name = one(champion))),
        Event::Ended(Outcome::Abdicate(champion)) => {
            (PassageKind::Epilogue, t!("tower-abdicates", name = one(champion)))
        }
    };
    Some(Passage::new(role, text))
}

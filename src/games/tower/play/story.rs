//! Gives each event of a climb its words: the player's if they typed any, otherwise one of the bot's lines.

use serde::{Deserialize, Serialize};

use super::content::{self, Guard, LINES};
use super::meetings::Meeting;
use super::{Fatality, Foe, Pace, memory};
use crate::engine::draft::Draft;
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::{Show, StoryEvent, Strand, Words};
use crate::engine::rules::Seat;
use crate::engine::story::moments::Moment;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, Combatant, Event, Flashback, Outcome, Quirk, Reveal, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayEvent {
    /// Its words are the room, then the warning.
    Scene(Combatant),
    /// That of the foe whose scene it follows.
    Quirk(Quirk),
    Planned {
        by: Combatant,
        faces: Vec<u8>,
    },
    Fatality {
        by: Combatant,
        foe: Combatant,
    },
    Pace(Pace),
    Haunts(usize),
    /// The player of the fighter `keeper` takes over another's guards, or gives them back.
    Guards {
        of: usize,
        keeper: usize,
        takes: bool,
    },
    Meeting(Meeting),
    /// Which fight is told next.
    Signpost {
        fighter: usize,
        floor: u8,
        foe: Option<Combatant>,
    },
}

fn stock(draft: &mut Draft<Climb>, pool: &str) -> Words {
    draft.table.dealer.deal(pool, LINES.lines(draft.table.tone, pool))
}

/// The player's words, for this combatant to speak.
fn typed(draft: &mut Draft<Climb>, by: Combatant) -> Option<Words> {
    let challenger = draft.strand.map_or(0, |Strand(fighter)| fighter);
    draft.take_words(draft.table.voice(by, challenger))
}

/// A person's narrated move leaves a lasting post, even when they leave the words to the bot.
fn narrated(
    draft: &mut Draft<Climb>,
    by: Combatant,
    otherwise: impl FnOnce(&mut Draft<Climb>) -> Words,
) -> Option<Words> {
    if draft.is_a_persons_move() {
        draft.show(Show::Post);
    }
    Some(typed(draft, by).unwrap_or_else(|| otherwise(draft)))
}

/// For a move that opens no form, and so is mostly bookkeeping.
fn typed_or_stock(draft: &mut Draft<Climb>, by: Combatant, pool: &str) -> Option<Words> {
    typed(draft, by).or_else(|| Some(stock(draft, pool)))
}

/// How a technique looks, the first time that its own fighter declares it.
fn describe_once(draft: &mut Draft<Climb>, event: &Event) -> Option<Words> {
    let Event::Declared { by: Combatant::Fighter(_), technique } = *event else { return None };
    let is_blank = draft.table.cast[technique.owner].techniques[technique.slot].description.is_empty();
    let described = &mut draft.play_mut().ok()?.turn_state.described;
    if is_blank || described.contains(&technique) {
        return None;
    }
    described.push(technique);
    draft.show(Show::Post);
    Some(Words::FromSheet)
}

/// The bot's own guard, unless a person has put another in its place, or the game is plain.
fn stock_guard(table: &Table<Climb>, who: Combatant) -> Option<&'static Guard> {
    let guard = content::guard(table.tone, table.dealer.salt, who)?;
    (table.tone != Tone::Plain && guard.name == table.name_of(who)).then_some(guard)
}

fn blow(draft: &mut Draft<Climb>, by: Combatant, hit: bool) -> Words {
    let own_pool = match (by, hit) {
        (Combatant::Warlord, true) => "warlord_hit",
        (Combatant::Warlord, false) => "warlord_miss",
        (_, true) => "guard_hit",
        (_, false) => "guard_miss",
    };
    let own_lines = stock_guard(&draft.table, by).map(|guard| if hit { &guard.hits } else { &guard.misses });
    own_lines.and_then(|lines| draft.table.dealer.deal_once(own_pool, lines)).unwrap_or_else(|| {
        let pool = match (by, hit) {
            (Combatant::Fighter(_), true) => "fighter_hit",
            (Combatant::Fighter(_), false) => "fighter_miss",
            (_, true) => "foe_hit",
            (_, false) => "foe_miss",
        };
        stock(draft, pool)
    })
}

/// Whether the player has already narrated the whole exchange that this die is part of.
fn is_told(table: &Table<Climb>, by: Combatant) -> bool {
    let mut turns = table.rules().into_iter().flat_map(Climb::turns);
    let lineup = turns.find_map(|turn| table.lineup_of(turn, turn.fight()?.role_of(by)?));
    lineup.is_some_and(|lineup| lineup.told)
}

/// Under `together`, each turn is a strand of the story.
pub fn signpost(table: &Table<Climb>, seat: Seat) -> Option<(Strand, PlayEvent)> {
    let turn = table.turn_of(seat).or_else(|| table.rules()?.turn_with(seat.place()?))?;
    let foe = turn.fight().map(|fight| fight[Role::Defender].who);
    Some((turn.strand()?, PlayEvent::Signpost { fighter: turn.fighter(), floor: turn.floor(), foe }))
}

pub fn tell(draft: &mut Draft<Climb>, event: Event) {
    // These are of the whole climb, and of no one turn.
    if let Event::Round(_) | Event::Paired { .. } | Event::LostTheRace(_) | Event::Ended(_) = event {
        draft.strand = None;
    }
    let words = match event {
        Event::Put { by, .. } if is_told(&draft.table, by) => None,
        Event::Put { by, hit, .. } => narrated(draft, by, |draft| blow(draft, by, hit)),
        Event::BrokeThrough { by, foe: Combatant::Fighter(_), .. } => {
            narrated(draft, by, |draft| stock(draft, "knocked_down"))
        }
        Event::BrokeThrough { by, .. } => narrated(draft, by, |draft| stock(draft, "breakthrough")),
        Event::Declared { by, .. } if by.uses_gu() => typed_or_stock(draft, by, "gu"),
        // What a player's character does and thinks here is not the bot's to write.
        Event::Declared { by, .. } | Event::Insight { by: by @ Combatant::Fighter(_), .. } => typed(draft, by),
        Event::Revealed { fighter, how: Reveal::SeenThrough, .. } => typed(draft, Combatant::Fighter(fighter)),
        // Among several stories, the words of a climb must open their own chapter, and not close the last.
        Event::Met { fighter, .. } if draft.strand.is_some() => typed(draft, Combatant::Fighter(fighter)),
        Event::Insight { by, .. } => typed_or_stock(draft, by, "insight"),
        Event::Flashback { fighter, flashback } => {
            narrated(draft, Combatant::Fighter(fighter), |draft| match flashback {
                Flashback::Look => stock(draft, "look"),
                Flashback::Drive => stock(draft, "drive"),
                Flashback::Ally => stock(draft, "ally"),
                Flashback::Rival => stock(draft, "rival"),
            })
        }
        Event::Fell { dead: false, .. } => Some(stock(draft, "broken")),
        Event::Ended(Outcome::Reign(by)) => narrated(draft, Combatant::Fighter(by), |draft| stock(draft, "reign")),
        Event::Ended(Outcome::Abdicate(by)) => {
            narrated(draft, Combatant::Fighter(by), |draft| stock(draft, "abdicate"))
        }
        _ => None,
    };
    let description = describe_once(draft, &event);
    draft.add_to_story(StoryEvent::Rules(event.clone()), description.into_iter().chain(words));
    let Some(turn_state) = draft.table.play.as_mut().map(|play| &mut play.turn_state) else { return };
    match event {
        Event::Rolled { .. } => turn_state.exchanges += 1,
        Event::BrokeThrough { by: Combatant::Fighter(_), .. } => turn_state.breakthroughs += 1,
        Event::Met { foe, .. } => {
            turn_state.fight_mut(draft.strand).scene_due = true;
            meet(draft, foe);
        }
        Event::Duel { .. }
        | Event::Paired { .. }
        | Event::Dropped { .. }
        | Event::Revealed { .. }
        | Event::Restyled(_) => draft.show(Show::Post),
        Event::Beaten { foe, by } => open_fatality(draft, Combatant::Fighter(by), foe),
        Event::Fell { fighter, by, dead, .. } => {
            draft.pass_moments(Seat::Character(fighter));
            draft.offer(Seat::Character(fighter), Moment::LastWords);
            if dead {
                open_fatality(draft, by, Combatant::Fighter(fighter));
            }
        }
        Event::Helped { fighter, .. } => {
            draft.pass_moments(Seat::Character(fighter));
            draft.offer(Seat::Character(fighter), Moment::Meeting);
        }
        _ => {}
    }
}

fn meet(draft: &mut Draft<Climb>, who: Combatant) {
    memory::note_guard(draft, who);
    draft.show(Show::Post);
    let table = &mut draft.table;
    table.dealer.reshuffle("guard_hit");
    table.dealer.reshuffle("guard_miss");
    let is_new = table.table_state.foes.iter().all(|foe| foe.who != who);
    let guard = content::guard(table.tone, table.dealer.salt, who).filter(|guard| guard.name == table.name_of(who));
    if is_new && let Some(guard) = guard {
        table.table_state.foes.push(Foe { who, name: guard.name.clone(), named_by: None });
    }
}

fn open_fatality(draft: &mut Draft<Climb>, by: Combatant, foe: Combatant) {
    let fatality = Fatality { by, foe, strand: draft.strand };
    let teller = draft.table.seating.played_by(draft.table.seat_to_tell(fatality));
    if teller.person().is_none() {
        tell_fatality(draft, fatality, None);
    } else if let Ok(play) = draft.play_mut() {
        play.turn_state.fatalities.push(fatality);
    }
    draft.show(Show::Post);
}

/// Gives the bot's words to the final blows that this seat has passed over.
pub(super) fn close_fatalities(draft: &mut Draft<Climb>, seat: Seat) {
    for fatality in draft.table.fatalities().to_vec() {
        if draft.table.seat_to_tell(fatality) == seat {
            tell_fatality(draft, fatality, None);
        }
    }
}

/// In the winner's words, or else in the bot's.
pub(super) fn tell_fatality(draft: &mut Draft<Climb>, fatality: Fatality, typed: Option<Words>) {
    if let Ok(play) = draft.play_mut() {
        play.turn_state.fatalities.retain(|untold| *untold != fatality);
    }
    let Fatality { by, foe, strand } = fatality;
    let words = typed.unwrap_or_else(|| match (stock_guard(&draft.table, foe), foe) {
        (Some(guard), _) => Words::Stock(guard.defeat.clone()),
        (None, Combatant::Fighter(_)) => as_target(stock(draft, "dead")),
        (None, _) => stock(draft, "fatality"),
    });
    let present = std::mem::replace(&mut draft.strand, strand);
    draft.add_to_story(StoryEvent::Play(PlayEvent::Fatality { by, foe }), Some(words));
    draft.strand = present;
}

/// A line about someone dying, recast for an event whose actor is the winner.
fn as_target(words: Words) -> Words {
    if let Words::Stock(line) = words { Words::Stock(line.replace("{actor}", "{target}")) } else { words }
}

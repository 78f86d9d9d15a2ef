//! A climb's events in words.

use super::saga;
use super::terms::{bonus, fighter, flashback, name, technique, track};
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::{StoryEvent, StoryItem, Words};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::play::meetings::Meeting;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::story::PlayEvent;
use crate::games::tower::play::tools::Bond;
use crate::games::tower::rules::{Climb, Combatant, Event, HouseRule, Outcome, Pool, Quirk, Style};
use crate::ui::document::{Block, Document};
use crate::ui::glyph::Face;
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::common::numbers::faces;
use crate::view::common::people::{self, player};
use crate::view::game::passage::{Passage, PassageKind, Speech};
use crate::view::game::told::{Cue, Told};

pub fn passage(table: &Table<Climb>, told: &Told<Climb>) -> Option<Passage> {
    let mut passage = match &told.item.what {
        StoryEvent::Play(PlayEvent::Scene(foe)) => return Some(scene(table, *foe, told)),
        StoryEvent::Play(PlayEvent::Fatality { .. }) if matches!(told.item.words[..], [Words::Unspoken]) => {
            return None;
        }
        StoryEvent::Play(event) => at_the_table(table, event)?,
        StoryEvent::Rules(event) => by_the_rules(table, event, told.previous)?,
        StoryEvent::Table(_) => return None,
    };
    if !told.item.words.is_empty() {
        passage.speeches = speeches(table, told);
    }
    Some(passage)
}

/// Whom the bot's line for an event calls its actor and its target.
fn parties(event: &StoryEvent<Climb>) -> (Option<Combatant>, Option<Combatant>) {
    match *event {
        StoryEvent::Play(PlayEvent::Fatality { by, foe })
        | StoryEvent::Rules(Event::Put { by, foe, .. } | Event::BrokeThrough { by, foe, .. }) => (Some(by), Some(foe)),
        StoryEvent::Play(PlayEvent::Planned { by, .. })
        | StoryEvent::Rules(Event::Declared { by, .. } | Event::Insight { by, .. }) => (Some(by), None),
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, .. }))
        | StoryEvent::Rules(
            Event::Met { fighter, .. }
            | Event::Revealed { fighter, .. }
            | Event::Flashback { fighter, .. }
            | Event::Fell { fighter, .. }
            | Event::Ended(Outcome::Reign(fighter) | Outcome::Abdicate(fighter)),
        ) => (Some(Combatant::Fighter(fighter)), None),
        _ => (None, None),
    }
}

fn speeches(table: &Table<Climb>, told: &Told<Climb>) -> Vec<Speech> {
    let (actor, target) = parties(&told.item.what);
    let called = |who: Option<Combatant>| who.map(|who| table.name_of(who)).unwrap_or_default();
    let (copied, on_the_sheet) = match told.item.what {
        StoryEvent::Rules(Event::Declared { technique: id, .. }) => {
            (technique(table, id), &*table.cast[id.owner].techniques[id.slot].description)
        }
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, bond: Bond::Ally, .. })) => {
            ("", &*table.cast[fighter].ally_reason)
        }
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, bond: Bond::Rival, .. })) => {
            ("", &*table.cast[fighter].rival_reason)
        }
        _ => ("", ""),
    };
    let speaker = actor.map_or_else(|| people::speaker(table, Seat::Opposition), |actor| speaker(table, actor));
    let names = [("actor", &*called(actor)), ("target", &*called(target)), ("technique", copied)];
    told.speeches(&Cue { speaker, names: &names, on_the_sheet })
}

/// The undead keep the face that they had.
fn speaker(table: &Table<Climb>, who: Combatant) -> Speaker {
    let sheet = match who {
        Combatant::Fighter(place) | Combatant::Undead(place) => table.seating.sheet(place),
        Combatant::Guard { .. } | Combatant::Warlord => None,
    };
    Speaker::new(table.name_of(who), sheet)
}

/// Its words are the room and then the warning. A reigning champion's own words come between them.
fn scene(table: &Table<Climb>, foe: Combatant, told: &Told<Climb>) -> Passage {
    let subject = table.subject_of_scene(foe);
    let part = |place: usize, speaker| {
        told.speech(told.item.words.get(place)?, &Cue { names: &[("actor", &subject)], ..Cue::of(speaker) })
    };
    let mut speeches = Vec::from_iter(part(0, people::speaker(table, Seat::Opposition)));
    if foe == Combatant::Warlord
        && table.tone != Tone::Plain
        && let Some(reigning) = &table.table_state.warlord
    {
        // They are a quotation from another game, and may have been the bot's there.
        let quoted = [&reigning.look, &reigning.epilogue].into_iter().filter(|text| !text.is_empty());
        speeches.extend(quoted.map(|text| Speech::Filler(narration(text))));
    }
    speeches.extend(part(1, speaker(table, foe)).map(|warning| match warning {
        Speech::Filler(words) => Speech::Filler(t!(tower_warning, name = name(table, foe), words = words)),
        own => own,
    }));
    // The warning names the foe, if there is one.
    let is_unnamed = matches!(told.item.words.last(), Some(Words::Unspoken));
    let caption = is_unnamed.then(|| t!(tower_guarded_by, name = name(table, foe)));
    Passage { speeches, ..Passage::new(PassageKind::Scene, caption) }
}

fn at_the_table(table: &Table<Climb>, event: &PlayEvent) -> Option<Passage> {
    Some(match *event {
        PlayEvent::Planned { by, faces: ref planned } => {
            Passage::action(t!(tower_planned, name = name(table, by), faces = faces(planned.iter().copied())))
        }
        PlayEvent::Fatality { by, foe } => {
            Passage::action(t!(tower_fatality, name = name(table, by), foe = name(table, foe)))
        }
        PlayEvent::Meeting(Meeting { fighter: one, other, bond }) => Passage::milestone(t!(
            tower_meeting,
            name = fighter(table, one),
            other = fighter(table, other),
            ally = bond == Bond::Ally
        )),
        PlayEvent::Pace(Pace::Quick) => Passage::bookkeeping(t!(tower_pace_quick)),
        PlayEvent::Pace(Pace::DieByDie) => Passage::bookkeeping(t!(tower_pace_die_by_die)),
        PlayEvent::Haunts(dead) => {
            let undead = name(table, Combatant::Undead(dead));
            Passage::bookkeeping(t!(tower_haunts, player = player(table, Seat::Character(dead)), name = undead))
        }
        PlayEvent::Guards { of, keeper, takes } => Passage::bookkeeping(t!(
            tower_guards_taken,
            player = player(table, Seat::Character(keeper)),
            name = fighter(table, of),
            takes = takes
        )),
        PlayEvent::Signpost { fighter: one, floor, foe } => {
            let title =
                foe.map(|foe| t!(tower_signpost, floor = floor, name = fighter(table, one), foe = name(table, foe)));
            Passage::new(PassageKind::Signpost, title.map(Block::SmallPrint))
        }
        PlayEvent::Quirk(quirk) => Passage::bookkeeping(Block::SmallPrint(saga::quirk_line(quirk))),
        PlayEvent::Scene(_) => return None,
    })
}

/// A mark and the same side's next die share a sentence.
fn put(table: &Table<Climb>, by: Combatant, face: u8, hit: bool, previous: Option<&StoryItem<Climb>>) -> Passage {
    let marked = match previous.map(|item| &item.what) {
        Some(&StoryEvent::Rules(Event::Marked { by: marker, track })) if marker == by => Some(track),
        _ => None,
    };
    let caption = match marked {
        Some(marked) => t!(tower_marked_and_put, name = name(table, by), track = track(marked), face = face, hit = hit),
        None => t!(tower_put, name = name(table, by), face = face, hit = hit),
    };
    let die = Some((if hit { Face::Hit } else { Face::Miss }, face));
    Passage { die, absorbs_previous: marked.is_some(), ..Passage::action(caption) }
}

fn rolled(table: &Table<Climb>, (who, pool): &(Combatant, Pool)) -> Block {
    let rolled = faces(pool.dice().map(|die| die.face));
    Block::SmallPrint(t!(tower_rolled, name = name(table, *who), faces = rolled, chi = pool.hits_on()))
}

fn by_the_rules(table: &Table<Climb>, event: &Event, previous: Option<&StoryItem<Climb>>) -> Option<Passage> {
    let who = |who| name(table, who);
    let one = |place| fighter(table, place);
    let action = Passage::action;
    let chapter = |title| Passage::new(PassageKind::Chapter, Block::Heading(title));
    let is_group = table.cast.len() > 1;
    Some(match *event {
        Event::RolledOff(ref rolls) => {
            let each = |(place, rolled): &(CharacterId, Vec<u8>)| {
                t!(with_detail, what = one(*place), detail = faces(rolled.clone()))
            };
            action(t!(tower_rolled_off, order = Line::join(", ", rolls.iter().map(each))))
        }
        Event::Round(round) => Passage::bookkeeping(Block::SmallPrint(t!(tower_round, round = round))),
        Event::Paired { ref pairs, bye } => {
            let pair = |[defender, challenger]: &[CharacterId; 2]| {
                t!(tower_pair, name = one(*challenger), foe = one(*defender))
            };
            let bye = bye.map(|fighter| t!(tower_bye, name = one(fighter)));
            Passage::milestone(join!(" "; t!(tower_paired, pairs = Line::join("; ", pairs.iter().map(pair))), bye))
        }
        Event::Climbed { fighter, floor } => action(t!(tower_climbed, name = one(fighter), floor = floor)),
        Event::Met { fighter, floor, .. } => {
            chapter(t!(tower_met, name = one(fighter), floor = floor, group = is_group))
        }
        Event::Duel { challenger, defender, for_the_throne } => {
            chapter(t!(tower_duel, name = one(challenger), foe = one(defender), throne = for_the_throne))
        }
        Event::Waited(fighter) => action(t!(tower_waited, name = one(fighter))),
        Event::Conceded(fighter) => Passage::milestone(t!(tower_conceded, name = one(fighter))),
        Event::Fled(fighter) => Passage::milestone(t!(tower_fled, name = one(fighter), group = is_group)),
        Event::Declared { by, technique: id } => {
            let gu = by.uses_gu();
            let points = bonus(table.cast[id.owner].techniques[id.slot].bonus.get());
            action(t!(tower_declared, name = who(by), gu = gu, technique = technique(table, id), bonus = points))
        }
        Event::Rolled { ref pools, .. } => {
            Passage::bookkeeping(Document::from_iter(pools.iter().map(|pool| rolled(table, pool))))
        }
        Event::BrokeThrough { by, foe, hits, .. } => {
            let hits = if foe.fighter().is_some() { hits } else { 0 };
            Passage::milestone(t!(tower_broke_through, name = who(by), foe = who(foe), hits = hits))
        }
        Event::Put { by, face, parried: true, .. } => {
            Passage { die: Some((Face::Miss, face)), ..action(t!(saga_parried, name = who(by), face = face)) }
        }
        Event::QuirkActed { foe, quirk: Quirk::Hungry } => action(t!(saga_fed, foe = who(foe))),
        Event::QuirkActed { foe, quirk: Quirk::Clumsy } => action(t!(saga_tripped, foe = who(foe))),
        Event::QuirkActed { foe, quirk: Quirk::Mirroring } => action(t!(saga_mirrored, foe = who(foe))),
        Event::QuirkActed { foe, quirk } => action(join!(": "; who(foe), saga::quirk_line(quirk))),
        Event::Revealed { fighter, foe, deception, how } => {
            Passage::milestone(saga::revealed(table, fighter, foe, deception, how))
        }
        Event::Restyled(Style::Book) => Passage::milestone(t!(saga_restyled_book)),
        Event::Restyled(style) => {
            Passage::milestone(t!(saga_restyled, rules = t!(saga_begins, short = style == Style::ShortSaga)))
        }
        Event::Put { by, face, hit, .. } => put(table, by, face, hit, previous),
        Event::Marked { by, track: marked } => {
            Passage::bookkeeping(t!(tower_marked, name = who(by), track = track(marked)))
        }
        Event::Insight { by, track: restored, recovered, cancelled } => {
            let recovers = (recovered > 0).then(|| t!(tower_recovers, boxes = recovered, track = track(restored)));
            let cancels = cancelled.map(|id| t!(tower_cancels, technique = technique(table, id)));
            action(t!(tower_insight, name = who(by), effects = join!(", "; recovers, cancels)))
        }
        Event::Averted(by) => action(t!(tower_averted, name = who(by))),
        Event::Flashback { fighter, flashback: which } => {
            Passage::new(PassageKind::Flashback, t!(tower_flashback, name = one(fighter), kind = flashback(which)))
        }
        Event::Beaten { foe, .. } => Passage::milestone(t!(tower_beaten, name = who(foe))),
        Event::Fell { fighter, further_hits, dead, .. } => {
            Passage::milestone(t!(tower_fell, name = one(fighter), hits = further_hits, dead = dead))
        }
        Event::Dropped { fighter, floor } => Passage::milestone(t!(tower_dropped, name = one(fighter), floor = floor)),
        Event::Cleared { fighter, floor } => {
            Passage::bookkeeping(t!(tower_cleared, name = one(fighter), floor = floor))
        }
        Event::SecondBreath { fighter, recovered } if !table.options.house_rules.contains(&HouseRule::SecondBreath) => {
            action(t!(saga_breath, name = one(fighter), boxes = bonus(recovered)))
        }
        Event::SecondBreath { fighter, recovered } => {
            action(t!(tower_second_breath, name = one(fighter), boxes = bonus(recovered)))
        }
        Event::Rose { fighter, floor } if is_group => {
            Passage::milestone(t!(tower_rose, name = one(fighter), floor = floor))
        }
        Event::Helped { fighter, by } => {
            Passage::new(PassageKind::Flashback, t!(tower_helped, name = one(fighter), ally = one(by)))
        }
        Event::LostTheRace(fighter) => Passage::milestone(t!(tower_lost_the_race, name = one(fighter))),
        Event::Corrected { whose, track: set, value } => {
            Passage::bookkeeping(t!(corrected_value, name = who(whose), what = track(set), value = value))
        }
        Event::Ended(Outcome::Reign(champion)) => {
            Passage::new(PassageKind::Epilogue, t!(tower_reigns, name = one(champion)))
        }
        Event::Ended(Outcome::Abdicate(champion)) => {
            Passage::new(PassageKind::Epilogue, t!(tower_abdicates, name = one(champion)))
        }
        Event::Rose { .. } | Event::Ended(Outcome::Tower) => return None,
    })
}

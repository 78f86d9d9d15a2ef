//! A climb's events in words.

use super::terms::{bonus, credit, fighter, flashback, name, short_name, track};
use super::{duels, exchanges, saga};
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::play::meetings::Meeting;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::story::PlayEvent;
use crate::games::tower::play::tools::Bond;
use crate::games::tower::rules::{Climb, Combatant, Event, Gift, HONOUR_OF_A_RIVALRY, HouseRule, Outcome, Style};
use crate::ui::document::{Block, document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::common::lists::in_a_list;
use crate::view::common::numbers::faces;
use crate::view::common::people::{self, player};
use crate::view::game::passage::{Passage, PassageKind, Speech};
use crate::view::game::told::{Cue, Told};

pub fn passage(table: &Table<Climb>, told: &Told<Climb>) -> Option<Passage> {
    let speeches = || speeches(table, told);
    match &told.item.what {
        StoryEvent::Play(PlayEvent::Scene(foe)) => Some(scene(table, *foe, told)),
        StoryEvent::Play(event) => at_the_table(table, event, speeches()),
        StoryEvent::Rules(event) => exchanges::passage(table, event, speeches())
            .or_else(|| Some(Passage { speeches: speeches(), ..by_the_rules(table, event)? })),
        StoryEvent::Table(_) => None,
    }
}

/// Whom the bot's line for an event calls its actor and its target.
fn parties(event: &StoryEvent<Climb>) -> (Option<Combatant>, Option<Combatant>) {
    match *event {
        StoryEvent::Play(PlayEvent::Fatality { by, foe })
        | StoryEvent::Rules(Event::Put { by, foe, .. } | Event::BrokeThrough { by, foe, .. }) => (Some(by), Some(foe)),
        StoryEvent::Play(PlayEvent::Planned { by, foe }) => (Some(by), foe),
        StoryEvent::Rules(Event::Gave { by, to, .. }) => (Some(Combatant::Fighter(by)), Some(Combatant::Fighter(to))),
        StoryEvent::Rules(Event::Declared { by, .. } | Event::Insight { by, .. }) => (Some(by), None),
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, .. }))
        | StoryEvent::Rules(
            Event::Met { fighter, .. }
            | Event::Beaten { by: fighter, .. }
            | Event::Readied(fighter)
            | Event::Yielded { by: fighter, .. }
            | Event::Revealed { fighter, .. }
            | Event::Flashback { fighter, .. }
            | Event::Fell { fighter, .. }
            | Event::Ended(Outcome::Reign(fighter) | Outcome::Abdicate(fighter)),
        ) => (Some(Combatant::Fighter(fighter)), None),
        _ => (None, None),
    }
}

fn speeches(table: &Table<Climb>, told: &Told<Climb>) -> Vec<Speech> {
    if told.item.words.is_empty() {
        return Vec::new();
    }
    let (actor, target) = parties(&told.item.what);
    let called = |who: Option<Combatant>| who.map(|who| short_name(table, who)).unwrap_or_default();
    let on_the_sheet = match told.item.what {
        StoryEvent::Rules(Event::Declared { technique: id, .. }) => {
            &*table.cast[id.owner].techniques[id.slot].description
        }
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, bond: Bond::Ally, .. })) => {
            &table.cast[fighter].ally_reason
        }
        StoryEvent::Play(PlayEvent::Meeting(Meeting { fighter, bond: Bond::Rival, .. })) => {
            &table.cast[fighter].rival_reason
        }
        StoryEvent::Rules(Event::Flashback { fighter, flashback }) => table.cast[fighter].memory(flashback),
        _ => "",
    };
    let speaker = actor.map_or_else(|| people::speaker(table, Seat::Opposition), |actor| speaker(table, actor));
    let names = [("actor", &*called(actor)), ("target", &*called(target))];
    let cue = Cue { speaker, names: &names, on_the_sheet };
    // What the player once wrote on their sheet is nearer to them than any line of the bot's.
    let is_a_flashback = matches!(told.item.what, StoryEvent::Rules(Event::Flashback { .. }));
    let was_left_empty = is_a_flashback && !told.item.words.iter().any(|words| matches!(words, Words::Typed(_)));
    told.speech(&Words::FromSheet, &cue)
        .filter(|_| was_left_empty)
        .map_or_else(|| told.speeches(&cue), |speech| vec![speech])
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
    if let Some(risen) = table.risen_as(foe).filter(|risen| !risen.last_words.is_empty()) {
        speeches.push(Speech::Filler(t!(saga_last_words, name = &risen.name, words = narration(&risen.last_words))));
    }
    speeches.extend(part(1, speaker(table, foe)).map(|warning| match warning {
        Speech::Filler(words) => Speech::Filler(t!(tower_warning, name = name(table, foe), words = words)),
        own => own,
    }));
    // The warning names the foe, if there is one.
    let is_unnamed = matches!(told.item.words.last(), Some(Words::Unspoken));
    let is_a_shape = foe == Combatant::Warlord && table.rules().is_some_and(Climb::is_among_friends);
    let caption = is_unnamed.then(|| {
        if is_a_shape {
            t!(friends_shape, name = name(table, foe))
        } else {
            t!(tower_guarded_by, name = name(table, foe))
        }
    });
    Passage {
        speeches,
        ..Passage::new(PassageKind::Scene, document![caption, credit(table, foe).map(Block::SmallPrint)])
    }
}

fn at_the_table(table: &Table<Climb>, event: &PlayEvent, speeches: Vec<Speech>) -> Option<Passage> {
    Some(match *event {
        PlayEvent::Planned { by, .. } => exchanges::throw(table, by, None, speeches),
        PlayEvent::Fatality { .. } if speeches.is_empty() => return None,
        PlayEvent::Fatality { by, foe } => {
            let caption = t!(tower_fatality, name = short_name(table, by), foe = short_name(table, foe));
            let caption = speeches.iter().any(Speech::is_a_persons).then_some(caption);
            Passage { speeches, ..Passage::new(PassageKind::Milestone, caption) }
        }
        PlayEvent::Meeting(Meeting { fighter: one, other, bond }) => {
            let caption =
                t!(tower_meeting, name = fighter(table, one), other = fighter(table, other), ally = bond == Bond::Ally);
            Passage { speeches, about: vec![one, other], ..Passage::new(PassageKind::Talk, caption) }
        }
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
        PlayEvent::Quirk(quirk) => Passage::on_the_card([saga::quirk_line(quirk)]),
        PlayEvent::Scene(_) => return None,
    })
}

/// All that is not part of an exchange.
fn by_the_rules(table: &Table<Climb>, event: &Event) -> Option<Passage> {
    let who = |who| short_name(table, who);
    let one = |place| who(Combatant::Fighter(place));
    let action = Passage::action;
    let chapter = |title, about| Passage { about, ..Passage::new(PassageKind::Chapter, Block::Heading(title)) };
    let in_small_print = |line| Passage { sums: vec![line], ..Passage::default() };
    let is_group = table.cast.len() > 1;
    Some(match *event {
        Event::RolledOff(ref rolls) => {
            let each = |(place, rolled): &(CharacterId, Vec<u8>)| {
                t!(with_detail, what = one(*place), detail = faces(rolled.clone()))
            };
            in_small_print(t!(tower_rolled_off, order = Line::join(", ", rolls.iter().map(each))))
        }
        Event::Paired { ref pairs, bye } => {
            let pair = |[defender, challenger]: &[CharacterId; 2]| {
                t!(tower_pair, name = one(*challenger), foe = one(*defender))
            };
            let bye = bye.map(|fighter| t!(tower_bye, name = one(fighter)));
            Passage::milestone(join!(" "; t!(tower_paired, pairs = Line::join("; ", pairs.iter().map(pair))), bye))
        }
        Event::Climbed { fighter, floor } => action(t!(tower_climbed, name = one(fighter), floor = floor)),
        Event::Met { fighter, floor, foe } => Passage {
            on_the_card: vec![name(table, foe)],
            ..chapter(t!(tower_met, name = one(fighter), floor = floor, group = is_group), vec![fighter])
        },
        Event::Duel { challenger, defender, for_the_throne } => chapter(
            t!(tower_duel, name = one(challenger), foe = one(defender), throne = for_the_throne),
            vec![challenger, defender],
        ),
        Event::Waited(fighter) => action(t!(tower_waited, name = one(fighter))),
        Event::Conceded(fighter) => Passage::milestone(t!(tower_conceded, name = one(fighter))),
        Event::Fled(fighter) => Passage::milestone(t!(tower_fled, name = one(fighter), group = is_group)),
        Event::BrokeThrough { by, foe, hits, .. } => {
            let hits = if foe.fighter().is_some() { hits } else { 0 };
            Passage::milestone(t!(tower_broke_through, name = who(by), foe = who(foe), hits = hits))
        }
        Event::Revealed { fighter, foe, deception, how } => {
            Passage::milestone(saga::revealed(table, fighter, foe, deception, how))
        }
        Event::Restyled(Style::Book) => Passage::milestone(t!(saga_restyled_book)),
        Event::Restyled(style) => {
            Passage::milestone(t!(saga_restyled, rules = t!(saga_begins, short = style == Style::ShortSaga)))
        }
        Event::Flashback { fighter, flashback: which } => {
            Passage::new(PassageKind::Flashback, t!(tower_flashback, name = one(fighter), kind = flashback(which)))
        }
        Event::Gave { by, to, gift, dice, is_a_ghosts } => {
            let caption = t!(
                friends_gave,
                name = one(by),
                other = one(to),
                lends = gift == Gift::Lend,
                dice = dice,
                ghost = is_a_ghosts
            );
            Passage { about: vec![to, by], ..Passage::new(PassageKind::Talk, caption) }
        }
        Event::WarlordFell(ref all) => {
            let names = in_a_list(all.iter().map(|place| one(*place).into()).collect());
            let caption = document![Block::Heading(t!(friends_warlord_falls, name = name(table, Combatant::Warlord))),];
            Passage {
                changes: vec![t!(friends_faced_him, names = names).into()],
                ..Passage::new(PassageKind::Chapter, caption)
            }
        }
        Event::Duelling { ref duellists, exchange, for_the_throne } => {
            duels::heading(table, duellists, exchange, for_the_throne)
        }
        Event::Readied(fighter) => Passage { about: vec![fighter], ..Passage::default() },
        Event::Clashed { exchange, ref blows } => duels::clash(table, exchange, blows),
        Event::RivalrySettled { winner, loser } => Passage {
            about: vec![winner, loser],
            ..Passage::milestone(t!(
                friends_rivalry_settled,
                name = one(winner),
                other = one(loser),
                honour = HONOUR_OF_A_RIVALRY
            ))
        },
        Event::Yielded { by, to } => Passage::milestone(t!(friends_yielded, name = one(by), other = one(to))),
        Event::Beaten { foe: Combatant::Warlord, by } if table.rules().is_some_and(Climb::is_among_friends) => {
            Passage::milestone(t!(friends_shape_falls, name = one(by), foe = who(Combatant::Warlord)))
        }
        Event::Beaten { foe, .. } => Passage::milestone(t!(tower_beaten, name = who(foe))),
        Event::Fell { fighter, further_hits, dead, by } => {
            Passage::milestone(t!(tower_fell, name = one(fighter), hits = further_hits, dead = dead, foe = who(by)))
        }
        Event::Dropped { fighter, floor } => Passage::milestone(t!(tower_dropped, name = one(fighter), floor = floor)),
        Event::SecondBreath { fighter, recovered } if !table.options.house_rules.contains(&HouseRule::SecondBreath) => {
            in_small_print(t!(saga_breath, name = one(fighter), boxes = bonus(recovered)))
        }
        Event::SecondBreath { fighter, recovered } => {
            in_small_print(t!(tower_second_breath, name = one(fighter), boxes = bonus(recovered)))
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
        // The card has these.
        Event::Round(_) | Event::Cleared { .. } | Event::Rose { .. } | Event::Ended(Outcome::Tower) => return None,
        // `exchanges` has these.
        Event::Declared { .. }
        | Event::Rolled { .. }
        | Event::Put { .. }
        | Event::Marked { .. }
        | Event::Insight { .. }
        | Event::QuirkActed { .. }
        | Event::GiftsUsed { .. }
        | Event::Averted(_) => return None,
    })
}

//! Gives each event of a climb its words: the player's if they typed any, otherwise one of the bot's lines.

use serde::{Deserialize, Serialize};

use super::meetings::Meeting;
use super::pace::Pace;
use crate::engine::flavour::tone::Tone;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::game::Strand;
use crate::games::tower::content::Guard;
use crate::games::tower::rules::{Climb, Combatant, Event, Flashback, Gift, Outcome, Quirk, Reveal, Role, TechniqueId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayEvent {
    /// Its words are the room, then the warning.
    Scene(Combatant),
    /// That of the foe whose scene it follows.
    Quirk(Quirk),
    /// A side plays the exchange whole.
    Planned {
        by: Combatant,
        /// Earlier releases did not store it.
        #[serde(default)]
        foe: Option<Combatant>,
    },
    Fatality {
        by: Combatant,
        foe: Combatant,
    },
    /// Only games of earlier releases hold it.
    Pace(Pace),
    Haunts(CharacterId),
    /// The player of the fighter `keeper` takes over another's guards, or gives them back.
    Guards {
        of: CharacterId,
        keeper: CharacterId,
        takes: bool,
    },
    Meeting(Meeting),
    /// Which fight is told next.
    Signpost {
        fighter: CharacterId,
        floor: u8,
        foe: Option<Combatant>,
    },
}

fn stock(story: &mut Story<Climb>, occasion: &str) -> Words {
    story.stock(story.table().content.lines_of_the_tower(), occasion)
}

/// The player's words, for this combatant to speak.
fn typed(story: &mut Story<Climb>, by: Combatant) -> Option<Words> {
    let challenger = story.strand().map_or(CharacterId::FIRST, |Strand(fighter)| fighter);
    story.take_words(story.table().voice(by, challenger))
}

/// A person's narrated move leaves a lasting post, even when they leave the words to the bot.
fn narrated(
    story: &mut Story<Climb>,
    by: Combatant,
    otherwise: impl FnOnce(&mut Story<Climb>) -> Words,
) -> Option<Words> {
    if story.is_a_persons_move() {
        story.post();
    }
    Some(typed(story, by).unwrap_or_else(|| otherwise(story)))
}

/// The bot's own guard, unless a person has put another in its place, or the game is plain.
fn stock_guard(table: &Table<Climb>, who: Combatant) -> Option<&Guard> {
    table.guard_as_written(who).filter(|_| table.tone != Tone::Plain)
}

fn guards_defeat(table: &Table<Climb>, who: Combatant) -> Option<Words> {
    let line = stock_guard(table, who)?.defeat.names(table.tone);
    (!line.is_empty()).then(|| Words::Stock(line.clone()))
}

/// One of the bot's guards says nothing once its own lines have run out, since no other would fit it.
pub(super) fn blow(story: &mut Story<Climb>, by: Combatant, hit: bool) -> Words {
    let (own_pool, common_pool) = match (by, hit) {
        (Combatant::Fighter(_), true) => return stock(story, "fighter_hit"),
        (Combatant::Fighter(_), false) => return stock(story, "fighter_miss"),
        (Combatant::Warlord, true) => ("warlord_hit", "foe_hit"),
        (Combatant::Warlord, false) => ("warlord_miss", "foe_miss"),
        (_, true) => ("guard_hit", "foe_hit"),
        (_, false) => ("guard_miss", "foe_miss"),
    };
    let table = story.table();
    let own =
        stock_guard(table, by).map(|guard| if hit { &guard.hits } else { &guard.misses }.names(table.tone).clone());
    let Some(own) = own.filter(|lines| !lines.is_empty()) else { return stock(story, common_pool) };
    let own_pool = own_pool_in(story.strand(), own_pool);
    story.dealer().deal_once(&own_pool, &own).map_or(Words::Unspoken, Words::Stock)
}

/// Fights that go on at once each have a guard with lines of its own.
fn own_pool_in(strand: Option<Strand>, pool: &str) -> String {
    strand.map_or_else(|| pool.to_owned(), |Strand(fighter)| format!("{pool} {}", fighter.0))
}

/// Whether this side has had its say: for the whole exchange, where either side plays that whole, or else in this commit.
fn is_told(story: &Story<Climb>, by: Combatant) -> bool {
    let table = story.table();
    let mut turns = table.rules().into_iter().flat_map(Climb::turns).filter(|turn| turn.strand() == story.strand());
    let is_told_whole = turns.any(|turn| {
        let Some((fight, role)) = turn.fight().and_then(|fight| Some((fight, fight.role_of(by)?))) else {
            return false;
        };
        let is_the_first_die = fight[role].pool.dice().filter(|die| die.spent).count() == 1;
        table.lineup_of(turn, role).is_some() || (table.lineup_of(turn, role.other()).is_some() && !is_the_first_die)
    });
    let since_the_roll =
        story.latest_first().take_while(|event| !matches!(event, StoryEvent::Rules(Event::Rolled { .. })));
    let has_spoken = |event: &StoryEvent<Climb>| matches!(*event, StoryEvent::Rules(Event::Put { by: other, .. }) | StoryEvent::Play(PlayEvent::Planned { by: other, .. }) if other == by);
    is_told_whole || since_the_roll.into_iter().any(has_spoken)
}

/// Under `together`, each turn is a strand of the story.
pub fn signpost(table: &Table<Climb>, seat: Seat) -> Option<(Strand, PlayEvent)> {
    let turn = table.turn_of(seat).or_else(|| table.rules()?.turn_with(seat.place()?))?;
    let foe = turn.fight().map(|fight| fight[Role::Defender].who);
    Some((turn.strand()?, PlayEvent::Signpost { fighter: turn.fighter(), floor: turn.floor(), foe }))
}

/// The technique that this event declares, if its fighter has described it and that has not been told yet.
pub(super) fn undescribed(table: &Table<Climb>, event: &Event) -> Option<TechniqueId> {
    let Event::Declared { by: Combatant::Fighter(_), technique } = *event else { return None };
    let is_blank = table.cast[technique.owner].techniques[technique.slot].description.is_empty();
    (!is_blank && !table.turn_state()?.described.contains(&technique)).then_some(technique)
}

pub fn tell(story: &mut Story<Climb>, event: &Event) {
    // These are of the whole climb, and of no one turn.
    if let Event::Round(_) | Event::Paired { .. } | Event::LostTheRace(_) | Event::WarlordFell(_) | Event::Ended(_) =
        event
    {
        story.leave_strand();
    }
    if let Event::Met { .. } = event {
        for pool in ["guard_hit", "guard_miss"].map(|pool| own_pool_in(story.strand(), pool)) {
            story.dealer().reshuffle(&pool);
        }
    }
    let description = undescribed(story.table(), event).map(|_| Words::FromSheet);
    let opens_a_fight = matches!(
        event,
        Event::Met { .. }
            | Event::Duel { .. }
            | Event::Paired { .. }
            | Event::Duelling { .. }
            | Event::Clashed { .. }
            | Event::WarlordFell(_)
    );
    let is_a_surprise = matches!(event, Event::Dropped { .. } | Event::Revealed { .. } | Event::Restyled(_));
    if description.is_some() || opens_a_fight || is_a_surprise {
        story.post();
    }
    let words = words_of(story, event);
    story.add(StoryEvent::Rules(event.clone()), description.into_iter().chain(words));
}

fn words_of(story: &mut Story<Climb>, event: &Event) -> Option<Words> {
    match *event {
        Event::Put { by, .. } if !story.is_a_persons_move() && is_told(story, by) => None,
        Event::Put { by, hit, .. } => narrated(story, by, |story| blow(story, by, hit)),
        Event::BrokeThrough { by, foe: Combatant::Fighter(_), .. } => {
            narrated(story, by, |story| stock(story, "knocked_down"))
        }
        Event::BrokeThrough { by, .. } => narrated(story, by, |story| stock(story, "breakthrough")),
        // What a player's character does and thinks here is not the bot's to write.
        Event::Declared { by, .. } | Event::Insight { by, .. } => typed(story, by),
        Event::Revealed { fighter, how: Reveal::SeenThrough, .. } => typed(story, Combatant::Fighter(fighter)),
        // Among several stories, the words of a climb must open their own chapter, and not close the last.
        Event::Met { fighter, .. } if story.strand().is_some() => typed(story, Combatant::Fighter(fighter)),
        Event::Flashback { fighter, flashback } => {
            narrated(story, Combatant::Fighter(fighter), |story| match flashback {
                Flashback::Look => stock(story, "look"),
                Flashback::Drive => stock(story, "drive"),
                Flashback::Ally => stock(story, "ally"),
                Flashback::Rival => stock(story, "rival"),
            })
        }
        Event::Fell { dead: false, .. } => Some(stock(story, "broken")),
        Event::Gave { by, gift, is_a_ghosts, .. } => {
            narrated(story, Combatant::Fighter(by), |story| match (gift, is_a_ghosts) {
                (Gift::Lend, false) => stock(story, "lend"),
                (Gift::Steal, false) => stock(story, "steal"),
                (Gift::Lend, true) => stock(story, "ghost_lend"),
                (Gift::Steal, true) => stock(story, "ghost_steal"),
            })
        }
        Event::Readied(by) | Event::Yielded { by, .. } => typed(story, Combatant::Fighter(by)),
        Event::WarlordFell(_) => guards_defeat(story.table(), Combatant::Warlord),
        // It is only one of his shapes.
        Event::Beaten { foe: Combatant::Warlord, .. } if story.table().rules().is_some_and(Climb::is_among_friends) => {
            None
        }
        // Among several stories, a line that waited for its winner's next move would land in somebody else's.
        Event::Beaten { foe, .. } if story.strand().is_some() => guards_defeat(story.table(), foe),
        Event::Ended(Outcome::Reign(by)) => narrated(story, Combatant::Fighter(by), |story| stock(story, "reign")),
        Event::Ended(Outcome::Abdicate(by)) => {
            narrated(story, Combatant::Fighter(by), |story| stock(story, "abdicate"))
        }
        _ => None,
    }
}

/// The bot's words for a final blow that its winner has not told.
pub(super) fn final_blow(story: &mut Story<Climb>, event: &PlayEvent) -> Words {
    let PlayEvent::Fatality { foe, .. } = *event else { return Words::Unspoken };
    match (guards_defeat(story.table(), foe), foe) {
        (Some(_), _) if story.table().rules().is_some_and(Climb::is_together) => Words::Unspoken,
        (Some(defeat), _) => defeat,
        (None, Combatant::Fighter(_)) => as_target(stock(story, "dead")),
        (None, _) => stock(story, "fatality"),
    }
}

/// A line about someone dying, recast for an event whose actor is the winner.
fn as_target(words: Words) -> Words {
    if let Words::Stock(line) = words { Words::Stock(line.replace("{actor}", "{target}")) } else { words }
}

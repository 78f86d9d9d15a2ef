//! What makes one Saga unlike the last: the week's Tower, a harder ascent, the risen, and a Warlord who is no double.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::hall::{self, Plaque, Reigning};
use super::memory::Remembered;
use crate::core::choice::{mix, pick};
use crate::core::ids::UserId;
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::outside::HallEntry;
use crate::games::tower::rules::{Climb, Combatant, Quirk, Stair, Stairs, Technique};

/// A low one, since a guard with techniques fights like one two floors higher.
const FLOOR_OF_THE_RISEN: u8 = 2;

const HARDER_TWISTS: [Quirk; 3] = [Quirk::Wary, Quirk::Hungry, Quirk::Draining];
const WEEKLY_TWISTS: [Quirk; 7] =
    [Quirk::Wary, Quirk::Hungry, Quirk::Draining, Quirk::Clouding, Quirk::Clumsy, Quirk::Forgetful, Quirk::Unsteady];

/// A solo Saga that is not the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ascent {
    OfTheWeek,
    Harder,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variety {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ascent: Option<Ascent>,
    /// Every guard's second quirk.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Quirk>,
    /// The week on whose board it counts, if it is its player's first try.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub week: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risen: Option<Risen>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_met_a_packs_guard: bool,
}

/// A fighter who died in another game, and guards a floor of this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risen {
    pub name: String,
    pub techniques: [Technique; 3],
    pub last_words: String,
    pub owner: UserId,
}

/// Takes in what the server's hall has for a new table.
pub(super) fn open(context: &mut Context<Climb>, request: &OpenRequest<Climb>) {
    let from_the_hall = &request.hall;
    let language = context.table().content.language;
    let is_quotable = |entry: &HallEntry| hall::read(entry).is_some_and(|(_, plaque)| plaque.language == language);
    let mut variety = Variety { ascent: request.setup.ascent, ..Variety::default() };
    if variety.ascent == Some(Ascent::OfTheWeek) {
        // The salt settles the guards and the stairs. What a stair hides follows from the game's own seed.
        context.story().dealer().salt = from_the_hall.salt_of_the_week;
        variety.twist = Some(*pick(&WEEKLY_TWISTS, from_the_hall.salt_of_the_week, "twist"));
        let Remembered { week_tried, .. } = request.player_data.memory.read();
        variety.week = Some(from_the_hall.week).filter(|week| Some(*week) != week_tried);
        context.author().into_iter().for_each(|it| context.remember_of(it, json!({"week_tried": from_the_hall.week})));
    } else {
        variety.twist = variety.ascent.map(|_| *pick(&HARDER_TWISTS, context.table().dealer.salt, "twist"));
        variety.risen = from_the_hall.fallen.as_ref().and_then(|(entry, last_words)| {
            let (_, Plaque { name, techniques, .. }) = hall::read(entry).filter(|_| is_quotable(entry))?;
            Some(Risen { name, techniques: techniques?, last_words: last_words.clone(), owner: entry.owner? })
        });
        context.table_state_mut().warlord = from_the_hall.champion.as_ref().and_then(|entry| {
            let reigning = hall::reigning(entry)?;
            Some(if is_quotable(entry) {
                reigning
            } else {
                Reigning { look: String::new(), epilogue: String::new(), ..reigning }
            })
        });
    }
    let champion = context.table().table_state.warlord.as_ref().map(|warlord| warlord.owner);
    for person in champion.into_iter().chain(variety.risen.as_ref().map(|risen| risen.owner)) {
        context.hold_words_of(person);
    }
    context.table_state_mut().variety = variety;
}

/// Once it is known who plays. Nobody meets their own dead, and in a Saga no champion meets their own double.
pub(super) fn begin(context: &mut Context<Climb>) {
    let table = context.table();
    let players = table.seating.players();
    let is_a_saga = table.options.style.is_saga();
    let has_the_bots_guards = is_a_saga && table.seating.played_by(Seat::Opposition).holder().is_none();
    let has_a_double = table.cast.ids().any(|place| table.meets_themselves(place));
    let state = context.table_state_mut();
    state.variety.risen.take_if(|risen| !has_the_bots_guards || players.contains(&risen.owner));
    state.warlord.take_if(|warlord| is_a_saga && (has_a_double || players == [warlord.owner]));
}

impl Table<Climb> {
    /// Whoever has risen, if this is their place. One of a group is drawn to meet them.
    pub fn risen_as(&self, who: Combatant) -> Option<&Risen> {
        let against = CharacterId(mix(self.dealer.salt, "risen") as usize % self.cast.len().max(1));
        let their_place = Combatant::Guard { floor: FLOOR_OF_THE_RISEN, against, guard: None };
        self.table_state.variety.risen.as_ref().filter(|_| who == their_place)
    }

    /// The bot's stairs, as this game has them.
    pub(super) fn varied(&self, stairs: Stairs, fighter: CharacterId, floor: u8) -> Stairs {
        let twist = self.table_state.variety.twist.filter(|_| floor < self.style().top());
        if let Some(risen) = self.risen_as(Combatant::Guard { floor, against: fighter, guard: None }) {
            let techniques = Some(risen.techniques.each_ref().map(|technique| technique.bonus));
            return Stairs::one(Stair { techniques, twist, ..Stair::default() });
        }
        Stairs { first: Stair { twist, ..stairs.first }, second: stairs.second.map(|stair| Stair { twist, ..stair }) }
    }
}

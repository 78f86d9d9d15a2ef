//! The Saga's stairs. The Tower says who waits at the head of each, and the fighter picks one.

use serde::{Deserialize, Serialize};

use super::{Action, Bonus, Climb, GuardId, Quirk, Turn};
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::CharacterId;

/// One way up to a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stair {
    /// None for a guard who is not one of the bot's.
    pub guard: Option<GuardId>,
    pub quirk: Option<Quirk>,
    /// It hides a deception.
    pub uncanny: bool,
    /// A second quirk, which every guard of the game has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Quirk>,
    /// Those of a guard who has risen from another game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub techniques: Option<[Bonus; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stairs {
    pub first: Stair,
    pub second: Option<Stair>,
}

impl Stairs {
    pub fn one(only: Stair) -> Self {
        Self { first: only, second: None }
    }

    pub fn iter(self) -> impl Iterator<Item = Stair> {
        [Some(self.first), self.second].into_iter().flatten()
    }

    pub(super) fn get_mut(&mut self, place: usize) -> Option<&mut Stair> {
        [Some(&mut self.first), self.second.as_mut()].into_iter().flatten().nth(place)
    }
}

impl Climb {
    /// The fighters who have yet to be shown their stairs, each with the floor that those lead to.
    pub fn awaiting_stairs(&self) -> impl Iterator<Item = (CharacterId, u8)> {
        let is_in_the_race = self.style.is_saga() && self.warlord_lives() && self.outcome.is_none();
        let awaits = move |&place: &CharacterId| {
            let is_fighting = self.turn_with(place).and_then(Turn::fight).is_some();
            let fighter = &self.fighters[place];
            is_in_the_race
                && self.is_standing(place)
                && fighter.stairs.is_none()
                && fighter.cleared < self.top()
                && !is_fighting
        };
        self.order.iter().copied().filter(awaits).map(|place| (place, self.fighters[place].cleared + 1))
    }

    /// None below a floor that the fighter has cleared.
    pub fn stairs_before(&self, fighter: CharacterId) -> Option<Stairs> {
        let fighter = &self.fighters[fighter];
        if fighter.floor == fighter.cleared { fighter.stairs } else { None }
    }

    /// The actions by which this fighter could go up a floor.
    pub(crate) fn ways_up(&self, fighter: CharacterId) -> &'static [Action] {
        match self.stairs_before(fighter).and_then(|stairs| stairs.second) {
            Some(_) => &[Action::ClimbBy(0), Action::ClimbBy(1)],
            None => &[Action::Climb],
        }
    }

    pub(super) fn check_way_up(&self, fighter: CharacterId, way: Action) -> Result<(), Refusal> {
        let ways = self.ways_up(fighter);
        require!(ways.contains(&way), tower_which_stair, stairs = ways.len());
        Ok(())
    }

    pub(super) fn post(&mut self, fighter: CharacterId, stairs: Stairs) -> Result<(), Refusal> {
        require!(self.awaiting_stairs().any(|(awaiting, _)| awaiting == fighter), tower_no_stairs_due);
        self.fighters[fighter].stairs = Some(stairs);
        self.risen = stairs.iter().find_map(|stair| stair.techniques).or(self.risen);
        Ok(())
    }
}

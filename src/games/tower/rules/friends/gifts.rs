//! Once a round, a die for a friend or from one.

use serde::{Deserialize, Serialize};

use crate::core::refusal::{Refusal, require};
use crate::engine::rules::{ByCharacter, CharacterId};
use crate::games::tower::rules::turn::Phase;
use crate::games::tower::rules::{Climb, Event, Fight, Turn};

/// One roll takes so many lent dice, and any more wait for the next.
const MOST_IN_A_ROLL: i8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Lend,
    Steal,
}

impl Climb {
    /// The dice that it gives to the one whom it is for, or takes from them.
    pub(crate) fn dice_of_gift(&self, by: CharacterId, to: CharacterId, gift: Gift) -> u8 {
        let is_doubled = match gift {
            Gift::Lend => self.are_allies(by, to),
            Gift::Steal => self.are_rivals(by, to),
        };
        1 + u8::from(is_doubled)
    }

    /// A fighter's own dice for their next roll, once gifts are counted. They always have one.
    pub(crate) fn with_gifts(&self, fighter: CharacterId, dice: u8) -> u8 {
        dice.saturating_add_signed(self.fighters[fighter].lent.min(MOST_IN_A_ROLL)).max(dice.min(1))
    }

    /// For a roll that is made with so many of the fighter's own dice. What it cannot take is left for the next.
    pub(crate) fn use_gifts(&mut self, fighter: CharacterId, dice: u8, events: &mut Vec<Event>) {
        let used = self.with_gifts(fighter, dice).cast_signed() - dice.cast_signed();
        if used != 0 {
            self.fighters[fighter].lent -= used;
            events.push(Event::GiftsUsed { fighter, dice: used });
        }
    }

    pub(crate) fn give(&mut self, to: CharacterId, gift: Gift, events: &mut Vec<Event>) {
        let by = self.in_hand().fighter();
        let dice = self.dice_of_gift(by, to, gift);
        let sign = if gift == Gift::Lend { 1 } else { -1 };
        self.fighters[to].lent = self.fighters[to].lent.saturating_add(sign * dice.cast_signed());
        let is_a_ghosts = self.is_a_ghost(by);
        events.push(Event::Gave { by, to, gift, dice, is_a_ghosts });
        if is_a_ghosts {
            return self.end_turn(events);
        }
        self.in_hand_mut().has_given = true;
        let giver = &mut self.fighters[by];
        giver.lent = giver.lent.saturating_sub(sign);
        giver.honour = giver.honour.saturating_add_signed(sign);
    }
}

impl Turn<'_> {
    /// A fighter's gift comes before the first roll of their round.
    pub(crate) fn may_give(self) -> bool {
        let is_in_time =
            matches!(self.open.phase, Phase::Move | Phase::Ghost) || self.fight().is_some_and(Fight::before_first_roll);
        self.is_among_friends() && is_in_time && !self.open.has_given && self.prompt().0.fighter().is_some()
    }

    pub(crate) fn check_gift(self, to: CharacterId, gift: Gift) -> Result<(), Refusal> {
        let by = self.fighter();
        require!(self.may_give(), friends_gift_not_now);
        require!(to != by && self.fighters.of(to).is_some() && self.is_standing(to), friends_gift_too_late);
        require!(gift == Gift::Lend || self.is_a_ghost(by) || self.fighters[by].honour > 0, friends_no_honour);
        Ok(())
    }
}

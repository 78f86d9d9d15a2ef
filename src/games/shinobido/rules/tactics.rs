//! The house rule `tactics`: brimming piles, quick actions and the limit on wounds.
//!
//! `techniques`, `stunts`, `foes` and `goals` have the rest of it.

use serde::{Deserialize, Serialize};

use super::roll::Terms;
use super::{Action, Addend, Attack, Battle, Event, Role, Shinobi, Turn};
use crate::core::choice::best;
use crate::engine::rules::CharacterId;

/// A pile that holds this much is seized by the next attacker who can reach it.
pub(crate) const BRIM: u8 = 6;
/// What that adds to the attack roll, and to its wounds.
pub(crate) const KI_BONUS: i8 = 2;
pub(crate) const KI_WOUNDS: u8 = 2;
/// A charge of no more than this is a quick action.
pub(crate) const QUICK_DRAW: u8 = 2;
const LAST_FRESH_ROUND: u8 = 4;
const MOST_FATIGUE: u8 = 5;

/// All that `tactics` adds to a shinobi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stance {
    /// A minion's or a boss's health.
    pub boxes: Option<u8>,
    /// A boss's, in each round after the first turn of it; and those that are left of this round's.
    pub further_turns: u8,
    pub turns_left: u8,
    /// They have had this round's quick action, of which even a boss has only one.
    pub has_been_quick: bool,
    /// The attack in hand has a brimming pile behind it.
    pub has_seized: bool,
    /// An ally, until their own next turn.
    pub guarding: Option<CharacterId>,
    /// Added to attacks on them, until their next turn.
    pub exposed: u8,
    /// Taken from their next attack.
    pub hindered: u8,
    /// Added to their next attack.
    pub aided: u8,
    pub has_been_rallied: bool,
    pub has_held_firm: bool,
    /// A latecomer has interrupted their turn, which goes on afterwards as it stood.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_put_off: bool,
}

impl Stance {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn begin_turn(&mut self) {
        self.turns_left = self.further_turns;
        self.has_been_quick = false;
        self.guarding = None;
        self.exposed = 0;
    }
}

/// How many wounds an attack deals, once it has hit and the soak has failed.
#[derive(Clone, Copy)]
pub(super) struct Harm {
    least: u8,
    most: u8,
}

impl Harm {
    pub fn wounds(self, extras: u8) -> u8 {
        (self.least + extras).min(self.most)
    }
}

impl Shinobi {
    pub(crate) fn reaches(&self, pile: usize) -> bool {
        pile >= self.first_pile && !self.is(Role::Minion)
    }

    pub(super) fn use_up_bonuses(&mut self) {
        self.bravo = false;
        self.stance.has_seized = false;
        self.stance.hindered = 0;
        self.stance.aided = 0;
    }
}

impl Battle {
    pub fn has_tactics(&self) -> bool {
        self.with_tactics
    }

    pub(crate) fn is_brimming(&self, pile: usize) -> bool {
        self.with_tactics && self.piles[pile] >= BRIM
    }

    /// The fullest of those that this shinobi can reach.
    pub(crate) fn brimming_pile(&self, place: CharacterId) -> Option<usize> {
        let brimming = (0..self.piles.len()).filter(|pile| self.is_brimming(*pile) && self[place].reaches(*pile));
        best(brimming, |pile| self.piles[*pile])
    }

    pub(super) fn seize(&mut self, by: CharacterId, events: &mut Vec<Event>) {
        let Some(pile) = self.brimming_pile(by) else { return };
        let amount = std::mem::take(&mut self.piles[pile]);
        self[by].focus += amount;
        self[by].stance.has_seized = true;
        events.push(Event::Seized { by, pile, amount });
    }

    pub(crate) fn is_a_quick_draw(&self, by: CharacterId, amount: u8) -> bool {
        self.with_tactics && amount <= QUICK_DRAW && !self[by].stance.has_been_quick
    }

    pub(super) fn tactical_terms(&self, by: CharacterId, target: CharacterId) -> Terms {
        let stance = self[by].stance;
        vec![
            (Addend::Group, self.followers_of(by).cast_signed()),
            (Addend::Ki, if stance.has_seized { KI_BONUS } else { 0 }),
            (Addend::Aid, stance.aided.cast_signed()),
            (Addend::Exposed, self[target].stance.exposed.cast_signed()),
            (Addend::Fatigue, self.fatigue().cast_signed()),
            (Addend::Hindered, -stance.hindered.cast_signed()),
        ]
    }

    /// The most wounds that an attack deals in this round without Ki, so that nobody falls before they have played.
    pub(crate) fn limit_on_wounds(&self) -> Option<u8> {
        match self.round {
            1 | 2 if self.with_tactics => Some(1),
            3 if self.with_tactics => Some(2),
            _ => None,
        }
    }

    /// What every attack gains in late rounds, so that no battle drags.
    pub(crate) fn fatigue(&self) -> u8 {
        let rounds = u8::try_from(self.round).unwrap_or(u8::MAX);
        if self.with_tactics { rounds.saturating_sub(LAST_FRESH_ROUND).min(MOST_FATIGUE) } else { 0 }
    }

    pub(super) fn harm(&self, by: CharacterId, attack: &Attack, with_ki: bool) -> Harm {
        let target = &self[attack.target];
        let from_ki = if with_ki { KI_WOUNDS } else { 0 };
        let mut most = self.limit_on_wounds().map_or(u8::MAX, |limit| limit + from_ki);
        if target.is(Role::Boss) {
            most = most.min(target.boxes() / 2);
        }
        // Several cannot be asked about a surge in one turn.
        if self[by].sweeps(attack.means) && !target.is(Role::Minion) {
            most = most.min(target.free_boxes().saturating_sub(1));
        }
        Harm { least: 1 + from_ki, most }
    }
}

impl Turn<'_> {
    /// Whether the turn is still open after this action.
    pub(crate) fn is_quick(self, action: &Action) -> bool {
        match action {
            Action::Support { .. } => true,
            Action::Charge(draw) => {
                self.is_a_quick_draw(self.actor().place, draw.iter().copied().fold(0, u8::saturating_add))
            }
            _ => false,
        }
    }
}

//! The house rule `tactics`: brimming piles, the limit on wounds, and the techniques that the book lacks.
//!
//! `stunts`, `foes` and `goals` have the rest of it.

use serde::{Deserialize, Serialize};

use super::legal::check_cost;
use super::roll::Terms;
use super::{Action, Addend, Attack, Battle, Event, Means, Role, Shinobi, Status, TechniqueKind, Turn};
use crate::core::choice::best;
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};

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
    /// They have had this turn's quick action.
    pub has_been_quick: bool,
    /// The attack in hand has a brimming pile behind it.
    pub has_seized: bool,
    /// An ally, until their own next turn.
    pub guarding: Option<usize>,
    /// Added to attacks on them, until their next turn.
    pub exposed: u8,
    /// Taken from their next attack.
    pub hindered: u8,
    /// Added to their next attack.
    pub aided: u8,
    pub has_been_rallied: bool,
    pub has_held_firm: bool,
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

    pub(crate) fn sweeps(&self, means: Means) -> bool {
        self.art(means).is_some_and(|art| art.kind == TechniqueKind::Sweep)
    }

    pub(super) fn use_up_bonuses(&mut self) {
        self.bravo = false;
        self.stance.has_seized = false;
        self.stance.hindered = 0;
        self.stance.aided = 0;
    }

    /// What a mend of this cost would clear. It cannot reach wounds that were brought to the battle.
    pub(crate) fn mendable(&self, cost: u8) -> u8 {
        (self.bruising + self.lethal.saturating_sub(self.sheet.lethal)).min(cost)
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
    pub(crate) fn brimming_pile(&self, place: usize) -> Option<usize> {
        let brimming = (0..self.piles.len()).filter(|pile| self.is_brimming(*pile) && self[place].reaches(*pile));
        best(brimming, |pile| self.piles[*pile])
    }

    pub(super) fn seize(&mut self, by: usize, events: &mut Vec<Event>) {
        let Some(pile) = self.brimming_pile(by) else { return };
        let amount = std::mem::take(&mut self.piles[pile]);
        self[by].focus += amount;
        self[by].stance.has_seized = true;
        events.push(Event::Seized { by, pile, amount });
    }

    pub(crate) fn is_a_quick_draw(&self, by: usize, amount: u8) -> bool {
        self.with_tactics && amount <= QUICK_DRAW && !self[by].stance.has_been_quick
    }

    pub(super) fn tactical_terms(&self, by: usize, target: usize) -> Terms {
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

    /// What every attack gains once guards have begun to tire, so that no battle drags.
    pub(crate) fn fatigue(&self) -> u8 {
        let rounds = u8::try_from(self.round).unwrap_or(u8::MAX);
        if self.with_tactics { rounds.saturating_sub(LAST_FRESH_ROUND).min(MOST_FATIGUE) } else { 0 }
    }

    pub(super) fn harm(&self, by: usize, attack: &Attack, with_ki: bool) -> Harm {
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

    /// All on the target's side who can be attacked.
    pub(crate) fn swept_with(&self, target: usize) -> impl Iterator<Item = usize> {
        let side = self.standing().filter(move |each| each.sheet.side == self[target].sheet.side);
        side.map(|each| each.place).filter(|place| self.guard_of(*place).is_none() && self[*place].free_boxes() > 0)
    }

    pub(super) fn sweep(&mut self, by: usize, attack: Attack, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        for target in self.swept_with(attack.target).collect::<Vec<_>>() {
            events.push(Event::Swept(target));
            self.roll_for_wounds(by, &Attack { target, ..attack }, Some(0), dice, events);
            if self[target].free_boxes() == 0 {
                self[target].status = Status::Down;
                events.push(Event::Down(target));
            }
        }
        self[by].use_up_bonuses();
        self.end_turn(by, None, events);
    }

    /// What a hit does before the soak.
    pub(super) fn bind_or_drain(&mut self, by: usize, attack: &Attack, events: &mut Vec<Event>) {
        let whom = attack.target;
        match self[by].art(attack.means).map(|art| (art.kind, art.cost)) {
            Some((TechniqueKind::Bind, cost)) => {
                self.hinder(whom, cost);
                events.push(Event::Bound { whom, penalty: cost });
            }
            Some((TechniqueKind::Drain, cost)) if self[whom].focus > 0 => {
                let amount = cost.min(self[whom].focus);
                self[whom].focus -= amount;
                self[by].focus += amount;
                events.push(Event::Drained { by, whom, amount });
            }
            _ => {}
        }
    }

    pub(crate) fn guard_of(&self, place: usize) -> Option<usize> {
        self.standing().find(|each| each.stance.guarding == Some(place)).map(|each| each.place)
    }

    pub(super) fn support(&mut self, by: usize, technique: usize, whom: usize, events: &mut Vec<Event>) {
        let art = self[by].sheet.techniques[technique];
        let cost = art.cost;
        self.pay(by, cost);
        self[by].stance.has_been_quick = true;
        if art.kind == TechniqueKind::Guard {
            self[by].stance.guarding = Some(whom);
            self[by].defense += cost;
            events.push(Event::Guarded { by, whom, technique, cost });
        } else {
            let healed = self[whom].mendable(cost);
            self[whom].heal(healed);
            events.push(Event::Mended { by, whom, technique, cost, healed });
        }
    }
}

impl Turn<'_> {
    /// Every guard and mend that is worth checking.
    pub(crate) fn supports(self) -> impl Iterator<Item = Action> {
        let me = self.actor();
        let slots = (0..me.sheet.techniques.len()).filter(|slot| me.sheet.techniques[*slot].kind.supports());
        slots.flat_map(move |technique| {
            self.allies().chain([me]).map(move |each| Action::Support { technique, whom: each.place })
        })
    }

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

    pub(super) fn check_support(self, technique: usize, whom: usize) -> Result<(), Refusal> {
        require!(self.with_tactics, shinobi_needs_tactics);
        let me = self.actor();
        let art = me.art(Means::Technique(technique)).filter(|art| art.kind.supports());
        let art = art.ok_or_else(|| refusal!(shinobi_not_a_support))?;
        let ally = self.standing_at(whom)?;
        require!(ally.sheet.side == me.sheet.side, shinobi_not_an_ally);
        require!(!me.stance.has_been_quick, shinobi_quick_already);
        if art.kind == TechniqueKind::Guard {
            // So someone on every side can always be attacked.
            let is_free = |each: &Shinobi| self.guard_of(each.place).is_none() && each.stance.guarding.is_none();
            require!(whom != me.place && is_free(me) && is_free(ally), shinobi_cannot_guard);
        } else {
            require!(ally.mendable(art.cost) > 0, shinobi_nothing_to_mend);
        }
        check_cost(me, art.cost)
    }
}

//! Under `tactics`, the five kinds of technique that the book lacks.

use super::legal::check_cost;
use super::{Action, Attack, Battle, Event, Means, Shinobi, Status, TechniqueKind, Turn};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;

impl Shinobi {
    pub(crate) fn sweeps(&self, means: Means) -> bool {
        self.art(means).is_some_and(|art| art.kind == TechniqueKind::Sweep)
    }

    /// What a mend or a rally of this strength would clear. It cannot reach wounds that were brought to the battle.
    pub(crate) fn mendable(&self, cost: u8) -> u8 {
        (self.bruising + self.lethal.saturating_sub(self.sheet.lethal)).min(cost)
    }
}

impl Battle {
    /// All on the target's side who can be attacked.
    pub(crate) fn swept_with(&self, target: CharacterId) -> impl Iterator<Item = CharacterId> {
        let side = self.standing().filter(move |each| each.sheet.side == self[target].sheet.side);
        side.map(|each| each.place).filter(|place| self.guard_of(*place).is_none() && self[*place].free_boxes() > 0)
    }

    pub(super) fn sweep(&mut self, by: CharacterId, attack: Attack, dice: &mut dyn Dice, events: &mut Vec<Event>) {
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
    pub(super) fn bind_or_drain(&mut self, by: CharacterId, attack: &Attack, events: &mut Vec<Event>) {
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

    pub(crate) fn guard_of(&self, place: CharacterId) -> Option<CharacterId> {
        self.standing().find(|each| each.stance.guarding == Some(place)).map(|each| each.place)
    }

    pub(super) fn support(&mut self, by: CharacterId, technique: usize, whom: CharacterId, events: &mut Vec<Event>) {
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

    pub(super) fn check_support(self, technique: usize, whom: CharacterId) -> Result<(), Refusal> {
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

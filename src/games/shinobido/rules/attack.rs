//! An attack, in the rulebook's order: cost, ambush, ward, the attack roll, the soak roll, wounds, going down.

use super::roll::{Terms, steps};
use super::{
    Addend, Attack, Attribute, Battle, Event, Means, Pending, Role, Roll, Status, Surge, TechniqueKind, Wound,
};
use crate::core::dice::Dice;
use crate::engine::rules::CharacterId;

impl Battle {
    pub(super) fn attribute(&self, place: CharacterId, attribute: Attribute) -> (Addend, i8) {
        (Addend::Attribute(attribute), self[place].sheet.attributes[attribute].cast_signed())
    }

    /// The target's roll against surprise, if this is an ambush.
    pub(super) fn alert_terms(&self, by: CharacterId, attack: &Attack) -> Option<Terms> {
        let ambush = self[by].art(attack.means).filter(|art| art.kind == TechniqueKind::Ambush)?;
        Some(vec![self.attribute(attack.target, Attribute::Wits), (Addend::Rank, -ambush.rank().cast_signed())])
    }

    /// `ward` is what the target paid; None if they are surprised, and have no Defense at all.
    pub(super) fn attack_terms(&self, by: CharacterId, attack: &Attack, ward: Option<u8>) -> Terms {
        let me = &self[by];
        let art = self[by].art(attack.means);
        let weapon = if let Means::Weapon(slot) = attack.means { me.sheet.weapons[slot].bonus } else { 0 };
        let technique = art.filter(|art| art.kind != TechniqueKind::Sweep).map_or(0, |art| art.cost);
        let mut terms = vec![
            self.attribute(me.place, art.map_or(Attribute::Agility, |art| art.attribute)),
            (Addend::Weapon, weapon.cast_signed()),
            (Addend::Technique, technique.cast_signed()),
            (Addend::Specialty, attack.specialty.is_some().into()),
            (Addend::Bravo, me.bravo.into()),
            (Addend::Modifier, attack.modifier),
            (Addend::Defense, -ward.map_or(0, |_| self[attack.target].defense.cast_signed())),
            (Addend::Ward, -ward.unwrap_or(0).cast_signed()),
        ];
        if self.with_tactics {
            terms.extend(self.tactical_terms(by, attack.target));
        }
        terms
    }

    pub(super) fn soak_terms(&self, by: CharacterId, attack: &Attack) -> Terms {
        let damage =
            self[by].art(attack.means).map_or(self[by].sheet.attributes[Attribute::Strength], |art| art.rank());
        vec![self.attribute(attack.target, Attribute::Tenacity), (Addend::Damage, -damage.cast_signed())]
    }

    pub(super) fn surge_terms(&self, place: CharacterId) -> Terms {
        vec![self.attribute(place, Attribute::Tenacity), (Addend::Surge, -2)]
    }

    fn wound_type(&self, by: CharacterId, attack: &Attack) -> Wound {
        match attack.means {
            _ if self[attack.target].surge == Surge::Burning => Wound::Lethal,
            Means::Weapon(slot) => self[by].sheet.weapons[slot].wound,
            means => self[by].art(means).and_then(|art| art.wound).unwrap_or(Wound::Bruising),
        }
    }

    pub(super) fn attack(&mut self, by: CharacterId, attack: Attack, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        events.push(Event::Attacked { by, attack, cost: self[by].cost_of(attack.means) });
        if self.is_under_attack(attack.target) && !self[by].sweeps(attack.means) {
            self.set_pending(by, Pending::Behind(attack));
        } else {
            self.land(by, attack, dice, events);
        }
    }

    /// Unless it takes its target by surprise.
    pub(crate) fn can_be_warded(&self, by: CharacterId, attack: &Attack) -> bool {
        let target = &self[attack.target];
        !self[by].sweeps(attack.means) && !target.is(Role::Minion) && target.wards().next().is_some()
    }

    pub(super) fn land(&mut self, by: CharacterId, attack: Attack, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        self.seize(by, events);
        self.pay(by, self[by].cost_of(attack.means));
        if self[by].sweeps(attack.means) {
            return self.sweep(by, attack, dice, events);
        }
        let alert = self.alert_terms(by, &attack).map(|terms| Roll::new(terms, dice));
        let surprised = alert.as_ref().is_some_and(|roll| !roll.succeeds());
        events.extend(alert.map(|roll| Event::Alert { by: attack.target, roll }));
        if !surprised && self.can_be_warded(by, &attack) {
            self.set_pending(by, Pending::Answer(attack));
        } else {
            self.strike(by, attack, (!surprised).then_some(0), dice, events);
        }
    }

    pub(super) fn ward(
        &mut self,
        by: CharacterId,
        attack: Attack,
        technique: usize,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) {
        let cost = self[attack.target].sheet.techniques[technique].cost;
        self.pay(attack.target, cost);
        events.push(Event::Warded { by: attack.target, against: by, technique, cost });
        self.strike(by, attack, Some(cost), dice, events);
    }

    pub(super) fn strike(
        &mut self,
        by: CharacterId,
        attack: Attack,
        ward: Option<u8>,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) {
        self.roll_for_wounds(by, &attack, ward, dice, events);
        self[by].use_up_bonuses();
        let target = &self[attack.target];
        if target.free_boxes() > 0 {
            self.end_turn(by, None, events);
        } else if target.surge == Surge::Unused && target.sheet.role.is_none() {
            self.set_pending(by, Pending::Fall { target: attack.target, wound: self.wound_type(by, &attack) });
        } else {
            self.go_down(by, attack.target, events);
        }
    }

    pub(super) fn roll_for_wounds(
        &mut self,
        by: CharacterId,
        attack: &Attack,
        ward: Option<u8>,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) {
        let target = attack.target;
        let roll = Roll::new(self.attack_terms(by, attack, ward), dice);
        self[target].defense = self[target].defense.saturating_sub(1);
        events.push(Event::AttackRoll { roll: roll.clone(), by: Some(by) });
        if !roll.succeeds() {
            return;
        }
        self.bind_or_drain(by, attack, events);
        let soak = Roll::new(self.soak_terms(by, attack), dice);
        events.push(Event::Soak { by: target, roll: soak.clone() });
        if soak.succeeds() {
            return;
        }
        let wound = self.wound_type(by, attack);
        let from_attack = roll.dramatic_steps();
        let from_soak = steps(-soak.total());
        let with_ki = self[by].stance.has_seized;
        let count = self.harm(by, attack, with_ki).wounds(from_attack + from_soak);
        let free = self[target].free_boxes();
        *self[target].wounds(wound) += count.min(free);
        events.push(Event::Wounded { whom: target, wound, count, from_attack, from_soak, with_ki });
    }

    pub(super) fn surge(
        &mut self,
        by: CharacterId,
        target: CharacterId,
        wound: Wound,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) {
        let roll = Roll::new(self.surge_terms(target), dice);
        events.push(Event::Surged { by: target, roll: roll.clone() });
        if !roll.succeeds() {
            if self.is_version_3() {
                self[target].surge = Surge::Failed;
            }
            return self.go_down(by, target, events);
        }
        self[target].surge = Surge::Burning;
        *self[target].wounds(wound) -= 1;
        self.end_turn(by, None, events);
    }

    pub(super) fn go_down(&mut self, by: CharacterId, target: CharacterId, events: &mut Vec<Event>) {
        self[target].status = Status::Down;
        self.end_turn(by, Some(Event::Down(target)), events);
    }
}

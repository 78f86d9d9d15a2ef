//! What may be done now. The list of choices and the refusals both come from `check`.

use super::{
    Action, Ask, Attack, Attribute, Battle, MODIFIERS, MOST_SHINOBI, Means, Newcomer, Pending, Role, Shinobi, Status,
    TechniqueKind, Turn, Value,
};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::{CharacterId, Seat};

impl Turn<'_> {
    fn possible_attacks(self) -> impl Iterator<Item = Attack> {
        let sheet = &self.actor().sheet;
        let techniques = (0..sheet.techniques.len()).map(Means::Technique);
        let weapons = (0..sheet.weapons.len()).map(Means::Weapon);
        let attack = move |means| {
            self.rivals().map(move |rival| Attack { target: rival.place, means, specialty: None, modifier: 0 })
        };
        techniques.chain(weapons).chain([Means::BareHands]).flat_map(attack)
    }

    /// Everything but charges that is worth checking at the present prompt.
    pub(super) fn candidates(self) -> Vec<Action> {
        let (place, ask) = self.prompt();
        let sheet = &self[place].sheet;
        match ask {
            Ask::Turn => {
                let stunts =
                    Attribute::all().map(|attribute| Action::Stunt { attribute, specialty: None, modifier: 0 });
                let attacks = self.possible_attacks().map(Action::Attack);
                let tactical = self.supports().chain(self.aimed_stunts());
                attacks.chain(stunts).chain(tactical).chain([Action::Pass, Action::Withdraw]).collect()
            }
            Ask::Answer => (0..sheet.techniques.len()).map(Action::Ward).chain([Action::Accept]).collect(),
            Ask::Fall => vec![Action::Surge, Action::Accept],
        }
    }

    pub(crate) fn attacks(self) -> impl Iterator<Item = Attack> {
        let is_up = self.pending() == Pending::Nothing;
        self.possible_attacks().filter(move |attack| is_up && self.check_attack(self.actor(), attack).is_ok())
    }

    /// What the one whose turn it is could take from each pile.
    pub(crate) fn within_reach(self) -> Vec<u8> {
        let reach = |(pile, focus): (usize, &u8)| if self.actor().reaches(pile) { *focus } else { 0 };
        self.piles.iter().enumerate().map(reach).collect()
    }

    /// Every legal split, made one at a time: twelve piles can have hundreds of thousands.
    pub(crate) fn charges(self) -> impl Iterator<Item = Vec<u8>> {
        let reach = self.within_reach();
        let rating = self.actor().sheet.attributes.focus_rating();
        let none = (self.pending() == Pending::Nothing).then(|| vec![0; reach.len()]);
        let count_on = move |draw: &Vec<u8>| {
            let mut next = draw.clone();
            for pile in 0..next.len() {
                if next[pile] < reach[pile] && next.iter().sum::<u8>() < rating {
                    next[pile] += 1;
                    return Some(next);
                }
                next[pile] = 0;
            }
            None
        };
        std::iter::successors(none, count_on).skip(1)
    }

    pub fn allows(self, action: &Action) -> bool {
        self.check_answer(action).is_ok()
    }

    fn check_answer(self, action: &Action) -> Result<(), Refusal> {
        let (asked, ask) = self.prompt();
        let me = &self[asked];
        match (action, ask) {
            (Action::Attack(attack), Ask::Turn) => self.check_attack(me, attack),
            (Action::Stunt { specialty, modifier, .. }, Ask::Turn) => check_roll(&me.sheet, *specialty, *modifier),
            (Action::Support { technique, whom }, Ask::Turn) => self.check_support(*technique, *whom),
            (Action::AimedStunt(stunt), Ask::Turn) => {
                self.check_aim(stunt.aim, stunt.attribute)?;
                check_roll(&me.sheet, stunt.specialty, stunt.modifier)
            }
            (Action::Charge(draw), Ask::Turn) => {
                require!(!me.is(Role::Minion), shinobi_minion_charge);
                let rating = me.sheet.attributes.focus_rating();
                let total: usize = draw.iter().copied().map(usize::from).sum();
                require!(draw.len() == self.piles.len(), shinobi_draw_length, piles = self.piles.len());
                require!(draw[..me.first_pile].iter().all(|amount| *amount == 0), shinobi_forbidden_pile);
                require!(draw.iter().zip(&self.piles).all(|(amount, pile)| amount <= pile), shinobi_pile_too_small);
                require!((1..=rating.into()).contains(&total), shinobi_draw_size, rating = rating);
                Ok(())
            }
            (Action::Ward(slot), Ask::Answer) => {
                let art = me.art(Means::Technique(*slot)).filter(|art| art.kind == TechniqueKind::Ward);
                check_cost(me, art.ok_or_else(|| refusal!(shinobi_not_a_ward))?.cost)
            }
            (Action::Pass | Action::Withdraw, Ask::Turn)
            | (Action::Accept, Ask::Answer | Ask::Fall)
            | (Action::Surge, Ask::Fall) => Ok(()),
            _ => Err(refusal!(not_now)),
        }
    }

    fn check_attack(self, me: &Shinobi, attack: &Attack) -> Result<(), Refusal> {
        require!(self.standing_at(attack.target)?.sheet.side != me.sheet.side, shinobi_ally);
        require!(self.guard_of(attack.target).is_none(), shinobi_guarded);
        match (attack.means, me.art(attack.means)) {
            (_, Some(art)) => {
                require!(art.kind != TechniqueKind::Ward, shinobi_ward_attack);
                require!(art.kind.attacks(), shinobi_support_attack);
                require!(self.with_tactics || !art.kind.needs_tactics(), shinobi_needs_tactics);
                require!(art.kind != TechniqueKind::Ambush || self.is_first(), shinobi_late_ambush);
                check_cost(me, art.cost)?;
            }
            (Means::BareHands, None) => {}
            (Means::Weapon(slot), None) if slot < me.sheet.weapons.len() => {}
            _ => return Err(refusal!(shinobi_not_on_sheet)),
        }
        check_roll(&me.sheet, attack.specialty, attack.modifier)
    }
}

impl Battle {
    pub(super) fn standing_at(&self, place: CharacterId) -> Result<&Shinobi, Refusal> {
        self.entered(place).filter(|each| each.status == Status::Standing).ok_or_else(|| refusal!(not_standing))
    }

    fn is_between_attacks(&self) -> bool {
        self.winner.is_none() && self.yet_to_act().count() == self.turns.len()
    }

    pub fn check_room(&self) -> Result<(), Refusal> {
        require!(self.shinobi.len() < MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        require!(self.by_sides || self.is_between_attacks(), shinobi_join_between_turns);
        Ok(())
    }

    pub(super) fn check_arrival(&self, place: CharacterId) -> Result<(), Refusal> {
        require!(self.winner.is_none(), game_over);
        require!(self.entered(place).is_none(), shinobi_entered);
        self.check_room()
    }

    pub fn check(&self, by: Seat, action: &Action) -> Result<(), Refusal> {
        require!(self.winner.is_none(), game_over);
        match (action, by) {
            (Action::Join(_), Seat::Character(place)) => self.check_arrival(place),
            (Action::Bravo(whom), _) => {
                let in_the_battle = matches!(by, Seat::Character(place) if self.entered(place).is_some());
                require!(by == Seat::Gm || in_the_battle, shinobi_bravo_outsider);
                require!(by != Seat::Character(*whom), shinobi_bravo_self);
                require!(!self.standing_at(*whom)?.bravo, shinobi_bravo_held);
                Ok(())
            }
            (&Action::Correct { whose: Seat::Character(whom), what, value }, Seat::Gm) => {
                self.check_correction(whom, what, value)
            }
            (Action::Rule(ruling), Seat::Gm) => self.check_ruling(*ruling),
            (Action::Correct { .. } | Action::Rule(_), _) => Err(refusal!(gm_only)),
            _ => self.turn_asking(by).ok_or_else(|| refusal!(not_your_turn))?.check_answer(action),
        }
    }

    /// A correction keeps Focus conserved, by way of the newest pile, and never puts anyone down.
    fn check_correction(&self, whom: CharacterId, what: Value, value: u8) -> Result<(), Refusal> {
        require!(self.is_between_attacks(), shinobi_correct_between_turns);
        let shinobi = self.standing_at(whom)?;
        let most = match what {
            Value::Focus => shinobi.focus + self.piles.last().copied().unwrap_or_default(),
            Value::Defense => shinobi.sheet.attributes[Attribute::Agility],
            Value::Bruising => shinobi.bruising + shinobi.free_boxes() - 1,
            Value::Lethal => shinobi.lethal + shinobi.free_boxes() - 1,
        };
        require!(value <= most, out_of_range, least = 0, most = most);
        Ok(())
    }
}

pub(super) fn check_cost(me: &Shinobi, cost: u8) -> Result<(), Refusal> {
    require!(cost <= me.focus, shinobi_cannot_pay, cost = cost, focus = me.focus);
    Ok(())
}

pub(super) fn check_roll(sheet: &Newcomer, specialty: Option<usize>, modifier: i8) -> Result<(), Refusal> {
    require!(specialty.is_none_or(|slot| slot < sheet.specialties), shinobi_not_on_sheet);
    require!(MODIFIERS.contains(&modifier), shinobi_bad_modifier);
    Ok(())
}

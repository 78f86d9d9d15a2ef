//! The Saga's quirks: each changes one rule of a fight, for as long as that fight lasts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Climb, Die, Fight, Role, TechniqueId, Track, Tracks, Turn};

/// The most dice that an exacting foe gains in one exchange.
const MOST_DICE_EXACTED: u8 = 3;

/// "You" is the challenger, and "it" the foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Quirk {
    /// You roll as if your Chi were 1 lower.
    Armoured,
    /// You roll as if your Kung-Fu were 1 lower.
    Elusive,
    /// Your technique's Chi bonus counts for nothing.
    Stifling,
    /// It cannot be broken through.
    Rooted,
    /// Two faces in a row break through it.
    Unsteady,
    /// Your first die of an exchange is parried.
    Wary,
    /// Each miss that you put forward gives it back a box.
    Hungry,
    /// Each miss that you put forward takes one of its hits away.
    Clumsy,
    /// It uses whatever technique you declare.
    Mirroring,
    /// Your technique need not rest.
    Forgetful,
    /// You can spend Insight only before a roll.
    Clouding,
    /// You cannot mark its hits on Kung-Fu.
    Draining,
    /// Each of your techniques works once.
    Stilling,
    /// No face hits it twice in an exchange.
    Drilled,
    /// It rolls a die more for each miss that you roll.
    Exacting,
}

/// What a side rolls with: its own numbers, and what a technique adds until it is cancelled.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub own: Tracks,
    pub bonus: Tracks,
}

impl Stance {
    pub fn dice(self) -> u8 {
        self.own.kung_fu + self.bonus.kung_fu
    }

    pub fn hits_on(self) -> u8 {
        (self.own.chi + self.bonus.chi).min(6)
    }
}

impl Fight {
    pub(crate) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// Whether this side is up against the quirk.
    pub(crate) fn is_up_against(&self, role: Role, quirk: Quirk) -> bool {
        role == Role::Challenger && self.has(quirk)
    }

    pub(super) fn dice_exacted(&self, misses: u8) -> u8 {
        if self.has(Quirk::Exacting) { misses.min(MOST_DICE_EXACTED) } else { 0 }
    }

    /// The quirk by which this hit would come to nothing, if it were put forward now.
    pub(crate) fn parry(&self, role: Role, die: Die) -> Option<Quirk> {
        let mut played = self[role].pool.dice().filter(|other| other.spent);
        let quirk = match played.clone().next() {
            _ if !die.hit => None,
            None => Some(Quirk::Wary),
            Some(_) => played.any(|other| other.face == die.face).then_some(Quirk::Drilled),
        };
        quirk.filter(|quirk| self.is_up_against(role, *quirk))
    }

    /// Where a miss of this side's would give the foe back a box.
    pub(super) fn fed_by_a_miss(&self, role: Role) -> Option<Track> {
        let foe = &self[role.other()];
        let marked = Track::VITAL.into_iter().find(|track| foe.now[*track] < foe.levels[*track]);
        if self.is_up_against(role, Quirk::Hungry) { marked } else { None }
    }

    /// The foe's hit that a miss of this side's would take away.
    pub(super) fn spoilt_by_a_miss(&self, role: Role) -> Option<Die> {
        self[role.other()].pool.unplayed().find(|die| die.hit && self.is_up_against(role, Quirk::Clumsy))
    }

    /// Plays each quirk that this side's miss sets off. Under version 1 of the rules, only the first of them acts.
    pub(super) fn answer_a_miss(&mut self, role: Role, version: u32) -> Vec<Quirk> {
        let mut acted = Vec::new();
        if let Some(die) = self.spoilt_by_a_miss(role) {
            self[role.other()].pool.spend(die.place);
            acted.push(Quirk::Clumsy);
        }
        if let Some(track) = self.fed_by_a_miss(role).filter(|_| version > 1 || acted.is_empty()) {
            self[role.other()].now[track] += 1;
            acted.push(Quirk::Hungry);
        }
        acted
    }
}

impl Climb {
    /// Those that a miss by the side that is asked would set off.
    pub(crate) fn quirks_answering_a_miss(&self, fight: &Fight) -> Vec<Quirk> {
        fight.clone().answer_a_miss(fight.role, self.version)
    }

    /// How a side would roll with this technique, if it had these boxes.
    pub(crate) fn stance(&self, fight: &Fight, role: Role, own: Tracks, technique: Option<TechniqueId>) -> Stance {
        let mut stance = self.stance_before_gifts(fight, role, own, technique);
        if let Some(fighter) = fight[role].who.fighter() {
            stance.own.kung_fu = self.with_gifts(fighter, stance.own.kung_fu);
        }
        stance
    }

    fn stance_before_gifts(
        &self,
        fight: &Fight,
        role: Role,
        mut own: Tracks,
        technique: Option<TechniqueId>,
    ) -> Stance {
        let mut bonus = self.bonus(technique);
        for (quirk, track) in [(Quirk::Elusive, Track::KungFu), (Quirk::Armoured, Track::Chi)] {
            if fight.is_up_against(role, quirk) && own[track] > 1 {
                own[track] -= 1;
            }
        }
        if fight.is_up_against(role, Quirk::Stifling) {
            bonus.chi = 0;
        }
        Stance { own, bonus }
    }
}

impl Turn<'_> {
    /// What a side would roll with no technique and no gifts.
    pub(super) fn own_dice(self, role: Role) -> u8 {
        self.fight().map_or(0, |fight| self.stance_before_gifts(fight, role, fight[role].now, None).dice())
    }
    /// Once the techniques are declared. The challenger rolls first.
    pub(super) fn stance_for_the_roll(self, role: Role) -> Stance {
        let fight = self.fight().expect("dice are rolled only in a fight");
        let side = &fight[role];
        let mut stance = self.stance(fight, role, side.now, side.technique_in_force());
        if role == Role::Defender {
            stance.own.kung_fu += fight.dice_exacted(fight[Role::Challenger].pool.misses_left());
        }
        stance
    }
}

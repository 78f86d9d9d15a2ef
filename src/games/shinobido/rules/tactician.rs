//! How the bot fights under `tactics`. Each choice is given a worth in wounds, and the best is taken.

use super::policy::{best_split, split_of, ward};
use super::tactics::{BRIM, QUICK_DRAW};
use super::{Action, Aim, Attack, Attribute, Battle, Pending, Role, Shinobi, Stunt, TechniqueKind, Turn};
use crate::core::choice::best;
use crate::engine::rules::CharacterId;

/// The worths were found by simulation (`cargo bench -F simulation --bench tactics`).
const BRIMMING_PILE: f64 = 1.5;
/// On a pile that does not brim yet.
const POINT_ON_THE_PILE: f64 = 0.15;
const POINT_OF_FOCUS: f64 = 0.08;
const POINT_TO_HIT: f64 = 0.15;
const ALLY_ON_THEIR_FEET: f64 = 3.0;
const STEP_TO_THE_OBJECTIVE: f64 = 3.0;
/// A quick action is one more press, so it must gain this much to be advised.
const WORTH_A_PRESS: f64 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piles {
    Heeded,
    Ignored,
}

pub(super) fn choose(turn: Turn, piles: Piles) -> Option<Action> {
    let tactician = Tactician { turn, piles };
    match turn.pending() {
        Pending::Nothing if piles == Piles::Ignored => {
            let mut as_it_looks = (*turn).clone();
            as_it_looks.piles.iter_mut().for_each(|pile| *pile = (BRIM - 1).min(*pile));
            Tactician { turn: as_it_looks.turn_asking(turn.waiting())?, piles }.action()
        }
        Pending::Nothing => tactician.action(),
        Pending::Answer(attack) => {
            let side = turn[attack.target].sheet.side;
            let paying = |cost| tactician.pile_left(tactician.newest_pile() + cost, side);
            Some(ward(turn, &attack, |cost| paying(cost) - paying(0)).map_or(Action::Accept, Action::Ward))
        }
        Pending::Fall { .. } => Some(Action::Surge),
        Pending::Behind(_) => None,
    }
}

/// A plan has no room for a quick action.
pub(super) fn plan(turn: Turn) -> Option<Action> {
    Tactician { turn, piles: Piles::Heeded }.main_action().map(|(action, _)| action)
}

#[derive(Clone, Copy)]
struct Tactician<'a> {
    turn: Turn<'a>,
    piles: Piles,
}

impl<'a> Tactician<'a> {
    fn action(self) -> Option<Action> {
        let (main, worth) = self.main_action()?;
        let draws = (1..=QUICK_DRAW).filter_map(|most| split_of(self.turn, most)).map(Action::Charge);
        let quick = draws.chain(self.turn.supports()).filter(|it| self.turn.is_quick(it) && self.turn.allows(it));
        let quick = best(quick.filter_map(|action| Some((self.worth_of_quick(&action)?, action))), |(worth, _)| *worth);
        Some(match quick {
            Some((with_it, quick)) if with_it > worth + WORTH_A_PRESS => quick,
            _ => main,
        })
    }

    /// The best of those that end the turn, and its worth.
    fn main_action(self) -> Option<(Action, f64)> {
        let attacks = self.turn.attacks().map(|attack| (Action::Attack(attack), self.worth_of_attack(&attack)));
        let stunts = self.turn.aims().filter(|aim| self.considers(*aim)).filter_map(|aim| self.best_stunt(aim));
        let charge = best_split(self.turn).filter(|draw| !self.turn.is_quick(&Action::Charge(draw.clone())));
        let charge = charge.map(|draw| (Action::Charge(draw.clone()), self.worth_of_charge(&draw)));
        best(attacks.chain(stunts).chain(charge), |(_, worth)| *worth)
    }

    /// With that of the best action after it.
    fn worth_of_quick(self, action: &Action) -> Option<f64> {
        let me = self.turn.actor();
        let mut after: Battle = (*self.turn).clone();
        let mut worth = 0.0;
        match *action {
            Action::Support { technique, whom } => {
                worth = self.worth_of_support(technique, &self.turn[whom]);
                after.support(me.place, technique, whom, &mut Vec::new());
            }
            Action::Charge(ref draw) => after.charge(me.place, draw.clone(), &mut Vec::new()),
            _ => return None,
        }
        worth += POINT_OF_FOCUS * (f64::from(after[me.place].focus) - f64::from(me.focus));
        let (_, next) = Tactician { turn: after.turn_ahead(me.place)?, ..self }.main_action()?;
        Some(worth + next)
    }

    fn worth_of_support(self, technique: usize, ally: &Shinobi) -> f64 {
        let me = self.turn.actor();
        let art = me.sheet.techniques[technique];
        if art.kind == TechniqueKind::Mend {
            return f64::from(ally.mendable(art.cost)) * (0.5 + 1.0 / f64::from(ally.free_boxes()));
        }
        let margin = f64::from(me.free_boxes()) - f64::from(ally.free_boxes());
        POINT_TO_HIT * f64::from(art.cost) + 0.5 * margin / f64::from(ally.free_boxes())
    }

    /// The players finish off whoever is weakest. The GM's characters spread their blows, so that everyone plays.
    fn worth_of_a_wound_to(self, target: &Shinobi) -> f64 {
        let free = f64::from(target.free_boxes());
        if self.turn.actor().sheet.gm && !target.sheet.gm { 0.2 + free / 5.0 } else { 1.0 + 0.5 / free }
    }

    fn worth_of_a_blow(self, attack: &Attack) -> f64 {
        let target = &self.turn[attack.target];
        let odds = self.turn.odds(attack, 0);
        let besides = match self.turn.actor().art(attack.means).map(|art| (art.kind, art.cost)) {
            Some((TechniqueKind::Bind, cost)) => POINT_TO_HIT * f64::from(cost.saturating_sub(target.stance.hindered)),
            Some((TechniqueKind::Drain, cost)) => 2.0 * POINT_OF_FOCUS * f64::from(cost.min(target.focus)),
            _ => 0.0,
        };
        odds.wounds * self.worth_of_a_wound_to(target) + odds.hit * besides
    }

    fn worth_of_attack(self, attack: &Attack) -> f64 {
        let me = self.turn.actor();
        let blows = if me.sweeps(attack.means) {
            self.turn.swept_with(attack.target).map(|target| self.worth_of_a_blow(&Attack { target, ..*attack })).sum()
        } else {
            self.worth_of_a_blow(attack)
        };
        let cost = me.cost_of(attack.means);
        let seizes_the_newest = self.turn.brimming_pile(me.place) == Some(self.turn.piles().len() - 1);
        let left = if seizes_the_newest { cost } else { self.newest_pile() + cost };
        blows - POINT_OF_FOCUS * f64::from(cost) + self.pile_left(left, me.sheet.side)
    }

    fn worth_of_charge(self, draw: &[u8]) -> f64 {
        let left = self.newest_pile() - draw.last().copied().unwrap_or_default();
        POINT_OF_FOCUS * f64::from(draw.iter().sum::<u8>()) + self.pile_left(left, self.turn.actor().sheet.side)
    }

    /// A stunt that only prepares another's attack slows a battle, so the GM's characters try none. Someone who has
    /// been aided attacks, or two allies would aid each other for ever.
    fn considers(self, aim: Aim) -> bool {
        let me = self.turn.actor();
        matches!(aim, Aim::Rally(_) | Aim::Advance) || (!me.sheet.gm && me.stance.aided == 0)
    }

    fn best_stunt(self, aim: Aim) -> Option<(Action, f64)> {
        let me = self.turn.actor();
        let allowed = Attribute::all().filter(|attribute| self.turn.check_aim(aim, *attribute).is_ok());
        let attribute = best(allowed, |attribute| me.sheet.attributes[*attribute])?;
        let stunt = Stunt { aim, attribute, specialty: None, modifier: 0 };
        let points = |has: u8| POINT_TO_HIT * f64::from(aim.least_effect().saturating_sub(has));
        let allies_to_come = self.turn.yet_to_act().filter(|place| *place != me.place).count() as f64;
        let success = match aim {
            Aim::Expose(whom) if self.turn[whom].is(Role::Minion) => 0.0,
            Aim::Expose(whom) => points(self.turn[whom].stance.exposed) * allies_to_come,
            // With nobody to gain by it, two who hinder each other would do so for ever.
            Aim::Hinder(_) if !self.turn.allies().any(|ally| self.turn.takes_turns(ally)) => 0.0,
            Aim::Hinder(whom) => points(self.turn[whom].stance.hindered),
            Aim::Aid(whom) => points(self.turn[whom].stance.aided),
            Aim::Rally(_) => ALLY_ON_THEIR_FEET,
            Aim::Advance => STEP_TO_THE_OBJECTIVE,
        };
        let worth = self.turn.stunt_chance(&stunt) * success + self.pile_left(self.newest_pile(), me.sheet.side);
        Some((Action::AimedStunt(stunt), worth))
    }

    fn newest_pile(self) -> u8 {
        self.turn.piles().last().copied().unwrap_or_default()
    }

    /// What it is worth to a side that this turn ends with so much on the newest pile.
    fn pile_left(self, focus: u8, side: CharacterId) -> f64 {
        if self.piles != Piles::Heeded {
            return 0.0;
        }
        let Some(next) = self.next_to_seize() else { return 0.0 };
        let worth = if focus >= BRIM { BRIMMING_PILE } else { POINT_ON_THE_PILE * f64::from(focus) };
        if next.sheet.side == side { worth } else { -worth }
    }

    /// The first after this turn who could seize a pile.
    fn next_to_seize(self) -> Option<&'a Shinobi> {
        let me = self.turn.actor();
        if me.stance.turns_left > 0 {
            return Some(me);
        }
        let can_seize = |each: &&Shinobi| !each.is(Role::Minion);
        if self.turn.is_by_sides() {
            let allies = self.turn.allies().filter(|ally| self.turn.yet_to_act().any(|place| place == ally.place));
            return allies.chain(self.turn.rivals()).find(can_seize);
        }
        let next = |place: &CharacterId| Some(self.turn.next_after(*place));
        let mut coming = std::iter::successors(Some(me.place), next).skip(1).take(self.turn.shinobi().len());
        let place = coming.find(|place| !self.turn[*place].is(Role::Minion))?;
        self.turn.allies().chain(self.turn.rivals()).chain([me]).find(|each| each.place == place)
    }
}

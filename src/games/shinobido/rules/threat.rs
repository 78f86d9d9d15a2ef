//! How hard a fight will be for the players under `tactics`, cheaply enough for a lobby to say.
//!
//! Each side is taken to fell the other's members one at a time, the most dangerous for their health first. The
//! measure is the share of its health that the players' side loses meanwhile.

use schemars::JsonSchema;
use serde::Deserialize;

use super::odds::expected_wounds;
use super::roll::sum;
use super::{Attack, Battle, HouseRule, Means, Newcomer, Options, Role, Shinobi, Shinobido, TechniqueKind};
use crate::engine::rules::{CharacterId, Rules};

/// The limit on wounds in a middling round.
const TYPICAL_LIMIT: u8 = 3;
/// The share of attacks that a technique is behind, for those who can draw Focus again.
const WITH_TECHNIQUES: f64 = 0.85;
/// For worn Defense, stunts, Ki and fatigue.
const TYPICAL_BONUS: i8 = 2;
/// Most of them drop while wounds are still limited.
const OF_A_MINION: f64 = 0.5;
/// There is nobody to rally them, or to seize the Ki that they spend.
const ON_ONE_ALONE: f64 = 1.6;
/// The pressure of a fight that is won 7 times in 10.
const EVEN: f64 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Threat {
    Easy,
    #[default]
    Even,
    Hard,
    Deadly,
}

impl Threat {
    /// The most that `pressure` is at this rating. `cargo bench -F simulation --bench tactics` shows how often each is won.
    pub(crate) fn most_pressure(self) -> f64 {
        match self {
            Self::Easy => 0.9,
            Self::Even => 1.27,
            Self::Hard => 1.8,
            Self::Deadly => f64::INFINITY,
        }
    }

    pub fn of(pressure: f64) -> Self {
        [Self::Easy, Self::Even, Self::Hard]
            .into_iter()
            .find(|it| pressure <= it.most_pressure())
            .unwrap_or(Self::Deadly)
    }
}

/// What the other sides would do to this one, against what it would do to them. None without two sides.
pub fn pressure(present: impl IntoIterator<Item = (CharacterId, Newcomer)>, side: CharacterId) -> Option<f64> {
    let present = present.into_iter().map(|(place, sheet)| Shinobi::new(place, sheet, 0)).collect();
    let options = Options { house_rules: vec![HouseRule::Tactics], ..Options::default() };
    let battle = Battle::set_up(Shinobido::VERSION, present, &options).ok()?;
    let (ours, theirs): (Vec<&Shinobi>, Vec<&Shinobi>) =
        battle.shinobi().iter().partition(|each| each.sheet.side == side);
    let scale = match ours.len() {
        0 => return None,
        1 => ON_ONE_ALONE,
        _ => 1.0,
    };
    let pressure = scale * (battle.might(&theirs, &ours) / battle.might(&ours, &theirs)).sqrt();
    // A boss grows with the squad, and a fight with one turns on Ki more than on either side's numbers.
    Some(if theirs.iter().any(|each| each.is(Role::Boss)) { (pressure * EVEN).sqrt() } else { pressure })
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

impl Battle {
    fn wounds_by(&self, by: &Shinobi, means: Means, target: &Shinobi) -> f64 {
        let attack = Attack { target: target.place, means, specialty: None, modifier: 0 };
        let base = sum(&self.attack_terms(by.place, &attack, Some(0))) + TYPICAL_BONUS;
        let most = if target.is(Role::Minion) { 1 } else { TYPICAL_LIMIT };
        expected_wounds(base, sum(&self.soak_terms(by.place, &attack)), |extras| (1 + extras).min(most))
    }

    fn wounds_a_turn(&self, by: &Shinobi, target: &Shinobi, targets: usize) -> f64 {
        let weapons = (0..by.sheet.weapons.len()).map(Means::Weapon).chain([Means::BareHands]);
        let plain = weapons.map(|means| self.wounds_by(by, means, target)).fold(0.0, f64::max);
        let by_technique = |(slot, art): (usize, &super::Art)| match art.kind {
            TechniqueKind::Sweep => self.wounds_by(by, Means::Technique(slot), target) * (targets as f64).sqrt(),
            TechniqueKind::Ambush => 0.0,
            kind if kind.attacks() => self.wounds_by(by, Means::Technique(slot), target),
            _ => 0.0,
        };
        let best = by.sheet.techniques.iter().enumerate().map(by_technique).fold(plain, f64::max);
        (plain + WITH_TECHNIQUES * (best - plain)) * f64::from(1 + by.stance.further_turns)
    }

    /// The share of the other side's health that these would take, in the time that it takes to fell them.
    fn might(&self, these: &[&Shinobi], others: &[&Shinobi]) -> f64 {
        let attackers: Vec<&Shinobi> = others.iter().copied().filter(|each| self.takes_turns(each)).collect();
        let danger_and_life = |each: &&Shinobi| {
            let share =
                |other: &&Shinobi| self.wounds_a_turn(each, other, others.len()) / f64::from(other.free_boxes());
            let danger = mean(others.iter().map(share)) / f64::from(self.followers_of(each.place) + 1);
            let taken = mean(attackers.iter().map(|other| self.wounds_a_turn(other, each, these.len())));
            let danger = if each.is(Role::Minion) { danger * OF_A_MINION } else { danger };
            (danger, f64::from(each.free_boxes()) / taken.max(0.01))
        };
        let mut members: Vec<(f64, f64)> = these.iter().map(danger_and_life).collect();
        members.sort_by(|(danger, life), (other, others_life)| (other / others_life).total_cmp(&(danger / life)));
        let mut turns = 0.0;
        let mut might = 0.0;
        for (danger, life) in members {
            turns += life;
            might += danger * turns;
        }
        (might / (attackers.len() * others.len()) as f64).max(0.001)
    }
}

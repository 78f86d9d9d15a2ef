//! Checks that the GM asks for: open ones, which each shinobi rolls in their own time, and secret ones.

use serde::{Deserialize, Serialize};

use super::{Member, Mission, MissionEvent, MissionStage, SceneResult};
use crate::core::choice::best;
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::legal::check_roll;
use crate::games::shinobido::rules::odds::chance;
use crate::games::shinobido::rules::roll::{Terms, sum};
use crate::games::shinobido::rules::{Addend, Attribute, Attributes, MODIFIERS, Roll, Wound};

const MOST_APPROACHES: usize = 3;
const MOST_OPEN_CHECKS: usize = 6;
const SECRETS_KEPT: usize = 3;
/// What a player's own way adds to the difficulty of the hardest that is offered.
const OWN_WAY: i8 = -2;

/// A way to meet a check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approach {
    pub attribute: Attribute,
    #[serde(default)]
    pub difficulty: i8,
    /// A failure costs one such wound.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub risk: Option<Wound>,
    /// An opponent's attribute and its value, which is taken from the roll as Defense is from an attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opposed: Option<(Attribute, u8)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub who: Vec<CharacterId>,
    /// Each who is asked picks one.
    pub approaches: Vec<Approach>,
    pub is_secret: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenCheck {
    pub number: u32,
    pub approaches: Vec<Approach>,
    /// Those who have yet to roll.
    pub waiting: Vec<CharacterId>,
    /// The approach and the total of each roll so far. An own way comes after the last approach.
    rolls: Vec<(usize, i8)>,
}

/// One shinobi's answer to a check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Its number.
    pub check: u32,
    pub approach: usize,
    pub specialty: Option<usize>,
    pub modifier: i8,
    /// The attribute of a way of the player's own, which they take in the place of `approach`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<Attribute>,
}

impl Attempt {
    /// With nothing added to the roll.
    pub fn plain(check: u32, approach: usize) -> Self {
        Self { check, approach, specialty: None, modifier: 0, own: None }
    }
}

/// A check that was rolled out of the table's sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    pub number: u32,
    pub rolls: Vec<(CharacterId, Roll)>,
}

impl Approach {
    fn terms(self, member: &Member) -> Terms {
        let own = (Addend::Attribute(self.attribute), member.sheet.attributes[self.attribute].cast_signed());
        let opposed = self.opposed.map(|(attribute, value)| (Addend::Opposed(attribute), -value.cast_signed()));
        [own, (Addend::Difficulty, self.difficulty)].into_iter().chain(opposed).collect()
    }

    fn terms_of(self, member: &Member, attempt: Attempt) -> Terms {
        let mut terms = self.terms(member);
        terms.push((Addend::Specialty, attempt.specialty.is_some().into()));
        terms.push((Addend::Bravo, member.bravo.into()));
        terms.push((Addend::Modifier, attempt.modifier));
        terms
    }

    pub(crate) fn chance(self, member: &Member, attempt: Attempt) -> f64 {
        chance(sum(&self.terms_of(member, attempt)))
    }
}

impl OpenCheck {
    /// An own way is the hardest approach, made harder, and with another attribute.
    pub fn approach_of(&self, attempt: Attempt) -> Approach {
        let hardest = self.approaches.iter().min_by_key(|approach| approach.difficulty);
        match attempt.own.zip(hardest) {
            Some((attribute, hardest)) => Approach { attribute, difficulty: hardest.difficulty + OWN_WAY, ..*hardest },
            None => self.approaches[attempt.approach],
        }
    }

    /// A squad passes if at least half of it succeeds. None if nobody rolled.
    fn settled(&self) -> Option<(SceneResult, MissionEvent)> {
        let &(approach, _) = best(&self.rolls, |(_, total)| *total)?;
        let successes = self.rolls.iter().filter(|(_, total)| *total > 0).count();
        let went_well = successes * 2 >= self.rolls.len();
        let upshot = SceneResult { went_well, approach: (self.approaches.len() > 1).then_some(approach) };
        Some((upshot, MissionEvent::Settled { passed: went_well, successes, rolls: self.rolls.len() }))
    }
}

impl Mission {
    pub fn open_checks(&self) -> &[OpenCheck] {
        if let MissionStage::Scene(checks) = &self.stage { checks } else { &[] }
    }

    /// The oldest that this shinobi has yet to roll.
    pub fn check_of(&self, place: CharacterId) -> Option<&OpenCheck> {
        self.open_checks().iter().find(|check| check.waiting.contains(&place))
    }

    /// Those whom any check waits for, once each.
    pub fn yet_to_roll(&self) -> impl Iterator<Item = CharacterId> {
        self.squad.iter().map(|member| member.place).filter(|place| self.check_of(*place).is_some())
    }

    /// A check with one approach is the GM's call, and leaves no choice.
    pub fn offers_an_own_way(&self, check: &OpenCheck) -> bool {
        self.version >= 3 && check.approaches.len() > 1
    }

    pub fn secrets(&self) -> &[Secret] {
        &self.secrets
    }

    pub(super) fn check_asking(&self, check: &Check) -> Result<(), Refusal> {
        let most = if check.is_secret { 1 } else { MOST_APPROACHES };
        require!((1..=most).contains(&check.approaches.len()), mission_approaches, most = most);
        for approach in &check.approaches {
            require!(MODIFIERS.contains(&approach.difficulty), shinobi_bad_modifier);
            require!(
                approach.opposed.is_none_or(|(_, value)| (1..=Attributes::MOST).contains(&value)),
                shinobi_bad_attribute
            );
        }
        require!(!check.who.is_empty(), mission_nobody_standing);
        for (index, place) in check.who.iter().enumerate() {
            require!(self.present(*place)?.is_fit(), mission_is_down);
            require!(!check.who[..index].contains(place), mission_asked_twice);
        }
        if !check.is_secret {
            self.check_in_a_scene()?;
            require!(self.open_checks().len() < MOST_OPEN_CHECKS, mission_many_checks, most = MOST_OPEN_CHECKS);
        }
        Ok(())
    }

    pub(super) fn check_attempt(&self, place: CharacterId, attempt: Attempt) -> Result<(), Refusal> {
        let check = self.check_of(place).filter(|check| check.number == attempt.check);
        let check = check.ok_or_else(|| refusal!(mission_not_your_check))?;
        require!(attempt.approach < check.approaches.len(), mission_approaches, most = check.approaches.len());
        require!(attempt.own.is_none() || self.offers_an_own_way(check), mission_no_own_way);
        check_roll(&self.present(place)?.sheet, attempt.specialty, attempt.modifier)
    }

    pub(super) fn ask(&mut self, check: &Check) -> MissionEvent {
        self.checks += 1;
        let Check { who, approaches, .. } = check.clone();
        if let MissionStage::Scene(checks) = &mut self.stage {
            checks.push(OpenCheck { number: self.checks, approaches, waiting: who, rolls: Vec::new() });
        }
        MissionEvent::Asked { number: self.checks, check: check.clone() }
    }

    /// It uses hidden faces and changes nothing else, so a record without it shows no gap.
    pub(super) fn roll_in_secret(&mut self, check: &Check, dice: &mut dyn Dice) -> MissionEvent {
        let number = self.secrets.last().map_or(1, |last| last.number + 1);
        let mut rolls = Vec::new();
        for member in self.squad.iter().filter(|member| check.who.contains(&member.place)) {
            let [green, red] =
                ["green", "red"].map(|die| dice.hidden(&format!("secret/{number}/{}/{die}", member.place.0)));
            rolls.push((member.place, Roll::with_faces(check.approaches[0].terms(member), green, red)));
        }
        let secret = Secret { number, rolls };
        self.secrets.push(secret.clone());
        self.secrets.drain(..self.secrets.len().saturating_sub(SECRETS_KEPT));
        MissionEvent::RolledInSecret(secret)
    }

    pub(super) fn roll(&mut self, by: CharacterId, attempt: Attempt, dice: &mut dyn Dice) -> MissionEvent {
        let check = self.check_of(by).expect("`check` has found it");
        let of = check.approaches.len();
        let approach = check.approach_of(attempt);
        let member = self.member_mut(by);
        let roll = Roll::new(approach.terms_of(member, attempt), dice);
        member.bravo = false;
        let wound = if roll.succeeds() { None } else { approach.risk };
        if let Some(wound) = wound {
            member.wound(wound, 1);
        }
        if let MissionStage::Scene(checks) = &mut self.stage
            && let Some(check) = checks.iter_mut().find(|check| check.number == attempt.check)
        {
            check.waiting.retain(|place| *place != by);
            check.rolls.push((if attempt.own.is_some() { of } else { attempt.approach }, roll.total()));
        }
        MissionEvent::Rolled { by, attempt, of, attribute: approach.attribute, roll, wound }
    }

    /// Lets off whoever has left or is down, and settles each check that waits for nobody.
    pub(super) fn settle_checks(&mut self) -> Vec<MissionEvent> {
        let MissionStage::Scene(checks) = &mut self.stage else { return Vec::new() };
        for check in checks.iter_mut() {
            check.waiting.retain(|place| self.squad.iter().any(|member| member.place == *place && member.is_fit()));
        }
        let done = checks.extract_if(.., |check| check.waiting.is_empty());
        let (upshots, events): (Vec<_>, Vec<_>) = done.filter_map(|check| check.settled()).unzip();
        self.upshot = upshots.last().copied().or(self.upshot);
        events
    }
}

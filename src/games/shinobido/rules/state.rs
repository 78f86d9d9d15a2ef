//! A battle in play, and what can be read from it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::turn::OpenTurn;
use super::{Art, Attribute, Goal, Means, Newcomer, Pursuit, Role, Stance, TechniqueKind, Wound};
use crate::engine::rules::CharacterId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HouseRule {
    Sides,
    Tactics,
}

/// What is played, if it is not one battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayKind {
    Mission,
}

/// Each is left out when it is empty, so that the digest of a battle by the book stays what it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house_rules: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<PlayKind>,
}

impl Options {
    pub fn has(&self, rule: HouseRule) -> bool {
        self.house_rules.contains(&rule)
    }

    pub fn set(&mut self, rule: HouseRule, is_on: bool) {
        self.house_rules.retain(|other| *other != rule);
        self.house_rules.extend(is_on.then_some(rule));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Standing,
    Down,
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surge {
    Unused,
    /// It worked, so every wound is now lethal.
    Burning,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shinobi {
    pub place: CharacterId,
    /// As they entered.
    pub sheet: Newcomer,
    pub focus: u8,
    pub defense: u8,
    pub bruising: u8,
    pub lethal: u8,
    pub status: Status,
    /// The oldest pile that they may draw from.
    pub first_pile: usize,
    pub has_acted: bool,
    pub bravo: bool,
    pub surge: Surge,
    #[serde(default, skip_serializing_if = "Stance::is_plain")]
    pub stance: Stance,
}

impl Shinobi {
    pub(super) fn new(place: CharacterId, sheet: Newcomer, first_pile: usize) -> Self {
        Self {
            place,
            focus: sheet.attributes.focus_rating(),
            defense: sheet.attributes[Attribute::Agility],
            bruising: 0,
            lethal: sheet.lethal,
            status: Status::Standing,
            first_pile,
            has_acted: false,
            bravo: false,
            surge: Surge::Unused,
            stance: Stance::default(),
            sheet,
        }
    }

    pub fn boxes(&self) -> u8 {
        self.stance.boxes.unwrap_or(self.sheet.attributes.health())
    }

    pub fn free_boxes(&self) -> u8 {
        self.boxes() - self.bruising - self.lethal
    }

    pub(crate) fn is(&self, role: Role) -> bool {
        self.sheet.role == Some(role)
    }

    /// Clears so many wounds at most, the bruising ones first. Returns how many that was.
    pub(super) fn heal(&mut self, most: u8) -> u8 {
        heal(&mut self.bruising, &mut self.lethal, most)
    }

    pub fn art(&self, means: Means) -> Option<Art> {
        if let Means::Technique(slot) = means { self.sheet.techniques.get(slot).copied() } else { None }
    }

    pub(super) fn cost_of(&self, means: Means) -> u8 {
        self.art(means).map_or(0, |art| art.cost)
    }

    /// The wards that they can pay for, and their places on the sheet.
    pub(crate) fn wards(&self) -> impl Iterator<Item = (usize, Art)> {
        self.sheet
            .techniques
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, art)| art.kind == TechniqueKind::Ward && art.cost <= self.focus)
    }

    pub(super) fn wounds(&mut self, wound: Wound) -> &mut u8 {
        if wound == Wound::Lethal { &mut self.lethal } else { &mut self.bruising }
    }
}

pub(super) fn heal(bruising: &mut u8, lethal: &mut u8, most: u8) -> u8 {
    let bruises = most.min(*bruising);
    let cuts = (most - bruises).min(*lethal);
    *bruising -= bruises;
    *lethal -= cuts;
    bruises + cuts
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]

pub struct Battle {
    /// The version of the rules that it is played by. A rule that has changed asks this.
    pub(super) version: u32,
    pub(super) by_sides: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) with_tactics: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pursuit: Option<Pursuit>,
    /// In the order of play.
    pub(super) shinobi: Vec<Shinobi>,
    pub(super) turns: Vec<OpenTurn>,
    pub(super) round: u32,
    /// Oldest first.
    pub(super) piles: Vec<u8>,
    /// A side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) winner: Option<CharacterId>,
}

/// By place in the cast, for those who have entered.
impl Index<CharacterId> for Battle {
    type Output = Shinobi;
    fn index(&self, place: CharacterId) -> &Shinobi {
        self.entered(place).expect("only those who have entered are named in a battle")
    }
}

impl IndexMut<CharacterId> for Battle {
    fn index_mut(&mut self, place: CharacterId) -> &mut Shinobi {
        self.shinobi
            .iter_mut()
            .find(|each| each.place == place)
            .expect("only those who have entered are named in a battle")
    }
}

impl Battle {
    pub fn entered(&self, place: CharacterId) -> Option<&Shinobi> {
        self.shinobi.iter().find(|each| each.place == place)
    }

    /// In the order of play.
    pub fn shinobi(&self) -> &[Shinobi] {
        &self.shinobi
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = &Shinobi> {
        self.shinobi.iter().filter(|each| each.status == Status::Standing)
    }

    /// Where a shinobi who has entered stands in the order of play.
    pub(super) fn rank_of(&self, place: CharacterId) -> usize {
        self.shinobi.iter().take_while(|each| each.place != place).count()
    }

    /// By the book, whose turn comes up after this shinobi's.
    pub(crate) fn next_after(&self, place: CharacterId) -> CharacterId {
        let round = self.shinobi.iter().cycle().skip(self.rank_of(place) + 1).take(self.shinobi.len());
        round.filter(|each| self.takes_turns(each)).map(|each| each.place).next().unwrap_or(place)
    }

    /// Version 3 mended four rules: a second Surge, what a rally heals, a latecomer's arrival and a group's state.
    pub(super) fn is_version_3(&self) -> bool {
        self.version >= 3
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn piles(&self) -> &[u8] {
        &self.piles
    }

    /// The side that has won.
    pub fn winner(&self) -> Option<CharacterId> {
        self.winner
    }
}

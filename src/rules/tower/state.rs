//! A game of the Tower in play, and what can be read from it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Ask, Bonus, Levels, Pool, Sheet, TechniqueId, Tracks};
use crate::rules::Seat;

/// The Warlord's floor.
pub const TOP: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HouseRule {
    SecondBreath,
    OldFriends,
    OneFloor,
    FadingInsight,
}

impl HouseRule {
    pub const ALL: [Self; 4] = [Self::OneFloor, Self::SecondBreath, Self::OldFriends, Self::FadingInsight];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default)]
    pub house_rules: Vec<HouseRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Standing,
    Broken,
    Dead,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flashback {
    Look,
    Drive,
    Ally,
    Rival,
}

impl Flashback {
    pub const ALL: [Self; 4] = [Self::Look, Self::Drive, Self::Ally, Self::Rival];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Tower,
    Reign(usize),
    Abdicate(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub levels: Levels,
    pub now: Tracks,
    pub techniques: [Bonus; 3],
    pub ally: Option<usize>,
    pub rival: Option<usize>,
    pub floor: u8,
    /// The highest floor cleared. Floors are cleared in order, so all below it are too.
    pub cleared: u8,
    pub status: Status,
    /// Those not yet used.
    pub flashbacks: Vec<Flashback>,
    /// Rivals whom this fighter has beaten.
    pub beaten: Vec<usize>,
    pub thrown_by_warlord: bool,
}

/// Anyone who can be in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Combatant {
    Fighter(usize),
    /// Each fighter meets a guard of their own on each floor.
    Guard {
        floor: u8,
        against: usize,
    },
    Undead(usize),
    Warlord,
}

impl Combatant {
    pub fn seat(self) -> Seat {
        self.fighter().map_or(Seat::Tower, Seat::Character)
    }

    pub fn fighter(self) -> Option<usize> {
        if let Self::Fighter(fighter) = self { Some(fighter) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Challenger,
    Defender,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Challenger, Self::Defender];

    pub fn other(self) -> Self {
        if self == Self::Challenger { Self::Defender } else { Self::Challenger }
    }
}

/// One side of a fight. Its tracks live here until the fight is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub who: Combatant,
    pub levels: Tracks,
    pub now: Tracks,
    pub gu: u8,
    pub technique: Option<TechniqueId>,
    /// Set by the other side's Insight, even before a technique is declared.
    pub cancelled: bool,
    pub pool: Pool,
}

/// Where an exchange stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Declare,
    Breakthrough {
        first: bool,
    },
    Put,
    /// The other side's die at this place has hit.
    Mark {
        die: usize,
    },
    Fall,
    /// Marking a breakthrough's hits, before the drop.
    Thrown {
        floors: u8,
        hits: u8,
    },
    FallThrown {
        floors: u8,
        hits: u8,
    },
}

impl Stage {
    pub fn ask(self) -> Ask {
        match self {
            Self::Declare => Ask::Declare,
            Self::Breakthrough { .. } => Ask::Breakthrough,
            Self::Put => Ask::Put,
            Self::Mark { .. } | Self::Thrown { .. } => Ask::Mark,
            Self::Fall | Self::FallThrown { .. } => Ask::Fall,
        }
    }

    pub fn is_thrown(self) -> bool {
        matches!(self, Self::Thrown { .. } | Self::FallThrown { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    sides: [Side; 2],
    /// From 1.
    pub exchange: u32,
    pub stage: Stage,
    /// The side that is asked.
    pub role: Role,
    /// The challenger's Insight has recovered a box, so the turn ends with this fight.
    pub(super) winded: bool,
}

impl Fight {
    pub(super) fn new(challenger: Side, defender: Side) -> Self {
        Self { sides: [challenger, defender], exchange: 0, stage: Stage::Declare, role: Role::Defender, winded: false }
    }

    pub fn asked(&self) -> &Side {
        &self[self.role]
    }

    pub fn opponent(&self) -> &Side {
        &self[self.role.other()]
    }

    pub fn before_first_roll(&self) -> bool {
        self.exchange == 1 && self.stage == Stage::Declare
    }

    /// The larger pool leads, the challenger's on a tie.
    pub fn leader(&self) -> Role {
        let [challenger, defender] = self.sides.each_ref().map(|side| side.pool.dice().count());
        if defender > challenger { Role::Defender } else { Role::Challenger }
    }

    /// The Tower's side, unless this is a duel.
    pub fn foe(&self) -> Option<&Side> {
        Some(&self[Role::Defender]).filter(|side| side.who.fighter().is_none())
    }
}

impl Index<Role> for Fight {
    type Output = Side;
    fn index(&self, role: Role) -> &Side {
        &self.sides[role as usize]
    }
}

impl IndexMut<Role> for Fight {
    fn index_mut(&mut self, role: Role) -> &mut Side {
        &mut self.sides[role as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Move,
    Fight(Box<Fight>),
    Challenge,
    Epilogue,
    Over(Outcome),
}

/// Who holds the top floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Throne {
    Warlord { now: Tracks, gu: u8 },
    Champion { fighter: usize, unasked: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Climb {
    pub(super) house_rules: Vec<HouseRule>,
    pub(super) fighters: Vec<Fighter>,
    pub(super) order: Vec<usize>,
    /// The fighter whose turn it is.
    pub(super) turn: usize,
    pub(super) rolled_this_turn: bool,
    pub(super) idle_turns: usize,
    pub(super) throne: Throne,
    /// Floors, and the dead who guard them.
    pub(super) undead: Vec<(u8, usize)>,
    /// Techniques that Gu can copy.
    pub(super) seen: Vec<TechniqueId>,
    pub(super) phase: Phase,
}

impl Climb {
    pub(super) fn at_the_gate(cast: &[Sheet], options: &Options) -> Self {
        let fighter = |(place, sheet): (usize, &Sheet)| {
            let named = |name: &Option<String>| {
                cast.iter().position(|other| Some(&other.name) == name.as_ref()).filter(|other| *other != place)
            };
            Fighter {
                levels: sheet.levels,
                now: sheet.levels.get(),
                techniques: sheet.techniques.each_ref().map(|technique| technique.bonus),
                ally: named(&sheet.ally),
                rival: named(&sheet.rival),
                floor: 0,
                cleared: 0,
                status: Status::Standing,
                flashbacks: Flashback::ALL.to_vec(),
                beaten: Vec::new(),
                thrown_by_warlord: false,
            }
        };
        let (now, gu) = Self::guard_of(TOP);
        Self {
            house_rules: options.house_rules.clone(),
            fighters: cast.iter().enumerate().map(fighter).collect(),
            order: (0..cast.len()).collect(),
            turn: 0,
            rolled_this_turn: false,
            idle_turns: 0,
            throne: Throne::Warlord { now, gu },
            undead: Vec::new(),
            seen: Vec::new(),
            phase: Phase::Move,
        }
    }

    /// The levels and Gu of the Tower's side on a floor.
    pub fn guard_of(floor: u8) -> (Tracks, u8) {
        (Tracks::new(floor, floor.min(6), 0), floor.saturating_sub(6))
    }

    pub fn plays_with(&self, rule: HouseRule) -> bool {
        self.house_rules.contains(&rule)
    }

    pub fn is_group(&self) -> bool {
        self.fighters.len() > 1
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Phase::Fight(fight) = &self.phase { Some(fight) } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    pub fn champion(&self) -> Option<usize> {
        if let Throne::Champion { fighter, .. } = self.throne { Some(fighter) } else { None }
    }

    /// The Warlord's tracks and Gu, while he lives.
    pub fn warlord(&self) -> Option<(Tracks, u8)> {
        match (&self.throne, self.side_of(Combatant::Warlord)) {
            (_, Some(side)) => Some((side.now, side.gu)),
            (Throne::Warlord { now, gu }, None) => Some((*now, *gu)),
            (Throne::Champion { .. }, None) => None,
        }
    }

    pub fn undead(&self) -> &[(u8, usize)] {
        &self.undead
    }

    /// A fighter's current values, in or out of a fight.
    pub fn tracks(&self, fighter: usize) -> Tracks {
        self.side_of(Combatant::Fighter(fighter)).map_or(self.fighters[fighter].now, |side| side.now)
    }

    fn side_of(&self, who: Combatant) -> Option<&Side> {
        self.fight()?.sides.iter().find(|side| side.who == who)
    }

    pub fn bonus(&self, technique: Option<TechniqueId>) -> Tracks {
        technique.map_or_else(Tracks::default, |id| self.fighters[id.owner].techniques[id.slot].get())
    }

    /// What a side's technique gives it, unless it is cancelled.
    pub fn bonus_of(&self, side: &Side) -> Tracks {
        self.bonus(side.technique.filter(|_| !side.cancelled))
    }

    /// The standing fighters in the order of play, starting after this one and ending with them.
    pub fn standing_after(&self, fighter: usize) -> impl Iterator<Item = usize> {
        let from = self.order.iter().position(|other| *other == fighter).map_or(0, |place| place + 1);
        let round = self.order.iter().cycle().skip(from).take(self.order.len()).copied();
        round.filter(|other| self.fighters[*other].status == Status::Standing)
    }
}

//! A fight in progress: its two sides, and where its exchange stands.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Ask, GuardId, Pool, Quirk, TechniqueId, Tracks};
use crate::engine::rules::CharacterId;

/// Anyone who can be in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Combatant {
    Fighter(CharacterId),
    /// Each fighter meets a guard of their own on each floor.
    Guard {
        floor: u8,
        against: CharacterId,
        /// In a Saga, whom their stair led to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guard: Option<GuardId>,
    },
    Undead(CharacterId),
    Warlord,
}

impl Combatant {
    /// The Tower's own fighters have no techniques, and copy those that they have seen.
    pub(crate) fn uses_gu(self) -> bool {
        matches!(self, Self::Guard { .. } | Self::Warlord)
    }

    pub(crate) fn fighter(self) -> Option<CharacterId> {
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

    pub(crate) fn other(self) -> Self {
        if self == Self::Challenger { Self::Defender } else { Self::Challenger }
    }
}

/// One of something for each side of a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByRole<T>([T; 2]);

impl<T> Index<Role> for ByRole<T> {
    type Output = T;
    fn index(&self, role: Role) -> &T {
        let [challenger, defender] = &self.0;
        if role == Role::Challenger { challenger } else { defender }
    }
}

impl<T> IndexMut<Role> for ByRole<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        let [challenger, defender] = &mut self.0;
        if role == Role::Challenger { challenger } else { defender }
    }
}

/// One side of a fight. Its tracks live here until the fight is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightSide {
    pub who: Combatant,
    pub levels: Tracks,
    pub now: Tracks,
    pub gu: u8,
    pub technique: Option<TechniqueId>,
    /// Set by the other side's Insight, even before a technique is declared.
    pub cancelled: bool,
    pub pool: Pool,
}

impl FightSide {
    pub(crate) fn technique_in_force(&self) -> Option<TechniqueId> {
        if self.cancelled { None } else { self.technique }
    }

    /// The hits that would fell it, if it marked them well and recovered nothing.
    pub(crate) fn hits_to_fell(&self) -> u8 {
        (self.now.kung_fu + self.now.chi).saturating_sub(1)
    }
}

/// Where an exchange stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExchangeStage {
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

impl ExchangeStage {
    pub(crate) fn ask(self) -> Ask {
        match self {
            Self::Declare => Ask::Declare,
            Self::Breakthrough { .. } => Ask::Breakthrough,
            Self::Put => Ask::Put,
            Self::Mark { .. } | Self::Thrown { .. } => Ask::Mark,
            Self::Fall | Self::FallThrown { .. } => Ask::Fall,
        }
    }

    pub(crate) fn is_thrown(self) -> bool {
        matches!(self, Self::Thrown { .. } | Self::FallThrown { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    sides: ByRole<FightSide>,
    /// From 1.
    pub exchange: u32,
    pub stage: ExchangeStage,
    /// The side that is asked.
    pub role: Role,
    /// The challenger's Insight has recovered a box, so the turn ends with this fight.
    pub(super) winded: bool,
    /// The defender's, as far as they are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quirks: Vec<Quirk>,
    /// The place of the stair that led here, while it still hides something.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uncanny_stair: Option<usize>,
    /// The challenger's techniques that a stilling foe has seen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stilled: Vec<TechniqueId>,
    /// The guard has techniques of its own, and takes them in turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_against_the_risen: bool,
}

impl Fight {
    pub(super) fn new(challenger: FightSide, defender: FightSide) -> Self {
        Self {
            sides: ByRole([challenger, defender]),
            exchange: 0,
            stage: ExchangeStage::Declare,
            role: Role::Defender,
            winded: false,
            quirks: Vec::new(),
            uncanny_stair: None,
            stilled: Vec::new(),
            is_against_the_risen: false,
        }
    }

    pub(crate) fn asked(&self) -> &FightSide {
        &self[self.role]
    }

    pub(crate) fn opponent(&self) -> &FightSide {
        &self[self.role.other()]
    }

    pub(crate) fn role_of(&self, who: Combatant) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| self[*role].who == who)
    }

    pub(crate) fn before_first_roll(&self) -> bool {
        self.exchange == 1 && self.stage == ExchangeStage::Declare
    }

    /// The hits of a breakthrough of this many floors, if this side's dice allow one.
    pub(crate) fn breakthrough(&self, role: Role, floors: u8) -> Option<u8> {
        let pool = &self[role].pool;
        let topples = floors == 1 && self.is_up_against(role, Quirk::Unsteady) && pool.has_two_in_a_row();
        pool.breakthrough(floors).or(topples.then_some(0))
    }

    /// The larger pool leads, the challenger's on a tie.
    pub(crate) fn leader(&self) -> Role {
        let size = |role: Role| self[role].pool.dice().count();
        if size(Role::Defender) > size(Role::Challenger) { Role::Defender } else { Role::Challenger }
    }

    /// The Tower's side, unless this is a duel.
    pub(crate) fn foe(&self) -> Option<&FightSide> {
        Some(&self[Role::Defender]).filter(|side| side.who.fighter().is_none())
    }
}

impl Index<Role> for Fight {
    type Output = FightSide;
    fn index(&self, role: Role) -> &FightSide {
        &self.sides[role]
    }
}

impl IndexMut<Role> for Fight {
    fn index_mut(&mut self, role: Role) -> &mut FightSide {
        &mut self.sides[role]
    }
}

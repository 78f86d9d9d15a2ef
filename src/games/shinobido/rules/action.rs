//! What is asked, what may be answered, and what then happens. Shinobi are named by their place in the cast.

use serde::{Deserialize, Serialize};

use super::{
    Aim, Art, Attribute, Attributes, Edge, Entrant, MissionEvent, MissionStep, Role, Roll, Ruling, Stunt, Wound,
};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Turn,
    Answer,
    Fall,
}

/// A weapon or a technique is named by its place on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    BareHands,
    Weapon(usize),
    Technique(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub target: CharacterId,
    pub means: Means,
    pub specialty: Option<usize>,
    pub modifier: i8,
}

/// A value that the GM may correct.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Focus,
    Defense,
    Bruising,
    Lethal,
}

/// The numbers of a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    /// The place of the first in the cast who is on this side.
    pub side: CharacterId,
    pub attributes: Attributes,
    pub specialties: usize,
    pub weapons: Vec<Edge>,
    pub techniques: Vec<Art>,
    pub lethal: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gm: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
}

impl Newcomer {
    /// `version` is that of the rules.
    pub fn at(cast: &[Entrant], place: CharacterId, version: u32) -> Self {
        let Entrant { sheet, lethal, side, .. } = &cast[place];
        let is_ally = |other: &Entrant| match version {
            // A lone shinobi's side was their name, which another side could have too.
            1 => other.side_name() == cast[place].side_name(),
            _ => side.is_some() && other.side == *side,
        };
        Self {
            side: cast.id_where(is_ally).unwrap_or(place),
            attributes: sheet.attributes,
            specialties: sheet.specialties.len(),
            weapons: sheet.weapons.iter().map(|weapon| weapon.edge).collect(),
            techniques: sheet.techniques.iter().map(|technique| technique.art).collect(),
            lethal: *lethal,
            gm: sheet.gm,
            role: sheet.role,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Attack(Attack),
    /// An amount per pile, oldest first.
    Charge(Vec<u8>),
    Stunt {
        attribute: Attribute,
        specialty: Option<usize>,
        modifier: i8,
    },
    Pass,
    Withdraw,
    Ward(usize),
    Accept,
    Surge,
    Join(Newcomer),
    Bravo(CharacterId),
    Correct {
        whose: Seat,
        what: Value,
        value: u8,
    },
    /// Under `tactics`, a guard or a mend.
    Support {
        technique: usize,
        whom: CharacterId,
    },
    /// Under `tactics`.
    AimedStunt(Stunt),
    Rule(Ruling),
    Mission(MissionStep),
}

impl Action {
    /// The GM's modifier, for an action that is rolled.
    pub(crate) fn modifier_mut(&mut self) -> Option<&mut i8> {
        match self {
            Self::Attack(Attack { modifier, .. })
            | Self::Stunt { modifier, .. }
            | Self::AimedStunt(Stunt { modifier, .. }) => Some(modifier),
            Self::Mission(MissionStep::Roll(attempt)) => Some(&mut attempt.modifier),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// In the order of play.
    Initiative(Vec<(CharacterId, Roll)>),
    Round(u32),
    /// Under `sides`.
    SideUp {
        side: CharacterId,
    },
    /// Under `sides`, an attack goes on that other moves may have come between.
    Reaches {
        by: CharacterId,
        target: CharacterId,
    },
    /// Under `sides`, the target went down before the attack reached them.
    Forestalled {
        by: CharacterId,
        target: CharacterId,
    },
    Joined {
        by: CharacterId,
        pile: usize,
    },
    Attacked {
        by: CharacterId,
        attack: Attack,
        cost: u8,
    },
    /// The target's Wits against an ambush.
    Alert {
        by: CharacterId,
        roll: Roll,
    },
    Warded {
        by: CharacterId,
        against: CharacterId,
        technique: usize,
        cost: u8,
    },
    AttackRoll {
        #[serde(flatten)]
        roll: Roll,
        /// Earlier releases did not store it.
        #[serde(default)]
        by: Option<CharacterId>,
    },
    Soak {
        by: CharacterId,
        roll: Roll,
    },
    /// `count` is what the attack dealt: 1 and the extras, unless `tactics` has set a limit.
    Wounded {
        whom: CharacterId,
        wound: Wound,
        count: u8,
        from_attack: u8,
        from_soak: u8,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        with_ki: bool,
    },
    Surged {
        by: CharacterId,
        roll: Roll,
    },
    Down(CharacterId),
    Charged {
        by: CharacterId,
        draw: Vec<u8>,
    },
    Stunt {
        by: CharacterId,
        roll: Roll,
    },
    Passed(CharacterId),
    Withdrew(CharacterId),
    Bravo {
        by: Seat,
        whom: CharacterId,
    },
    Corrected {
        whom: CharacterId,
        what: Value,
        value: u8,
    },
    Won {
        side: CharacterId,
    },
    Ruled(Ruling),
    Mission(MissionEvent),

    // The rest happen only under `tactics`.
    /// A charge that is small enough to leave the turn open.
    Drew {
        by: CharacterId,
        amount: u8,
    },
    Seized {
        by: CharacterId,
        pile: usize,
        amount: u8,
    },
    Guarded {
        by: CharacterId,
        whom: CharacterId,
        technique: usize,
        cost: u8,
    },
    Mended {
        by: CharacterId,
        whom: CharacterId,
        technique: usize,
        cost: u8,
        healed: u8,
    },
    /// The next rolls are against this target of a sweep.
    Swept(CharacterId),
    Bound {
        whom: CharacterId,
        penalty: u8,
    },
    Drained {
        by: CharacterId,
        whom: CharacterId,
        amount: u8,
    },
    /// `effect` is 0 for a failure.
    AimedStunt {
        by: CharacterId,
        aim: Aim,
        roll: Roll,
        effect: u8,
    },
    /// A minion, who opens no pile.
    Reinforced(CharacterId),
    /// On a failure they flee, with any group that they lead.
    Morale {
        by: CharacterId,
        roll: Roll,
    },
    GoalMet,
}

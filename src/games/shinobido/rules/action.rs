//! What is asked, what may be answered, and what then happens. Shinobi are named by their place in the cast.

use serde::{Deserialize, Serialize};

use super::{Art, Attribute, Attributes, Edge, Entrant, Roll, Wound};
use crate::engine::rules::Seat;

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
    pub target: usize,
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
    pub side: usize,
    pub attributes: Attributes,
    pub specialties: usize,
    pub weapons: Vec<Edge>,
    pub techniques: Vec<Art>,
    pub lethal: u8,
}

impl Newcomer {
    /// `version` is that of the rules.
    pub fn at(cast: &[Entrant], place: usize, version: u32) -> Self {
        let Entrant { sheet, lethal, side, .. } = &cast[place];
        let is_ally = |other: &Entrant| match version {
            // A lone shinobi's side was their name, which another side could have too.
            1 => other.side_name() == cast[place].side_name(),
            _ => side.is_some() && other.side == *side,
        };
        Self {
            side: cast.iter().position(is_ally).unwrap_or(place),
            attributes: sheet.attributes,
            specialties: sheet.specialties.len(),
            weapons: sheet.weapons.iter().map(|weapon| weapon.edge).collect(),
            techniques: sheet.techniques.iter().map(|technique| technique.art).collect(),
            lethal: *lethal,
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
    Bravo(usize),
    Correct {
        whose: Seat,
        what: Value,
        value: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// In the order of play.
    Initiative(Vec<(usize, Roll)>),
    Round(u32),
    /// Under `sides`.
    SideUp {
        side: usize,
    },
    /// Under `sides`, an attack goes on that other moves may have come between.
    Reaches {
        by: usize,
        target: usize,
    },
    /// Under `sides`, the target went down before the attack reached them.
    Forestalled {
        by: usize,
        target: usize,
    },
    Joined {
        by: usize,
        pile: usize,
    },
    Attacked {
        by: usize,
        attack: Attack,
        cost: u8,
    },
    /// The target's Wits against an ambush.
    Alert {
        by: usize,
        roll: Roll,
    },
    Warded {
        by: usize,
        against: usize,
        technique: usize,
        cost: u8,
    },
    AttackRoll(Roll),
    Soak {
        by: usize,
        roll: Roll,
    },
    /// `count` is what the attack dealt, of which `from_attack` and `from_soak` are the extras.
    Wounded {
        whom: usize,
        wound: Wound,
        count: u8,
        from_attack: u8,
        from_soak: u8,
    },
    Surged {
        by: usize,
        roll: Roll,
    },
    Down(usize),
    Charged {
        by: usize,
        draw: Vec<u8>,
    },
    Stunt {
        by: usize,
        roll: Roll,
    },
    Passed(usize),
    Withdrew(usize),
    Bravo {
        by: Seat,
        whom: usize,
    },
    Corrected {
        whom: usize,
        what: Value,
        value: u8,
    },
    Won {
        side: usize,
    },
}

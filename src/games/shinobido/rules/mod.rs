//! Shinobido's rules (docs/shinobido.md): a battle's are here, and a mission's are in `mission/`.
//!
//! In a battle, `turn` says who is asked, and `legal` what they may do. `flow` has the order of play and the flow of
//! Ki, and `attack` follows an attack from its cost to its wounds. `sides` and `tactics` have the house rules of those
//! names. `mission` strings scenes, checks and battles together.

mod action;
mod attack;
mod flow;
mod foes;
mod game;
mod goals;
mod growth;
mod legal;
pub mod mission;
pub mod odds;
pub mod policy;
mod roll;
mod rulings;
mod script;
mod sheet;
mod sides;
mod state;
mod stunts;
mod tactician;
pub(crate) mod tactics;
mod techniques;
pub mod threat;
mod turn;

pub(crate) use action::Ask;
pub use action::{Action, Attack, Event, Means, Newcomer, Value};
pub use game::Shinobido;
pub use goals::{Goal, Pursuit};
pub use growth::{Advance, Growth, Scar};
pub use mission::{Mission, MissionEvent, MissionStep};
pub(crate) use roll::MODIFIERS;
pub use roll::{Addend, Roll};
pub use rulings::{Conclusion, Ruling};
pub use sheet::{Art, Attribute, Entrant, Role, Sheet, Technique, TechniqueKind, Weapon, Wound};
pub(crate) use sheet::{Attributes, Edge};
pub(crate) use state::Shinobi;
pub use state::{Battle, HouseRule, Options, PlayKind, Status, Surge};
pub use stunts::{Aim, Stunt};
pub use tactics::Stance;
pub use turn::{Pending, Turn};

pub(crate) const MOST_SHINOBI: usize = 12;

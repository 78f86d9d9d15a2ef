//! The sides that a shinobi can take.

use strum::VariantArray;

use crate::engine::table::Table;
use crate::games::shinobido::rules::Shinobido;

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Side {
    Own,
    Cranes,
    Foxes,
    Moths,
    Foes,
}

impl Side {
    /// Its id, as scripts and saved games have it. `view/battle/sides.rs` has what it is called.
    pub fn name(self) -> Option<String> {
        let name = match self {
            Self::Own => return None,
            Self::Cranes => "the Cranes",
            Self::Foxes => "the Foxes",
            Self::Moths => "the Moths",
            Self::Foes => "the Foes",
        };
        Some(name.to_owned())
    }

    /// Each battle of a mission has sides of its own against the squad, so that each can be given its own name.
    pub fn name_at(self, table: &Table<Shinobido>) -> Option<String> {
        let name = self.name()?;
        Some(match table.mission() {
            Some(mission) if self != SQUAD => {
                format!("{name} ({})", mission.battles() + u32::from(mission.battle().is_none()))
            }
            _ => name,
        })
    }

    /// The side of either of those names.
    pub fn called(stored: Option<&str>) -> Self {
        let is_it = |side: &Self| side.name().zip(stored).is_some_and(|(name, stored)| stored.starts_with(&name));
        Self::VARIANTS.iter().copied().find(is_it).unwrap_or(Self::Own)
    }
}

/// The side of a mission's squad.
pub const SQUAD: Side = Side::Cranes;

//! The sides of a battle, and which one a newcomer takes.

use crate::engine::table::Table;
use crate::games::shinobido::rules::{Entrant, Shinobido, Status};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Side {
    Own,
    Cranes,
    Foxes,
    Moths,
    Foes,
}

impl Side {
    /// As scripts write it. Saved games hold these, so they are not interface text.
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

/// Those who have entered as players and are not out.
fn standing_players(table: &Table<Shinobido>) -> Vec<usize> {
    let is_standing = |place: usize| table.battle().is_none_or(|battle| battle[place].status == Status::Standing);
    table.entered().filter(|place| !table.cast[*place].sheet.gm && is_standing(*place)).collect()
}

fn unused_side(cast: &[Entrant]) -> Option<String> {
    let mut names = [Side::Cranes, Side::Foxes, Side::Moths].into_iter().filter_map(Side::name);
    names.find(|name| cast.iter().all(|each| each.side_name() != name))
}

/// The side on which all the players stand against foes, if they do. A lone player's own side is given a name for this.
pub(super) fn side_of_the_players(table: &mut Table<Shinobido>) -> Option<String> {
    if !table.entered().any(|place| table.cast[place].sheet.gm) {
        return None;
    }
    let players = standing_players(table);
    let (&first, others) = players.split_first()?;
    if others.is_empty() && table.cast[first].side.is_none() {
        table.cast[first].side = unused_side(&table.cast);
    }
    let side = table.cast[first].side.clone();
    side.filter(|side| others.iter().all(|other| table.cast[*other].side.as_ref() == Some(side)))
}

/// Friends who bring in a first foe mean to fight it together, unless one of them has chosen a side.
pub(super) fn band_together(table: &mut Table<Shinobido>) {
    let is_undecided = table.cast.iter().all(|each| !each.sheet.gm && each.side.is_none());
    if !table.has_started() && is_undecided && table.cast.len() > 1 {
        let side = unused_side(&table.cast);
        for player in &mut table.cast {
            player.side.clone_from(&side);
        }
    }
}

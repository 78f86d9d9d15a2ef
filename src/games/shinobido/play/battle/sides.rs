//! Which side a newcomer to a battle takes.

use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{Entrant, Shinobido, Status};

/// Those who have entered as players and are not out.
fn standing_players(table: &Table<Shinobido>) -> Vec<CharacterId> {
    let is_standing = |place: CharacterId| table.battle().is_none_or(|battle| battle[place].status == Status::Standing);
    table.entered().filter(|place| !table.cast[*place].sheet.gm && is_standing(*place)).collect()
}

fn unused_side(cast: &[Entrant]) -> Option<String> {
    let mut names = [Side::Cranes, Side::Foxes, Side::Moths].into_iter().filter_map(Side::name);
    names.find(|name| cast.iter().all(|each| each.side_name() != name))
}

/// The side on which all the players stand against foes, if they do. A lone player's own side is given a name for this.
pub(super) fn side_of_the_players(context: &mut Context<Shinobido>) -> Option<String> {
    let table = context.table();
    if !table.entered().any(|place| table.cast[place].sheet.gm) {
        return None;
    }
    let players = standing_players(table);
    let (&first, others) = players.split_first()?;
    if others.is_empty() && table.cast[first].side.is_none() {
        context.cast_mut()[first].side = unused_side(&table.cast);
    }
    let table = context.table();
    let side = table.cast[first].side.clone();
    side.filter(|side| others.iter().all(|other| table.cast[*other].side.as_ref() == Some(side)))
}

/// Friends who bring in a first foe mean to fight it together, unless one of them has chosen a side.
pub(super) fn band_together(context: &mut Context<Shinobido>) {
    let table = context.table();
    let is_undecided = table.cast.iter().all(|each| !each.sheet.gm && each.side.is_none());
    if !table.has_started() && is_undecided && table.cast.len() > 1 {
        let side = unused_side(&table.cast);
        for player in context.cast_mut() {
            player.side.clone_from(&side);
        }
    }
}

//! Who enters a battle and on which side, and what they take home.

use super::content::ROSTER;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::engine::draft::Draft;
use crate::engine::outside::{Consequence, OpenRequest};
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::sheet::{CharacterSheet, SavedSheet};
use crate::engine::table::{Play, Table};
use crate::games::shinobido::rules::{Action, Battle, Entrant, Newcomer, Sheet, Shinobi, Status};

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
}

/// The side that a player asks for on joining, if they name one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setup(pub Option<Side>);

/// Those who have entered as players and are not out.
fn standing_players(table: &Table<Battle>) -> Vec<usize> {
    let is_standing = |place: usize| table.rules().is_none_or(|battle| battle[place].status == Status::Standing);
    table.entered().filter(|place| !table.cast[*place].sheet.gm && is_standing(*place)).collect()
}

fn unused_side(cast: &[Entrant]) -> Option<String> {
    let mut names = [Side::Cranes, Side::Foxes, Side::Moths].into_iter().filter_map(Side::name);
    names.find(|name| cast.iter().all(|each| each.side_name() != name))
}

/// The side on which all the players stand against foes, if they do. A lone player's own side is given a name for this.
pub fn side_of_the_players(table: &mut Table<Battle>) -> Option<String> {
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
pub(super) fn band_together(table: &mut Table<Battle>) {
    let is_undecided = table.cast.iter().all(|each| !each.sheet.gm && each.side.is_none());
    if !table.has_started() && is_undecided && table.cast.len() > 1 {
        let side = unused_side(&table.cast);
        for player in &mut table.cast {
            player.side.clone_from(&side);
        }
    }
}

/// Refuses a shinobi who is dying.
pub fn entrant(saved: &SavedSheet<Battle>, name: String, side: Option<String>) -> Result<Entrant, Refusal> {
    let sheet = Sheet { name, ..saved.sheet.clone() };
    let entrant = Entrant { lethal: saved.wounds, side, ..Entrant::new(sheet) };
    entrant.check()?;
    Ok(entrant)
}

/// A host whose shinobi is dying still gets the lobby, and hears why on pressing Join.
pub fn open(draft: &mut Draft<Battle>, request: &OpenRequest<Battle>) -> Result<String, Refusal> {
    if let Some(saved) = &request.sheet
        && saved.sheet.check_fit(saved.wounds).is_ok()
    {
        draft.join(saved, &request.setup)?;
    }
    Ok(plain!(shinobi_title, host = &request.host_name))
}

/// A GM who has taken the GM's seat plays the foes; otherwise the bot does.
pub(super) fn foes_played_by(table: &Table<Battle>) -> PlayedBy {
    table.seating.played_by(Seat::Gm)
}

/// `foe` is a place in the roster.
pub(super) fn add_foe(draft: &mut Draft<Battle>, foe: usize, side: Side, played_by: PlayedBy) -> Result<(), Refusal> {
    let sheet = &ROSTER.foes.get(foe).ok_or_else(|| refusal!(unknown_control))?.sheet;
    band_together(&mut draft.table);
    draft.admit(played_by, None, |table| {
        let sheet = Sheet { name: table.free_name(&sheet.name), gm: true, ..sheet.clone() };
        Ok(Entrant { side: side.name(), ..Entrant::new(sheet) })
    })
}

pub fn arrive(draft: &mut Draft<Battle>, place: usize) -> Result<(), Refusal> {
    draft.table.cast[place].late = true;
    draft.checkpoint();
    let Play { rules, turn_state, .. } = draft.table.play.as_mut().ok_or_else(|| refusal!(not_started))?;
    // Whoever is put off keeps their modifier, and the newcomer does not get it.
    for place in rules.yet_to_act() {
        turn_state.set_modifier(place, turn_state.modifier(place));
    }
    let newcomer = Newcomer::at(&draft.table.cast, place, rules.version());
    draft.step(Seat::Character(place), &Action::Join(newcomer))
}

/// Only the wounds taken here are added, so two battles at once both count. A GM's copies take none home.
pub fn wounds_taken_home(table: &Table<Battle>) -> Vec<Consequence> {
    let taken = |each: &Shinobi| {
        let sheet = table.seating.sheet(each.place).filter(|_| !table.cast[each.place].sheet.gm)?;
        let wounds = each.lethal.saturating_sub(each.sheet.lethal);
        (wounds > 0).then_some(Consequence::Wounded { sheet, wounds })
    };
    table.rules().into_iter().flat_map(Battle::shinobi).filter_map(taken).collect()
}

//! Who enters a battle, and what they take home.

use super::moves::step;
use super::sides::{SQUAD, Side, side_of_the_players};
use super::{memory, mission};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::outside::{Consequence, OpenRequest};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::engine::table::{Play, Table};
use crate::games::shinobido::rules::mission::{MOST_IN_A_MISSION, MOST_IN_A_MISSIONS_CAST, MOST_IN_A_SQUAD};
use crate::games::shinobido::rules::{Action, Battle, Entrant, MOST_SHINOBI, Newcomer, Sheet, Shinobido};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setup {
    /// With the side that a player asks for on joining, if they name one.
    Battle(Option<Side>),
    Mission,
}

impl Default for Setup {
    fn default() -> Self {
        Self::Battle(None)
    }
}

/// Refuses a shinobi who is dying.
fn entrant(saved: &SavedSheet<Shinobido>, name: String, side: Option<String>) -> Result<Entrant, Refusal> {
    let sheet = Sheet { name, ..saved.sheet.clone() };
    let entrant = Entrant { lethal: saved.wounds, side, ..Entrant::new(sheet) };
    entrant.check()?;
    Ok(entrant)
}

/// A host whose shinobi is dying still gets the lobby, and hears why on pressing Join.
pub fn open(draft: &mut Draft<Shinobido>, request: &OpenRequest<Shinobido>) -> Result<String, Refusal> {
    let title = match request.setup {
        Setup::Battle(_) => plain!(shinobi_title, host = &request.host_name),
        Setup::Mission => mission::opening::open(draft, request)?,
    };
    if let Some(host) = draft.author() {
        memory::recall(&mut draft.table, host, &request.belongings);
    }
    if let Some(saved) = &request.sheet
        && saved.sheet.check_fit(saved.wounds).is_ok()
    {
        draft.join(saved, &request.setup)?;
    }
    Ok(title)
}

/// A player's copy.
pub fn character(
    table: &mut Table<Shinobido>,
    saved: &SavedSheet<Shinobido>,
    setup: Setup,
) -> Result<Entrant, Refusal> {
    let side = match setup {
        _ if table.is_a_mission() => SQUAD.name(),
        Setup::Battle(Some(side)) => side.name(),
        Setup::Battle(None) | Setup::Mission => side_of_the_players(table),
    };
    entrant(saved, table.free_name(saved.name()), side)
}

pub fn check_room(table: &Table<Shinobido>) -> Result<(), Refusal> {
    let entered = table.entered().count();
    if !table.is_a_mission() {
        require!(entered < MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
    } else if table.has_started() {
        require!(entered < MOST_IN_A_MISSION, mission_full, most = MOST_IN_A_MISSION);
        require!(table.cast.len() < MOST_IN_A_MISSIONS_CAST, mission_full, most = MOST_IN_A_MISSIONS_CAST);
    } else {
        require!(entered < MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
    }
    Ok(())
}

pub fn arrive(draft: &mut Draft<Shinobido>, place: usize) -> Result<(), Refusal> {
    draft.table.cast[place].late = true;
    draft.checkpoint();
    let Play { rules, turn_state, .. } = draft.table.play.as_mut().ok_or_else(|| refusal!(not_started))?;
    // Whoever is put off keeps their modifier, and the newcomer does not get it.
    for place in rules.battle().into_iter().flat_map(Battle::yet_to_act) {
        turn_state.set_modifier(place, turn_state.modifier(place));
    }
    let newcomer = Newcomer::at(&draft.table.cast, place, rules.version());
    step(draft, Seat::Character(place), &Action::Join(newcomer))
}

/// One of a squad who is down in a battle still has the rest of the mission to play.
pub fn is_in_play(table: &Table<Shinobido>, place: usize) -> bool {
    let is_standing = table.battle().is_some_and(|battle| battle.standing().any(|each| each.place == place));
    let member = table.mission().and_then(|mission| mission.member(place));
    is_standing || member.is_some_and(|member| !member.has_left)
}

/// One of the squad who has gone home, or a foe whose battle is over.
pub fn has_left_the_mission(table: &Table<Shinobido>, place: usize) -> bool {
    let Some(rules @ Shinobido::Mission(mission)) = table.rules() else { return false };
    mission.member(place).map_or_else(|| !rules.at_hand().contains(&place), |member| member.has_left)
}

/// Only the change here is added, so two games at once both count. A GM's copies take none home.
pub fn wounds_taken_home(table: &Table<Shinobido>) -> Vec<Consequence> {
    let lethal: Vec<(usize, u8)> = match table.rules() {
        Some(Shinobido::Battle(battle)) => battle.shinobi().iter().map(|each| (each.place, each.lethal)).collect(),
        Some(Shinobido::Mission(mission)) => mission.squad().map(|member| (member.place, member.lethal)).collect(),
        None => Vec::new(),
    };
    let taken = |(place, lethal): (usize, u8)| {
        let sheet = table.seating.sheet(place).filter(|_| !table.cast[place].sheet.gm)?;
        let wounds = i16::from(lethal) - i16::from(table.cast[place].lethal);
        (wounds != 0).then_some(Consequence::Wounded { sheet, wounds })
    };
    lethal.into_iter().filter_map(taken).collect()
}

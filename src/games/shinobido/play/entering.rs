//! Who enters a battle and on which side, and what they take home.

use strum::VariantArray;

use super::content::ROSTER;
use super::moves::step;
use super::{memory, mission};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::outside::{Consequence, OpenRequest};
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::sheet::{CharacterSheet, SavedSheet};
use crate::engine::table::{Play, Table};
use crate::games::shinobido::rules::mission::{MOST_IN_A_MISSION, MOST_IN_A_SQUAD, Stage};
use crate::games::shinobido::rules::{
    Action, Battle, Entrant, HouseRule, MOST_SHINOBI, MissionStep, Newcomer, Sheet, Shinobido, Status,
};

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
        Some(match table.mission().filter(|_| self != SQUAD) {
            Some(mission) => format!("{name} ({})", mission.battles() + u32::from(mission.battle().is_none())),
            None => name,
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
fn side_of_the_players(table: &mut Table<Shinobido>) -> Option<String> {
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
fn band_together(table: &mut Table<Shinobido>) {
    let is_undecided = table.cast.iter().all(|each| !each.sheet.gm && each.side.is_none());
    if !table.has_started() && is_undecided && table.cast.len() > 1 {
        let side = unused_side(&table.cast);
        for player in &mut table.cast {
            player.side.clone_from(&side);
        }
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
    } else {
        require!(entered < MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
    }
    Ok(())
}

/// A GM who has taken the GM's seat plays the foes; otherwise the bot does.
pub(super) fn foes_played_by(table: &Table<Shinobido>) -> PlayedBy {
    table.seating.played_by(Seat::Gm)
}

/// One of the GM's characters, on their way in.
#[derive(Clone)]
pub(super) struct Recruit {
    pub sheet: Sheet,
    /// The GM's own sheet, if it is a copy of one.
    pub copy_of: Option<SavedSheet<Shinobido>>,
}

impl Recruit {
    /// By its place in the roster.
    pub fn of_the_roster(foe: usize) -> Result<Self, Refusal> {
        let sheet = ROSTER.foes.get(foe).ok_or_else(|| refusal!(unknown_control))?.sheet.clone();
        Ok(Self { sheet, copy_of: None })
    }

    pub fn own(saved: &SavedSheet<Shinobido>) -> Self {
        Self { sheet: saved.sheet.clone(), copy_of: Some(saved.clone()) }
    }

    /// In a mission's scene, this makes a battle ready. In a lobby, a minion or a boss brings `tactics` with them.
    pub fn add(&self, draft: &mut Draft<Shinobido>, side: Side, played_by: PlayedBy) -> Result<(), Refusal> {
        require!(!draft.table.is_a_mission() || draft.table.has_started(), mission_foe_at_the_start);
        if draft.table.mission().is_some_and(|mission| matches!(mission.stage(), Stage::Scene(_))) {
            step(draft, Seat::Gm, &Action::Mission(MissionStep::Muster))?;
        }
        if !draft.table.has_started() && self.sheet.role.is_some() {
            draft.table.options.set(HouseRule::Tactics, true);
        }
        band_together(&mut draft.table);
        draft.admit(played_by, self.copy_of.as_ref(), |table| {
            let sheet = Sheet { name: table.free_name(&self.sheet.name), gm: true, ..self.sheet.clone() };
            let lethal = self.copy_of.as_ref().map_or(0, |saved| saved.wounds);
            let entrant = Entrant { lethal, side: side.name_at(table), ..Entrant::new(sheet) };
            entrant.check()?;
            Ok(entrant)
        })
    }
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

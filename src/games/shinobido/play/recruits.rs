//! The GM's characters, on their way into a battle.

use super::content::{ROSTER, foe_called};
use super::mission::desk::check_no_check_is_open;
use super::moves::step;
use super::sides::{Side, band_together};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::mission::Stage;
use crate::games::shinobido::rules::{Action, Entrant, HouseRule, MissionStep, Sheet, Shinobido};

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
        check_no_check_is_open(&draft.table)?;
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

/// One of the GM's own sheets, or else a ready-made foe.
pub(super) fn recruit_called(name: &str, own_sheets: &[SavedSheet<Shinobido>]) -> Result<Recruit, Refusal> {
    match own_sheets.iter().find(|saved| text::same_name(saved.name(), name)) {
        Some(saved) => Ok(Recruit::own(saved)),
        None => Recruit::of_the_roster(
            foe_called(name).ok_or_else(|| refusal!(shinobi_no_such_foe, name = text::echo(name)))?,
        ),
    }
}

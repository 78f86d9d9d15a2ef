//! Setting the table for a climb.

use super::{Move, Pace};
use crate::core::ids::Caller;
use crate::core::words::plain;
use crate::engine::draft::Draft;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::games::tower::rules::{Action, Climb, HouseRule};
use crate::service::sheets::SavedSheet;
use crate::service::{Opening, Result, Service};

/// What the starting command chose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// House rules turned on or off; the rest follow the server's settings.
    pub house_rules: Vec<(HouseRule, bool)>,
    pub pace: Option<Pace>,
}

impl Service {
    /// A lobby; or, when `solo`, a climb that is already on its first floor.
    pub async fn open_tower(
        &self,
        caller: &Caller,
        fighter: Option<&SavedSheet<Climb>>,
        setup: &Setup,
        solo: bool,
    ) -> Result<Opening> {
        let warlord = self.reigning(caller.server).await?;
        self.open(caller, |draft: &mut Draft<Climb>, settings| {
            let table = &mut draft.table;
            table.options.house_rules = settings.house_rules_with(&setup.house_rules);
            table.table_state.pace = setup.pace.unwrap_or(settings.pace);
            table.people.extend(warlord.as_ref().map(|reigning| reigning.owner));
            (table.table_state.warlord, table.open) = (warlord, !solo);
            if let Some(fighter) = fighter {
                draft.join(fighter)?;
            }
            if !solo {
                return Ok(plain!(tower_title_group));
            }
            draft.table.options.house_rules.retain(|rule| *rule != HouseRule::OneFloor);
            draft.begin()?;
            draft.answer(Seat::Character(0), &Move::Act(Action::Climb), Agent::Plan)?;
            Ok(plain!(tower_title_solo, name = draft.table.name(Seat::Character(0))))
        })
        .await
    }
}

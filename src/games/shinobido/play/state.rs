//! What a table keeps beside the rules: a part for battles, and a part for missions.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::battle::state::{BattleSetup, BattleTurns};
use super::campaign::state::Campaign;
use super::mission::state::{MissionTexts, MissionTurns};
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::{HoldsWords, Revert};
use crate::games::shinobido::rules::{Battle, Mission, PlayKind, Shinobido, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    pub battle: BattleTurns,
    pub mission: MissionTurns,
}

impl Revert for TurnState {
    fn revert(&mut self, before: &Self, after: &Self) {
        self.battle.revert(&before.battle, &after.battle);
        self.mission.revert(&before.mission, &after.mission);
    }

    fn has_built_on(&self, before: &Self, after: &Self) -> bool {
        self.battle.has_built_on(&before.battle, &after.battle)
            || self.mission.has_built_on(&before.mission, &after.mission)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableState {
    pub battle: BattleSetup,
    pub mission: MissionTexts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Campaign>,
}

impl HoldsWords for TableState {
    fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        self.battle.forget(&is_erased);
        self.mission.forget(&is_erased);
        self.campaign.iter_mut().for_each(|campaign| campaign.forget(&is_erased));
    }

    /// A person's stakes are among their narration already, and their foes among their sheets.
    fn written_by(&self, person: UserId) -> Value {
        let of_the_mission = self
            .mission
            .title
            .iter()
            .chain(&self.mission.briefing)
            .chain(self.campaign.iter().flat_map(Campaign::texts));
        let all = of_the_mission.chain(self.battle.side_names.iter().map(|(_, name)| name));
        let own: Vec<&str> = all.filter(|each| each.by == person).map(|each| each.text.as_str()).collect();
        if own.is_empty() { Value::Null } else { json!(own) }
    }

    fn reword(&mut self, by: UserId, old: &str, new: Option<&str>) -> Result<(), Refusal> {
        if new.is_none() {
            self.mission.drop_titles(|title| title.by == by && title.text == old);
            self.campaign.iter_mut().for_each(|campaign| campaign.withdraw(by, old));
        }
        self.mission.reword_stakes(by, old, new)
    }
}

impl Table<Shinobido> {
    /// True in a mission's lobby too. What differs by this belongs in `Mode`, or in the view's `ModeCards`.
    pub fn is_a_mission(&self) -> bool {
        self.options.style == Some(PlayKind::Mission)
    }

    pub fn mission(&self) -> Option<&Mission> {
        self.rules()?.mission()
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.rules()?.battle()
    }

    /// The turn of a battle in which this seat is asked.
    pub fn turn_of(&self, seat: Seat) -> Option<Turn<'_>> {
        self.battle()?.turn_asking(seat)
    }
}

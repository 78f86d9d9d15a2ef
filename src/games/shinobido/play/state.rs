//! What a table keeps beside the rules.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::mission::plot::Plot;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, plain};
use crate::core::text;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::undo::replay::revert_list;
use crate::games::shinobido::rules::{Action, Battle, Mission, Shinobido, Style, Turn};

/// An undo restores it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// Up to format 3, the GM's modifier for whoever had the turn.
    #[serde(default, rename = "modifier")]
    modifier_of_the_turn: i8,
    /// The GM's, each for the roll of one shinobi's turn, by their place.
    #[serde(default, rename = "put_off", skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<(usize, i8)>,
    /// The techniques whose description has been told, each by its shinobi's place and its slot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) described: Vec<(usize, usize)>,
    /// Of a written mission's latest check: its number, an approach, and whether it was the success that was told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) outcomes_told: Vec<(u32, usize, bool)>,
    /// Described actions whose dice wait for the GM's modifier, each by its shinobi's place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) held: Vec<(usize, Action)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) plot: Option<Plot>,
}

impl TurnState {
    pub(super) fn set_modifier(&mut self, place: usize, modifier: i8) {
        self.modifier_of_the_turn = 0;
        self.modifiers.retain(|(whose, _)| *whose != place);
        self.modifiers.extend((modifier != 0).then_some((place, modifier)));
    }

    pub(super) fn keep_only_modifiers_of(&mut self, places: &[usize]) {
        self.modifiers.retain(|(whose, _)| places.contains(whose));
    }

    pub(super) fn modifier(&self, place: usize) -> i8 {
        let own = self.modifiers.iter().find(|(whose, _)| *whose == place);
        own.map_or(self.modifier_of_the_turn, |(_, modifier)| *modifier)
    }

    /// Takes out the change from `before` to `after`.
    pub fn revert(&mut self, before: &Self, after: &Self) {
        // Every field is named, so that a new one does not compile until it is taken out too.
        let Self { modifier_of_the_turn: _, modifiers, described, outcomes_told, held, plot } = self;
        revert_list(modifiers, &before.modifiers, &after.modifiers);
        revert_list(described, &before.described, &after.described);
        revert_list(outcomes_told, &before.outcomes_told, &after.outcomes_told);
        revert_list(held, &before.held, &after.held);
        if before.plot != after.plot {
            plot.clone_from(&before.plot);
        }
    }

    /// Whether an action that was held by that change has been rolled since, or the plot has gone on from it.
    pub fn has_used_up(&self, before: &Self, after: &Self) -> bool {
        let is_rolled = after.held.iter().any(|held| !before.held.contains(held) && !self.held.contains(held));
        is_rolled || (before.plot != after.plot && after.plot != self.plot)
    }
}

/// Text on the table that goes if its author is erased.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Authored {
    pub by: UserId,
    pub text: String,
}

/// The last scene that a person set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnScene {
    pub number: u32,
    pub title: Option<Authored>,
}
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableState {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Authored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub briefing: Option<Authored>,
    /// The id of the written mission that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_scene: Option<OwnScene>,
    /// Those of the latest checks, by their numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) stakes: Vec<(u32, Authored)>,
    /// Each by the side's name in scripts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) side_names: Vec<(String, Authored)>,
    /// The GM's own characters, as the list of foes offers them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_foes: Vec<(SheetId, Authored)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waits_for_the_gm: bool,
}

impl TableState {
    pub fn stakes_of(&self, check: u32) -> Option<&str> {
        self.stakes.iter().find(|(number, _)| *number == check).map(|(_, stakes)| stakes.text.as_str())
    }

    pub fn name_of_side(&self, side: &str) -> Option<&str> {
        self.side_names.iter().find(|(stored, _)| stored == side).map(|(_, name)| name.text.as_str())
    }

    pub fn reword_stakes(&mut self, by: UserId, old: &str, new: &str) -> Result<(), Refusal> {
        if let Some((_, stakes)) = self.stakes.iter_mut().rfind(|(_, stakes)| stakes.by == by && stakes.text == old) {
            stakes.text = text::line(new, &plain!(field_stakes), text::DETAIL)?;
        }
        Ok(())
    }

    pub fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        if let Some(scene) = &mut self.own_scene {
            scene.title.take_if(|title| is_erased(title.by));
        }
        self.title.take_if(|title| is_erased(title.by));
        self.briefing.take_if(|briefing| is_erased(briefing.by));
        self.stakes.retain(|(_, stakes)| !is_erased(stakes.by));
        self.side_names.retain(|(_, name)| !is_erased(name.by));
        self.own_foes.retain(|(_, name)| !is_erased(name.by));
    }

    /// The stakes are among their narration already, and their foes among their sheets.
    pub fn written_by(&self, person: UserId) -> Value {
        let all = self.title.iter().chain(&self.briefing).chain(self.side_names.iter().map(|(_, name)| name));
        let own: Vec<&str> = all.filter(|each| each.by == person).map(|each| each.text.as_str()).collect();
        if own.is_empty() { Value::Null } else { json!(own) }
    }
}

impl Table<Shinobido> {
    /// In its lobby too.
    pub fn is_a_mission(&self) -> bool {
        self.options.style == Some(Style::Mission)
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

    /// The GM's, for this shinobi's next roll.
    pub fn modifier(&self, place: usize) -> i8 {
        self.play.as_ref().map_or(0, |play| play.turn_state.modifier(place))
    }

    /// The actions that wait for the GM's modifier, the oldest first.
    pub fn held(&self) -> &[(usize, Action)] {
        self.play.as_ref().map_or(&[], |play| &play.turn_state.held)
    }
}

//! What only a battle's GM can do: bring someone in, and make a roll easier or harder.

use super::content::ROSTER;
use super::entering::{add_foe, band_together, entrant, foes_played_by};
use super::{PlayEvent, Side};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::command::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::gate::Right;
use crate::engine::journal::StoryEvent;
use crate::engine::seating::PlayedBy;
use crate::engine::sheet::SavedSheet;
use crate::engine::table::Table;
use crate::games::shinobido::rules::Battle;

pub struct AddCharacter {
    /// A ready-made foe, or one of the GM's own sheets.
    pub name: String,
    pub own_sheets: Vec<SavedSheet<Battle>>,
    pub side: Side,
    /// None leaves it to whoever plays the foes.
    pub by_the_bot: Option<bool>,
}

impl GameCommand<Battle> for AddCharacter {
    fn right(&self, _: &Table<Battle>) -> Result<Right, Refusal> {
        Ok(Right::Gm)
    }

    fn apply(&self, draft: &mut Draft<Battle>, gm: UserId) -> Result<(), Refusal> {
        let played_by = match self.by_the_bot {
            Some(true) => PlayedBy::Bot,
            Some(false) => PlayedBy::Person(gm),
            None => foes_played_by(&draft.table),
        };
        if let Some(saved) = self.own_sheets.iter().find(|saved| text::same_name(saved.name(), &self.name)) {
            band_together(&mut draft.table);
            return draft.admit(played_by, Some(saved), |table| {
                let mut entrant = entrant(saved, table.free_name(saved.name()), self.side.name())?;
                entrant.sheet.gm = true;
                Ok(entrant)
            });
        }
        let foe = ROSTER.foes.iter().position(|foe| text::same_name(&foe.sheet.name, &self.name));
        let foe = foe.ok_or_else(|| refusal!(shinobi_no_such_foe, name = text::echo(&self.name)))?;
        add_foe(draft, foe, self.side, played_by)
    }
}

/// For the roll of the present turn. Under `sides`, for that of everyone who has yet to act.
pub struct SetModifier(pub i8);

impl GameCommand<Battle> for SetModifier {
    fn right(&self, _: &Table<Battle>) -> Result<Right, Refusal> {
        Ok(Right::Gm)
    }

    fn apply(&self, draft: &mut Draft<Battle>, _: UserId) -> Result<(), Refusal> {
        let Self(modifier) = *self;
        let up: Vec<usize> = draft.play_mut()?.rules.yet_to_act().collect();
        require!(!up.is_empty(), shinobi_correct_between_turns);
        for whom in up {
            draft.play_mut()?.turn_state.set_modifier(whom, modifier);
            draft.add_to_story(StoryEvent::Play(PlayEvent::Modifier { whom, modifier }), None);
        }
        Ok(())
    }
}

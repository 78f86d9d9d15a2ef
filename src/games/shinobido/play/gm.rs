//! What only the GM can do in any battle: bring someone in, and make a roll easier or harder.

use super::recruits::{foes_played_by, recruit_called};
use super::{PlayEvent, Side};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::journal::StoryEvent;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::{Battle, Mission, Shinobido};

/// While the bot runs a mission, its host has none of the GM's say in the story.
pub(super) fn the_gms_right(table: &Table<Shinobido>) -> Result<Right, Refusal> {
    table.check_not_over()?;
    require!(!table.is_a_mission() || table.seating.has_a_seated_gm(), mission_bot_is_the_gm);
    Ok(Right::Gm)
}

#[derive(Clone)]
pub struct AddCharacter {
    pub name: String,
    pub own_sheets: Vec<SavedSheet<Shinobido>>,
    pub side: Side,
    /// None leaves it to whoever plays the foes.
    pub by_the_bot: Option<bool>,
    pub copies: u8,
}

impl GameCommand<Shinobido> for AddCharacter {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        the_gms_right(table)
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        let played_by = match self.by_the_bot {
            Some(true) => PlayedBy::Bot,
            Some(false) => PlayedBy::Person(gm),
            None => foes_played_by(&draft.table),
        };
        let recruit = recruit_called(&self.name, &self.own_sheets)?;
        (0..self.copies.max(1)).try_for_each(|_| recruit.add(draft, self.side, played_by))
    }
}

/// For the roll of the present turn. Under `sides` and in a check, for that of everyone who has yet to act.
#[derive(Clone)]
pub struct SetModifier(pub i8);

impl GameCommand<Shinobido> for SetModifier {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        the_gms_right(table)
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, _: UserId) -> Result<(), Refusal> {
        let Self(modifier) = *self;
        let table = &draft.table;
        table.check_playing()?;
        let mut up: Vec<usize> = table.battle().into_iter().flat_map(Battle::yet_to_act).collect();
        up.extend(table.mission().into_iter().flat_map(Mission::yet_to_roll));
        up.retain(|place| table.held().iter().all(|(described, _)| described != place));
        require!(!up.is_empty() || table.battle().is_none(), shinobi_correct_between_turns);
        require!(!up.is_empty(), mission_nobody_to_roll);
        for whom in up {
            draft.play_mut()?.turn_state.set_modifier(whom, modifier);
            draft.add_to_story(StoryEvent::Play(PlayEvent::Modifier { whom, modifier }), None);
        }
        Ok(())
    }
}

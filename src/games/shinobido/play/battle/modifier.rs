//! The GM makes a roll easier or harder.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::{Battle, MODIFIERS, Mission, Shinobido};

/// For the roll of the present turn. Under `sides` and in a check, for that of everyone who has yet to act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetModifier {
    pub modifier: i8,
}

impl GameCommand<Shinobido> for SetModifier {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.mode().gms_right(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, _: UserId) -> Result<(), Refusal> {
        let Self { modifier } = *self;
        require!(MODIFIERS.contains(&modifier), shinobi_bad_modifier);
        let table = context.table();
        table.check_playing()?;
        let mut up: Vec<CharacterId> = table.battle().into_iter().flat_map(Battle::yet_to_act).collect();
        up.extend(table.mission().into_iter().flat_map(Mission::yet_to_roll));
        up.retain(|place| table.held().iter().all(|(described, _)| described != place));
        require!(!up.is_empty() || table.battle().is_none(), shinobi_correct_between_turns);
        require!(!up.is_empty(), mission_nobody_to_roll);
        for whom in up {
            context.turn_state_mut()?.battle.set_modifier(whom, modifier);
            context.story().add(StoryEvent::Play(PlayEvent::Modifier { whom, modifier }), None);
        }
        Ok(())
    }
}

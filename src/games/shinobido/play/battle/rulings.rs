//! The GM's rulings, by button and by name: wounds and healing, and how a battle ends.

use super::moves::step;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::rules::{Action, Conclusion, Ruling, Shinobido, Wound};

impl GameCommand<Shinobido> for Ruling {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        right_to_rule(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, _: UserId) -> Result<(), Refusal> {
        step(context, Seat::Gm, &Action::Rule(*self))?;
        context.count_as_the_gms_move();
        Ok(())
    }
}

pub fn right_to_rule(table: &Table<Shinobido>) -> Result<Right, Refusal> {
    table.check_playing()?;
    table.mode().gms_right(table)
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Wound(Wound),
    Heal,
    Fell,
    Rout,
    /// For the side of the one who is named.
    Conclude(Conclusion),
}

/// The options of a command.
#[derive(Clone)]
pub struct RuleByName {
    pub verdict: Verdict,
    pub name: Option<String>,
    pub count: Option<u8>,
}

/// One who is in the present battle or the squad.
pub fn place_called(table: &Table<Shinobido>, name: &str) -> Option<CharacterId> {
    table.rules()?.at_hand().into_iter().find(|place| text::same_name(&table.cast[*place].sheet.name, name))
}

impl GameCommand<Shinobido> for RuleByName {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        right_to_rule(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        let name = self.name.as_deref().ok_or_else(|| refusal!(gm_needs, option = "name"))?;
        let whom =
            place_called(context.table(), name).ok_or_else(|| refusal!(unknown_character, name = text::echo(name)))?;
        let count = self.count.unwrap_or(1);
        let ruling = match self.verdict {
            Verdict::Wound(wound) => Ruling::Wound { whom, wound, count },
            Verdict::Heal => Ruling::Heal { whom, count },
            Verdict::Fell => Ruling::Fell(whom),
            Verdict::Rout => Ruling::Rout(whom),
            Verdict::Conclude(how) => {
                let battle = context.table().battle().ok_or_else(|| refusal!(mission_no_battle))?;
                let named =
                    battle.entered(whom).ok_or_else(|| refusal!(shinobi_not_in_battle, name = text::echo(name)))?;
                Ruling::Conclude { winner: named.sheet.side, how }
            }
        };
        ruling.apply(context, gm)
    }
}

//! The GM's rulings, by button and by name: wounds and healing, and how a battle ends.

use super::gm::the_gms_right;
use super::moves::step;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::games::shinobido::rules::{Action, Conclusion, Ruling, Shinobido, Wound};
use crate::games::shinobido::view;
use crate::ui::card::Card;

/// A button of the panel of rulings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deciding {
    /// At the character in this place, or at them all.
    Look(Option<usize>),
    Rule(Ruling),
}

fn rule(draft: &mut Draft<Shinobido>, ruling: Ruling) -> Result<(), Refusal> {
    step(draft, Seat::Gm, &Action::Rule(ruling))?;
    draft.count_as_the_gms_move();
    Ok(())
}

impl GameCommand<Shinobido> for Deciding {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_playing()?;
        the_gms_right(table)
    }

    fn panel(&self, table: &Table<Shinobido>, _: UserId, _: &Belongings<Shinobido>) -> Option<Card> {
        let whom = match *self {
            _ if table.is_over() => return None,
            Self::Look(whom) => whom,
            Self::Rule(ruling) => Some(ruling.subject()?),
        };
        Some(view::rulings::panel(table, whom))
    }

    fn only_looks(&self) -> bool {
        matches!(self, Self::Look(_))
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, _: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Look(_) => Ok(()),
            Self::Rule(ruling) => rule(draft, ruling),
        }
    }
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
pub(super) fn place_called(table: &Table<Shinobido>, name: &str) -> Option<usize> {
    table.rules()?.at_hand().into_iter().find(|place| text::same_name(&table.cast[*place].sheet.name, name))
}

impl GameCommand<Shinobido> for RuleByName {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        Deciding::Look(None).right(table)
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, _: UserId) -> Result<(), Refusal> {
        let name = self.name.as_deref().ok_or_else(|| refusal!(gm_needs, option = "name"))?;
        let whom =
            place_called(&draft.table, name).ok_or_else(|| refusal!(unknown_character, name = text::echo(name)))?;
        let count = self.count.unwrap_or(1);
        let ruling = match self.verdict {
            Verdict::Wound(wound) => Ruling::Wound { whom, wound, count },
            Verdict::Heal => Ruling::Heal { whom, count },
            Verdict::Fell => Ruling::Fell(whom),
            Verdict::Rout => Ruling::Rout(whom),
            Verdict::Conclude(how) => {
                let battle = draft.table.battle().ok_or_else(|| refusal!(mission_no_battle))?;
                let named =
                    battle.entered(whom).ok_or_else(|| refusal!(shinobi_not_in_battle, name = text::echo(name)))?;
                Ruling::Conclude { winner: named.sheet.side, how }
            }
        };
        rule(draft, ruling)
    }
}

//! Who runs a mission and who is on it: choosing one, taking it over, handing it to the bot, and leaving it.

use super::opening::{BRIEFING, TITLE, choose_written, take_charge};
use super::written::WRITTEN;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view;
use crate::ui::card::Card;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::wording::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chair {
    /// In the lobby, a written mission by its place in the list.
    Choose(usize),
    /// In the lobby, the form for a title and a briefing.
    WriteMyOwn,
    TakeOver,
    HandToTheBot,
    AskToLeave,
    Leave,
}

impl GameCommand<Shinobido> for Chair {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        require!(table.is_a_mission(), mission_not_here);
        Ok(match self {
            Self::Choose(_) | Self::WriteMyOwn => Right::PrepareLobby,
            Self::TakeOver | Self::HandToTheBot => Right::GmOrStandIn,
            Self::AskToLeave | Self::Leave => Right::Player,
        })
    }

    fn form(&self, table: &Table<Shinobido>, _: UserId) -> Result<Option<Form>, Refusal> {
        Ok((*self == Self::WriteMyOwn).then(|| view::mission::forms::briefing(table)))
    }

    fn panel(&self, table: &Table<Shinobido>, person: UserId, _: &Belongings<Shinobido>) -> Option<Card> {
        (*self == Self::AskToLeave).then(|| view::mission::panels::leaving(table, person))
    }

    fn warning(&self, table: &Table<Shinobido>, _: &Belongings<Shinobido>) -> Option<Line> {
        (matches!(self, Self::Choose(_)) && table.table_state.briefing.is_some()).then(|| t!(mission_replace_ask))
    }

    fn hands_to_the_bot(&self) -> bool {
        *self == Self::HandToTheBot
    }

    fn only_looks(&self) -> bool {
        *self == Self::AskToLeave
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let gm = draft.table.seating.played_by(Seat::Gm).holder();
        match *self {
            Self::Choose(place) => choose_written(draft, WRITTEN.get(place).ok_or_else(|| refusal!(unknown_control))?),
            Self::WriteMyOwn => {
                let title = draft.take_field(TITLE).unwrap_or_default();
                let briefing = draft.take_field(BRIEFING);
                take_charge(draft, person, &title, briefing)?;
            }
            Self::TakeOver => {
                require!(gm != Some(person), mission_already_the_gm);
                draft.change_gm(Some(person));
            }
            Self::HandToTheBot => {
                require!(draft.table.written().is_some(), mission_not_written);
                require!(gm.is_some(), mission_bot_is_the_gm);
                draft.change_gm(None);
            }
            Self::AskToLeave => {}
            Self::Leave => draft.let_go(draft.table.played_as_a_player(person).ok_or_else(|| refusal!(no_seat))?),
        }
        Ok(())
    }
}

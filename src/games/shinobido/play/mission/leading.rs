//! Who runs a mission and who is on it: choosing one, taking it over, handing it to the bot, and leaving it.

use super::desk::check_in_a_mission;
use super::opening::{BRIEFING, TITLE, choose_written, take_charge};
use crate::core::content::ContentId;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::rules::Shinobido;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MissionChange {
    /// In the lobby, a written mission.
    Choose(ContentId),
    /// In the lobby, the form for a title and a briefing.
    WriteMyOwn,
    TakeOver,
    HandToTheBot,
    Leave,
}

impl GameCommand<Shinobido> for MissionChange {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        check_in_a_mission(table)?;
        require!(table.chapter().is_none() || !matches!(self, Self::Choose(_) | Self::WriteMyOwn), unknown_control);
        Ok(match self {
            Self::Choose(_) | Self::WriteMyOwn => Right::PrepareLobby,
            Self::TakeOver | Self::HandToTheBot => Right::GmOrStandIn,
            Self::Leave => Right::Player,
        })
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let gm = context.table().seating.played_by(Seat::Gm).holder();
        match *self {
            Self::Choose(id) => {
                let written = context.table().content.missions().find(|written| ContentId::of(&written.known_by) == id);
                choose_written(context, written.ok_or_else(|| refusal!(pack_item_gone))?.known_by.clone());
            }
            Self::WriteMyOwn => {
                let title = context.take_field(TITLE).unwrap_or_default();
                let briefing = context.take_field(BRIEFING);
                take_charge(context, person, &title, briefing)?;
            }
            Self::TakeOver => {
                require!(gm != Some(person), mission_already_the_gm);
                context.change_gm(Some(person));
            }
            Self::HandToTheBot => {
                require!(context.table().written().is_some(), mission_not_written);
                require!(gm.is_some(), mission_bot_is_the_gm);
                context.change_gm(None);
            }

            Self::Leave => context.let_go(context.table().played_as_a_player(person).ok_or_else(|| refusal!(no_seat))?),
        }
        Ok(())
    }
}

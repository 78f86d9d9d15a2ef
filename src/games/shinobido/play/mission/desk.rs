//! The GM's tools for a mission: scenes, rest, battles and the end. `asking` has the checks.

use super::moves::gms_step;
use super::opening::{LONGEST_TITLE, TITLE};
use super::state::OwnScene;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, require};
use crate::core::text;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::battle::encounters;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::{HouseRule, MissionStep, Options, Shinobido};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Desk {
    Scene,
    CallOff,
    Rest,
    PrepareBattle,
    Dismiss,
    Engage { by_sides: bool },
    End(Outcome),
}

pub fn check_in_a_mission(table: &Table<Shinobido>) -> Result<(), Refusal> {
    require!(table.is_a_mission(), mission_not_here);
    Ok(())
}

pub fn right_to_run(table: &Table<Shinobido>) -> Result<Right, Refusal> {
    check_in_a_mission(table)?;
    table.check_playing()?;
    table.mode().gms_right(table)
}

/// Preparing a battle would call them off, with whatever had been rolled and written for them.
pub fn check_no_check_is_open(table: &Table<Shinobido>) -> Result<(), Refusal> {
    require!(table.mission().is_none_or(|mission| mission.open_checks().is_empty()), mission_check_is_open);
    Ok(())
}

fn set_scene(context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
    // The text comes first in the entry's prose, which makes it the part that can be corrected.
    let text = context.story().take_words(Seat::Gm);
    require!(text.is_some(), nothing_said);
    let title =
        context.take_field(TITLE).map(|title| text::line(&title, &plain!(field_title), LONGEST_TITLE)).transpose()?;
    let label = title.clone().map_or(Words::Unspoken, |title| context.story().keep_label(title));
    context.story().add(StoryEvent::Play(PlayEvent::Label), [label].into_iter().chain(text));
    gms_step(context, MissionStep::Scene)?;
    let number = context.table().mission().map_or(0, |mission| mission.scenes());
    context.table_state_mut().mission.own_scene =
        Some(OwnScene { number, title: title.map(|text| Authored { by: gm, text }) });
    Ok(())
}

fn engage(context: &mut Context<Shinobido>, by_sides: bool) -> Result<(), Refusal> {
    let mut options = Options { style: None, ..context.table().options.clone() };
    options.set(HouseRule::Sides, by_sides);
    gms_step(context, MissionStep::Engage(options))
}

impl GameCommand<Shinobido> for Desk {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        right_to_run(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Scene => set_scene(context, gm)?,
            Self::CallOff => gms_step(context, MissionStep::CallOff)?,
            Self::Rest => gms_step(context, MissionStep::Rest)?,
            Self::PrepareBattle => {
                check_no_check_is_open(context.table())?;
                let player_data = context.player_data().clone();
                encounters::list_own_foes(context, gm, &player_data);
                gms_step(context, MissionStep::PrepareBattle)?;
            }
            Self::Dismiss => gms_step(context, MissionStep::Dismiss)?,
            Self::Engage { by_sides } => engage(context, by_sides)?,
            Self::End(outcome) => gms_step(context, MissionStep::End(outcome))?,
        }
        context.count_as_the_gms_move();
        Ok(())
    }
}

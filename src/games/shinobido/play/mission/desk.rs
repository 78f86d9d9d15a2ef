//! The GM's tools for a mission: scenes, rest, battles and the end. `asking` has the checks.

use super::gms_step;
use super::opening::{LONGEST_TITLE, TITLE};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, require};
use crate::core::text;
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::games::shinobido::play::gm::the_gms_right;
use crate::games::shinobido::play::{Authored, OwnScene, PlayEvent, memory};
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::{HouseRule, MissionStep, Options, Shinobido};
use crate::games::shinobido::view::mission::{forms, panels};
use crate::ui::card::Card;
use crate::ui::form::Form;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Desk {
    /// Shows all the tools.
    Look,
    /// Shows the squad's sheets, to anyone.
    Squad,
    Scene,
    CallOff,
    Rest,
    Muster,
    Dismiss,
    Engage {
        by_sides: bool,
    },
    AskToEnd,
    End(Outcome),
}

pub(super) fn right_to_run(table: &Table<Shinobido>) -> Result<Right, Refusal> {
    require!(table.is_a_mission(), mission_not_here);
    table.check_playing()?;
    the_gms_right(table)
}

/// A muster would call them off, with whatever had been rolled and written for them.
pub fn check_no_check_is_open(table: &Table<Shinobido>) -> Result<(), Refusal> {
    require!(table.mission().is_none_or(|mission| mission.open_checks().is_empty()), mission_check_is_open);
    Ok(())
}

fn set_scene(draft: &mut Draft<Shinobido>, gm: UserId) -> Result<(), Refusal> {
    // The text comes first in the entry's prose, which makes it the part that can be corrected.
    let text = draft.take_words(Seat::Gm);
    require!(text.is_some(), nothing_said);
    let title =
        draft.take_field(TITLE).map(|title| text::line(&title, &plain!(field_title), LONGEST_TITLE)).transpose()?;
    let label = title.clone().map_or(Words::Unspoken, |title| draft.keep_label(title));
    draft.add_to_story(StoryEvent::Play(PlayEvent::Label), [label].into_iter().chain(text));
    gms_step(draft, MissionStep::Scene)?;
    let number = draft.table.mission().map_or(0, |mission| mission.scenes());
    draft.table.table_state.own_scene = Some(OwnScene { number, title: title.map(|text| Authored { by: gm, text }) });
    Ok(())
}

fn engage(draft: &mut Draft<Shinobido>, by_sides: bool) -> Result<(), Refusal> {
    let mut options = Options { style: None, ..draft.table.options.clone() };
    options.set(HouseRule::Sides, by_sides);
    gms_step(draft, MissionStep::Engage(options))
}

impl GameCommand<Shinobido> for Desk {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        if *self != Self::Squad {
            return right_to_run(table);
        }
        require!(table.is_a_mission(), mission_not_here);
        Ok(Right::Anyone)
    }

    fn form(&self, _: &Table<Shinobido>, _: UserId) -> Result<Option<Form>, Refusal> {
        Ok(match *self {
            Self::Scene => Some(forms::scene()),
            Self::End(outcome) => Some(forms::ending(outcome)),
            _ => None,
        })
    }

    fn needs_belongings(&self) -> bool {
        *self == Self::Muster
    }

    fn panel(&self, table: &Table<Shinobido>, person: UserId, _: &Belongings<Shinobido>) -> Option<Card> {
        match self {
            Self::Look => Some(panels::desk(table)),
            Self::Squad => Some(panels::squad(table, person)),
            Self::AskToEnd => Some(panels::ending(table)),
            _ => None,
        }
    }

    fn only_looks(&self) -> bool {
        matches!(self, Self::Look | Self::Squad | Self::AskToEnd)
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Look | Self::Squad | Self::AskToEnd => return Ok(()),
            Self::Scene => set_scene(draft, gm)?,
            Self::CallOff => gms_step(draft, MissionStep::CallOff)?,
            Self::Rest => gms_step(draft, MissionStep::Rest)?,
            Self::Muster => {
                check_no_check_is_open(&draft.table)?;
                memory::recall(&mut draft.table, gm, &draft.belongings);
                gms_step(draft, MissionStep::Muster)?;
            }
            Self::Dismiss => gms_step(draft, MissionStep::Dismiss)?,
            Self::Engage { by_sides } => engage(draft, by_sides)?,
            Self::End(outcome) => gms_step(draft, MissionStep::End(outcome))?,
        }
        draft.count_as_the_gms_move();
        Ok(())
    }
}

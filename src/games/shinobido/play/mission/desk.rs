//! The GM's tools for a mission: scenes, rest, battles and the end. `asking` has the checks.

use super::moves::gms_step;
use super::opening::{BRIEFING, LONGEST_TITLE, TITLE, take_charge};
use super::plot::narrate;
use super::state::OwnScene;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, phrase, require};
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
    Engage {
        by_sides: bool,
    },
    End(Outcome),
    /// The picture that is kept under this id, after any scene that comes with it.
    Picture(SheetId),
    /// Gives a campaign's mission its title and briefing, and begins it if it is still a lobby.
    Brief,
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

fn brief(context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
    let title = context.take_field(TITLE);
    if !context.table().has_started() {
        let briefing = context.take_field(BRIEFING);
        if title.is_some() || briefing.is_some() {
            require!(context.table().chapter().is_none(), campaign_is_written);
            take_charge(context, gm, &title.unwrap_or_default(), briefing)?;
        }
        return context.begin();
    }
    let title = text::name(&title.unwrap_or_default(), phrase!(field_title), LONGEST_TITLE)?;
    let written = context.table().content.mission_titled(&title).map(|written| written.known_by.clone());
    let state = &mut context.table_state_mut().mission;
    (state.title, state.written) = (written.is_none().then_some(Authored { by: gm, text: title }), written);
    match context.story().take_words(Seat::Gm) {
        Some(briefing) => set_scene(context, gm, Some(briefing))?,
        None => {
            let briefing = context.table().written().map(|written| written.briefing.clone());
            narrate(&mut context.story(), &briefing.unwrap_or_default(), None);
        }
    }
    Ok(())
}

/// The `text` is taken before the title, which makes it the part of the entry's prose that can be corrected.
fn set_scene(context: &mut Context<Shinobido>, gm: UserId, text: Option<Words>) -> Result<(), Refusal> {
    require!(text.is_some(), nothing_said);
    let title =
        context.take_field(TITLE).map(|title| text::line(&title, phrase!(field_title), LONGEST_TITLE)).transpose()?;
    let label = title.clone().map_or(Words::Unspoken, |title| context.story().keep_label(title));
    context.story().add(StoryEvent::Play(PlayEvent::Label), [label].into_iter().chain(text));
    gms_step(context, MissionStep::Scene)?;
    let number = context.table().mission().map_or(0, |mission| mission.scenes());
    let title = title.map(|text| Authored { by: gm, text });
    let is_untitled = context.table().campaign().is_some() && context.table().written().is_none() && number == 1;
    let state = &mut context.table_state_mut().mission;
    // A campaign's mission begins at one press, and so may take its title from its first scene.
    state.title = state.title.take().or(title.clone().filter(|_| is_untitled));
    state.own_scene = Some(OwnScene { number, title });
    Ok(())
}

fn engage(context: &mut Context<Shinobido>, by_sides: bool) -> Result<(), Refusal> {
    let mut options = Options { style: None, ..context.table().options.clone() };
    options.set(HouseRule::Sides, by_sides);
    gms_step(context, MissionStep::Engage(options))
}

impl GameCommand<Shinobido> for Desk {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        if *self == Self::Brief {
            let is_unbriefed = table.mission().is_none_or(|mission| !mission.has_begun() && table.written().is_none());
            require!(table.campaign().is_some() && is_unbriefed, one_game_here);
            if !table.has_started() {
                return Ok(Right::PrepareLobby);
            }
        }
        right_to_run(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Scene => {
                let text = context.story().take_words(Seat::Gm);
                set_scene(context, gm, text)?;
            }
            Self::Picture(picture) => {
                let Some(text) = context.story().take_words(Seat::Gm) else {
                    context.story().show_picture(picture);
                    return Ok(());
                };
                set_scene(context, gm, Some(text))?;
                context.story().show_picture(picture);
            }
            Self::Brief => return brief(context, gm),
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

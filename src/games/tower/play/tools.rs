//! What can be done at a Tower table without having the turn.

use serde::{Deserialize, Serialize};

use super::guards::Guarding;
use super::lineups::Pace;
use super::memory;
use super::preparing::Preparing;
use super::story::PlayEvent;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::tower::rules::{Climb, ExchangeStage, HouseRule, Options, Style, Turn};
use crate::ui::form::FieldId;

pub const REASON: FieldId = FieldId("reason");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bond {
    Ally,
    Rival,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    HouseRule(HouseRule, bool),
    Pace(Pace),
    /// Names another fighter in the lobby, for this game only.
    Point(Bond, SheetId),
    /// Takes the seat of one's own undead.
    Haunt,
    /// Starts the game under that house rule.
    ClimbTogether,
    Prepare(Preparing),
    Guard(Guarding),
    /// In the lobby.
    Style(Style),
}

/// The places of the fighter who points, and of the one pointed at.
pub fn pointing(table: &Table<Climb>, person: UserId, at: SheetId) -> Result<(CharacterId, CharacterId), Refusal> {
    let mine = table.seating.character_of(person).ok_or_else(|| refusal!(join_first))?;
    let theirs = table.seating.place_of(at).ok_or_else(|| refusal!(tower_point_gone))?;
    require!(mine != theirs, tower_point_self);
    Ok((mine, theirs))
}

fn point(context: &mut Context<Climb>, person: UserId, bond: Bond, at: SheetId) -> Result<(), Refusal> {
    let (mine, theirs) = pointing(context.table(), person, at)?;
    let typed = context.take_field(REASON).unwrap_or_default();
    let reason = text::line(&typed, &plain!(field_reason), text::DETAIL)?;
    let name = Some(context.table().cast[theirs].name.clone());
    let sheet = &mut context.cast_mut()[mine];
    match bond {
        Bond::Ally => {
            sheet.ally = name;
            sheet.ally_reason = reason;
        }
        Bond::Rival => {
            sheet.rival = name;
            sheet.rival_reason = reason;
        }
    }
    Ok(())
}

fn set_rule(options: &mut Options, rule: HouseRule, on: bool) {
    let rules = &mut options.house_rules;
    rules.retain(|other| *other != rule);
    if on {
        rules.push(rule);
    }
}

fn has_dice_on_the_table(table: &Table<Climb>, seat: Seat) -> bool {
    table.turn_of(seat).and_then(Turn::fight).is_some_and(|fight| fight.stage != ExchangeStage::Declare)
}

fn set_pace(context: &mut Context<Climb>, pace: Pace) {
    let changes_in_play = context.table().has_started() && context.table().table_state.pace != pace;
    context.table_state_mut().pace = pace;
    if changes_in_play {
        context.story().add(StoryEvent::Play(PlayEvent::Pace(pace)), None);
        context.ask_again(has_dice_on_the_table);
    }
}

impl GameCommand<Climb> for Tool {
    fn right(&self, table: &Table<Climb>) -> Result<Right, Refusal> {
        Ok(match self {
            Self::Pace(_) if table.has_started() => Right::InPlay,
            Self::HouseRule(..) | Self::Pace(_) | Self::Style(_) => Right::PrepareLobby,
            Self::ClimbTogether => Right::StartGame,
            Self::Prepare(_) => Preparing::right(table)?,
            Self::Guard(_) => Guarding::right(table)?,
            Self::Point(..) => Right::LobbyCharacter,
            Self::Haunt => {
                table.check_playing()?;
                let people = table.unclaimed_undead().map(|(_, player)| player).collect();
                Right::OneOf { people, otherwise: refusal!(tower_not_your_undead) }
            }
        })
    }

    fn apply(&self, context: &mut Context<Climb>, person: UserId) -> Result<(), Refusal> {
        match *self {
            Self::HouseRule(rule, on) => set_rule(context.options_mut(), rule, on),
            Self::Style(style) => {
                context.options_mut().style = style;
                memory::note_style(context, style);
            }
            Self::ClimbTogether => {
                let is_a_group = context.table().cast.len() > 1;
                set_rule(context.options_mut(), HouseRule::Together, is_a_group);
                context.begin()?;
            }
            Self::Prepare(preparing) => preparing.apply(context, person)?,
            Self::Guard(guarding) => guarding.apply(context, person)?,
            Self::Pace(pace) => set_pace(context, pace),
            Self::Point(bond, at) => point(context, person, bond, at)?,
            Self::Haunt => {
                let own = context.table().unclaimed_undead().find(|(_, player)| *player == person);
                let (dead, _) = own.ok_or_else(|| refusal!(tower_not_your_undead))?;
                context.table_state_mut().haunting.push(dead);
                context.story().add(StoryEvent::Play(PlayEvent::Haunts(dead)), None);
            }
        }
        Ok(())
    }
}

//! What can be done at a Tower table without having the turn.

use serde::{Deserialize, Serialize};

use super::guards::Guarding;
use super::preparing::Preparing;
use super::story::PlayEvent;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::text;
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::tower::rules::{Climb, HouseRule, Style};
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
    /// Names another fighter in the lobby, for this game only.
    Point(Bond, SheetId),
    /// Takes the seat of one's own undead.
    Haunt,
    Prepare(Preparing),
    Guard(Guarding),
    /// Chooses the lobby's way to play.
    Way(Style),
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
    let reason = text::line(&typed, phrase!(field_reason), text::DETAIL)?;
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

pub fn set_rule(rules: &mut Vec<HouseRule>, rule: HouseRule, on: bool) {
    rules.retain(|other| *other != rule);
    if on {
        rules.push(rule);
    }
}

impl GameCommand<Climb> for Tool {
    fn right(&self, table: &Table<Climb>) -> Result<Right, Refusal> {
        Ok(match self {
            Self::HouseRule(..) | Self::Way(_) => Right::PrepareLobby,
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
            Self::HouseRule(rule, on) => set_rule(&mut context.options_mut().house_rules, rule, on),
            Self::Way(way) => super::ways::choose(context, way),
            Self::Prepare(preparing) => preparing.apply(context, person)?,
            Self::Guard(guarding) => guarding.apply(context, person)?,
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

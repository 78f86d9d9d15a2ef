//! The buttons of a battle's lobby.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::ByCharacter;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{HouseRule, Shinobido};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyTool {
    /// Chooses one's own side.
    Side(Side),
    /// Puts every player on one side.
    OneSquad,
    DropFoes,
    Way(WayToFight),
    /// Turns that house rule on or off.
    BySides(bool),
}

impl GameCommand<Shinobido> for LobbyTool {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        require!(!table.is_a_mission(), not_now);
        Ok(match self {
            Self::Side(_) => Right::LobbyCharacter,
            Self::DropFoes if table.seating.has_a_seated_gm() => {
                table.check_in_lobby()?;
                Right::Gm
            }
            Self::OneSquad | Self::DropFoes | Self::Way(_) | Self::BySides(_) => Right::PrepareLobby,
        })
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Side(side) => {
                let own = context.table().played_as_a_player(person).ok_or_else(|| refusal!(join_first))?;
                context.cast_mut()[own].side = side.name();
            }
            Self::OneSquad => {
                for player in context.cast_mut().iter_mut().filter(|each| !each.sheet.gm) {
                    player.side = Side::Cranes.name();
                }
            }
            Self::DropFoes => {
                while let Some(foe) = context.table().cast.id_where(|each| each.sheet.gm) {
                    context.remove_character(foe);
                }
            }
            Self::Way(way) => way.choose(context),
            Self::BySides(is_on) => context.options_mut().set(HouseRule::Sides, is_on),
        }
        Ok(())
    }
}

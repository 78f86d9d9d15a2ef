//! The buttons that need no turn. A new tool of the GM's goes into the family that it belongs to, and gets a tag in
//! `tags.rs`, a button in a panel, and any form in `view/tools.rs`.

use super::battle::arranging::Arranging;
use super::battle::lobby::LobbyTool;
use super::battle::modifier::SetModifier;
use super::battle::players::Bravo;
use super::battle::recruits::AddFoes;
use super::mission::asking::Proposal;
use super::mission::desk::Desk;
use super::mission::leading::MissionChange;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::battle::veils::Veiling;
use crate::games::shinobido::play::campaign::bonds::Bonding;
use crate::games::shinobido::play::campaign::journal::Jot;
use crate::games::shinobido::play::campaign::leading::CampaignChange;
use crate::games::shinobido::play::mission::whispers::Whisper;
use crate::games::shinobido::rules::{Ruling, Shinobido};

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Bravo(Bravo),
    Lobby(LobbyTool),
    AddFoes(AddFoes),
    Arrange(Arranging),
    Modifier(SetModifier),
    Rule(Ruling),
    Desk(Desk),
    Ask(Proposal),
    MissionChange(MissionChange),
    Whisper(Whisper),
    Veil(Veiling),
    Campaign(CampaignChange),
    Bond(Bonding),
    Jot(Jot),
}

impl Tool {
    fn command(&self) -> &dyn GameCommand<Shinobido> {
        match self {
            Self::Bravo(command) => command,
            Self::Lobby(command) => command,
            Self::AddFoes(command) => command,
            Self::Arrange(command) => command,
            Self::Modifier(command) => command,
            Self::Rule(command) => command,
            Self::Desk(command) => command,
            Self::Ask(command) => command,
            Self::MissionChange(command) => command,
            Self::Whisper(command) => command,
            Self::Veil(command) => command,
            Self::Campaign(command) => command,
            Self::Bond(command) => command,
            Self::Jot(command) => command,
        }
    }
}

impl GameCommand<Shinobido> for Tool {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        self.command().right(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        self.command().apply(context, person)
    }
}

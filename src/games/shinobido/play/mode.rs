//! A table holds one battle, or a mission with any number of them. This is all that differs between the two.

use super::sides::Side;
use crate::core::refusal::Refusal;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::rules::{Newcomer, Shinobido};

/// What a command asks for, when it opens or joins a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setup {
    /// With the side that a player asks for on joining, if they name one.
    Battle(Option<Side>),
    /// A battle whose lobby opens on that way to play.
    SquadBattle,
    Mission,
    Campaign,
}

impl Default for Setup {
    fn default() -> Self {
        Self::Battle(None)
    }
}

/// `Table::mode` gives the one that a table is played in.
pub trait Mode: Sync {
    /// Refuses one more character, if the table has all that it takes.
    fn check_room(&self, table: &Table<Shinobido>) -> Result<(), Refusal>;

    /// The name of the side that a player joins, who may have asked for one.
    fn side_to_join(&self, context: &mut Context<Shinobido>, asked_for: Option<Side>) -> Option<String>;

    /// Gives the lobby its last touches before the first roll.
    fn prepare(&self, context: &mut Context<Shinobido>) -> Result<(), Refusal>;

    /// The seats that are asked apart from any battle's turns.
    fn asked(&self, table: &Table<Shinobido>) -> Vec<Seat>;

    /// Whether a foe is to join the present battle now, with no word from the GM.
    fn has_a_latecomer_due(&self, table: &Table<Shinobido>) -> bool;

    /// Whether a shinobi who is not standing in a battle will still be asked again.
    fn plays_on(&self, table: &Table<Shinobido>, place: CharacterId) -> bool;

    fn has_left_the_story(&self, table: &Table<Shinobido>, place: CharacterId) -> bool;

    /// Who has the GM's say in the story. It is a refusal if nobody has.
    fn gms_right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal>;

    /// While a battle is being made ready, those who would fight if it began now, each by their place.
    fn ready_to_fight(&self, table: &Table<Shinobido>) -> Option<Vec<(CharacterId, Newcomer)>>;

    /// Does whatever must come before a foe is added.
    fn make_way_for_a_foe(&self, context: &mut Context<Shinobido>) -> Result<(), Refusal>;

    /// Does whatever follows when a player's shinobi goes down.
    fn after_a_fall(&self, context: &mut Context<Shinobido>, place: CharacterId);

    /// The lethal wounds that each character has at the end, by their place.
    fn lethal_wounds(&self, table: &Table<Shinobido>) -> Vec<(CharacterId, u8)>;
}

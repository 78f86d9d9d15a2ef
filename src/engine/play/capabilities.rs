//! What a game may offer beyond moves. It implements each of these whole, or leaves it out.

use super::context::Context;
use crate::core::ids::UserId;
use crate::engine::draft::Agent;
use crate::engine::journal::Entry;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::{Consequence, PlayerData};
use crate::engine::table::plan::{Lapse, PlanBasis};

/// Setting a move ahead of its turn. `PlanCards` in `view/game/` shows it.
pub trait Planning<G: Game>: Sync {
    /// What a plan of this seat's would be made on. None if the seat has no turn to plan for.
    fn basis(&self, table: &Table<G>, seat: Seat) -> Option<PlanBasis>;

    /// Whether this move could be made, if the seat's turn came now.
    fn check(&self, table: &Table<G>, seat: Seat, chosen: &G::Move) -> Result<(), Lapse>;

    /// False for a move after which its seat is asked the same again.
    fn uses_the_turn(&self, chosen: &G::Move) -> bool;

    /// A scene that was written ahead and answers this seat's prompt, and its author.
    fn prepared_scene(&self, _table: &Table<G>, _seat: Seat) -> Option<(G::Move, UserId)> {
        None
    }
}

/// Answering routine prompts as a player has said beforehand. `OrderCards` in `view/game/` shows it.
pub trait StandingOrders<G: Game>: Sync {
    /// The orders that this seat can give. Those of one variant stand together, and replace each other.
    fn on_offer(&self, table: &Table<G>, seat: Seat) -> Vec<G::Order>;

    /// Whether some order could answer this seat's prompt.
    fn is_routine(&self, table: &Table<G>, seat: Seat) -> bool;

    /// The orders that the bot follows unless a player gives others, at a table that answers routine questions.
    fn usual(&self) -> &'static [G::Order];

    /// The orders that have a player asked every question.
    fn ask_me(&self) -> &'static [G::Order];

    /// The answer that these orders give to this seat's prompt. The thread notes one by `Agent::Orders`, and no other.
    fn answer(&self, table: &Table<G>, seat: Seat, orders: &[G::Order]) -> Option<(G::Move, Agent)>;
}

/// What lasts from one game to the next.
pub trait BetweenGames<G: Game>: Sync {
    /// Takes in what the server keeps for someone who sits down.
    fn recall(&self, context: &mut Context<G>, person: UserId, player_data: &PlayerData<G>);

    /// What a finished game leaves outside itself.
    fn consequences(&self, table: &Table<G>, last: &Entry<G>) -> Vec<Consequence>;

    fn heeds_a_sheets_wounds(&self, _table: &Table<G>) -> bool {
        true
    }

    /// Heals the lasting wounds of a character who is still in the lobby.
    fn rest(&self, _character: &mut G::Character) {}
}

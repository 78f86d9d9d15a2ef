//! Tables with no database, for a pack's check, the tests and the benchmarks.

use crate::core::dice::Seed;
use crate::core::ids::{GameId, UserId};
use crate::engine::rules::Seat;
use crate::engine::rules::character::ByCharacter;
use crate::engine::table::Table;
use crate::engine::table::clock::Timing;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;

const HOST: UserId = UserId(0);

/// The seed of the game with this number.
pub(crate) fn seed(game: u64) -> Seed {
    Seed::for_test(0, GameId(game))
}

/// Each of the cast is played by the person whose id is its place.
pub(super) fn new_table<G: Game>(game: u64, cast: Vec<G::Character>) -> Table<G> {
    let mut table = Table::<G>::new(GameId(game), HOST, &seed(game), Timing::default());
    for place in cast.ids() {
        table.seating.seat_mut(Seat::Character(place)).played_by = PlayedBy::Person(UserId(place.0 as u64));
    }
    table.cast = cast;
    table
}

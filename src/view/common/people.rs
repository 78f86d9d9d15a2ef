//! The people of a table, in words.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::ui::line::Line;
use crate::ui::wording::t;

/// Who plays a seat.
pub fn player<G: Game>(table: &Table<G>, seat: Seat) -> Line {
    table.seating.played_by(seat).holder().map_or_else(|| t!(the_bot), Line::from)
}

/// The people whom the game waits for, or else the bot.
pub fn awaited<G: Game>(table: &Table<G>) -> Line {
    Line::join(", ", table.awaited()).or_else(|| t!(the_bot))
}

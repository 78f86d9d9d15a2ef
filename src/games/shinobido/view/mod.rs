//! How Shinobido looks.

pub mod board;
pub mod choices;
pub mod editor;
pub mod encounter;
pub mod forecast;
pub mod forms;
pub mod gm;
mod judging;
pub mod lobby;
pub mod mission;
pub mod odds;
pub mod orders;
pub mod rulings;
pub mod sheet;
mod sides;
pub mod story;
pub mod sums;
mod tactics;
pub mod terms;

pub use choices::Menu;

use super::rules::Shinobido;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::view::game::parts::{Asking, Question};

pub fn question(table: &Table<Shinobido>, to: &Asking<Shinobido>) -> Option<Question> {
    match (table.turn_of(to.seat), to.seat) {
        (Some(turn), _) => Some(choices::question(table, turn, to)),
        (None, Seat::Character(place)) => mission::questions::to_roll(table, place, to),
        (None, _) => judging::question(table, to.make).or_else(|| mission::questions::to_the_gm(table, to.make)),
    }
}

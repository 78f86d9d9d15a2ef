//! The people of a table, in words.

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::line::Line;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::Term;

/// Who plays a seat.
pub fn player<G: Showable>(table: &Table<G>, seat: Seat) -> Line {
    table.seating.played_by(seat).holder().map_or_else(|| t!(the_bot), Line::from)
}

/// The people whom the game waits for, or else the bot.
pub fn awaited<G: Showable>(table: &Table<G>) -> Line {
    Line::join(", ", table.awaited()).or_else(|| t!(the_bot))
}

pub fn seat_name<G: Showable>(table: &Table<G>, seat: Seat) -> Line {
    match seat {
        Seat::Character(_) => table.name(seat).into(),
        Seat::Opposition => G::term(Term::FoesSeat).into(),
        Seat::Gm => t!(seat_gm),
        Seat::FoesOf(place) => t!(seat_foes_of, name = table.name(Seat::Character(place))),
    }
}

pub fn speaker<G: Showable>(table: &Table<G>, seat: Seat) -> Speaker {
    let seat = table.seating.standing_for(seat);
    let name = seat_name(table, seat).plain(|_| String::new());
    Speaker::new(name, seat.place().and_then(|place| table.seating.sheet(place)))
}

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
    Speaker::new(
        name,
        seat.place().filter(|place| !G::is_veiled(table, *place)).and_then(|place| table.seating.sheet(place)),
    )
}

/// What a character is called after their first mention: "Jiro" for "Jiro of the Reeds", unless one of the `others`
/// would be called so too.
pub fn short_name<'a>(name: &'a str, mut others: impl Iterator<Item = &'a str>) -> &'a str {
    fn without_epithet(name: &str) -> &str {
        let start =
            [", ", " of ", " the ", " from ", " who ", " with "].iter().filter_map(|link| name.find(link)).min();
        // "Moon in the Water" has no epithet.
        let is_a_name = |short: &&str| {
            short.chars().count() > 1
                && !short.rsplit(' ').next().is_some_and(|word| word.starts_with(char::is_lowercase))
        };
        start.map(|start| &name[..start]).filter(is_a_name).unwrap_or(name)
    }
    let short = without_epithet(name);
    if others.any(|other| other != name && without_epithet(other) == short) { name } else { short }
}

#[cfg(test)]
mod tests {
    use super::short_name;

    #[test]
    fn a_short_name_drops_an_epithet_unless_two_would_be_alike() {
        let cast = [
            "Jiro of the Reeds",
            "Lin the Unready",
            "Lin, Daughter of Wu",
            "Quiet Goro",
            "Ghost of Wu",
            "Ghost of Wu (2)",
        ];
        let short = cast.map(|name| short_name(name, cast.into_iter()));
        assert_eq!(short, ["Jiro", cast[1], cast[2], "Quiet Goro", cast[4], cast[5]]);
    }

    #[test]
    fn only_an_epithet_is_left_out() {
        let short = |name| short_name(name, ["Bo the Elder", "Bo the Younger"].into_iter());
        let names = ["Jiro of the Reeds", "Moon in the Water", "Bo the Elder", "Fox on the Roof"];
        assert_eq!(names.map(short), ["Jiro", "Moon in the Water", "Bo the Elder", "Fox on the Roof"]);
    }
}

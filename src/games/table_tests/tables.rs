//! Lobbies that are ready to start. The character at each place is played by the person with that number.

use crate::core::ids::UserId;
use crate::engine::flavour::tone::{Inspiration, Tone};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::CharacterSheet;
use crate::games::shinobido::rules::{self as shinobido, Entrant, Shinobido};
use crate::games::simulation::new_table;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::{Climb, HouseRule, Levels, Sheet};

pub fn climb(game: u64, fighters: usize, pace: Pace, has_a_human_tower: bool) -> Table<Climb> {
    let fighter = |place: usize| Sheet {
        rival: Some((place ^ 1).to_string()),
        ally: Some(((place + 2) % fighters).to_string()),
        ..Sheet::with_levels(&place.to_string(), Levels::EVEN)
    };
    let mut table = new_table::<Climb>(game, (0..fighters).map(fighter).collect());
    table.options.house_rules.push(HouseRule::Together);
    table.table_state.pace = Some(pace);
    if has_a_human_tower {
        table.seating.seat_mut(Seat::Opposition).played_by = PlayedBy::Person(UserId(50));
    }
    table
}

pub fn battle(game: u64, shinobi: u64, sides: u64) -> Table<Shinobido> {
    let entrant = |place: u64| {
        let mut entrant = Entrant::new(CharacterSheet::create(None, Inspiration { tone: Tone::Wry, salt: place }));
        entrant.sheet.name = place.to_string();
        Entrant { side: Some(format!("side {}", place % sides)), ..entrant }
    };
    let mut table = new_table::<Shinobido>(game, (0..shinobi).map(entrant).collect());
    table.options.house_rules.push(shinobido::HouseRule::Sides);
    table
}

/// Everyone for themselves, in turns.
pub fn battle_by_the_book(shinobi: u64) -> Table<Shinobido> {
    let mut table = battle(1, shinobi, shinobi);
    table.options.house_rules.clear();
    table
}

//! Whole games at a table with no database, to count presses and hand-offs. People answer as the bot advises.

use super::shinobido::play as shinobido;
use super::shinobido::play::battle::orders::{Surging, Warding};
use super::shinobido::rules::{Entrant, Shinobido};
use super::tower::play as tower;
use super::tower::play::lineups::Pace;
use super::tower::play::orders::{AtFall, Marking};
use super::tower::rules::{Climb, HouseRule, Levels, Sheet};
use crate::core::dice::Seed;
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::commands::finish;
use crate::engine::draft::{Agent, Draft};
use crate::engine::flavour::tone::{Inspiration, Tone};
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::{ByCharacter, Seat};
use crate::engine::table::Table;
use crate::engine::table::clock::Timing;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::CharacterSheet;

/// Means over the games played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// Prompts that a person answered. A narrated one takes a press and a form.
    pub prompts: f64,
    /// Times that the move passed from one person to another.
    pub hand_offs: f64,
}

/// How a table plays.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub quick_pace: bool,
    /// Everyone has given every standing order.
    pub orders: bool,
}

/// What is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scenario {
    Solo,
    AgainstAHumanTower,
    /// Of two 3/3/3 fighters who both reach the top. Only the duel is counted.
    FinalDuel,
    ThreeASide,
}

const HOST: UserId = UserId(0);
const TOWER_PLAYER: UserId = UserId(9);

/// The seed of the game with this number.
pub(super) fn seed(game: u64) -> Seed {
    Seed::for_test(0, GameId(game))
}

pub(super) fn seat<G: Game>(table: &mut Table<G>, seat: Seat, person: UserId, orders: &[G::Order]) {
    let state = table.seating.seat_mut(seat);
    state.played_by = PlayedBy::Person(person);
    state.orders = orders.to_vec();
}

pub(super) fn new_table<G: Game>(game: u64, cast: Vec<G::Character>, orders: &[G::Order]) -> Table<G> {
    let mut table = Table::<G>::new(GameId(game), HOST, &seed(game), Timing::default());
    for place in cast.ids() {
        seat(&mut table, Seat::Character(place), UserId(place.0 as u64), orders);
    }
    table.cast = cast;
    table
}

/// Counts the prompts at which `counts` holds.
fn play<G: Playable>(table: Table<G>, counts: impl Fn(&G) -> bool) -> Result<Cost, Refusal> {
    let seed = seed(table.id().0);
    let mut cost = Cost::default();
    let mut last_mover = None;
    let mut draft = Draft::new(table, seed.clone(), 0);
    Context::of(&mut draft).begin()?;
    loop {
        finish::finish(&mut draft)?;
        let table = draft.table;
        let Some(&seat) = table.asked_seats().first() else { return Ok(cost) };
        let Some(chosen) = G::bots_move(&table, seat, false) else { return Ok(cost) };
        let mover = table.seating.played_by(seat).person();
        if table.rules().is_some_and(&counts) {
            cost.prompts += 1.0;
            if last_mover.is_some() && last_mover != mover {
                cost.hand_offs += 1.0;
            }
        }
        last_mover = mover;
        draft = Draft::new(table, seed.clone(), 0);
        Context::of(&mut draft).make_move(seat, &chosen, Agent::Person)?;
    }
}

fn climb(game: u64, scenario: Scenario, habits: Habits) -> Result<Cost, Refusal> {
    let every_order =
        [tower::orders::Order::Mark(Marking::Advised), tower::orders::Order::Fall(AtFall::InsightThenDrive)];
    let orders = if habits.orders { &every_order[..] } else { &[] };
    let names = if scenario == Scenario::FinalDuel { &["A", "B"][..] } else { &["A"] };
    let cast = names.iter().map(|name| Sheet::with_levels(name, Levels::EVEN));
    let mut table = new_table::<Climb>(game, cast.collect(), orders);
    table.table_state.pace = if habits.quick_pace { Pace::Quick } else { Pace::DieByDie };
    if scenario == Scenario::AgainstAHumanTower {
        seat(&mut table, Seat::Opposition, TOWER_PLAYER, orders);
    }
    if scenario == Scenario::FinalDuel {
        table.options.house_rules.push(HouseRule::OneFloor);
        return play(table, |climb| climb.champion().is_some() && climb.turns().any(|turn| turn.fight().is_some()));
    }
    play(table, |_| true)
}

fn battle(game: u64, habits: Habits) -> Result<Cost, Refusal> {
    let every_order = [
        shinobido::battle::orders::Order::Ward(Warding::Advised),
        shinobido::battle::orders::Order::Surge(Surging::Always),
    ];
    let orders = if habits.orders { &every_order[..] } else { &[] };
    let entrant = |place: u64| Entrant {
        side: Some((place % 2).to_string()),
        ..Entrant::new(CharacterSheet::create(None, Inspiration { tone: Tone::Wry, salt: place }))
    };
    play(new_table::<Shinobido>(game, (0..6).map(entrant).collect(), orders), |_| true)
}

/// Plays this many seeded games.
pub fn simulate(scenario: Scenario, habits: Habits, games: usize) -> Result<Cost, Refusal> {
    let played = (0..).map(|game| match scenario {
        Scenario::ThreeASide => battle(game, habits),
        _ => climb(game, scenario, habits),
    });
    let mut mean = Cost::default();
    // Not every climb comes to a final duel.
    for cost in played.filter(|cost| !matches!(cost, Ok(Cost { prompts: 0.0, .. }))).take(games) {
        let cost = cost?;
        mean.prompts += cost.prompts / games as f64;
        mean.hand_offs += cost.hand_offs / games as f64;
    }
    Ok(mean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_pace_and_standing_orders_save_hand_offs() {
        let share = |scenario, habits| {
            simulate(scenario, habits, 40).unwrap().hand_offs
                / simulate(scenario, Habits::default(), 40).unwrap().hand_offs
        };
        let quick = Habits { quick_pace: true, orders: false };
        let orders = Habits { quick_pace: false, orders: true };
        assert!(share(Scenario::AgainstAHumanTower, quick) < 0.4 && share(Scenario::FinalDuel, quick) < 0.55);
        assert!(share(Scenario::ThreeASide, orders) < 0.9);
    }
}

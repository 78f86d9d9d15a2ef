//! Whole games at a table with no database, to count presses and hand-offs. People answer as the bot advises.

use super::shinobido::play as shinobido;
use super::shinobido::play::{Surging, Warding};
use super::shinobido::rules::{Battle, Entrant};
use super::tower::play as tower;
use super::tower::play::{AtFall, Marking, Pace};
use super::tower::rules::{Climb, HouseRule, Levels, Sheet};
use crate::core::ids::{Caller, ChannelId, GameId, ServerId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::game::Game;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::engine::table::{PlayedBy, Table};
use crate::service::World;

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

fn new_table<G: Game>(game: u64, cast: Vec<G::Character>, orders: &[G::Order]) -> Draft<G> {
    let (server, channel, user) = (ServerId::TERMINAL, ChannelId(0), UserId(0));
    let caller = Caller { server, channel, parent: None, user, interaction: game, manager: false, roles: Vec::new() };
    let seed = World { clock: None, seed: Some(0) }.seed_for(GameId(game));
    let mut table = Table::<G>::new(GameId(game), &caller, &seed);
    for place in 0..cast.len() {
        let state = table.seat_mut(Seat::Character(place));
        (state.played_by, state.orders) = (PlayedBy::Person(UserId(place as u64)), orders.to_vec());
    }
    table.cast = cast;
    Draft::new(table, seed, 0, None, &[])
}

/// Counts from the first moment at which `counts` holds.
fn play<G: Game>(mut draft: Draft<G>, counts: impl Fn(&G) -> bool) -> Result<Cost, Refusal> {
    let (mut cost, mut last) = (Cost::default(), None);
    draft.begin()?;
    loop {
        draft.finish()?;
        let Some((seat, chosen)) = draft.table.asked().and_then(|seat| Some((seat, G::bot_move(&draft.table, seat)?)))
        else {
            return Ok(cost);
        };
        let mover = draft.table.awaited();
        if draft.table.rules().is_some_and(&counts) {
            cost.prompts += 1.0;
            cost.hand_offs += f64::from(last.is_some() && last != mover);
        }
        last = mover;
        draft = Draft::new(draft.table, draft.seed, 0, None, &[]);
        draft.answer(seat, &chosen, Agent::Person)?;
    }
}

fn climb(game: u64, scenario: Scenario, habits: Habits) -> Result<Cost, Refusal> {
    let orders = [tower::Order::Mark(Marking::Advised), tower::Order::Fall(AtFall::InsightThenDrive)];
    let (orders, duel) = (if habits.orders { &orders[..] } else { &[] }, scenario == Scenario::FinalDuel);
    let cast = ["A", "B"][..1 + usize::from(duel)].iter().map(|name| Sheet::with_levels(name, Levels::EVEN));
    let mut draft = new_table::<Climb>(game, cast.collect(), orders);
    draft.table.table_state.pace = if habits.quick_pace { Pace::Quick } else { Pace::DieByDie };
    draft.table.options.house_rules.extend(duel.then_some(HouseRule::OneFloor));
    if scenario == Scenario::AgainstAHumanTower {
        let state = draft.table.seat_mut(Seat::Opposition);
        (state.played_by, state.orders) = (PlayedBy::Person(UserId(9)), orders.to_vec());
    }
    play(draft, |climb| !duel || (climb.champion().is_some() && climb.fight().is_some()))
}

fn battle(game: u64, habits: Habits) -> Result<Cost, Refusal> {
    let orders = [shinobido::Order::Ward(Warding::Advised), shinobido::Order::Surge(Surging::Always)];
    let entrant = |place: u64| Entrant {
        side: Some((place % 2).to_string()),
        ..Entrant::new(<Battle as crate::engine::game::Sheets>::ready_made(place))
    };
    play(new_table::<Battle>(game, (0..6).map(entrant).collect(), if habits.orders { &orders } else { &[] }), |_| true)
}

/// Plays this many seeded games.
pub fn simulate(scenario: Scenario, habits: Habits, games: usize) -> Result<Cost, Refusal> {
    let played =
        (0..).map(
            |game| if scenario == Scenario::ThreeASide { battle(game, habits) } else { climb(game, scenario, habits) },
        );
    let mut mean = Cost::default();
    for cost in played.filter(|cost| !matches!(cost, Ok(Cost { prompts: 0.0, .. }))).take(games) {
        let cost = cost?;
        (mean.prompts, mean.hand_offs) =
            (mean.prompts + cost.prompts / games as f64, mean.hand_offs + cost.hand_offs / games as f64);
    }
    Ok(mean)
}

//! The Tower: martial artists climb nine floors to face the Warlord (docs/tower.md).
//!
//! `rules` is the book. `play` adds what a table needs: scenes, the two paces, fatalities and the throne.
//! `view` shows both.

pub mod hall;
pub mod play;
pub mod rules;
mod tags;
pub mod view;

use self::play::{
    FreeAction, Move, Order, PlayEvent, Setup, TableState, TurnState, erasure, moves, opening, orders, story,
};
use self::rules::{Action, Ask, Climb, Event, MOST_FIGHTERS, Sheet};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::draft::Draft;
use crate::engine::game::Game;
use crate::engine::journal::{Agent, Entry};
use crate::engine::outside::{Consequence, OpenRequest, SavedSheet};
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;
use crate::ui::control::Purpose;

impl Game for Climb {
    const MOST_CHARACTERS: usize = MOST_FIGHTERS;
    const FOES_SEAT: Seat = Seat::Opposition;
    type Setup = Setup;
    type Move = Move;
    type FreeAction = FreeAction;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        opening::open(draft, request)
    }

    fn character(saved: &SavedSheet<Self>, name: String, _: &Setup) -> Result<Sheet, Refusal> {
        Ok(Sheet { name, ..saved.sheet.clone() })
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        Vec::from_iter(moves::asked(table))
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        moves::play(draft, seat, *chosen)
    }

    fn automatic(table: &Table<Self>, seat: Seat, played_by: PlayedBy) -> Option<(Move, Agent)> {
        moves::automatic(table, seat, played_by)
    }

    fn tell(draft: &mut Draft<Self>, event: Event) {
        story::tell(draft, event);
    }

    fn anonymise(table: &mut Table<Self>, place: usize, name: String) {
        erasure::anonymise(&mut table.cast, place, name);
    }

    fn prepare(table: &mut Table<Self>) {
        opening::match_bonds(&mut table.cast);
    }

    fn consequences(table: &Table<Self>, last: &Entry<Self>) -> Vec<Consequence> {
        hall::entries(table, last).into_iter().map(Consequence::Remembered).collect()
    }

    fn again(table: &Table<Self>) -> Purpose {
        opening::again(table)
    }

    fn orders(_: &Table<Self>, _: Seat) -> Vec<Vec<Order>> {
        orders::on_offer()
    }

    fn is_routine(table: &Table<Self>, _: Seat) -> bool {
        matches!(table.rules().and_then(Climb::prompt), Some((_, Ask::Mark | Ask::Fall)))
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let track = serde_json::from_value(what.into()).map_err(|_| refusal!(tower_correctable))?;
        Ok(Action::Correct { whose, track, value })
    }

    fn forget(state: &mut TableState, is_erased: impl Fn(UserId) -> bool) {
        erasure::forget(state, is_erased);
    }
}

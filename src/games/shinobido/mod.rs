//! Shinobido: ninja battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `rules` is the book. `play` adds what a table needs: sides, foes, latecomers, the GM's modifier and lasting wounds.
//! `view` shows both.

pub mod play;
pub mod rules;
mod tags;
pub mod view;

use self::play::{FreeAction, Order, PlayEvent, Side, TurnState, entering, moves, orders, story};
use self::rules::{Action, Ask, Battle, Entrant, Event, MOST_SHINOBI};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::draft::Draft;
use crate::engine::game::Game;
use crate::engine::journal::{Agent, Entry};
use crate::engine::outside::{Consequence, OpenRequest, SavedSheet};
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;

impl Game for Battle {
    const MOST_CHARACTERS: usize = MOST_SHINOBI;
    const FOES_SEAT: Seat = Seat::Gm;
    type Setup = Side;
    type Move = Action;
    type FreeAction = FreeAction;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = ();

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        entering::open(draft, request)
    }

    fn character(saved: &SavedSheet<Self>, name: String, side: &Side) -> Result<Entrant, Refusal> {
        entering::entrant(saved, name, *side)
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        Vec::from_iter(table.rules().and_then(Battle::waiting))
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
        moves::play(draft, seat, chosen)
    }

    fn automatic(table: &Table<Self>, seat: Seat, played_by: PlayedBy) -> Option<(Action, Agent)> {
        moves::automatic(table, seat, played_by)
    }

    fn tell(draft: &mut Draft<Self>, event: Event) {
        story::tell(draft, event);
    }

    fn anonymise(table: &mut Table<Self>, place: usize, name: String) {
        play::sheet::anonymise(&mut table.cast[place].sheet, name);
    }

    fn consequences(table: &Table<Self>, _: &Entry<Self>) -> Vec<Consequence> {
        entering::wounds_taken_home(table)
    }

    fn orders(table: &Table<Self>, seat: Seat) -> Vec<Vec<Order>> {
        seat.place().map(|place| orders::on_offer(&table.cast[place].sheet)).unwrap_or_default()
    }

    fn is_routine(table: &Table<Self>, _: Seat) -> bool {
        matches!(table.rules().and_then(Battle::prompt), Some((_, Ask::Answer | Ask::Fall)))
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let what = serde_json::from_value(what.into()).map_err(|_| refusal!(shinobi_correctable))?;
        Ok(Action::Correct { whose, what, value })
    }

    fn count_entered(&self) -> Option<usize> {
        Some(self.shinobi().len())
    }

    fn check_latecomer(&self) -> Result<(), Refusal> {
        self.check_room()
    }

    fn arrive(draft: &mut Draft<Self>, place: usize) -> Result<(), Refusal> {
        entering::arrive(draft, place)
    }
}

//! The Tower, as a table plays it.

use super::moves::{self, Move};
use super::opening::{self, Setup};
use super::orders::{self, Order};
use super::state::{TableState, TurnState};
use super::story::{self, PlayEvent};
use super::{erasure, memory, planning, reacting};
use crate::core::refusal::{Refusal, require};
use crate::engine::flavour::tone::Inspiration;
use crate::engine::journal::Words;
use crate::engine::play::capabilities::{BetweenGames, Planning, StandingOrders};
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::play::{Lesson, Playable};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::clock::Patience;
use crate::engine::table::game::{Game, Strand};
use crate::engine::table::sheet::SavedSheet;
use crate::games::tower::rules::{Ask, Climb, Event, MOST_FIGHTERS, Sheet, Turn};

impl Game for Climb {
    const FOES_SEAT: Seat = Seat::Opposition;

    type Sheet = Sheet;
    type Move = Move;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        moves::asked(table)
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.rules().is_some_and(Climb::is_together)
    }

    fn patience(table: &Table<Self>, seat: Seat) -> Patience {
        match table.turn_of(seat).map(Turn::prompt) {
            Some((_, Ask::Gift)) => Patience::NotAwaited,
            Some((_, Ask::Gambit)) => Patience::Limited,
            _ => Patience::Usual,
        }
    }

    fn signpost(table: &Table<Self>, seat: Seat) -> Option<(Strand, PlayEvent)> {
        story::signpost(table, seat)
    }

    fn is_in_play(table: &Table<Self>, seat: Seat) -> bool {
        table.rules().is_some_and(|climb| seat.place().map_or(climb.warlord_lives(), |place| climb.is_standing(place)))
    }
}

impl Playable for Climb {
    type Setup = Setup;

    const PLANNING: Option<&dyn Planning<Self>> = Some(&planning::Plans);
    const ORDERS: Option<&dyn StandingOrders<Self>> = Some(&orders::Orders);
    const BETWEEN_GAMES: Option<&dyn BetweenGames<Self>> = Some(&memory::BetweenClimbs);

    fn open(context: &mut Context<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        opening::open(context, request)
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        require!(table.cast.len() < MOST_FIGHTERS, tower_full, most = MOST_FIGHTERS);
        Ok(())
    }

    fn character(
        context: &mut Context<Self>,
        saved: &SavedSheet<Self>,
        _: &Setup,
        replaced: Option<Sheet>,
    ) -> Result<Sheet, Refusal> {
        let mut sheet = Sheet { name: context.table().free_name(saved.name()), ..saved.sheet.clone() };
        let is_here =
            |named: &Option<String>| context.table().cast.iter().any(|other| Some(&other.name) == named.as_ref());
        if let Some(Sheet { ally, ally_reason, rival, rival_reason, .. }) = replaced {
            if is_here(&ally) {
                (sheet.ally, sheet.ally_reason) = (ally, ally_reason);
            }
            if is_here(&rival) {
                (sheet.rival, sheet.rival_reason) = (rival, rival_reason);
            }
        }
        Ok(sheet)
    }

    fn play(context: &mut Context<Self>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        moves::play(context, seat, *chosen)
    }

    fn bots_move(table: &Table<Self>, seat: Seat, is_leaving: bool) -> Option<Move> {
        moves::bots_move(table, table.turn_of(seat)?, is_leaving)
    }

    fn tell(story: &mut Story<Self>, event: &Event) {
        story::tell(story, event);
    }

    fn anonymise(cast: &mut [Sheet], place: CharacterId, name: String) {
        erasure::anonymise(cast, place, name);
    }

    fn react(context: &mut Context<Self>, event: &Event) -> Result<(), Refusal> {
        reacting::react(context, event)
    }

    fn stock_words(story: &mut Story<Self>, event: &PlayEvent) -> Words {
        story::final_blow(story, event)
    }

    fn prepare(context: &mut Context<Self>) -> Result<(), Refusal> {
        opening::match_bonds(context.cast_mut());
        super::ways::begin(context);
        super::variety::begin(context);
        Ok(())
    }

    fn ready_made(cast: &[Sheet], inspiration: Inspiration) -> Sheet {
        crate::games::tower::sheet::ready_made(cast, inspiration)
    }

    fn lessons(table: &Table<Self>, seat: Seat) -> Vec<Lesson> {
        table.turn_of(seat).map(|turn| super::lessons::at(table, turn)).unwrap_or_default()
    }

    fn settle(context: &mut Context<Self>) -> Result<(), Refusal> {
        moves::settle(context)
    }
}

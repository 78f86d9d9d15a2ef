//! The Tower: martial artists climb nine floors to face the Warlord (docs/tower.md).
//!
//! `rules` is the book. `play` adds what a table needs: scenes, the two paces, fatalities and the throne.
//! `view` shows both.

pub mod hall;
pub mod play;
pub mod rules;
pub mod sheet;
mod tags;
pub mod view;

use std::convert::Infallible;

use self::play::{
    FreeAction, Move, Order, PlayEvent, Setup, TableState, TurnState, erasure, memory, moves, opening, story,
};
use self::rules::{Action, Climb, Event, MOST_FIGHTERS, Sheet};
use crate::core::ids::UserId;
use crate::core::refusal::{Phrase, Refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Entry, Strand};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::{Belongings, Consequence, GameDefaults, Memory, OpenRequest};
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::engine::turns::plans::{Footing, Lapse};
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Row};
use crate::ui::control::{GameTag, Purpose};
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::picture::Picture;
use crate::view::cards::gm_panel::Correctable;
use crate::view::game::parts::{Asking, Board, Introduction, Orders, Question, Section, Term, WayIn};
use crate::view::game::passage::Passage;
use crate::view::home::help::Topic;
use crate::view::story::passages::Told;

impl Game for Climb {
    const TAG: GameTag = GameTag { tag: 0 };
    const FOES_SEAT: Seat = Seat::Opposition;
    const HELP: &[Topic] = view::terms::HELP;
    const CORRECTABLE: &[Correctable] = view::terms::CORRECTABLE;
    type Sheet = Sheet;
    type Check = Infallible;
    type Setup = Setup;
    type Move = Move;
    type Menu = view::Menu;
    type FreeAction = FreeAction;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        opening::open(draft, request)
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        require!(table.cast.len() < MOST_FIGHTERS, tower_full, most = MOST_FIGHTERS);
        Ok(())
    }

    fn character(table: &mut Table<Self>, saved: &SavedSheet<Self>, _: &Setup) -> Result<Sheet, Refusal> {
        Ok(Sheet { name: table.free_name(saved.name()), ..saved.sheet.clone() })
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        moves::asked(table)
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

    fn term(term: Term) -> Phrase {
        view::terms::term(term)
    }

    fn introduction(table: &Table<Self>) -> Introduction {
        view::lobby::introduction(table)
    }

    fn lobby(table: &Table<Self>, make: GameButtons) -> Section {
        view::lobby::lobby(table, make)
    }

    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board {
        view::board::board(table, rules, make)
    }

    fn question(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        Some(view::choices::question(table, table.turn_of(to.seat)?, to))
    }

    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Move) -> Option<Form> {
        view::forms::for_move(table, table.turn_of(seat)?, *chosen)
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        view::story::passage(table, told)
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.rules().is_some_and(Climb::is_together)
    }

    fn signpost(table: &Table<Self>, seat: Seat) -> Option<(Strand, PlayEvent)> {
        story::signpost(table, seat)
    }

    fn revert(state: &mut TurnState, before: &TurnState, after: &TurnState) {
        state.revert(before, after);
    }

    fn footing(table: &Table<Self>, seat: Seat) -> Option<Footing> {
        play::planning::footing(table, seat)
    }

    fn check_plan(table: &Table<Self>, seat: Seat, chosen: &Move) -> Result<(), Lapse> {
        play::planning::check(table, seat, *chosen)
    }

    fn uses_the_turn(chosen: &Move) -> bool {
        !matches!(chosen, Move::Act(Action::Insight(_) | Action::Flashback(_) | Action::SeeThrough))
    }

    fn plan_choices(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        view::planning::question(table, to)
    }

    fn describe_plan(table: &Table<Self>, _: Seat, chosen: &Move) -> Line {
        view::planning::describe(table, *chosen)
    }

    fn prepared(table: &Table<Self>, seat: Seat) -> Option<(Move, UserId)> {
        let (_, author) = table.scene_written_for(table.turn_of(seat)?)?;
        Some((Move::WrittenScene, author))
    }

    fn is_in_play(table: &Table<Self>, seat: Seat) -> bool {
        table.rules().is_some_and(|climb| seat.place().map_or(climb.warlord_lives(), |place| climb.is_standing(place)))
    }

    fn recall(table: &mut Table<Self>, person: UserId, belongings: &Belongings<Self>) {
        memory::recall(table, person, &belongings.memory);
    }

    fn prepare(table: &mut Table<Self>) {
        opening::match_bonds(&mut table.cast);
    }

    fn settle(draft: &mut Draft<Self>) -> Result<(), Refusal> {
        moves::settle(draft)
    }

    fn consequences(table: &Table<Self>, last: &Entry<Self>) -> Vec<Consequence> {
        hall::entries(table, last).into_iter().map(Consequence::Remembered).collect()
    }

    fn again(table: &Table<Self>) -> Purpose {
        opening::again(table)
    }

    fn is_routine(table: &Table<Self>, seat: Seat) -> bool {
        table.turn_of(seat).is_some_and(|turn| play::orders::is_routine(table, turn))
    }

    fn forget(state: &mut TableState, is_erased: impl Fn(UserId) -> bool) {
        erasure::forget(state, is_erased);
    }

    fn written_by(state: &TableState, person: UserId) -> serde_json::Value {
        erasure::written_by(state, person)
    }

    fn orders(table: &Table<Self>, seat: Seat) -> Orders<Self> {
        view::orders::on_offer(table, seat)
    }

    fn odds(table: &Table<Self>, seat: Seat) -> Option<Document> {
        view::odds::next_roll(table, table.turn_of(seat)?)
    }

    fn estimate(sheet: &Sheet, setup: &Setup, defaults: &GameDefaults) -> Option<Document> {
        Some(view::odds::simulate(sheet, setup, defaults))
    }

    fn picture(table: &Table<Self>, rules: &Self) -> Option<Picture> {
        view::map::map(table, rules)
    }

    fn more_tools(table: &Table<Self>, person: UserId, make: GameButtons) -> Vec<Button> {
        view::preparing::more_tools(table, person, make)
    }

    fn ways_in(memory: &Memory) -> Vec<WayIn> {
        view::lobby::ways_in(memory.read::<memory::Remembered>().style)
    }

    fn career(played: &[(&Self, usize)]) -> Line {
        view::sheet::career(played)
    }

    fn sheet_tools(_: &SavedSheet<Self>, make: SheetButtons) -> Vec<Row> {
        view::sheet::tools(make)
    }

    fn describe_defaults(defaults: &GameDefaults) -> Line {
        view::lobby::describe_defaults(defaults)
    }
}

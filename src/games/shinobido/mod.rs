//! Shinobido: ninja battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `rules` is the book. `play` adds what a table needs: sides, foes, latecomers, the GM's modifier and lasting wounds.
//! `view` shows both.

pub mod play;
pub mod rules;
pub mod sheet;
mod tags;
pub mod view;

use self::play::gm::AddCharacter;
use self::play::{FreeAction, Order, PlayEvent, Setup, Side, TurnState, entering, moves, planning, story};
use self::rules::{Action, Ask, Attribute, Battle, Entrant, Event, MOST_SHINOBI};
use crate::core::refusal::{Phrase, Refusal};
use crate::engine::command::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::game::Game;
use crate::engine::journal::{Agent, Entry};
use crate::engine::outside::Memory;
use crate::engine::outside::{Consequence, OpenRequest};
use crate::engine::plans::{Footing, Lapse};
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::sheet::SavedSheet;
use crate::engine::table::Table;
use crate::engine::view::gm_panel::Correctable;
use crate::engine::view::help::Topic;
use crate::engine::view::parts::{Asking, Board, GmTools, Introduction, Orders, Question, Section, Term, WayIn};
use crate::engine::view::story::{Passage, Told};
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Row};
use crate::ui::control::GameTag;
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use rules::Turn;

impl Game for Battle {
    const TAG: GameTag = GameTag { tag: 1 };
    const MOST_CHARACTERS: usize = MOST_SHINOBI;
    const FOES_SEAT: Seat = Seat::Gm;
    const HELP: &[Topic] = view::terms::HELP;
    const CORRECTABLE: &[Correctable] = view::gm::CORRECTABLE;
    type Sheet = rules::Sheet;
    type Check = Attribute;
    type Setup = Setup;
    type Move = Action;
    type Menu = view::Menu;
    type FreeAction = FreeAction;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = ();

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        entering::open(draft, request)
    }

    fn character(table: &mut Table<Self>, saved: &SavedSheet<Self>, setup: &Setup) -> Result<Entrant, Refusal> {
        let side = setup.0.map_or_else(|| entering::side_of_the_players(table), Side::name);
        entering::entrant(saved, table.free_name(saved.name()), side)
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        table.rules().into_iter().flat_map(Battle::turns).map(Turn::waiting).collect()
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
        sheet::anonymise(&mut table.cast[place].sheet, name);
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

    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Action) -> Option<Form> {
        view::forms::for_move(table, seat, chosen)
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        view::story::passage(table, told)
    }

    fn is_in_play(table: &Table<Self>, seat: Seat) -> bool {
        table.rules().is_some_and(|battle| battle.standing().any(|each| Seat::Character(each.place) == seat))
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.rules().is_some_and(Battle::is_by_sides)
    }

    fn revert(state: &mut TurnState, before: &TurnState, after: &TurnState) {
        state.revert(before, after);
    }

    fn footing(table: &Table<Self>, seat: Seat) -> Option<Footing> {
        planning::footing(table, seat)
    }

    fn check_plan(table: &Table<Self>, seat: Seat, chosen: &Action) -> Result<(), Lapse> {
        planning::check(table, seat, chosen)
    }

    fn plan_choices(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        Some(view::choices::to_plan(table, planning::turn_ahead(table, to.seat)?, to))
    }

    fn describe_plan(table: &Table<Self>, seat: Seat, chosen: &Action) -> Line {
        view::choices::describe_plan(table, seat, chosen).into()
    }

    fn rest(entrant: &mut Entrant) {
        entrant.lethal = 0;
    }

    fn is_foe(entrant: &Entrant) -> bool {
        entrant.sheet.gm
    }

    fn consequences(table: &Table<Self>, _: &Entry<Self>) -> Vec<Consequence> {
        entering::wounds_taken_home(table)
    }

    fn is_routine(table: &Table<Self>, seat: Seat) -> bool {
        matches!(table.turn_of(seat).map(Turn::prompt), Some((_, Ask::Answer | Ask::Fall)))
    }

    fn arrive(draft: &mut Draft<Self>, place: usize) -> Result<(), Refusal> {
        entering::arrive(draft, place)
    }

    fn orders(table: &Table<Self>, seat: Seat) -> Orders<Self> {
        view::orders::on_offer(table, seat)
    }

    fn odds(table: &Table<Self>, seat: Seat) -> Option<Document> {
        Some(view::odds::odds(table, table.turn_of(seat)?))
    }

    fn ways_in(_: &Memory) -> Vec<WayIn> {
        view::lobby::ways_in()
    }

    fn career(played: &[(&Self, usize)]) -> Line {
        view::sheet::career(played)
    }

    fn sheet_tools(saved: &SavedSheet<Self>, make: SheetButtons) -> Vec<Row> {
        view::sheet::tools(saved, make)
    }

    fn gm_tools(table: &Table<Self>, make: GameButtons) -> GmTools {
        view::gm::tools(table, make)
    }

    fn bring_in(saved: SavedSheet<Self>) -> Option<Box<dyn GameCommand<Self>>> {
        let name = saved.name().to_owned();
        Some(Box::new(AddCharacter { name, own_sheets: vec![saved], side: Side::Foes, by_the_bot: None }))
    }

    fn post_buttons(table: &Table<Self>, entry: &Entry<Self>) -> Vec<Button> {
        view::story::post_buttons(table, entry)
    }
}

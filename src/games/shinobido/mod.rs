//! Shinobido: ninja missions, and battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `rules` is the book. `play` adds what a table needs: sides, foes, latecomers, the GM's tools and lasting wounds.
//! `view` shows both.

pub mod play;
pub mod rules;
pub mod sheet;
mod tags;
pub mod trials;
pub mod view;

use serde_json::Value;

use self::play::gm::AddCharacter;
use self::play::{
    FreeAction, Move, Order, PlayEvent, Setup, Side, TableState, TurnState, entering, judging, memory, moves, planning,
    story,
};
use self::rules::{Action, Ask, Attribute, Entrant, Event, Shinobido, Turn};
use crate::core::ids::UserId;
use crate::core::refusal::{Phrase, Refusal, phrase};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Entry};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::{Belongings, Consequence, Memory, OpenRequest};
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::engine::turns::plans::{Footing, Lapse};
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Row};
use crate::ui::control::{GameTag, Purpose};
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::view::cards::gm_panel::Correctable;
use crate::view::game::parts::{Asking, Board, GmTools, Introduction, Orders, Question, Section, Term, WayIn};
use crate::view::game::passage::Passage;
use crate::view::home::help::Topic;
use crate::view::story::passages::Told;

impl Game for Shinobido {
    const TAG: GameTag = GameTag { tag: 1 };
    const FOES_SEAT: Seat = Seat::Gm;
    const HELP: &[Topic] = view::terms::HELP;
    const CORRECTABLE: &[Correctable] = view::gm::CORRECTABLE;
    type Sheet = rules::Sheet;
    type Check = Attribute;
    type Setup = Setup;
    type Move = Move;
    type Menu = view::Menu;
    type FreeAction = FreeAction;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        entering::open(draft, request)
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        entering::check_room(table)
    }

    fn character(table: &mut Table<Self>, saved: &SavedSheet<Self>, setup: &Setup) -> Result<Entrant, Refusal> {
        entering::character(table, saved, *setup)
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        moves::asked(table)
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        moves::play(draft, seat, chosen)
    }

    fn automatic(table: &Table<Self>, seat: Seat, played_by: PlayedBy) -> Option<(Move, Agent)> {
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
        if table.is_a_mission() { view::mission::lobby::introduction(table) } else { view::lobby::introduction(table) }
    }

    fn lobby(table: &Table<Self>, make: GameButtons) -> Section {
        if table.is_a_mission() { view::mission::lobby::lobby(table, make) } else { view::lobby::lobby(table, make) }
    }

    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board {
        match rules {
            Self::Battle(battle) => view::board::board(table, battle, make),
            Self::Mission(mission) => view::mission::board::board(table, mission, make),
        }
    }

    fn question(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        view::question(table, to)
    }

    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Move) -> Option<Form> {
        view::forms::for_move(table, seat, chosen)
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        view::story::passage(table, told)
    }

    fn is_in_play(table: &Table<Self>, seat: Seat) -> bool {
        seat.place().is_some_and(|place| entering::is_in_play(table, place))
    }

    fn has_left_the_story(table: &Table<Self>, seat: Seat) -> bool {
        seat.place().is_some_and(|place| entering::has_left_the_mission(table, place))
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.is_a_mission() || table.battle().is_some_and(|battle| battle.is_by_sides())
    }

    fn revert(state: &mut TurnState, before: &TurnState, after: &TurnState) {
        state.revert(before, after);
    }

    fn is_used_up(state: &TurnState, before: &TurnState, after: &TurnState) -> bool {
        state.has_used_up(before, after)
    }

    fn uses_the_turn(chosen: &Move) -> bool {
        !matches!(chosen, Move::Act(Action::Support { .. }))
    }

    fn footing(table: &Table<Self>, seat: Seat) -> Option<Footing> {
        planning::footing(table, seat)
    }

    fn check_plan(table: &Table<Self>, seat: Seat, chosen: &Move) -> Result<(), Lapse> {
        planning::check(table, seat, chosen)
    }

    fn plan_choices(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        planning::in_the_turn_to_come(table, to.seat, |turn| view::choices::to_plan(table, turn, to))
    }

    fn describe_plan(table: &Table<Self>, seat: Seat, chosen: &Move) -> Line {
        view::choices::describe_plan(table, seat, chosen).into()
    }

    fn rest(entrant: &mut Entrant) {
        entrant.lethal = 0;
    }

    fn is_foe(entrant: &Entrant) -> bool {
        entrant.sheet.gm
    }

    fn recall(table: &mut Table<Self>, person: UserId, belongings: &Belongings<Self>) {
        memory::recall(table, person, belongings);
    }

    fn settle(draft: &mut Draft<Self>) -> Result<(), Refusal> {
        judging::drop_what_has_lapsed(draft)
    }

    fn again(table: &Table<Self>) -> Purpose {
        if table.is_a_mission() { view::mission::lobby::opening() } else { Purpose::OpenPlainLobby }
    }

    fn again_label(table: &Table<Self>) -> Phrase {
        if table.is_a_mission() { phrase!(button_another_mission) } else { Self::term(Term::Again) }
    }

    fn forget(state: &mut TableState, is_erased: impl Fn(UserId) -> bool) {
        state.forget(is_erased);
    }

    fn reword(state: &mut TableState, by: UserId, old: &str, new: &str) -> Result<(), Refusal> {
        state.reword_stakes(by, old, new)
    }

    fn written_by(state: &TableState, person: UserId) -> Value {
        state.written_by(person)
    }

    fn consequences(table: &Table<Self>, _: &Entry<Self>) -> Vec<Consequence> {
        let mut consequences = entering::wounds_taken_home(table);
        consequences.extend(play::mission::opening::untold_briefing(table).map(Consequence::Unsent));
        consequences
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
        let in_a_battle = table.turn_of(seat).map(|turn| view::odds::odds(table, turn));
        in_a_battle.or_else(|| view::mission::questions::odds(table, seat.place()?))
    }

    fn ways_in(_: &Memory) -> Vec<WayIn> {
        vec![view::lobby::way_in(), view::mission::lobby::way_in()]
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
        Some(Box::new(AddCharacter { name, own_sheets: vec![saved], side: Side::Foes, by_the_bot: None, copies: 1 }))
    }

    fn more_tools(table: &Table<Self>, person: UserId, make: GameButtons) -> Vec<Button> {
        view::mission::panels::more_tools(table, person, make)
    }

    fn post_buttons(table: &Table<Self>, entry: &Entry<Self>) -> Vec<Button> {
        view::story::post_buttons(table, entry)
    }
}

//! The Tower, as it is shown.

use super::{board, choices, editor, forms, lobby, map, odds, orders, planning, sheet, story, terms, tools};
use crate::core::refusal::Phrase;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::story::PlayEvent;
use crate::games::tower::rules::{Climb, Event, Outcome, Sheet};
use crate::ui::buttons::GameButtons;
use crate::ui::control::GameTag;
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::{Line, join};
use crate::ui::picture::Picture;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::capabilities::{
    Editor, GmTools, OrderCards, PlanCards, ServerDefaults, SheetTools, Tools, WaysIn,
};
use crate::view::game::parts::{Asking, Board, Description, Introduction, Question, Section, Term, Topic};
use crate::view::game::passage::Passage;
use crate::view::game::told::Told;

impl Showable for Climb {
    const TAG: GameTag = GameTag { tag: 0 };
    const HELP: &[Topic] = terms::HELP;

    const WAYS_IN: Option<&dyn WaysIn<Self>> = Some(&super::ways::WaysToClimb);
    const DEFAULTS: Option<&dyn ServerDefaults> = Some(&super::defaults::NewClimbs);
    const PLAN_CARDS: Option<&dyn PlanCards<Self>> = Some(&planning::Cards);
    const ORDER_CARDS: Option<&dyn OrderCards<Self>> = Some(&orders::Cards);
    const TOOLS: Option<&dyn Tools<Self>> = Some(&tools::TowerTools);
    const GM_TOOLS: Option<&dyn GmTools<Self>> = Some(&tools::TowerTools);
    const EDITOR: Option<&dyn Editor<Self>> = Some(&editor::FighterEditor);
    const SHEET_TOOLS: Option<&dyn SheetTools<Self>> = Some(&sheet::FighterTools);

    fn term(term: Term) -> Phrase {
        terms::term(term)
    }

    fn describe_sheet(sheet: &Sheet, _: u8) -> Description {
        sheet::describe(sheet)
    }

    fn creation_form() -> Form {
        editor::creation_form()
    }

    fn introduction(table: &Table<Self>) -> Introduction {
        lobby::introduction(table)
    }

    fn lobby(table: &Table<Self>, make: GameButtons) -> Section {
        lobby::lobby(table, make)
    }

    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board {
        board::board(table, rules, make)
    }

    fn question(table: &Table<Self>, to: &Asking) -> Option<Question> {
        Some(choices::question(table, table.turn_of(to.seat)?, to))
    }

    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Move) -> Option<Form> {
        forms::for_move(table, table.turn_of(seat)?, *chosen)
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        story::passage(table, told)
    }

    fn event_title(table: &Table<Self>, event: &PlayEvent) -> Option<Line> {
        let PlayEvent::Fatality { foe, .. } = *event else { return None };
        Some(t!(tower_form_fatality, foe = table.name_of(foe)))
    }

    fn whereabouts(_: &Table<Self>, climb: &Self) -> Line {
        let floor = climb.fighters().iter().map(|each| each.floor).max().unwrap_or_default();
        let company = climb
            .is_group()
            .then(|| t!(notice_standing, standing = climb.standing().count(), of = climb.fighters().len()));
        let place =
            if climb.warlord_lives() { t!(notice_floor, floor = floor, top = climb.top()) } else { t!(notice_throne) };
        join!(" · "; place, company)
    }

    fn news(table: &Table<Self>, event: &Event) -> Option<Line> {
        match *event {
            Event::Fell { fighter, by, dead: true, .. } => {
                Some(t!(news_death, name = &table.cast[fighter].name, foe = table.name_of(by)))
            }
            Event::Ended(Outcome::Reign(champion)) => Some(t!(news_reign, name = &table.cast[champion].name)),
            Event::Ended(Outcome::Abdicate(champion)) => Some(t!(news_abdication, name = &table.cast[champion].name)),
            _ => None,
        }
    }

    fn help_on(table: &Table<Self>, asked: Option<Seat>) -> u32 {
        terms::help_on(table, asked.and_then(|seat| table.turn_of(seat))).tag
    }

    fn odds(table: &Table<Self>, seat: Seat) -> Option<Document> {
        odds::next_roll(table, table.turn_of(seat)?)
    }

    fn picture(table: &Table<Self>, rules: &Self) -> Option<Picture> {
        map::map(table, rules)
    }
}

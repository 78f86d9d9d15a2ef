//! The ways to play: on the home card, and in a lobby's list with the days that each takes.

use std::sync::LazyLock;

use strum::VariantArray;

use super::terms::{style_about, style_name};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::Memory;
use crate::games::assets::asset;
use crate::games::tower::play::memory::Remembered;
use crate::games::tower::play::opening::Setup;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::play::variety::Ascent;
use crate::games::tower::play::ways::options_of;
use crate::games::tower::rules::{Climb, Options, Style};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Purpose};
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::forecast::{self, Forecasts};
use crate::view::game::Showable;
use crate::view::game::capabilities::WaysIn;
use crate::view::game::parts::WayIn;

pub static DAYS: LazyLock<Forecasts> = LazyLock::new(|| asset(include_str!("../../../../assets/tower/days.toml")));

/// As the table of days has it.
pub fn key(way: Style, has_a_human_tower: bool) -> String {
    format!("{}{}", <&str>::from(way), if has_a_human_tower { "_against_a_person" } else { "" })
}

/// Its name, and its line.
fn words(way: Style) -> (Line, Line) {
    match way {
        Style::Saga => (t!(way_saga), t!(way_saga_about)),
        Style::ShortSaga => (t!(way_short_saga), t!(way_short_saga_about)),
        Style::Book => (style_name(way), t!(way_book_about)),
    }
}

/// What the lobby says of its way to play, and the list of them all.
pub(super) fn of_the_lobby(table: &Table<Climb>, make: GameButtons) -> (Document, Row) {
    let has_a_human_tower = table.seating.played_by(Seat::Opposition).holder().is_some();
    let fighters = forecast::group_of(table.cast.len(), has_a_human_tower);
    let days = |way| DAYS.days(&key(way, has_a_human_tower), fighters);
    let option = |way| {
        let (name, about) = words(way);
        make.tool(name, &Tool::Way(way))
            .described(forecast::with_days(days(way), about))
            .highlighted_if(table.way() == Some(way))
    };
    let text = match table.way() {
        Some(way) => {
            let (name, about) = words(way);
            document![t!(way_in_lobby, name = name, about = about), forecast::in_full(days(way), fighters)]
        }
        None => {
            let Options { style, house_rules } = &table.options;
            let pace = table.table_state.pace.map(|pace| t!(tower_pace, quick = pace == Pace::Quick));
            t!(
                way_customised,
                settings = join!(" · "; style_name(*style), super::terms::house_rules(house_rules), pace)
            )
            .into()
        }
    };
    (text, Row::list(t!(way_list), [Style::Saga, Style::ShortSaga, Style::Book].map(option)))
}

/// A server's own defaults change nothing of it.
fn alone_on(ascent: Ascent) -> Purpose {
    let saga = Setup::exactly(&Options { style: Style::Saga, house_rules: Vec::new() }, None);
    Purpose::PlayAlone(Payload::of(&Setup { ascent: Some(ascent), ..saga }))
}

pub struct WaysToClimb;

impl WaysIn<Climb> for WaysToClimb {
    fn on_the_home_card(&self, memory: &Memory) -> Vec<WayIn> {
        let Remembered { style, has_won, .. } = memory.read();
        let style = style.unwrap_or(Style::ShortSaga);
        let harder = Button::new(t!(button_harder_ascent), &Control::Begin(Climb::TAG, alone_on(Ascent::Harder)))
            .described(t!(harder_ascent_about));
        let alone =
            |style| Purpose::PlayAlone(Payload::of(&Setup::exactly(&Options { style, house_rules: Vec::new() }, None)));
        let other = |other: &Style| {
            Button::new(t!(way_solo, style = style_name(*other)), &Control::Begin(Climb::TAG, alone(*other)))
                .described(style_about(*other))
        };
        let solo = WayIn {
            label: t!(button_solo_climb),
            about: t!(tower_solo_about, style = <&str>::from(style)),
            game: Climb::TAG,
            purpose: alone(style),
            needs_company: false,
            others: Style::VARIANTS
                .iter()
                .filter(|other| **other != style)
                .map(other)
                .chain(has_won.then_some(harder))
                .collect(),
        };
        let group = WayIn {
            label: t!(button_group_climb),
            about: t!(tower_group_about),
            game: Climb::TAG,
            purpose: Purpose::OpenLobby(Payload::of(&Setup::exactly(&options_of(Style::Saga), None))),
            needs_company: true,
            others: Vec::new(),
        };
        let weekly = WayIn {
            label: t!(button_week),
            about: t!(week_about),
            game: Climb::TAG,
            purpose: alone_on(Ascent::OfTheWeek),
            needs_company: false,
            others: Vec::new(),
        };
        vec![solo, group, weekly]
    }

    fn again(&self, table: &Table<Climb>) -> (Line, Purpose) {
        let as_played = Options { style: table.style(), ..table.options.clone() };
        let ascent = table.table_state.variety.ascent;
        let setup = Payload::of(&Setup { ascent, ..Setup::exactly(&as_played, table.table_state.pace) });
        let purpose = if table.seating.began_in_lobby { Purpose::OpenLobby(setup) } else { Purpose::PlayAlone(setup) };
        (t!(button_climb_again), purpose)
    }
}

//! How long a lobby's climb is likely to take.

use std::sync::LazyLock;

use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::assets::asset;
use crate::games::tower::play::lineups::Pace;
use crate::games::tower::rules::{Climb, HouseRule, Style};
use crate::ui::document::Document;
use crate::ui::wording::blocks;
use crate::view::common::forecast::Forecasts;

static DAYS: LazyLock<Forecasts> = LazyLock::new(|| asset(include_str!("../../../../assets/tower/days.toml")));

/// The settings that decide how long a climb takes.
#[derive(Clone, Copy)]
pub struct WayToClimb {
    pub style: Style,
    /// `Together` or `OneFloor`; or none, by the book.
    pub rule: Option<HouseRule>,
    pub pace: Pace,
    pub has_a_human_tower: bool,
}

impl WayToClimb {
    /// As the table of days has it.
    pub fn name(self) -> String {
        let rule = match self.rule {
            Some(HouseRule::Together) => "together",
            Some(_) => "one floor",
            None => "by the book",
        };
        let pace = if self.pace == Pace::Quick { "quick" } else { "die by die" };
        let tower = if self.has_a_human_tower { "human" } else { "bot" };
        let style = match self.style {
            Style::Book => "",
            Style::Saga => ", Saga",
            Style::ShortSaga => ", short Saga",
        };
        format!("{rule}, {pace}, {tower} Tower{style}")
    }
}

/// Someone alone against the bot waits for nobody, and is told nothing.
pub(super) fn forecast(table: &Table<Climb>) -> Option<Document> {
    let fighters = table.cast.len();
    let has_a_human_tower = table.seating.played_by(Seat::Opposition).holder().is_some();
    let way = |rule| WayToClimb { style: table.style(), rule, pace: table.table_state.pace, has_a_human_tower };
    let days = |rule| DAYS.in_words(&way(rule).name(), fighters);
    let chosen =
        [HouseRule::Together, HouseRule::OneFloor].into_iter().find(|rule| table.options.house_rules.contains(rule));
    Some(match chosen {
        _ if fighters == 1 => blocks!(forecast, days = days(None)?),
        Some(HouseRule::Together) => blocks!(forecast, days = days(chosen)?),
        _ => blocks!(tower_forecast, together = days(Some(HouseRule::Together))?, turns = days(chosen)?),
    })
}

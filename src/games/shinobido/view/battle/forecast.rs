//! How long a lobby's battle is likely to take.

use std::sync::LazyLock;

use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::assets::asset;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::document::Document;
use crate::ui::wording::blocks;
use crate::view::common::forecast::Forecasts;

static DAYS: LazyLock<Forecasts> = LazyLock::new(|| asset(include_str!("../../../../../assets/shinobido/days.toml")));

#[derive(Clone, Copy, PartialEq)]
pub enum Against {
    EachOther,
    TheBot,
    TheGm,
}

/// The settings that decide how long an even battle takes.
#[derive(Clone, Copy)]
pub struct WayToFight {
    pub by_sides: bool,
    pub against: Against,
}

impl WayToFight {
    /// As the table of days has it.
    pub fn name(self) -> String {
        let against = match self.against {
            Against::EachOther => "each other",
            Against::TheBot => "the bot",
            Against::TheGm => "a GM",
        };
        format!("{}, against {against}", if self.by_sides { "by sides" } else { "by the book" })
    }
}

/// Someone alone against the bot waits for nobody, and is told nothing.
pub(super) fn forecast(table: &Table<Shinobido>) -> Option<Document> {
    let (foes, players): (Vec<CharacterId>, Vec<CharacterId>) =
        table.entered().partition(|place| table.cast[*place].sheet.gm);
    let is_a_persons = |place: &CharacterId| table.seating.played_by(Seat::Character(*place)).holder().is_some();
    let against = match &foes[..] {
        [] => Against::EachOther,
        foes if foes.iter().any(is_a_persons) => Against::TheGm,
        _ => Against::TheBot,
    };
    let days = |by_sides| DAYS.in_words(&WayToFight { by_sides, against }.name(), players.len());
    Some(blocks!(shinobi_forecast, sides = days(true)?, turns = days(false)?))
}

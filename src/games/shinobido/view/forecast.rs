//! How many days a lobby's battle or written mission is likely to take.

use std::sync::LazyLock;

use crate::engine::table::Table;
use crate::games::assets::asset;
use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::rules::Shinobido;
use crate::view::common::forecast::Forecasts;

/// A written mission is under its id.
pub static DAYS: LazyLock<Forecasts> = LazyLock::new(|| asset(include_str!("../../../../assets/shinobido/days.toml")));

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Against {
    TheBot,
    EachOther,
    AGm,
}

impl Against {
    pub(super) fn of(table: &Table<Shinobido>, way: WayToFight) -> Self {
        if table.seating.has_a_seated_gm() {
            Self::AGm
        } else if table.cast.iter().any(|each| each.sheet.gm)
            || (table.lacks_foes(Some(way)) && !waits_for_rivals(table, way))
        {
            Self::TheBot
        } else {
            Self::EachOther
        }
    }
}

/// By the book, those who join someone who is alone will fight them.
fn waits_for_rivals(table: &Table<Shinobido>, way: WayToFight) -> bool {
    way == WayToFight::ByTheBook && table.cast.len() < 2
}

/// As the table of days has it.
pub fn key(way: WayToFight, against: Against) -> String {
    format!("{}_against_{}", <&str>::from(way), <&str>::from(against))
}

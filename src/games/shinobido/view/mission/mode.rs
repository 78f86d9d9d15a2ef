//! The cards in which a mission differs from a battle alone.

use super::{lobby, panels};
use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::sides::{SQUAD, Side};
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view::battle::sides::usual_name;
use crate::games::shinobido::view::mode::ModeCards;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::control::Purpose;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::{Introduction, Section, WayIn};
use crate::view::game::passage::PassageKind;

pub struct MissionCards;

impl ModeCards for MissionCards {
    fn way_in(&self) -> WayIn {
        let purpose = lobby::opening();
        WayIn {
            label: t!(button_mission),
            about: t!(mission_about),
            game: Shinobido::TAG,
            purpose,
            needs_company: false,
            others: Vec::new(),
        }
    }

    fn again(&self, _: &Table<Shinobido>) -> (Line, Purpose) {
        (t!(button_another_mission), lobby::opening())
    }

    fn introduction(&self, table: &Table<Shinobido>) -> Introduction {
        lobby::introduction(table)
    }

    fn lobby(&self, table: &Table<Shinobido>, make: GameButtons) -> Section {
        lobby::lobby(table, make)
    }

    fn behind_more(&self, table: &Table<Shinobido>, person: UserId, make: GameButtons) -> Vec<Button> {
        panels::more_tools(table, person, make)
    }

    fn to_customise(&self, _: &Table<Shinobido>, _: GameButtons) -> Section {
        Section::default()
    }

    /// While the bot runs a mission, its host has no say in the story.
    fn desk(&self, table: &Table<Shinobido>, make: GameButtons) -> Vec<Row> {
        if table.has_started() && table.seating.has_a_seated_gm() { panels::desk(table, make) } else { Vec::new() }
    }

    fn side_name(&self, side: Side) -> Option<Line> {
        if side == SQUAD { Some(t!(mission_the_squad)) } else { usual_name(side) }
    }

    /// A mission's chapters are its scenes.
    fn round(&self) -> PassageKind {
        PassageKind::Scene
    }

    /// A battle's end is not the story's.
    fn victory(&self) -> PassageKind {
        PassageKind::Milestone
    }

    fn withdrawal(&self, _: &Table<Shinobido>, _: CharacterId) -> Line {
        t!(withdraw_ask)
    }
}

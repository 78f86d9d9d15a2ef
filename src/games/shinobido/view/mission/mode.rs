//! The cards in which a mission differs from a battle alone.

use super::{lobby, panels};
use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::sides::{SQUAD, Side};
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view::mode::ModeCards;
use crate::games::shinobido::view::panel::Panel;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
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
        }
    }

    fn again(&self) -> Line {
        t!(button_another_mission)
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

    fn gm_buttons(&self, table: &Table<Shinobido>, make: GameButtons) -> Vec<Button> {
        Vec::from_iter(table.has_started().then(|| make.panel(t!(button_desk), &Panel::Desk)))
    }

    fn gm_lists(&self, _: &Table<Shinobido>, _: GameButtons) -> Vec<Row> {
        Vec::new()
    }

    fn side_name(&self, side: Side) -> Option<Line> {
        if side == SQUAD { Some(t!(mission_the_squad)) } else { side.name().map(Line::from) }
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

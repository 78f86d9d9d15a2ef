//! The cards of a battle that is a whole game.

use super::{gm, lobby};
use crate::core::ids::UserId;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::view::mode::ModeCards;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::dialogs::last_to_play;
use crate::view::game::Showable;
use crate::view::game::parts::{Introduction, Section, WayIn};
use crate::view::game::passage::PassageKind;

pub struct BattleCards;

impl ModeCards for BattleCards {
    fn way_in(&self) -> WayIn {
        let purpose = Purpose::OpenLobby(Payload::of(&Setup::SquadBattle));
        WayIn {
            label: t!(button_battle),
            about: t!(shinobi_about),
            game: Shinobido::TAG,
            purpose,
            needs_company: false,
            others: Vec::new(),
        }
    }

    fn again(&self, table: &Table<Shinobido>) -> (Line, Purpose) {
        let setup = if table.way() == Some(WayToFight::ByTheBook) { Setup::default() } else { Setup::SquadBattle };
        (t!(button_fight_again), Purpose::OpenLobby(Payload::of(&setup)))
    }

    fn introduction(&self, table: &Table<Shinobido>) -> Introduction {
        lobby::introduction(table)
    }

    fn lobby(&self, table: &Table<Shinobido>, make: GameButtons) -> Section {
        lobby::lobby(table, make)
    }

    fn behind_more(&self, _: &Table<Shinobido>, _: UserId, _: GameButtons) -> Vec<Button> {
        Vec::new()
    }

    fn to_customise(&self, table: &Table<Shinobido>, make: GameButtons) -> Section {
        lobby::to_customise(table, make)
    }

    fn desk(&self, table: &Table<Shinobido>, make: GameButtons) -> Vec<Row> {
        let mut buttons = vec![gm::encounter_button(make), gm::own_foe_button(table)];
        buttons.extend(table.has_started().then(|| gm::rulings_button(make)));
        [Row::Buttons(buttons)].into_iter().chain(table.has_started().then(|| gm::modifier_list(make))).collect()
    }

    fn side_name(&self, side: Side) -> Option<Line> {
        super::sides::usual_name(side)
    }

    fn round(&self) -> PassageKind {
        PassageKind::Chapter
    }

    fn victory(&self) -> PassageKind {
        PassageKind::Epilogue
    }

    fn withdrawal(&self, table: &Table<Shinobido>, place: CharacterId) -> Line {
        join!(" "; t!(quit_ask), last_to_play(table, Seat::Character(place)))
    }
}

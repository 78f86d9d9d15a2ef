//! Before the battle: who has come, on which side, and against what.

use strum::VariantArray;

use super::{encounter, sides};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::arranging::Arranging;
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Entrant, HouseRule, MOST_SHINOBI, Shinobido};
use crate::games::shinobido::sheet::archetype_of;
use crate::games::shinobido::view::forecast::Against;
use crate::games::shinobido::view::forecast::{DAYS, key};
use crate::games::shinobido::view::terms::name;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::forecast::{group_of, in_full, with_days};
use crate::view::common::lists::some_names;
use crate::view::common::people::{player, speaker};
use crate::view::game::parts::{CastMember, Introduction, Section};

fn roll_call(table: &Table<Shinobido>) -> Document {
    let line = |place: CharacterId| {
        let seated = t!(lobby_seat, name = name(table, place), player = player(table, Seat::Character(place)));
        join!(" · "; seated, archetype(table, place), sides::joined_by(table, place))
    };
    table.cast.ids().filter(|place| !table.cast[*place].late).map(line).collect()
}

pub fn archetype(table: &Table<Shinobido>, place: CharacterId) -> Option<Line> {
    let sheet = &table.cast[place].sheet;
    archetype_of(sheet).filter(|_| !sheet.gm).map(|archetype| archetype.name.as_str().into())
}

/// Its name, and its line.
fn words(way: WayToFight) -> (Line, Line) {
    match way {
        WayToFight::SquadBattle => (t!(way_squad_battle), t!(way_squad_battle_about)),
        WayToFight::ByTheBook => (t!(style_book), t!(way_battle_by_the_book_about)),
    }
}

pub fn lobby(table: &Table<Shinobido>, make: GameButtons) -> Section {
    let gm = table.seating.played_by(Seat::Gm).holder();
    let players = group_of(table.cast.iter().filter(|each| !each.sheet.gm).count(), gm.is_some());
    let days = |way| DAYS.days(&key(way, Against::of(table, way)), players);
    let option = |way: &WayToFight| {
        let (name, about) = words(*way);
        let choose = make.tool(name, &Tool::Lobby(LobbyTool::Way(*way)));
        choose.described(with_days(days(*way), about)).highlighted_if(table.way() == Some(*way))
    };
    let way = match table.way() {
        Some(way) => {
            let (name, about) = words(way);
            document![t!(way_in_lobby, name = name, about = about), in_full(days(way), players)]
        }
        None => t!(way_customised, settings = t!(shinobi_one_house_rule, sides = table.options.has(HouseRule::Sides)))
            .into(),
    };
    let who = document![
        blocks!(shinobi_lobby_title, count = table.cast.len(), most = MOST_SHINOBI),
        roll_call(table),
        gm.map(|gm| t!(shinobi_lobby_gm, gm = gm)),
        (table.lacks_foes(table.way()) && gm.is_none()).then(|| t!(shinobi_lobby_no_foes)),
        encounter::summary(table),
    ];
    let rows = vec![Row::list(t!(way_list), WayToFight::VARIANTS.iter().map(option)), encounter::foe_list(table, make)];
    Section { text: Document::paragraphs([who, way]), rows }
}

pub(super) fn to_customise(table: &Table<Shinobido>, make: GameButtons) -> Section {
    let tool = |label: Line, tool| make.tool(label, &Tool::Lobby(tool));
    let side = |side: &Side| {
        let called = side.name().map_or_else(|| t!(shinobi_own_side), |stored| sides::called(table, &stored));
        tool(t!(shinobi_side, side = called), LobbyTool::Side(*side))
    };
    let foes = table.cast.iter().filter(|each| each.sheet.gm).count();
    let [by_sides, has_tactics] = [HouseRule::Sides, HouseRule::Tactics].map(|rule| table.options.has(rule));
    let buttons = [
        Some(tool(t!(button_by_sides, on = by_sides), LobbyTool::BySides(!by_sides))),
        Some(make.tool(t!(button_tactics, on = has_tactics), &Tool::Arrange(Arranging::Tactics(!has_tactics)))),
        (table.cast.len() - foes > 1).then(|| tool(t!(button_one_squad), LobbyTool::OneSquad)),
        (foes > 0).then(|| tool(t!(button_drop_foes), LobbyTool::DropFoes)),
    ];
    Section {
        text: document![t!(shinobi_sides_about, on = by_sides), t!(encounter_tactics, on = has_tactics)],
        rows: vec![
            Row::list(t!(shinobi_side_list), Side::VARIANTS.iter().map(side)),
            Row::Buttons(buttons.into_iter().flatten().collect()),
        ],
    }
}

pub fn cast_member(table: &Table<Shinobido>, place: CharacterId, side: Option<Line>) -> CastMember {
    let Entrant { sheet, late, .. } = &table.cast[place];
    let weapons = sheet.weapons.iter().map(|weapon| &weapon.name);
    let techniques = sheet.techniques.iter().map(|technique| &technique.name);
    let skills = Line::join(" · ", sheet.specialties.iter().chain(weapons).chain(techniques));
    CastMember {
        speaker: speaker(table, Seat::Character(place)),
        about: Line::stack([side.into(), skills]),
        opens_the_story: !sheet.gm && !late,
    }
}

pub fn introduction(table: &Table<Shinobido>) -> Introduction {
    let names = table.entered().map(|place| table.name(Seat::Character(place)));
    Introduction {
        title: t!(shinobi_chronicle_title, names = some_names(names)),
        cast: table.entered().map(|place| cast_member(table, place, sides::joined_by(table, place))).collect(),
        opening: document![blocks!(shinobi_intro), roll_call(table)],
    }
}

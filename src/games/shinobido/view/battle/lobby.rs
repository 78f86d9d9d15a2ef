//! Before the battle: who has come, on which side, and against what.

use strum::VariantArray;

use super::forecast::forecast;
use super::{encounter, gm, sides};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::content::{ROSTER, even_match};
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Entrant, MOST_SHINOBI, Shinobido};
use crate::games::shinobido::view::terms::name;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{self, blocks, t};
use crate::view::common::lists::some_names;
use crate::view::common::people::{player, speaker};
use crate::view::game::parts::{CastMember, Introduction, Section};

fn roll_call(table: &Table<Shinobido>) -> Document {
    let line = |place: CharacterId| {
        let seated = t!(lobby_seat, name = name(table, place), player = player(table, Seat::Character(place)));
        join!(" · "; seated, sides::joined_by(table, place).unwrap_or_else(|| t!(shinobi_own_side)))
    };
    table.cast.ids().filter(|place| !table.cast[*place].late).map(line).collect()
}

pub fn lobby(table: &Table<Shinobido>, make: GameButtons) -> Section {
    let is_alone = matches!(&table.cast[..], [only] if !only.sheet.gm);
    let foes = table.cast.iter().filter(|each| each.sheet.gm).count();
    let is_in_a_squad =
        |one: &Entrant| table.cast.iter().filter(|other| one.side.is_some() && other.side == one.side).count() > 1;
    let has_a_squad = table.cast.iter().any(is_in_a_squad);
    let text = document![
        blocks!(shinobi_lobby_title, count = table.cast.len(), most = MOST_SHINOBI),
        roll_call(table),
        t!(shinobi_lobby_gm, gm = wording::person(table.seating.gm())),
        is_alone.then(|| t!(shinobi_lobby_alone)),
        has_a_squad.then(|| t!(shinobi_lobby_sides)),
        encounter::summary(table),
        forecast(table),
    ];
    let mut offers = Vec::new();
    if is_alone {
        let label = t!(button_fight_the_bot, name = &ROSTER.foes[even_match()].sheet.name);
        offers.push(make.tool(label, &Tool::Lobby(LobbyTool::FightTheBot)).highlighted());
    }
    if table.cast.len() > 1 {
        offers.push(
            make.tool(t!(button_fight_by_sides), &Tool::Lobby(LobbyTool::FightBySides)).highlighted_if(has_a_squad),
        );
    }
    if table.cast.len() - foes > 1 {
        offers.push(make.tool(t!(button_one_squad), &Tool::Lobby(LobbyTool::OneSquad)));
    }
    if foes > 0 {
        offers.push(make.tool(t!(button_drop_foes), &Tool::Lobby(LobbyTool::DropFoes)));
    }
    offers.push(encounter::tactics_switch(table, make));
    offers.push(gm::encounter_button(make));
    let side = |side: &Side| {
        let called = side.name().map_or_else(|| t!(shinobi_own_side), |stored| sides::called(table, &stored));
        make.tool(t!(shinobi_side, side = called), &Tool::Lobby(LobbyTool::Side(*side)))
    };
    let rows = vec![
        Row::Buttons(offers),
        Row::list(t!(shinobi_side_list), Side::VARIANTS.iter().map(side)),
        encounter::foe_list(table, make),
    ];
    Section { text, rows }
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

//! Before the battle: who has come, on which side, and against what.

use strum::VariantArray;

use super::forecast::forecast;
use super::terms::name;
use crate::engine::game::Game;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::live_card::player;
use crate::engine::view::parts::{CastMember, Introduction, Section, WayIn, some_names};
use crate::engine::view::story::speaker;
use crate::games::shinobido::play::content::{Foe, ROSTER, even_match};
use crate::games::shinobido::play::{FreeAction, Side};
use crate::games::shinobido::rules::{Battle, Entrant, MOST_SHINOBI};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::control::Purpose;
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{self, blocks, t};

fn side_name(side: Option<String>) -> Line {
    Line::from(side).or_else(|| t!(shinobi_own_side))
}

fn roll_call(table: &Table<Battle>) -> Document {
    let line = |(place, entrant): (usize, &Entrant)| {
        let seated = t!(lobby_seat, name = name(table, place), player = player(table, Seat::Character(place)));
        join!(" · "; seated, side_name(entrant.side.clone()))
    };
    table.cast.iter().enumerate().filter(|(_, entrant)| !entrant.late).map(line).collect()
}

pub fn ways_in() -> Vec<WayIn> {
    vec![WayIn {
        label: t!(button_battle),
        about: t!(shinobi_about),
        game: Battle::TAG,
        purpose: Purpose::OpenPlainLobby,
        needs_company: false,
    }]
}

pub fn lobby(table: &Table<Battle>, make: GameButtons) -> Section {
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
        forecast(table),
    ];
    let mut offers = Vec::new();
    if is_alone {
        let label = t!(button_fight_the_bot, name = &ROSTER.foes[even_match()].sheet.name);
        offers.push(make.free_action(label, &FreeAction::FightTheBot).highlighted());
    }
    if table.cast.len() > 1 {
        offers.push(make.free_action(t!(button_fight_by_sides), &FreeAction::FightBySides).highlighted_if(has_a_squad));
    }
    if table.cast.len() - foes > 1 {
        offers.push(make.free_action(t!(button_one_squad), &FreeAction::OneSquad));
    }
    if foes > 0 {
        offers.push(make.free_action(t!(button_drop_foes), &FreeAction::DropFoes));
    }
    let side =
        |side: &Side| make.free_action(t!(shinobi_side, side = side_name(side.name())), &FreeAction::Side(*side));
    let foe = |(place, foe): (usize, &Foe)| {
        make.free_action(&foe.sheet.name, &FreeAction::AddFoe(place)).described(&foe.blurb)
    };
    let rows = vec![
        Row::Buttons(offers),
        Row::list(t!(shinobi_side_list), Side::VARIANTS.iter().map(side)),
        Row::list(t!(shinobi_foe_list), ROSTER.foes.iter().enumerate().map(foe)),
    ];
    Section { text, rows }
}

fn cast_member(table: &Table<Battle>, place: usize) -> CastMember {
    let Entrant { sheet, side, late, .. } = &table.cast[place];
    let weapons = sheet.weapons.iter().map(|weapon| &weapon.name);
    let techniques = sheet.techniques.iter().map(|technique| &technique.name);
    let skills = Line::join(" · ", sheet.specialties.iter().chain(weapons).chain(techniques));
    CastMember {
        speaker: speaker(table, Seat::Character(place)),
        about: Line::stack([side.as_ref().into(), skills]),
        opens_the_story: !sheet.gm && !late,
    }
}

pub fn introduction(table: &Table<Battle>) -> Introduction {
    let names = table.entered().map(|place| table.name(Seat::Character(place)));
    Introduction {
        title: t!(shinobi_chronicle_title, names = some_names(names)),
        cast: table.entered().map(|place| cast_member(table, place)).collect(),
        opening: document![blocks!(shinobi_intro), roll_call(table)],
    }
}

//! Before the battle: who has come, on which side, and against what.

use strum::VariantArray;

use super::name;
use crate::core::words::t;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::live_card::player;
use crate::engine::view::{Part, join};
use crate::games::shinobido::play::content::{ROSTER, even_match};
use crate::games::shinobido::play::{FreeAction, Side};
use crate::games::shinobido::rules::{Battle, MOST_SHINOBI};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;

fn roll_call(table: &Table<Battle>) -> String {
    let line = |place: usize| {
        let seat = t!("lobby-seat", name = name(table, place), player = player(table, Seat::Character(place)));
        format!("{seat} · {}", table.cast[place].side.clone().unwrap_or_else(|| t!("shinobi-own-side")))
    };
    join((0..table.cast.len()).filter(|place| !table.cast[*place].late).map(line), "\n")
}

pub(super) fn intro(table: &Table<Battle>) -> String {
    format!("{}\n{}", t!("shinobi-intro"), roll_call(table))
}

pub(super) fn lobby(table: &Table<Battle>, make: GameButtons) -> Part {
    let (alone, foes) = (table.cast.len() == 1, table.cast.iter().filter(|each| each.sheet.gm).count());
    let text = [
        t!("shinobi-lobby-title", count = table.cast.len(), most = MOST_SHINOBI),
        roll_call(table),
        t!("shinobi-lobby-gm", gm = table.seating.gm()),
        if alone { t!("shinobi-lobby-alone") } else { String::new() },
    ];
    let offers = [
        (alone, t!("button-fight-the-bot", name = &ROSTER.foes[even_match()].sheet.name), FreeAction::FightTheBot),
        (table.cast.len() - foes > 1, t!("button-one-squad"), FreeAction::OneSquad),
        (foes > 0, t!("button-drop-foes"), FreeAction::DropFoes),
    ];
    let offers = offers
        .into_iter()
        .filter(|(offered, ..)| *offered)
        .map(|(_, label, free_action)| make.free_action(label, &free_action));
    let side = |side: Side| {
        make.free_action(
            t!("shinobi-side", side = side.name().unwrap_or_else(|| t!("shinobi-own-side"))),
            &FreeAction::Side(side),
        )
    };
    let foe = |foe: usize| {
        let each = &ROSTER.foes[foe];
        make.free_action(format!("{}: {}", each.sheet.name, each.blurb), &FreeAction::AddFoe(foe))
    };
    let lists = [
        Row::list(t!("shinobi-side-list"), Side::VARIANTS.iter().copied().map(side)),
        Row::list(t!("shinobi-foe-list"), (0..ROSTER.foes.len()).map(foe)),
    ];
    Part { text: join(text, "\n"), rows: [Row::Buttons(offers.collect())].into_iter().chain(lists).collect() }
}

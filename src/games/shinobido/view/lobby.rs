//! Before the battle: who has come, on which side, and against what.

use super::{Field, name};
use crate::core::words::t;
use crate::engine::rules::Seat;
use crate::engine::view::table::player;
use crate::engine::view::{Part, join};
use crate::games::shinobido::play::content::{ROSTER, even_match};
use crate::games::shinobido::play::{Aside, Side};
use crate::games::shinobido::rules::MOST_SHINOBI;
use crate::ui::card::Row;
use crate::ui::control::Keys;

fn roll_call(table: &Field) -> String {
    let line = |place: usize| {
        let seat = t!("lobby-seat", name = name(table, place), player = player(table, Seat::Character(place)));
        format!("{seat} · {}", table.cast[place].side.clone().unwrap_or_else(|| t!("shinobi-own-side")))
    };
    join((0..table.cast.len()).filter(|place| !table.cast[*place].late).map(line), "\n")
}

pub(super) fn intro(table: &Field) -> String {
    format!("{}\n{}", t!("shinobi-intro"), roll_call(table))
}

pub(super) fn lobby(table: &Field, keys: Keys) -> Part {
    let (alone, foes) = (table.cast.len() == 1, table.cast.iter().filter(|each| each.sheet.gm).count());
    let text = [
        t!("shinobi-lobby-title", count = table.cast.len(), most = MOST_SHINOBI),
        roll_call(table),
        t!("shinobi-lobby-gm", gm = table.gm()),
        if alone { t!("shinobi-lobby-alone") } else { String::new() },
    ];
    let offers = [
        (alone, t!("button-fight-the-bot", name = &ROSTER.foes[even_match()].sheet.name), Aside::FightTheBot),
        (table.cast.len() - foes > 1, t!("button-one-squad"), Aside::OneSquad),
        (foes > 0, t!("button-drop-foes"), Aside::DropFoes),
    ];
    let offers = offers.into_iter().filter(|(offered, ..)| *offered).map(|(_, label, aside)| keys.aside(label, &aside));
    let side = |side: Side| {
        keys.aside(t!("shinobi-side", side = side.name().unwrap_or_else(|| t!("shinobi-own-side"))), &Aside::Side(side))
    };
    let foe = |foe: usize| {
        let each = &ROSTER.foes[foe];
        keys.aside(format!("{}: {}", each.sheet.name, each.blurb), &Aside::AddFoe(foe))
    };
    let lists = [
        Row::list(t!("shinobi-side-list"), Side::ALL.map(side)),
        Row::list(t!("shinobi-foe-list"), (0..ROSTER.foes.len()).map(foe)),
    ];
    Part { text: join(text, "\n"), rows: [Row::Buttons(offers.collect())].into_iter().chain(lists).collect() }
}

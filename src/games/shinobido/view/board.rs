//! Every shinobi's state and every Ki pile, and how the battle ended.

use std::iter;

use super::terms::{lasting_wounds, name, signed};
use crate::engine::table::Table;
use crate::engine::view::numbers::boxes;
use crate::engine::view::parts::Board;
use crate::games::shinobido::play::moves::modifier;
use crate::games::shinobido::rules::{Battle, Shinobi, Status, Surge};
use crate::ui::buttons::GameButtons;
use crate::ui::control::Press;
use crate::ui::document::Block;
use crate::ui::document::{Document, document};
use crate::ui::glyph::Glyph;
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};

pub fn board(table: &Table<Battle>, battle: &Battle, make: GameButtons) -> Board {
    if table.is_over() {
        return Board { text: summary(table, battle), buttons: Vec::new() };
    }
    let everyone: Document = if battle.is_by_sides() {
        battle.sides().into_iter().map(|side| whole_side(table, battle, side)).collect()
    } else {
        battle.shinobi().iter().map(|each| standing_or_out(table, battle, each)).collect()
    };
    let round = t!(shinobi_round, round = battle.round()).bold();

    let by = battle.yet_to_act().map(|place| modifier(table, place)).find(|by| *by != 0);
    let modified = by.map(|by| t!(shinobi_modifier_set, by = signed(by)));
    let join = battle.check_room().is_ok().then(|| make.press(t!(button_join), Press::Join));
    Board {
        text: Document::paragraphs([document![round, everyone], piles(table, battle), modified.into()]),
        buttons: Vec::from_iter(join),
    }
}

/// All that a private card need repeat: the buttons say how each target stands.
pub(super) fn of_one(table: &Table<Battle>, battle: &Battle, place: usize) -> Document {
    document![standing_or_out(table, battle, &battle[place]), piles(table, battle)]
}

fn piles(table: &Table<Battle>, battle: &Battle) -> Document {
    (0..battle.piles().len()).map(|place| pile(table, battle, place)).collect()
}

/// A row of beads, and the number.
fn beads(count: u8) -> Line {
    join!("\u{a0}"; Line::join("", iter::repeat_n(Glyph::Bead, count.into())), count)
}

fn status(status: Status) -> Line {
    match status {
        Status::Standing => t!(shinobi_status_standing),
        Status::Down => t!(shinobi_status_down),
        Status::Withdrawn => t!(shinobi_status_withdrawn),
    }
}

fn health(each: &Shinobi) -> Line {
    t!(shinobi_health, boxes = boxes(each.free_boxes(), each.bruising + each.lethal))
}

/// Their wounds, and anything else that they carry.
fn condition(each: &Shinobi) -> Line {
    let bruising = (each.bruising > 0).then(|| t!(shinobi_bruising, count = each.bruising));
    let lethal = (each.lethal > 0).then(|| t!(shinobi_lethal, count = each.lethal));
    join!(
        " · ";
        join!(", "; bruising, lethal),
        each.bravo.then(|| t!(shinobi_holds_bravo)),
        (each.surge == Surge::Burning).then(|| t!(shinobi_surging)),
    )
}

/// Squads make a long board, so each member has two lines, under the side's name.
fn whole_side(table: &Table<Battle>, battle: &Battle, side: usize) -> Document {
    let member = |each: &Shinobi| {
        let name = name(table, each.place).bold();
        if each.status != Status::Standing {
            return join!(" · "; name, status(each.status)).into();
        }
        document![
            join!(" · "; name, place_in_the_turn(battle, each), condition(each)),
            join!(" · "; health(each), t!(shinobi_stats, defense = each.defense, focus = each.focus)),
        ]
    };
    let members: Document = battle.shinobi().iter().filter(|each| each.sheet.side == side).map(member).collect();
    document![Block::SmallPrint(table.cast[side].side.as_ref().into()), members]
}

fn place_in_the_turn(battle: &Battle, each: &Shinobi) -> Option<Line> {
    if !battle.is_by_sides() {
        let up = battle.turns().next()?.actor().place;
        return if each.place == up {
            Some(t!(turn_now))
        } else {
            (each.place == battle.next_after(up)).then(|| t!(turn_next))
        };
    }
    if battle.yet_to_act().any(|place| place == each.place) {
        Some(t!(turn_now))
    } else if battle.is_under_attack(each.place) {
        Some(t!(shinobi_under_attack))
    } else {
        (battle.side_up() == Some(each.sheet.side)).then(|| t!(turn_done))
    }
}

fn standing_or_out(table: &Table<Battle>, battle: &Battle, each: &Shinobi) -> Document {
    let state = match each.status {
        Status::Standing => place_in_the_turn(battle, each).into(),
        out => status(out),
    };
    let title = join!(" · "; name(table, each.place).bold(), table.cast[each.place].side.as_ref(), state);
    if each.status != Status::Standing {
        return title.into();
    }
    document![
        title,
        join!(" · "; health(each), condition(each)),
        t!(shinobi_stats, defense = each.defense, focus = beads(each.focus))
    ]
}

/// Whoever may draw from a pile may draw from all later ones, so each line names only those who are new to it.
fn pile(table: &Table<Battle>, battle: &Battle, place: usize) -> Line {
    let newcomers = battle.standing().filter(|each| each.first_pile == place);
    let names = Line::join(", ", newcomers.map(|each| name(table, each.place)));
    let who = if battle.standing().all(|each| each.first_pile <= place) {
        t!(shinobi_pile_everyone)
    } else if battle.standing().any(|each| each.first_pile < place) {
        t!(shinobi_pile_also, none = names.is_empty(), names = names)
    } else {
        names.or_else(|| t!(shinobi_pile_nobody))
    };
    let count = battle.piles()[place];
    t!(shinobi_pile, number = place + 1, count = count, beads = beads(count), who = who)
}

fn summary(table: &Table<Battle>, battle: &Battle) -> Document {
    let mut text = match battle.winner() {
        Some(side) => blocks!(shinobi_end_won, side = table.cast[side].side_name(), rounds = battle.round()),
        None => blocks!(shinobi_end_early),
    };
    for each in battle.shinobi() {
        let wounds = lasting_wounds(each.lethal, each.sheet.attributes.health());
        text.push(join!(" · "; name(table, each.place).bold(), status(each.status), wounds));
    }
    text.push(t!(shinobi_end_rest));
    text
}

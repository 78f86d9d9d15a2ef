//! Every shinobi's state and every Ki pile, and how the battle ended.

use std::iter;

use super::{judging, sides, tactics};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Battle, Role, Shinobi, Shinobido, Status, Surge};
use crate::games::shinobido::view::terms::{lasting_wounds, name, signed};
use crate::ui::buttons::GameButtons;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::Glyph;
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::numbers::boxes;
use crate::view::game::parts::Board;

pub fn board(table: &Table<Shinobido>, battle: &Battle, make: GameButtons) -> Board {
    if table.is_over() {
        return Board { text: summary(table, battle), buttons: Vec::new() };
    }
    let join = battle.check_room().is_ok().then(|| make.press(t!(button_join), Press::Join));
    Board { text: field(table, battle), buttons: Vec::from_iter(join) }
}

/// A battle that is being fought.
pub fn field(table: &Table<Shinobido>, battle: &Battle) -> Document {
    let everyone: Document = if battle.is_by_sides() {
        battle.sides().into_iter().map(|side| whole_side(table, battle, side)).collect()
    } else {
        with_own_lines(battle).map(|each| standing_or_out(table, battle, each)).collect()
    };
    let round = t!(shinobi_round, round = battle.round()).bold();
    let by = battle.yet_to_act().map(|place| table.gms_modifier(place)).find(|by| *by != 0);
    let modified = by.map(|by| t!(shinobi_modifier_set, by = signed(by)));
    Document::paragraphs([
        document![round, tactics::pursuit(table, battle), everyone],
        document![piles(table, battle), tactics::this_round(battle)],
        document![modified, judging::waiting(table)],
    ])
}

/// A group of minions shares the lines of its leader, and one who has dropped is not worth a line.
fn with_own_lines(battle: &Battle) -> impl Iterator<Item = &Shinobi> {
    let is_in_a_group = |each: &Shinobi| battle.has_tactics() && each.is(Role::Minion);
    battle.shinobi().iter().filter(move |each| !is_in_a_group(each) || battle.takes_turns(each))
}

/// All that a private card need repeat: the buttons say how each target stands.
pub(super) fn of_one(table: &Table<Shinobido>, battle: &Battle, place: CharacterId) -> Document {
    document![
        tactics::pursuit(table, battle),
        standing_or_out(table, battle, &battle[place]),
        piles(table, battle),
        tactics::this_round(battle)
    ]
}

fn piles(table: &Table<Shinobido>, battle: &Battle) -> Document {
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

fn health(battle: &Battle, each: &Shinobi) -> Line {
    if battle.has_tactics() && each.is(Role::Minion) {
        return t!(tactics_minions_left, count = battle.followers_of(each.place) + 1);
    }
    t!(shinobi_health, boxes = boxes(each.free_boxes(), each.bruising + each.lethal))
}

pub fn wounds(bruising: u8, lethal: u8) -> Line {
    join!(
        ", ";
        (bruising > 0).then(|| t!(shinobi_bruising, count = bruising)),
        (lethal > 0).then(|| t!(shinobi_lethal, count = lethal)),
    )
}

/// Everyone has seen the blows that landed.
fn veiled(each: &Shinobi) -> Line {
    join!(" · "; t!(veiled_numbers), wounds(each.bruising, each.lethal))
}

/// Their wounds, and anything else that they carry.
fn condition(table: &Table<Shinobido>, battle: &Battle, each: &Shinobi) -> Line {
    join!(
        " · ";
        wounds(each.bruising, each.lethal),
        each.bravo.then(|| t!(shinobi_holds_bravo)),
        (each.surge == Surge::Burning).then(|| t!(shinobi_surging)),
        tactics::stance(table, battle, each),
    )
}

/// Squads make a long board, so each member has two lines, under the side's name.
fn whole_side(table: &Table<Shinobido>, battle: &Battle, side: CharacterId) -> Document {
    let member = |each: &Shinobi| {
        let name = name(table, each.place).bold();
        if each.status != Status::Standing {
            return join!(" · "; name, status(each.status)).into();
        }
        if table.hides_numbers_of(each.place) {
            return join!(" · "; name, place_in_the_turn(battle, each), veiled(each)).into();
        }
        document![
            join!(" · "; name, place_in_the_turn(battle, each), condition(table, battle, each)),
            join!(" · "; health(battle, each), t!(shinobi_stats, defense = each.defense, focus = each.focus)),
        ]
    };
    let members: Document = with_own_lines(battle).filter(|each| each.sheet.side == side).map(member).collect();
    let heading = (!members.is_empty()).then(|| sides::called_or_own(table, side).capitalised());
    document![Block::SmallPrint(heading.into()), members]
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

fn standing_or_out(table: &Table<Shinobido>, battle: &Battle, each: &Shinobi) -> Document {
    let state = match each.status {
        Status::Standing => place_in_the_turn(battle, each).into(),
        out => status(out),
    };
    let title = join!(" · "; name(table, each.place).bold(), sides::joined_by(table, each.sheet.side), state);
    if each.status != Status::Standing {
        return title.into();
    }
    if table.hides_numbers_of(each.place) {
        return document![title, veiled(each)];
    }
    document![
        title,
        join!(" · "; health(battle, each), condition(table, battle, each)),
        t!(shinobi_stats, defense = each.defense, focus = beads(each.focus))
    ]
}

/// Whoever may draw from a pile may draw from all later ones, so each line names only those who are new to it.
fn pile(table: &Table<Shinobido>, battle: &Battle, index: usize) -> Line {
    let drawers = || battle.standing().filter(|each| !battle.has_tactics() || !each.is(Role::Minion));
    let newcomers = drawers().filter(|each| each.first_pile == index);
    let names = Line::join(", ", newcomers.map(|each| name(table, each.place)));
    let who = if drawers().all(|each| each.first_pile <= index) {
        t!(shinobi_pile_everyone)
    } else if drawers().any(|each| each.first_pile < index) {
        t!(shinobi_pile_also, none = names.is_empty(), names = names)
    } else {
        names.or_else(|| t!(shinobi_pile_nobody))
    };
    let count = battle.piles()[index];
    let pile = t!(shinobi_pile, number = index + 1, count = count, beads = beads(count), who = who);
    join!(" · "; pile, battle.is_brimming(index).then(|| t!(tactics_brimming)))
}

fn summary(table: &Table<Shinobido>, battle: &Battle) -> Document {
    let mut text = match battle.winner() {
        Some(side) => blocks!(shinobi_end_won, side = sides::of(table, side), rounds = battle.round()),
        None => blocks!(shinobi_end_early),
    };
    for each in battle.shinobi() {
        let wounds = lasting_wounds(each.lethal, each.boxes());
        text.push(join!(" · "; name(table, each.place).bold(), status(each.status), wounds));
    }
    text.push(t!(shinobi_end_rest));
    text
}

//! Every shinobi's state and every Ki pile, and how the battle ended.

use super::{name, signed};
use crate::core::words::t;
use crate::engine::table::Table;
use crate::engine::view::{join, variant};
use crate::games::shinobido::play::moves::modifier;
use crate::games::shinobido::rules::{Battle, Pending, Shinobi, Status, Surge};
use crate::ui::glyph::Glyph;
use crate::ui::markdown::escape;

/// A row of beads, and the number.
fn beads(count: u8) -> String {
    join([Glyph::Bead.to_string().repeat(count.into()), count.to_string()], "\u{a0}")
}

fn wounds(each: &Shinobi) -> String {
    let counts = [("shinobi-bruising", each.bruising), ("shinobi-lethal", each.lethal)];
    join(counts.into_iter().filter(|(_, count)| *count > 0).map(|(key, count)| t!(key, count = count)), ", ")
}

fn shinobi(table: &Table<Battle>, battle: &Battle, each: &Shinobi) -> String {
    let state = match each.status {
        Status::Standing if each.place == battle.actor().place => t!("turn-now"),
        Status::Standing if each.place == battle.shinobi()[battle.next_turn()].place => t!("turn-next"),
        Status::Standing => String::new(),
        status => t!(format!("shinobi-status-{}", variant(status))),
    };
    let side = table.cast[each.place].side.as_deref().map(escape).unwrap_or_default();
    let title = join([format!("**{}**", name(table, each.place)), side, state], " · ");
    if each.status != Status::Standing {
        return title;
    }
    let boxes = "■".repeat(each.free_boxes().into()) + &"□".repeat((each.bruising + each.lethal).into());
    let notes = [(each.bravo, "shinobi-holds-bravo"), (each.surge == Surge::Burning, "shinobi-surging")];
    let notes = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, key)| t!(key));
    let health = join([t!("shinobi-health", boxes = boxes), wounds(each)].into_iter().chain(notes), " · ");
    format!("{title}\n{health}\n{}", t!("shinobi-stats", defense = each.defense, focus = beads(each.focus)))
}

/// Whoever may draw from a pile may draw from all later ones, so each line names only those who are new to it.
fn piles(table: &Table<Battle>, battle: &Battle) -> String {
    let line = |(pile, focus): (usize, &u8)| {
        let new =
            join(battle.standing().filter(|each| each.first_pile == pile).map(|each| name(table, each.place)), ", ");
        let earlier = battle.standing().any(|each| each.first_pile < pile);
        let who = match (battle.standing().all(|each| each.first_pile <= pile), earlier, new.is_empty()) {
            (true, ..) => t!("shinobi-pile-everyone"),
            (_, false, true) => t!("shinobi-pile-nobody"),
            (_, false, false) => new,
            (_, true, none) => t!("shinobi-pile-also", names = new, none = none),
        };
        t!("shinobi-pile", number = pile + 1, beads = beads(*focus), who = who)
    };
    join(battle.piles().iter().enumerate().map(line), "\n")
}

pub(super) fn board(table: &Table<Battle>, battle: &Battle) -> String {
    let everyone = join(battle.shinobi().iter().map(|each| shinobi(table, battle, each)), "\n");
    let set =
        Some(modifier(table)).filter(|modifier| *modifier != 0).map(|by| t!("shinobi-modifier-set", by = signed(by)));
    let title = format!("**{}**\n{everyone}", t!("shinobi-round", round = battle.round()));
    join([title, piles(table, battle), set.unwrap_or_default()], "\n\n")
}

pub(super) fn summary(table: &Table<Battle>, battle: &Battle) -> String {
    let title = match battle.pending() {
        Pending::Won { side } => {
            t!("shinobi-end-won", side = escape(table.cast[side].side_name()), rounds = battle.round())
        }
        _ => t!("shinobi-end-early"),
    };
    let line = |each: &Shinobi| {
        let lasting = match each.lethal {
            0 => String::new(),
            count => t!("shinobi-end-wounds", count = count, dying = count == each.sheet.attributes.health()),
        };
        join(
            [
                format!("**{}**", name(table, each.place)),
                t!(format!("shinobi-status-{}", variant(each.status))),
                lasting,
            ],
            " · ",
        )
    };
    join([title].into_iter().chain(battle.shinobi().iter().map(line)).chain([t!("shinobi-end-rest")]), "\n")
}

//! The exact chances of each attack that could be made now, or of the one being answered.

use crate::engine::table::Table;
use crate::games::shinobido::rules::{Attack, Pending, Shinobido, Turn};
use crate::games::shinobido::view::terms::{means, name};
use crate::ui::document::{Block, Document};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::numbers::{decimal, percent};

pub fn odds(table: &Table<Shinobido>, turn: Turn) -> Document {
    if table.hides_numbers_at_hand() {
        return t!(veiled_odds).into();
    }
    let attacks: Vec<Attack> = match turn.pending() {
        Pending::Answer(attack) => vec![attack],
        Pending::Fall { target, .. } => {
            return t!(shinobi_do_surge, chance = percent(turn.surge_chance(target))).into();
        }
        _ => turn.attacks().map(|attack| Attack { modifier: table.modifier(turn.actor().place), ..attack }).collect(),
    };
    let mut text = Document::default();
    for target in turn.standing().map(|each| each.place) {
        let against_them = attacks.iter().filter(|attack| attack.target == target);
        let items: Document = against_them.map(|attack| Block::Item(by_ward(table, turn, attack))).collect();
        if !items.is_empty() {
            text.push(t!(shinobi_odds_title, name = name(table, turn.actor().place), target = name(table, target)));
            text.push(items);
        }
    }
    text
}

/// With no ward, and through each that the target could pay for.
fn by_ward(table: &Table<Shinobido>, turn: Turn, attack: &Attack) -> Line {
    let mut wards = vec![0];
    if turn.can_be_warded(turn.actor().place, attack) {
        wards.extend(turn[attack.target].wards().map(|(_, art)| art.cost));
    }
    wards.sort_unstable();
    wards.dedup();
    let figures = |ward: u8| {
        let odds = turn.odds(attack, ward);
        t!(shinobi_odds, ward = ward, chance = percent(odds.hit), wounds = decimal(odds.wounds, 2))
    };
    Line::labelled(means(table, turn.actor().place, attack.means), Line::join("; ", wards.into_iter().map(figures)))
}

//! The exact chances of each attack that could be made now, or of the one being answered.

use super::{means, name};
use crate::core::words::t;
use crate::engine::table::Table;
use crate::engine::view::{join, percent};
use crate::games::shinobido::play::moves::modifier;
use crate::games::shinobido::rules::{Attack, Battle, Pending};
use crate::ui::markdown::escape;

pub(super) fn odds(table: &Table<Battle>, battle: &Battle) -> String {
    let actor = battle.actor().place;
    let attacks: Vec<Attack> = match battle.pending() {
        Pending::Answer(attack) => vec![attack],
        Pending::Fall { target, .. } => return t!("shinobi-do-surge", chance = percent(battle.surge_chance(target))),
        _ => battle.attacks().map(|attack| Attack { modifier: modifier(table), ..attack }).collect(),
    };
    let figures = |attack: &Attack, ward: u8| {
        let odds = battle.odds(attack, ward);
        t!("shinobi-odds", ward = ward, chance = percent(odds.hit), wounds = format!("{:.2}", odds.wounds))
    };
    let line = |attack: &Attack| {
        let mut wards: Vec<u8> = battle[attack.target].wards().map(|(_, art)| art.cost).chain([0]).collect();
        wards.sort_unstable();
        wards.dedup();
        format!(
            "- {}: {}",
            escape(&means(table, actor, attack.means)),
            join(wards.into_iter().map(|ward| figures(attack, ward)), "; ")
        )
    };
    let against = |target: usize| match join(attacks.iter().filter(|attack| attack.target == target).map(line), "\n") {
        none if none.is_empty() => none,
        lines => {
            format!("{}\n{lines}", t!("shinobi-odds-title", name = name(table, actor), target = name(table, target)))
        }
    };
    join(battle.standing().map(|each| against(each.place)), "\n")
}

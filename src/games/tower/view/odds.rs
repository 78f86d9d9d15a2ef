//! Chances: exact ones for the next roll, and simulated ones for a whole climb.

use super::{house_rule, levels, name, technique};
use crate::core::words::t;
use crate::engine::table::Table;
use crate::engine::view::{join, percent};
use crate::games::tower::rules::odds::{Estimate, RollOdds};
use crate::games::tower::rules::{Climb, Combatant, Options, Sheet, TOP};
use crate::ui::markdown::escape;

pub(super) fn next_roll(table: &Table<Climb>, climb: &Climb) -> Option<String> {
    let (who, _) = climb.prompt()?;
    let (now, foe) = match climb.fight() {
        Some(fight) => (fight.asked().now, fight.opponent().who),
        None if climb.fighters()[climb.turn()].floor >= TOP - 1 && climb.rival_in_the_way().is_none() => {
            (climb.tracks(climb.turn()), Combatant::Warlord)
        }
        None => (climb.tracks(climb.turn()), Combatant::Guard { floor: 1, against: climb.turn() }),
    };
    let cancelled =
        climb.fight().is_some_and(|fight| fight.asked().cancelled && fight.asked().pool.dice().next().is_none());
    let line = |id: Option<_>| {
        let odds = RollOdds::of(now, climb.bonus(id.filter(|_| !cancelled)));
        let title = id.map_or_else(|| t!("tower-do-attack"), |id| escape(technique(table, id)));
        let run = if climb.may_break_through(who, foe) {
            t!("tower-odds-run", chance = percent(odds.run))
        } else {
            String::new()
        };
        join([t!("tower-odds-line", title = title, dice = odds.dice, hits = format!("{:.2}", odds.hits)), run], ", ")
    };
    let lines = climb.techniques_of(who).into_iter().map(Some).chain([None]).map(line);
    Some(join([t!("tower-odds-title", name = name(table, who))].into_iter().chain(lines), "\n"))
}

pub fn estimate(sheet: &Sheet, options: &Options, estimate: &Estimate) -> String {
    let floor = |floor: u8| {
        let on_it = estimate.chance_on(floor).map_or_else(|| "–".to_owned(), percent);
        t!("tower-estimate-floor", floor = floor, on_it = on_it, from_the_gate = percent(estimate.chance(floor)))
    };
    let rules = join(options.house_rules.iter().map(|rule| house_rule(*rule)), ", ");
    let [wins, margin] = [estimate.chance(TOP), estimate.margin()].map(|share| format!("{:.1}", share * 100.0));
    let head = [
        t!("tower-estimate", name = escape(&sheet.name), wins = wins, margin = margin, climbs = estimate.climbs),
        join([levels(sheet.levels.get()), rules], " · "),
    ];
    join(head.into_iter().chain((1..=TOP).map(floor)), "\n")
}

//! Chances: exact ones for the next roll, and simulated ones for a whole climb.

use super::saga;
use super::terms::{house_rules, levels, name, style_name, technique};
use crate::engine::table::Table;
use crate::engine::table::outside::GameDefaults;
use crate::games::tower::play::opening::{Defaults, Setup};
use crate::games::tower::rules::odds::Estimate;
use crate::games::tower::rules::{Action, Climb, Fight, Options, Quirk, Role, Sheet, TechniqueId, Turn, advice};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::numbers::{decimal, percent};

const CLIMBS_SIMULATED: u32 = 4000;

/// None if no roll can come of this prompt.
pub fn next_roll(table: &Table<Climb>, turn: Turn) -> Option<Document> {
    let (who, _) = turn.prompt();
    let title = t!(tower_odds_title, name = name(table, who));
    if let Some(fight) = turn.fight() {
        return Some(document![title, attacks(table, turn, fight, fight.role)]);
    }
    if let Some(duel) = turn.duel_of(turn.fighter()).filter(|_| turn.allows(&Action::Ready)) {
        return Some(document![title, super::duels::next_blow(table, &turn, duel, turn.fighter())]);
    }
    let fights = turn.fights_ahead();
    if fights.is_empty() {
        return None;
    }
    let is_a_choice = fights.len() > 1;
    let each = |(stair, fight)| {
        let heading = is_a_choice.then(|| saga::way_up_label(turn.climb(), turn.fighter(), Action::ClimbBy(stair)));
        document![heading, attacks(table, turn, fight, Role::Challenger)]
    };
    Some(document![title, fights.iter().enumerate().map(each).collect::<Document>()])
}

fn attacks(table: &Table<Climb>, turn: Turn, fight: &Fight, role: Role) -> Document {
    let side = &fight[role];
    let has_rolled = side.pool.dice().next().is_some();
    let is_cancelled_ahead = side.cancelled && !has_rolled;
    let may_break_through = turn.may_break_through(fight, role, fight.exchange.max(1) + u32::from(has_rolled));
    let line = |id: Option<TechniqueId>| {
        let odds = turn.roll_odds(fight, role, id.filter(|_| !is_cancelled_ahead));
        let title = id.map_or_else(|| t!(tower_do_attack), |id| technique(table, id).into());
        let hits = t!(tower_odds_line, title = title, dice = odds.dice, hits = decimal(odds.hits, 2));
        let run = may_break_through.then(|| t!(tower_odds_run, chance = percent(odds.run)));
        Block::Item(join!(", "; hits, run))
    };
    let lines: Document =
        turn.techniques_in(Some(fight), side.who).into_iter().map(Some).chain([None]).map(line).collect();
    let is_left_out = |quirk: &Quirk| role == Role::Defender && fight.has(*quirk);
    let left_out = [Quirk::Exacting, Quirk::Mirroring].into_iter().find(is_left_out);
    document![lines, left_out.map(|quirk| t!(saga_odds_leave_out, quirk = saga::quirk_name(quirk)))]
}

/// `/tower odds`
pub fn simulate(sheet: &Sheet, setup: &Setup, defaults: &GameDefaults) -> Document {
    let Defaults { mut house_rules, style, .. } = setup.over(defaults);
    house_rules.retain(|rule| !rule.needs_a_group());
    let options = Options { house_rules, style };
    // One seed for all, so that two sheets are compared on the same dice.
    let estimate = Estimate::new(sheet, &options, advice::advised, 0).run(CLIMBS_SIMULATED);
    document![by_floor(sheet, &options, &estimate), blocks!(tower_estimate_method)]
}

pub fn by_floor(sheet: &Sheet, options: &Options, estimate: &Estimate) -> Document {
    let wins = decimal(estimate.chance_to_win() * 100.0, 1);
    let margin = decimal(estimate.margin() * 100.0, 1);
    let mut text = document![
        t!(tower_estimate, name = &sheet.name, wins = wins, margin = margin, climbs = estimate.climbs),
        join!(" · "; levels(sheet.levels.get()), options.style.is_saga().then(|| style_name(options.style)), house_rules(&options.house_rules)),
    ];
    for floor in 1..=options.style.top() {
        let on_it = estimate.chance_on(floor).map_or_else(|| Line::ours("–"), percent);
        text.push(t!(
            tower_estimate_floor,
            floor = floor,
            on_it = on_it,
            from_the_gate = percent(estimate.chance(floor))
        ));
    }
    text
}

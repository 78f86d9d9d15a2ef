//! Chances: exact ones for the next roll, and simulated ones for a whole turn.

use super::terms::{house_rules, levels, name, technique};
use crate::engine::outside::GameDefaults;
use crate::engine::table::Table;
use crate::engine::view::numbers::{decimal, percent};
use crate::games::tower::play::Setup;
use crate::games::tower::rules::odds::{Estimate, RollOdds};
use crate::games::tower::rules::{Climb, Combatant, Fight, FightSide, Options, Sheet, TOP, Tracks, Turn, advice};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};

const CLIMBS_SIMULATED: u32 = 4000;

/// The boxes of whoever rolls next, and whom they will face.
fn next_matchup(turn: Turn) -> (Tracks, Combatant) {
    if let Some(fight) = turn.fight() {
        return (fight.asked().now, fight.opponent().who);
    }
    let up = turn.fighter();
    let warlord_is_next = turn.fighters()[up].floor >= TOP - 1 && turn.rival_in_the_way().is_none();
    // Any guard will do: only whether a breakthrough is possible depends on the foe.
    let foe = if warlord_is_next { Combatant::Warlord } else { Combatant::Guard { floor: 1, against: up } };
    (turn.tracks(up), foe)
}

pub fn next_roll(table: &Table<Climb>, turn: Turn) -> Document {
    let (who, _) = turn.prompt();
    let (now, foe) = next_matchup(turn);
    let is_cancelled_ahead = |side: &FightSide| side.cancelled && side.pool.dice().next().is_none();
    let cancelled = turn.fight().map(Fight::asked).is_some_and(is_cancelled_ahead);
    let mut text = Document::from(t!(tower_odds_title, name = name(table, who)));
    for id in turn.techniques_of(who).into_iter().map(Some).chain([None]) {
        let odds = RollOdds::of(now, if cancelled { Tracks::default() } else { turn.bonus(id) });
        let title = id.map_or_else(|| t!(tower_do_attack), |id| technique(table, id).into());
        let hits = t!(tower_odds_line, title = title, dice = odds.dice, hits = decimal(odds.hits, 2));
        let run = turn.may_break_through(who, foe).then(|| t!(tower_odds_run, chance = percent(odds.run)));
        text.push(Block::Item(join!(", "; hits, run)));
    }
    text
}

/// `/tower odds`
pub fn simulate(sheet: &Sheet, setup: &Setup, defaults: &GameDefaults) -> Document {
    let options = Options { house_rules: setup.over(defaults).house_rules };
    // One seed for all, so that two sheets are compared on the same dice.
    let estimate = Estimate::new(sheet, &options, advice::advised, 0).run(CLIMBS_SIMULATED);
    document![by_floor(sheet, &options, &estimate), blocks!(tower_estimate_method)]
}

pub fn by_floor(sheet: &Sheet, options: &Options, estimate: &Estimate) -> Document {
    let wins = decimal(estimate.chance(TOP) * 100.0, 1);
    let margin = decimal(estimate.margin() * 100.0, 1);
    let mut text = document![
        t!(tower_estimate, name = &sheet.name, wins = wins, margin = margin, climbs = estimate.climbs),
        join!(" · "; levels(sheet.levels.get()), house_rules(&options.house_rules)),
    ];
    for floor in 1..=TOP {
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

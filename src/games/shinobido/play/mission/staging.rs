//! Sizing a written battle to the squad as it stands.

use super::moves::gms_step;
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::play::context::Context;
use crate::engine::rules::character::ByCharacter;
use crate::engine::rules::{CharacterId, Rules};
use crate::engine::table::Table;
use crate::games::shinobido::content::missions::{Fight, Named};
use crate::games::shinobido::play::battle::recruits::{Recruit, foes_played_by};
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::mission::{MOST_IN_A_MISSION, MOST_IN_A_MISSIONS_CAST};
use crate::games::shinobido::rules::threat::{self, Threat};
use crate::games::shinobido::rules::{
    Attribute, Entrant, Goal, HouseRule, MissionStep, Newcomer, Options, Role, Sheet, Shinobido,
};

const MOST_HANDICAP: u8 = 4;
const MOST_MINIONS: usize = 4;
/// Of two line-ups that are nearly as good, the one that is more as it was written.
const COST_OF_A_CHANGE: f64 = 0.04;
const PRESSURE_FOR_EACH_SQUADMATE: f64 = 0.09;

#[derive(Clone, Copy)]
struct LineUp {
    /// Taken from each attribute and weapon of the leader and the latecomer.
    handicap: u8,
    is_led_by_a_boss: bool,
    minions: usize,
}

/// A mission has several battles, with wounds carried through, so each is at the easy end of its rating.
/// A larger squad gangs up on one foe at a time, and needs a little more to keep it busy.
fn wanted_pressure(threat: Threat, shinobi: usize) -> f64 {
    let for_one = match threat {
        Threat::Easy => 0.6,
        Threat::Even => 1.0,
        Threat::Hard | Threat::Deadly => 1.2,
    };
    for_one * (1.0 + PRESSURE_FOR_EACH_SQUADMATE * shinobi.saturating_sub(1) as f64)
}

pub(super) fn sheet_of(table: &Table<Shinobido>, who: &Named, handicap: u8) -> Result<Sheet, Refusal> {
    let mut sheet = Sheet { name: table.with_names(&who.name), ..table.content.foe(who.sheet.id)?.sheet.clone() };
    for attribute in Attribute::all() {
        sheet.attributes[attribute] = sheet.attributes[attribute].saturating_sub(handicap).max(1);
    }
    for weapon in &mut sheet.weapons {
        weapon.edge.bonus = weapon.edge.bonus.saturating_sub(handicap);
    }
    Ok(sheet)
}

impl LineUp {
    fn all(fight: &Fight) -> impl Iterator<Item = Self> {
        let leaders: &[bool] = if fight.goal == Some(Goal::FellTheBoss) { &[true] } else { &[false, true] };
        let most_minions = if fight.minions.is_empty() { 0 } else { MOST_MINIONS };
        let with_minions = move |(handicap, is_led_by_a_boss)| {
            (0..=most_minions).map(move |minions| Self { handicap, is_led_by_a_boss, minions })
        };
        let led =
            (0..=MOST_HANDICAP).flat_map(move |handicap| leaders.iter().map(move |is_a_boss| (handicap, *is_a_boss)));
        led.flat_map(with_minions)
    }

    /// Without the latecomer.
    fn sheets(self, table: &Table<Shinobido>, fight: &Fight) -> Result<Vec<Sheet>, Refusal> {
        let role = self.is_led_by_a_boss.then_some(Role::Boss);
        let mut sheets = vec![Sheet { role, ..sheet_of(table, &fight.leader, self.handicap)? }];
        if self.minions > 0 {
            let minion = table.content.foe(pick(&fight.minions, table.dealer.salt, &fight.leader.name).id)?;
            sheets.extend(std::iter::repeat_n(minion.sheet.clone(), self.minions));
        }
        Ok(sheets)
    }

    /// The part of its misfit that takes no reckoning.
    fn cost_of_changes(self, shinobi: usize, is_written_as_a_boss: bool) -> f64 {
        let changes = self.minions.abs_diff(shinobi)
            + usize::from(self.handicap)
            + 2 * usize::from(self.is_led_by_a_boss != is_written_as_a_boss);
        COST_OF_A_CHANGE * changes as f64
    }

    /// The one that is nearest to what the scene asks for.
    fn fittest(table: &Table<Shinobido>, fight: &Fight) -> Option<Self> {
        let shinobi = table.ready_to_fight().len();
        let is_written_as_a_boss = table.content.foe(fight.leader.sheet.id).ok()?.sheet.role.is_some();
        let with_its_cost = |line_up: Self| (line_up, line_up.cost_of_changes(shinobi, is_written_as_a_boss));
        let mut all: Vec<(Self, f64)> = Self::all(fight).map(with_its_cost).collect();
        all.sort_by(|(_, cost), (_, other)| cost.total_cmp(other));
        let (mut fittest, mut least_misfit) = (None, f64::INFINITY);
        for (line_up, cost) in all {
            if cost < least_misfit
                && let Some(error) = line_up.error_in_pressure(table, fight)
                && error + cost < least_misfit
            {
                (fittest, least_misfit) = (Some(line_up), error + cost);
            }
        }
        fittest
    }

    fn error_in_pressure(self, table: &Table<Shinobido>, fight: &Fight) -> Option<f64> {
        let mut foes = self.sheets(table, fight).ok()?;
        foes.extend(fight.latecomer.iter().filter_map(|late| sheet_of(table, &late.who, self.handicap).ok()));
        let squad = table.ready_to_fight();
        let first_foe = table.cast.next_id();
        let entering = |(index, sheet)| {
            let numbers = Newcomer::at(&[Entrant::new(sheet)], CharacterId::FIRST, Shinobido::VERSION);
            (CharacterId(first_foe.0 + index), Newcomer { side: first_foe, gm: true, ..numbers })
        };

        let wanted = wanted_pressure(fight.threat, squad.len());
        let everyone = squad.into_iter().chain(foes.into_iter().enumerate().map(entering));
        let pressure = threat::pressure(everyone, table.mission()?.side())?;
        Some((pressure / wanted).ln().abs())
    }
}

/// A mission takes only so many characters in its whole course.
pub(super) fn has_room_for_a_battle(table: &Table<Shinobido>) -> bool {
    table.entered().count() + MOST_MINIONS < MOST_IN_A_MISSION
        && table.cast.len() + MOST_MINIONS < MOST_IN_A_MISSIONS_CAST
}

pub(super) fn bring_in(context: &mut Context<Shinobido>, sheet: Sheet) -> Result<(), Refusal> {
    let played_by = foes_played_by(context.table());
    Recruit { sheet, copy_of: None }.add(context, Side::Foes, played_by)
}

/// Begins the battle, and returns the handicap that its latecomer is to have.
pub(super) fn stage(context: &mut Context<Shinobido>, fight: &Fight) -> Result<u8, Refusal> {
    gms_step(context, MissionStep::PrepareBattle)?;
    let line_up = LineUp::fittest(context.table(), fight).ok_or_else(|| refusal!(mission_nobody_standing))?;
    for sheet in line_up.sheets(context.table(), fight)? {
        bring_in(context, sheet)?;
    }
    let options = Options { house_rules: vec![HouseRule::Sides, HouseRule::Tactics], goal: fight.goal, style: None };
    gms_step(context, MissionStep::Engage(options))?;
    Ok(line_up.handicap)
}

//! How the Tower looks.

mod board;
mod choices;
mod forms;
pub mod hall;
mod lobby;
mod map;
mod odds;
mod sheet;
mod story;

pub use choices::Menu;
pub use odds::estimate;
pub use sheet::Page;

use super::play::{Defaults, FreeAction, Move, Order, Pace, Setup};
use super::rules::odds::Estimate;
use super::rules::{Climb, Combatant, Flashback, HouseRule, Options, TechniqueId, Track, Tracks, advice};
use crate::core::refusal::{Refusal, refusal};
use crate::core::words::t;
use crate::engine::journal::StoryItem;
use crate::engine::outside::GameDefaults;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::story::Passage;
use crate::engine::view::{GameView, Part, join, variant};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::form::Form;
use crate::ui::markdown::escape;

fn name(table: &Table<Climb>, who: Combatant) -> String {
    escape(&table.name_of(who))
}

fn fighter(table: &Table<Climb>, place: usize) -> String {
    name(table, Combatant::Fighter(place))
}

/// Not escaped: it goes on buttons too.
fn technique(table: &Table<Climb>, id: TechniqueId) -> &str {
    &table.cast[id.owner].techniques[id.slot].name
}

fn track(track: Track) -> String {
    t!(format!("track-{}", variant(track)))
}

fn flashback(flashback: Flashback) -> String {
    t!(format!("flashback-{}", variant(flashback)))
}

/// "Bao: we shared a master", as it is typed.
fn bond(name: &Option<String>, reason: &str) -> String {
    join([name.clone().unwrap_or_default(), reason.to_owned()], ": ")
}

pub fn house_rule(rule: HouseRule) -> String {
    t!(format!("house-{}", variant(rule)))
}

/// "+1 Kung-Fu, +2 Chi"
fn bonus(points: Tracks) -> String {
    let given = Track::ALL.into_iter().filter(|each| points[*each] > 0);
    join(given.map(|each| format!("+{} {}", points[each], track(each))), ", ")
}

/// "Kung-Fu 3 · Chi 3 · Insight 3"
fn levels(values: Tracks) -> String {
    join(Track::ALL.map(|each| format!("{} {}", track(each), values[each])), " · ")
}

fn pace_button(table: &Table<Climb>, make: GameButtons) -> Button {
    let other = if table.table_state.pace == Pace::Quick { Pace::DieByDie } else { Pace::Quick };
    make.free_action(t!(format!("button-pace-{}", variant(other))), &FreeAction::Pace(other))
}

impl GameView for Climb {
    type Menu = Menu;

    fn passage(
        table: &Table<Climb>,
        item: &StoryItem<Self>,
        previous: Option<&StoryItem<Self>>,
        prose: &[String],
    ) -> Option<Passage> {
        story::passage(table, item, previous, prose)
    }

    fn intro(table: &Table<Climb>) -> String {
        lobby::intro(table)
    }

    fn lobby(table: &Table<Climb>, make: GameButtons) -> Part {
        lobby::lobby(table, make)
    }

    fn board(table: &Table<Climb>) -> String {
        table.rules().map(|climb| board::board(table, climb)).unwrap_or_default()
    }

    fn question(table: &Table<Climb>) -> String {
        choices::question(table).unwrap_or_default()
    }

    fn controls(table: &Table<Climb>, make: GameButtons, menu: Option<&Menu>) -> Part {
        choices::choices(table, make, menu.copied())
    }

    fn summary(table: &Table<Climb>) -> String {
        table.rules().map(|climb| board::summary(table, climb)).unwrap_or_default()
    }

    fn odds(table: &Table<Climb>) -> String {
        table.rules().and_then(|climb| odds::next_roll(table, climb)).unwrap_or_default()
    }

    fn title(table: &Table<Climb>) -> String {
        if let [only] = &table.cast[..] { t!("tower-title-solo", name = &only.name) } else { t!("tower-title-group") }
    }

    fn cast(table: &Table<Climb>) -> Vec<(String, String)> {
        table
            .cast
            .iter()
            .map(|sheet| (sheet.name.clone(), join([lobby::about(table, sheet), levels(sheet.levels.get())], "\n")))
            .collect()
    }

    fn picture(table: &Table<Climb>) -> Option<crate::ui::picture::Picture> {
        map::map(table, table.rules()?)
    }

    fn move_form(table: &Table<Climb>, _seat: Seat, chosen: &Move) -> Option<Form> {
        forms::for_move(table, *chosen)
    }

    fn not_here() -> Refusal {
        refusal!(tower_not_here)
    }

    fn estimate(sheet: &Self::Sheet, setup: &Setup, defaults: &GameDefaults) -> Option<String> {
        let options = Options { house_rules: setup.over(defaults).house_rules };
        let simulated = Estimate::new(sheet, &options, advice::advised, 0).run(4000);
        Some(format!("{}\n{}", estimate(sheet, &options, &simulated), t!("tower-estimate-method")))
    }

    fn describe_defaults(defaults: &GameDefaults) -> String {
        let Defaults { pace, house_rules } = defaults.read();
        let rules = join(house_rules.into_iter().map(house_rule), ", ");
        t!(
            "tower_defaults",
            quick = pace == Pace::Quick,
            rules = if rules.is_empty() { t!("settings-none") } else { rules }
        )
    }

    fn free_actions(table: &Table<Climb>, make: GameButtons) -> Vec<Button> {
        let fatality = table
            .turn_state()
            .and_then(|turn_state| turn_state.fatality)
            .map(|_| ("button-fatality", FreeAction::Fatality));
        let haunt =
            table.unclaimed_undead().next().filter(|_| !table.is_over()).map(|_| ("button-haunt", FreeAction::Haunt));
        fatality
            .into_iter()
            .chain(haunt)
            .map(|(label, free_action)| make.free_action(t!(label), &free_action))
            .collect()
    }

    fn order_label(_table: &Table<Climb>, _seat: Seat, order: &Order) -> String {
        match order {
            Order::Mark(marking) => t!(format!("order-mark-{}", variant(marking))),
            Order::Fall(at_fall) => t!(format!("order-fall-{}", variant(at_fall))),
        }
    }

    fn table_settings(table: &Table<Climb>, make: GameButtons) -> Vec<Button> {
        vec![pace_button(table, make)]
    }
}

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
#[cfg(test)]
pub use sheet::Page;

use super::play::{Aside, Move, Order, Pace};
use super::rules::{Climb, Combatant, Flashback, HouseRule, TechniqueId, Track, Tracks};
use crate::core::ids::UserId;
use crate::core::words::{Refusal, t};
use crate::engine::journal::Beat;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::story::Passage;
use crate::engine::view::{GameView, Part, join, variant};
use crate::ui::card::{Button, Form};
use crate::ui::control::Keys;
use crate::ui::markdown::escape;

type Tower = Table<Climb>;

fn name(table: &Tower, who: Combatant) -> String {
    escape(&table.name_of(who))
}

fn fighter(table: &Tower, place: usize) -> String {
    name(table, Combatant::Fighter(place))
}

/// Not escaped: it goes on buttons too.
fn technique(table: &Tower, id: TechniqueId) -> &str {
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

fn pace_button(table: &Tower, keys: Keys) -> Button {
    let other = if table.lore.pace == Pace::Quick { Pace::DieByDie } else { Pace::Quick };
    keys.aside(t!(format!("button-pace-{}", variant(other))), &Aside::Pace(other))
}

impl GameView for Climb {
    type Menu = Menu;

    fn passage(table: &Tower, beat: &Beat<Self>, previous: Option<&Beat<Self>>, prose: &[String]) -> Option<Passage> {
        story::passage(table, beat, previous, prose)
    }

    fn intro(table: &Tower) -> String {
        lobby::intro(table)
    }

    fn lobby(table: &Tower, keys: Keys) -> Part {
        lobby::lobby(table, keys)
    }

    fn board(table: &Tower) -> String {
        table.rules().map(|climb| board::board(table, climb)).unwrap_or_default()
    }

    fn question(table: &Tower) -> String {
        choices::question(table).unwrap_or_default()
    }

    fn controls(table: &Tower, keys: Keys, menu: Option<&Menu>) -> Part {
        choices::choices(table, keys, menu.copied())
    }

    fn summary(table: &Tower) -> String {
        table.rules().map(|climb| board::summary(table, climb)).unwrap_or_default()
    }

    fn odds(table: &Tower) -> String {
        table.rules().and_then(|climb| odds::next_roll(table, climb)).unwrap_or_default()
    }

    fn title(table: &Tower) -> String {
        if let [only] = &table.cast[..] { t!("tower-title-solo", name = &only.name) } else { t!("tower-title-group") }
    }

    fn cast(table: &Tower) -> Vec<(String, String)> {
        table
            .cast
            .iter()
            .map(|sheet| (sheet.name.clone(), join([lobby::about(table, sheet), levels(sheet.levels.get())], "\n")))
            .collect()
    }

    fn picture(table: &Tower) -> Option<crate::ui::picture::Picture> {
        map::map(table, table.rules()?)
    }

    fn move_form(table: &Tower, chosen: &Move) -> Option<Form> {
        forms::for_move(table, *chosen)
    }

    fn aside_form(table: &Tower, user: UserId, aside: &Aside) -> Result<Option<Form>, Refusal> {
        forms::for_aside(table, user, *aside)
    }

    fn asides(table: &Tower, keys: Keys) -> Vec<Button> {
        let fatality =
            table.manners().and_then(|manners| manners.fatality).map(|_| ("button-fatality", Aside::Fatality));
        let haunt =
            table.unclaimed_undead().next().filter(|_| !table.is_over()).map(|_| ("button-haunt", Aside::Haunt));
        fatality.into_iter().chain(haunt).map(|(label, aside)| keys.aside(t!(label), &aside)).collect()
    }

    fn order_label(_table: &Tower, _seat: Seat, order: &Order) -> String {
        match order {
            Order::Mark(marking) => t!(format!("order-mark-{}", variant(marking))),
            Order::Fall(at_fall) => t!(format!("order-fall-{}", variant(at_fall))),
        }
    }

    fn table_settings(table: &Tower, keys: Keys) -> Vec<Button> {
        vec![pace_button(table, keys)]
    }
}

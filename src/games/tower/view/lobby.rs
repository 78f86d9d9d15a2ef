//! The gate: who has come, by which rules they will climb, and the lines that open the story.

use strum::VariantArray;

use super::{house_rule, pace_button};
use crate::core::text;
use crate::core::words::t;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::live_card::player;
use crate::engine::view::{Part, join, variant};
use crate::games::tower::play::{Bond, FreeAction};
use crate::games::tower::rules::{Climb, HouseRule, MOST_FIGHTERS, Sheet};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::markdown::{escape, narration, quote};

/// The Ally and the Rival, where they are in this game.
fn bonds(table: &Table<Climb>, sheet: &Sheet, with_reasons: bool) -> String {
    let one = |key: &str, named: &Option<String>, reason: &str| {
        let named = text::fold(named.as_ref()?);
        let other = table.cast.iter().find(|other| text::fold(&other.name) == named && other.name != sheet.name)?;
        let reason = if with_reasons && !reason.is_empty() { format!("({})", escape(reason)) } else { String::new() };
        Some(join([t!(key), escape(&other.name), reason], " "))
    };
    let both =
        [one("field-ally", &sheet.ally, &sheet.ally_reason), one("field-rival", &sheet.rival, &sheet.rival_reason)];
    join(both.into_iter().flatten(), " · ")
}

pub(super) fn lobby(table: &Table<Climb>, make: GameButtons) -> Part {
    let fighter = |(place, sheet): (usize, &Sheet)| {
        let line = t!("lobby-seat", name = escape(&sheet.name), player = player(table, Seat::Character(place)));
        join([line, bonds(table, sheet, false)], " · ")
    };
    let on = |rule: HouseRule| table.options.house_rules.contains(&rule);
    let rule = |rule: HouseRule| {
        t!("lobby-rule", name = house_rule(rule), on = on(rule), about = t!(format!("house-{}-about", variant(rule))))
    };
    let text = [
        t!("tower-lobby-title", count = table.cast.len(), most = MOST_FIGHTERS),
        join(table.cast.iter().enumerate().map(fighter), "\n"),
        t!("tower-lobby-tower", player = player(table, Seat::Opposition)),
        format!("\n{}", join(HouseRule::VARIANTS.iter().copied().map(rule), "\n")),
        t!(format!("tower-lobby-pace-{}", variant(table.table_state.pace))),
    ];
    let toggle = |rule: HouseRule| {
        make.free_action(
            t!("button-rule", name = house_rule(rule), on = on(rule)),
            &FreeAction::HouseRule(rule, !on(rule)),
        )
    };
    let mut rows =
        vec![Row::Buttons(HouseRule::VARIANTS.iter().copied().map(toggle).chain([pace_button(table, make)]).collect())];
    if table.cast.len() > 1 {
        let seated = || {
            table
                .cast
                .iter()
                .enumerate()
                .filter_map(|(place, sheet)| Some((sheet.name.as_str(), table.seating.sheet(place)?)))
        };
        let options = [Bond::Ally, Bond::Rival].into_iter().flat_map(|bond| {
            let label = move |name: &str| t!("tower-form-point", ally = bond == Bond::Ally, name = name);
            seated().map(move |(name, sheet)| make.free_action(label(name), &FreeAction::Point(bond, sheet)))
        });
        rows.push(Row::list(t!("tower-lobby-point"), options));
    }
    Part { text: join(text, "\n"), rows }
}

pub(super) fn about(table: &Table<Climb>, sheet: &Sheet) -> String {
    join([narration(&sheet.look), narration(&sheet.drive), bonds(table, sheet, true)], "\n")
}

pub(super) fn intro(table: &Table<Climb>) -> String {
    let fighter = |(place, sheet): (usize, &Sheet)| {
        let title = t!("lobby-seat", name = escape(&sheet.name), player = player(table, Seat::Character(place)));
        join([title, quote(&about(table, sheet))], "\n")
    };
    let rules = join(table.options.house_rules.iter().map(|rule| house_rule(*rule)), ", ");
    let rules = if rules.is_empty() { rules } else { t!("tower-intro-rules", rules = rules) };
    join([t!("tower-intro")].into_iter().chain(table.cast.iter().enumerate().map(fighter)).chain([rules]), "\n")
}

//! The gate: who has come, by which rules they will climb, and the lines that open the story.

use strum::VariantArray;

use super::forecast::forecast;
use super::orders::other_pace;
use super::preparing;
use super::saga::{style_about, style_name, style_offer};
use super::terms::{fighter, house_rule, house_rules, levels};
use crate::core::text;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::outside::{GameDefaults, Memory};
use crate::games::tower::play::lineups::Pace;
use crate::games::tower::play::memory::Remembered;
use crate::games::tower::play::opening::{Defaults, Setup};
use crate::games::tower::play::tools::{Bond, Tool};
use crate::games::tower::rules::{Climb, HouseRule, MOST_FIGHTERS, Sheet, Style};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, Document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::some_names;
use crate::view::common::people::{player, speaker};
use crate::view::game::Showable;
use crate::view::game::capabilities::WaysIn;
use crate::view::game::parts::{CastMember, Introduction, Section, WayIn};

/// Sixteen of them must fit on one card.
const LONGEST_MISSING_NAME: usize = 20;

/// The Ally and the Rival who are in this game, each with the reason.
fn bonds<'a>(table: &Table<Climb>, sheet: &'a Sheet) -> Vec<(Line, &'a str)> {
    let in_the_game = |label: Line, named: &Option<String>, reason: &'a str| {
        let named = named.as_ref()?;
        let other = table.cast.iter().find(|other| text::same_name(&other.name, named) && other.name != sheet.name)?;
        Some((join!(" "; label, &other.name), reason))
    };
    let ally = in_the_game(t!(field_ally), &sheet.ally, &sheet.ally_reason);
    let rival = in_the_game(t!(field_rival), &sheet.rival, &sheet.rival_reason);
    ally.into_iter().chain(rival).collect()
}

/// The other fighter whose name is nearly this one: it holds it as a word, or is a slip of the hand away.
fn near_miss<'a>(others: &[&'a Sheet], named: &str) -> Option<&'a Sheet> {
    let named = text::fold(named);
    let is_near = |other: &&Sheet| {
        let name = text::fold(&other.name);
        let holds = |whole: &str, part: &str| format!(" {whole} ").contains(&format!(" {part} "));
        holds(&name, &named) || holds(&named, &name) || strsim::normalized_damerau_levenshtein(&name, &named) >= 0.7
    };
    others.iter().copied().find(is_near)
}

/// Warns of an Ally or a Rival who is not in a group's lobby, and so will count for nothing.
fn missing_bonds(table: &Table<Climb>, sheet: &Sheet) -> Document {
    let others: Vec<&Sheet> = table.cast.iter().filter(|other| other.name != sheet.name).collect();
    let warning = |bond: Line, named: &Option<String>| {
        let named = named.as_ref().filter(|_| !others.is_empty())?;
        if others.iter().any(|other| text::same_name(&other.name, named)) {
            return None;
        }
        let missing = t!(tower_bond_missing, bond = bond, name = text::shorten(named, LONGEST_MISSING_NAME));
        Some(join!(" "; missing, near_miss(&others, named).map(|other| t!(tower_bond_near, name = &other.name))))
    };
    Block::SmallPrint(join!(" "; warning(t!(field_ally), &sheet.ally), warning(t!(field_rival), &sheet.rival))).into()
}

fn seated(table: &Table<Climb>, place: CharacterId) -> Line {
    t!(lobby_seat, name = fighter(table, place), player = player(table, Seat::Character(place)))
}

fn explanation(rule: HouseRule) -> Line {
    match rule {
        HouseRule::Together => t!(house_together_about),
        HouseRule::OneFloor => t!(house_one_floor_about),
        HouseRule::SecondBreath => t!(house_second_breath_about),
        HouseRule::OldFriends => t!(house_old_friends_about),
        HouseRule::FadingInsight => t!(house_fading_insight_about),
    }
}

pub struct WaysToClimb;

impl WaysIn<Climb> for WaysToClimb {
    fn on_the_home_card(&self, memory: &Memory) -> Vec<WayIn> {
        ways_in(memory.read::<Remembered>().style)
    }

    fn again(&self, table: &Table<Climb>) -> (Line, Purpose) {
        (t!(button_climb_again), again(table))
    }

    fn describe_defaults(&self, defaults: &GameDefaults) -> Line {
        describe_defaults(defaults)
    }
}

/// The home card's buttons, for the style that the reader last chose.
fn ways_in(style: Option<Style>) -> Vec<WayIn> {
    let way = |label, about, purpose| WayIn { label, about, game: Climb::TAG, purpose, needs_company: false };
    let as_usual = || Payload::of(&Setup { style, ..Setup::default() });
    let solo = join!(" "; t!(tower_solo_about), style.map(|style| t!(style_remembered, style = style_name(style))));
    vec![
        way(t!(button_solo_climb), solo, Purpose::PlayAlone(as_usual())),
        WayIn {
            needs_company: true,
            ..way(t!(button_group_climb), t!(tower_group_about), Purpose::OpenLobby(as_usual()))
        },
    ]
}

pub fn lobby(table: &Table<Climb>, make: GameButtons) -> Section {
    let mut text = blocks!(tower_lobby_title, count = table.cast.len(), most = MOST_FIGHTERS);
    for (place, sheet) in table.cast.with_ids() {
        let bonds = bonds(table, sheet).into_iter().map(|(bond, _)| bond);
        text.push(join!(" · "; seated(table, place), Line::join(" · ", bonds)));
        text.push(missing_bonds(table, sheet));
    }
    text.push(t!(tower_lobby_tower, player = player(table, Seat::Opposition)));
    text.push(Block::Gap);

    let style = table.options.style;
    let other_styles = Style::VARIANTS.iter().copied().filter(|other| *other != style);
    let mut switches: Vec<_> = other_styles
        .map(|other| make.tool(style_offer(other), &Tool::Style(other)).described(style_about(other)))
        .collect();

    for &rule in HouseRule::VARIANTS {
        let on = table.options.house_rules.contains(&rule);
        text.push(on.then(|| t!(lobby_rule, name = house_rule(rule), about = explanation(rule))));
        let label = t!(button_rule, name = house_rule(rule), on = on);
        switches.push(make.tool(label, &Tool::HouseRule(rule, !on)).described(explanation(rule)));
    }
    let is_a_group = table.cast.len() > 1;
    let goes_fight_by_fight = |rule: &HouseRule| matches!(rule, HouseRule::OneFloor | HouseRule::Together);
    if is_a_group && !table.options.house_rules.iter().any(goes_fight_by_fight) {
        text.push(t!(tower_lobby_turns));
    }
    text.push(match table.table_state.pace {
        Pace::DieByDie => t!(tower_lobby_pace_die_by_die),
        Pace::Quick => t!(tower_lobby_pace_quick),
    });
    text.push(t!(style_in_lobby, name = style_name(style), about = style_about(style)));
    text.push(forecast(table));
    let (label, switch_pace) = other_pace(table);

    let together = make.tool(t!(button_climb_together), &Tool::ClimbTogether).highlighted_if(is_a_group);
    let prepare = table.seating.played_by(Seat::Opposition).holder().map(|_| preparing::button(make));
    let buttons = Row::Buttons([together, make.tool(label, &switch_pace)].into_iter().chain(prepare).collect());
    let mut rows = vec![buttons, Row::list(t!(tower_lobby_rules), switches)];
    if is_a_group {
        rows.push(bond_list(table, make));
    }
    Section { text, rows }
}

fn bond_list(table: &Table<Climb>, make: GameButtons) -> Row {
    let mut options = Vec::new();
    for bond in [Bond::Ally, Bond::Rival] {
        for place in table.cast.ids() {
            let Some(sheet) = table.seating.sheet(place) else { continue };
            let label = t!(tower_form_point, ally = bond == Bond::Ally, name = fighter(table, place));
            options.push(make.tool(label, &Tool::Point(bond, sheet)));
        }
    }
    Row::list(t!(tower_lobby_point), options)
}

fn about(table: &Table<Climb>, sheet: &Sheet) -> Line {
    let with_reason = |(bond, reason): (Line, &str)| {
        if reason.is_empty() { bond } else { t!(with_detail, what = bond, detail = reason) }
    };
    let bonds = Line::join(" · ", bonds(table, sheet).into_iter().map(with_reason));
    Line::stack([narration(&sheet.look), narration(&sheet.drive), bonds])
}

pub fn introduction(table: &Table<Climb>) -> Introduction {
    let title = match &table.cast[..] {
        [only] => t!(tower_title_solo, name = &only.name),
        cast => t!(tower_title_group, names = some_names(cast.iter().map(|sheet| sheet.name.as_str()))),
    };
    let mut opening = blocks!(tower_intro);
    let mut cast = Vec::new();
    for (place, sheet) in table.cast.with_ids() {
        opening.push(seated(table, place));
        let about = Line::stack([about(table, sheet), levels(sheet.levels.get())]);
        cast.push(CastMember { speaker: speaker(table, Seat::Character(place)), about, opens_the_story: true });
    }
    opening
        .push(table.options.style.is_saga().then(|| t!(saga_begins, short = table.options.style == Style::ShortSaga)));
    opening.push(house_rules(&table.options.house_rules).unless_empty(|rules| t!(tower_intro_rules, rules = rules)));
    Introduction { title, cast, opening }
}

fn describe_defaults(defaults: &GameDefaults) -> Line {
    let Defaults { pace, house_rules: rules, style } = defaults.read();
    t!(
        tower_defaults,
        style = style_name(style),
        quick = pace == Pace::Quick,
        rules = house_rules(&rules).or_else(|| t!(settings_none))
    )
}

/// Another climb in the same style, by the same rules, and at the same pace.
fn again(table: &Table<Climb>) -> Purpose {
    let as_played = |rule: &HouseRule| (*rule, table.options.house_rules.contains(rule));
    let house_rules = HouseRule::VARIANTS.iter().map(as_played).collect();
    let setup = Payload::of(&Setup { house_rules, pace: Some(table.table_state.pace), style: Some(table.style()) });
    if table.seating.began_in_lobby() { Purpose::OpenLobby(setup) } else { Purpose::PlayAlone(setup) }
}

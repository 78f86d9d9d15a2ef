//! The gate: who has come, by which rules they will climb, and the lines that open the story.

use strum::VariantArray;

use super::preparing;
use super::terms::{fighter, house_rule, house_rules, levels};
use crate::core::text;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::play::tools::{Bond, Tool};
use crate::games::tower::play::variety::{Ascent, Variety};
use crate::games::tower::rules::{Climb, HouseRule, MOST_FIGHTERS, Sheet, Style};
use crate::games::tower::sheet::archetype_of;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::document::{Block, Document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::some_names;
use crate::view::common::people::{player, speaker};
use crate::view::game::parts::{CastMember, Introduction, Section};

/// Sixteen of them must fit on one card.
const LONGEST_MISSING_NAME: usize = 20;

/// The Ally and the Rival who are in this game, each with the reason.
fn bonds<'a>(table: &Table<Climb>, sheet: &'a Sheet) -> Vec<(Line, &'a str)> {
    let in_the_game = |label: Line, named: &Option<String>, reason: &'a str| {
        let named = named.as_ref()?;
        let other = table.cast.iter().find(|other| text::same_name(&other.name, named) && other.name != sheet.name)?;
        Some((Line::labelled(label, &other.name), reason))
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

pub fn lobby(table: &Table<Climb>, make: GameButtons) -> Section {
    let mut text = blocks!(tower_lobby_title, count = table.cast.len(), most = MOST_FIGHTERS);
    for (place, sheet) in table.cast.with_ids() {
        let archetype = archetype_of(sheet).map(|archetype| &archetype.name);
        let bonds = bonds(table, sheet).into_iter().map(|(bond, _)| bond);
        text.push(join!(" · "; seated(table, place), archetype, Line::join(" · ", bonds)));
        text.push(missing_bonds(table, sheet));
    }
    text.push(table.seating.played_by(Seat::Opposition).holder().map(|tower| t!(tower_lobby_tower, player = tower)));
    let (way, ways) = super::ways::of_the_lobby(table, make);
    let rows = [ways].into_iter().chain((table.cast.len() > 1).then(|| bond_list(table, make))).collect();
    Section { text: Document::paragraphs([text, way]), rows }
}

pub(super) fn to_customise(table: &Table<Climb>, make: GameButtons) -> Section {
    let is_on = |rule: &HouseRule| table.options.house_rules.contains(rule);
    let switch = |rule: &HouseRule| {
        let label = t!(button_rule, name = house_rule(*rule), on = is_on(rule));
        make.tool(label, &Tool::HouseRule(*rule, !is_on(rule))).described(explanation(*rule))
    };
    let in_force = HouseRule::VARIANTS.iter().filter(|rule| is_on(rule));
    let prepare = table.seating.played_by(Seat::Opposition).holder().map(|_| preparing::button(make));
    Section {
        text: in_force
            .map(|rule| t!(lobby_rule, name = house_rule(*rule), about = explanation(*rule)))
            .chain(prepare.is_none().then(|| t!(tower_seat_about)))
            .collect(),
        rows: vec![
            Row::list(t!(tower_lobby_rules), HouseRule::VARIANTS.iter().map(switch)),
            Row::Buttons(Vec::from_iter(prepare)),
        ],
    }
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
        [only] if table.table_state.variety.ascent == Some(Ascent::OfTheWeek) => t!(week_title, name = &only.name),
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
    let Variety { ascent, twist, week, .. } = table.table_state.variety;
    opening.push((ascent == Some(Ascent::OfTheWeek)).then(|| t!(week_begins, counts = week.is_some())));
    opening.push(twist.map(|twist| t!(saga_twist, quirk = super::saga::quirk_line(twist))));
    let is_among_friends = table.rules().is_some_and(Climb::is_among_friends);
    opening.push(is_among_friends.then(|| t!(friends_begins)));
    let mut rules = table.options.house_rules.clone();
    rules.retain(|rule| !is_among_friends || *rule != HouseRule::Together);
    opening.push(house_rules(&rules).unless_empty(|rules| t!(tower_intro_rules, rules = rules)));
    Introduction { title, cast, opening }
}

//! The questions that open a campaign's mission, and what a career adds to a sheet.

use crate::core::ids::UserId;
use crate::core::text;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::state::WORTH_OF_A_BOND;
use crate::games::shinobido::play::campaign::bonds::{BOND, Bonding};
use crate::games::shinobido::play::campaign::growing::SCAR_NAME;
use crate::games::shinobido::play::moves::{Change, Move};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Advance, Growth, Scar, Shinobido};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::{attribute, name, short_name, signed};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::game::parts::{Question, Section};

pub(super) fn change_name(change: Change) -> Line {
    match change {
        Change::Grow(Growth::Advance(advance)) => t!(advance_name, advance = <&str>::from(advance)),
        Change::Grow(Growth::Scar(scar)) => t!(scar_name, scar = <&str>::from(scar)),
        Change::Recover => t!(change_recover),
        Change::NoScar => t!(change_no_scar),
        Change::PullThrough => t!(change_pull_through),
        Change::Retire => t!(change_retire),
        Change::Die => t!(change_die),
    }
}

fn effect(table: &Table<Shinobido>, place: CharacterId, change: Change) -> Line {
    match change {
        Change::Grow(Growth::Advance(Advance::Steel)) => t!(advance_steel_effect),
        Change::Grow(growth) => {
            let changes = growth.changes(&table.sheet_as_it_is(place).attributes);
            let gain = if let Growth::Advance(advance) = growth {
                Some(t!(advance_gain, advance = <&str>::from(advance)))
            } else {
                None
            };
            Line::join(", ", changes.into_iter().map(|(each, by)| join!(" "; signed(by), attribute(each))).chain(gain))
        }
        Change::Recover => t!(change_recover_effect),
        Change::NoScar => Line::default(),
        Change::PullThrough => t!(change_pull_through_effect),
        Change::Retire | Change::Die => t!(change_gone_effect),
    }
}

/// The advised advance is a button, and the others are in a list.
pub fn question(table: &Table<Shinobido>, place: CharacterId, make: GameButtons) -> Option<Question> {
    let (changes, advice) = (table.changes_on_offer(place), table.advised_change(place)?);
    let button =
        |change: &Change| make.play(change_name(*change), &Move::Change(*change)).highlighted_if(*change == advice);
    let in_words =
        |change: &Change| Block::Item(Line::labelled(change_name(*change).bold(), effect(table, place, *change)));
    let who = short_name(table, place);
    let (clause, text, rows) = if changes.contains(&Change::Recover) {
        let others = changes
            .iter()
            .filter(|change| **change != advice)
            .map(|change| button(change).described(effect(table, place, *change)));
        let bond =
            (!table.mates_to_bond_with(place).is_empty()).then(|| make.panel(t!(button_write_a_bond), &Panel::Bonds));
        let rows = vec![
            Row::Buttons([button(&advice)].into_iter().chain(bond).collect()),
            Row::list(t!(advance_list), others),
        ];
        (t!(campaign_ask_advance, name = who), in_words(&advice).into(), rows)
    } else {
        let clause = if advice == Change::PullThrough {
            t!(campaign_ask_fate, name = who)
        } else {
            t!(campaign_ask_scar, name = who)
        };
        let text = changes.iter().filter(|change| **change != Change::NoScar).map(in_words).collect();
        let button = |change: &Change| if *change == Change::Die { button(change).danger() } else { button(change) };
        (clause, text, vec![Row::Buttons(changes.iter().map(button).collect())])
    };
    Some(Question { situation: Document::default(), clause, choices: Section { text, rows }, invitation: None })
}

pub fn form(change: Change) -> Option<Form> {
    let telling = |label: Line| Form::narration(change_name(change), label);
    Some(match change {
        Change::NoScar => return None,
        Change::Grow(Growth::Advance(_)) | Change::Recover => telling(t!(field_between_missions)),
        Change::Grow(Growth::Scar(_)) => {
            let mut form = telling(t!(field_scar));
            form.fields.push(Field::line(SCAR_NAME, t!(field_scar_name), text::NAME).hint(change_name(change)));
            form
        }
        Change::PullThrough => telling(t!(field_pull_through)),
        Change::Retire => telling(t!(field_retirement)),
        Change::Die => Form::new(change_name(change), [Field::prose(NARRATION, t!(field_death)).hint("").required()]),
    })
}

pub fn bonds_panel(table: &Table<Shinobido>, person: UserId) -> Card {
    let make = GameButtons::of_game(table.id());
    let mates = table.played_as_a_player(person).map(|own| table.mates_to_bond_with(own)).unwrap_or_default();
    let button = |mate| make.tool(name(table, mate), &Tool::Bond(Bonding::Write(mate)));
    Card::new(t!(bond_panel, by = signed(WORTH_OF_A_BOND))).with_buttons(mates.into_iter().map(button))
}

pub fn bond_form(table: &Table<Shinobido>, bonding: Bonding) -> Form {
    match bonding {
        Bonding::Write(mate) => {
            let field = Field::line(BOND, t!(field_bond), text::DETAIL).hint(t!(hint_bond)).required();
            Form::new(t!(bond_with, name = name(table, mate)), [field])
        }
        Bonding::CallOn => Form::narration(t!(bond_form), t!(field_call_on_a_bond)),
    }
}

pub fn call_button(table: &Table<Shinobido>, place: CharacterId, make: GameButtons) -> Option<Button> {
    table
        .mate_to_call_on(place)
        .map(|_| make.tool(t!(button_call_on_a_bond, by = signed(WORTH_OF_A_BOND)), &Tool::Bond(Bonding::CallOn)))
}

fn scar(table: &Table<Shinobido>, place: CharacterId, scar: Scar) -> Line {
    let named = table.career(place).and_then(|career| career.scar_names.iter().find(|(kind, _)| *kind == scar));
    named.map_or_else(|| change_name(Change::Grow(Growth::Scar(scar))), |(_, name)| name.text.as_str().into())
}

/// Their advances, scars and bond.
pub fn career(table: &Table<Shinobido>, place: CharacterId) -> Document {
    let Some(career) = table.career(place) else { return Document::default() };
    let each = |growth: &Growth| match *growth {
        Growth::Scar(kind) => t!(career_scar, name = scar(table, place, kind)),
        advance => change_name(Change::Grow(advance)),
    };
    let bond = career.bond.as_ref().and_then(|bond| {
        Some(t!(career_bond, name = name(table, table.seating.place_of(bond.with)?), words = &bond.words.text))
    });
    document![Line::join(" · ", career.growth.iter().map(each)), bond]
}

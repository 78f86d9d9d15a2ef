//! The GM's panel of rulings: whom, and then what.

use strum::VariantArray;

use super::board::wounds;
use super::sides;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::veils::{Veil, Veiling};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Action, Battle, Conclusion, Ruling, Shinobido, Wound};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::{name, wound};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, OPTIONS_IN_A_LIST, Row};
use crate::ui::document::document;
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::cards::gm_desk;

/// Two rows of them.
const MOST_BUTTONS: usize = 10;

fn label(table: &Table<Shinobido>, ruling: Ruling) -> Line {
    match ruling {
        Ruling::Wound { wound: dealt, count, .. } => t!(button_wound, count = count, wound = wound(dealt)),
        Ruling::Heal { count, .. } => t!(button_heal, count = count),
        Ruling::Fell(_) => t!(button_fell),
        Ruling::Rout(_) => t!(button_rout),
        Ruling::ChangeSides { side, .. } => t!(button_change_sides, side = sides::of(table, side)),
        Ruling::Conclude { winner, how } => {
            let side = sides::of(table, winner);
            match how {
                Conclusion::Victory => t!(ruling_victory, side = side),
                Conclusion::Surrender => t!(ruling_surrender, side = side),
                Conclusion::Escape => t!(ruling_escape, side = side),
            }
        }
    }
}

/// Those of the rulings that could be made now.
fn buttons(table: &Table<Shinobido>, rulings: impl IntoIterator<Item = Ruling>) -> Vec<Button> {
    let is_allowed =
        |ruling: &Ruling| table.rules().is_some_and(|rules| rules.check(Seat::Gm, &Action::Rule(*ruling)).is_ok());
    let make = GameButtons::of_game(table.id());
    let button = |ruling: Ruling| match ruling.subject() {
        Some(whom) => make.tool_then(label(table, ruling), &Tool::Rule(ruling), &Panel::Rulings(Some(whom))),
        None => make.tool(label(table, ruling), &Tool::Rule(ruling)),
    };
    rulings.into_iter().filter(is_allowed).map(button).take(OPTIONS_IN_A_LIST).collect()
}

/// Their free boxes, their bruising wounds and their lethal ones.
fn health(table: &Table<Shinobido>, place: CharacterId) -> Option<(u8, u8, u8)> {
    let fighting = table.battle().and_then(|battle| battle.entered(place));
    let fighting = fighting.map(|each| (each.free_boxes(), each.bruising, each.lethal));
    let member = || table.mission()?.member(place).filter(|member| !member.has_left);
    fighting.or_else(|| member().map(|member| (member.free_boxes(), member.bruising, member.lethal)))
}

fn condition(table: &Table<Shinobido>, place: CharacterId) -> Option<Line> {
    let (free, bruising, lethal) = health(table, place)?;
    Some(join!(" · "; t!(ruling_health, boxes = free), wounds(bruising, lethal)))
}

fn about(table: &Table<Shinobido>, whom: CharacterId) -> Vec<Ruling> {
    let hurts = health(table, whom).map_or(0, |(_, bruising, lethal)| bruising + lethal);
    let wounds = |count| [Wound::Bruising, Wound::Lethal].map(|wound| Ruling::Wound { whom, wound, count });
    let mut rulings = [wounds(1), wounds(3)].concat();
    rulings.push(Ruling::Heal { whom, count: 1 });
    rulings.extend((hurts > 1).then_some(Ruling::Heal { whom, count: hurts }));
    rulings.extend([Ruling::Fell(whom), Ruling::Rout(whom)]);
    rulings.extend(table.battle().into_iter().flat_map(Battle::sides).map(|side| Ruling::ChangeSides { whom, side }));
    rulings
}

fn conclusions(battle: &Battle) -> impl Iterator<Item = Ruling> {
    let for_a_side = |winner| Conclusion::VARIANTS.iter().map(move |how| Ruling::Conclude { winner, how: *how });
    battle.sides().into_iter().flat_map(for_a_side)
}

pub fn panel(table: &Table<Shinobido>, whom: Option<CharacterId>) -> Card {
    let make = GameButtons::of_game(table.id());
    let chosen = whom.and_then(|whom| Some((whom, condition(table, whom)?)));
    let option = |place: CharacterId| {
        let look = make.panel(name(table, place), &Panel::Rulings(Some(place)));
        Some(look.described(condition(table, place)?).highlighted_if(whom == Some(place)))
    };
    let everyone = table.rules().map(Shinobido::at_hand).unwrap_or_default();
    let mut on_offer = buttons(table, chosen.iter().flat_map(|(whom, _)| about(table, *whom)));
    on_offer.truncate(MOST_BUTTONS);
    let reveal = |veil: &Veil| {
        make.tool_then(
            t!(button_reveal, name = name(table, veil.place)),
            &Tool::Veil(Veiling::Reveal(veil.place)),
            &Panel::Rulings(whom),
        )
    };
    let veils = table.entered().filter_map(|place| table.veil_of(place));
    let is_out_of_reach = chosen.is_some() && on_offer.is_empty();
    let rows = [
        Row::list(t!(ruling_whom_list), everyone.into_iter().filter_map(option)),
        Row::Buttons(on_offer),
        Row::list(
            t!(ruling_end_list),
            veils
                .map(reveal)
                .chain(buttons(table, table.battle().into_iter().flat_map(conclusions)))
                .take(OPTIONS_IN_A_LIST),
        ),
        Row::Buttons(vec![gm_desk::back(make)]),
    ];
    let chosen = chosen.map(|(whom, condition)| join!(" · "; name(table, whom).bold(), condition));
    Card::new(document![blocks!(ruling_panel), chosen, is_out_of_reach.then(|| t!(ruling_none))]).with(rows)
}

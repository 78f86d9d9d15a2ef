//! `/tower hall`, a page at a time.

use strum::VariantArray;

use crate::core::text::shorten;
use crate::core::words::t;
use crate::engine::outside::HallEntry;
use crate::engine::view::{join, live_card};
use crate::games::tower::hall::{self, Fate, HallPage, Wing};
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Tail;
use crate::ui::control::Control;
use crate::ui::markdown::{escape, narration, quote};

/// Enough of an epilogue that a page of them fits; the chronicle has it whole.
const EPILOGUE: usize = 240;

fn plaque(row: &HallEntry) -> Option<String> {
    let (fate, plaque) = hall::read(row)?;
    let line =
        t!("hall-line", name = escape(&plaque.name), player = row.owner, fate = <&str>::from(fate), floor = row.height);
    let marks =
        if plaque.caveats.is_empty() { String::new() } else { t!("marked", marks = live_card::marks(&plaque.caveats)) };
    let epilogue = Some(&plaque.epilogue).filter(|_| matches!(fate, Fate::Reigned | Fate::Abdicated));
    let epilogue = epilogue.map(|text| quote(&narration(&shorten(&text.replace('\n', " "), EPILOGUE))));
    Some(join([line, epilogue.unwrap_or_default(), marks], "\n"))
}

/// `rows` has one more than a page if there is a next one.
pub fn card(champion: Option<&HallEntry>, HallPage { wing, number }: HallPage, rows: &[HallEntry]) -> Card {
    let reigning = champion.and_then(hall::reigning);
    let throne = reigning.map_or_else(
        || t!("hall-no-warlord"),
        |warlord| t!("hall-warlord", name = escape(&warlord.name), player = warlord.owner),
    );
    let title = |wing: Wing| t!(format!("hall-wing-{}", format!("{wing:?}").to_lowercase()));
    let plaques = Some(join(rows.iter().take(hall::PAGE_LENGTH as usize).filter_map(plaque), "\n"))
        .filter(|text| !text.is_empty());
    let text =
        [t!("hall-title"), throne, format!("\n**{}**", title(wing)), plaques.unwrap_or_else(|| t!("hall-empty"))];
    let wings = Wing::VARIANTS
        .iter()
        .copied()
        .filter(|other| *other != wing)
        .map(|other| Button::new(title(other), &Control::Hall(Tail::of(&(other, 0_u32)))));
    let turns = [
        (number.checked_sub(1), "button-previous"),
        (number.checked_add(1).filter(|_| rows.len() > hall::PAGE_LENGTH as usize), "button-next"),
    ];
    let turns = turns
        .into_iter()
        .filter_map(|(page, label)| Some(Button::new(t!(label), &Control::Hall(Tail::of(&(wing, page?))))));
    Card::new(join(text, "\n")).with([Row::Buttons(wings.collect()), Row::Buttons(turns.collect())])
}

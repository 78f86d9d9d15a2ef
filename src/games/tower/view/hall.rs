//! `/tower hall`, a page at a time.

use strum::VariantArray;

use super::terms::style_name;
use crate::core::ids::UserId;
use crate::core::text;
use crate::engine::table::outside::HallEntry;
use crate::games::tower::play::hall::{self, Fate, HallList, HallPage, PAGE_LENGTH, Reigning};
use crate::games::tower::rules::Style;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Control;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::{self, blocks, t};
use crate::view::common::caveats::caveats_line;
use crate::view::common::lists::page_turns;
use crate::view::home;

/// Enough of an epilogue that a page of them fits; the chronicle has it whole.
const LONGEST_EPILOGUE: usize = 240;

fn plaque(entry: &HallEntry) -> Option<Document> {
    let (fate, plaque) = hall::read(entry)?;
    let who = t!(hall_fighter, name = &plaque.name, player = wording::person(entry.owner));
    let line = match fate {
        Fate::Reigned => t!(hall_reigned, who = who),
        Fate::Abdicated => t!(hall_abdicated, who = who),
        Fate::Dead => t!(hall_dead, who = who, floor = entry.height),
        Fate::Broken => t!(hall_broken, who = who, floor = entry.height),
        Fate::Left => t!(hall_left, who = who, floor = entry.height),
    };
    let epilogue = text::shorten(&plaque.epilogue.replace('\n', " "), LONGEST_EPILOGUE);
    let line = join!(" "; line, plaque.is_of_a_harder_ascent.then(|| t!(hall_harder)), plaque.has_met_a_packs_guard.then(|| t!(hall_own_guards)));
    Some(document![line, Block::Speech(narration(&epilogue)), caveats_line(&plaque.caveats)])
}

fn title(list: HallList) -> Line {
    match list {
        HallList::Champions => t!(hall_list_champions),
        HallList::Highest => t!(hall_list_highest),
        HallList::Fallen => t!(hall_list_fallen),
        HallList::Week => t!(hall_list_week),
    }
}

fn button(label: Line, page: HallPage) -> Button {
    Button::new(label, &Control::Hall(Payload::of(&page)))
}

/// `entries` has one more than a page if there is a next one.
pub fn card(champion: Option<&HallEntry>, page: HallPage, entries: &[HallEntry]) -> Card {
    let throne = match champion.and_then(hall::reigning) {
        Some(warlord) => t!(hall_warlord, name = warlord.name, player = warlord.owner),
        None => t!(hall_no_warlord),
    };
    let (shown, further) = entries.split_at(entries.len().min(PAGE_LENGTH as usize));
    let mut plaques: Document = shown.iter().filter_map(plaque).collect();
    if plaques.is_empty() {
        plaques.push(t!(hall_empty));
    }
    let style = page.style.unwrap_or_default();
    let heading = join!(" · "; title(page.list).bold(), (page.list != HallList::Week).then(|| style_name(style)));
    let text = document![blocks!(hall_title), throne, Block::Gap, heading, plaques];
    let page = HallPage { style: Some(style), ..page };

    let other_lists = HallList::VARIANTS.iter().copied().filter(|list| *list != page.list);
    let other_lists = other_lists.map(|list| button(title(list), HallPage { list, number: 0, ..page }));
    let other_styles = Style::VARIANTS.iter().copied().filter(|other| *other != style && page.list != HallList::Week);
    let other_styles =
        other_styles.map(|other| button(style_name(other), HallPage { style: Some(other), number: 0, ..page }));
    let turn_to = |number| Control::Hall(Payload::of(&HallPage { number, ..page }));
    let mut turns = page_turns(page.number, !further.is_empty(), turn_to);
    turns.push(home::button());
    Card::new(text).with([Row::Buttons(other_lists.chain(other_styles).collect()), Row::Buttons(turns)])
}

/// The name and the player of a champion whom the next has deposed. A player cannot depose themselves.
fn deposed(last: Option<&HallEntry>, next: &HallEntry) -> Option<Reigning> {
    last.and_then(hall::reigning).filter(|deposed| Some(deposed.owner) != next.owner)
}

/// What a coronation's notice says to the champion whom it deposes, and who that is. `champions` are its own and the one before.
pub fn to_the_deposed(champions: &[HallEntry]) -> Option<(Line, UserId)> {
    let Reigning { name, owner, .. } = deposed(champions.get(1), champions.first()?)?;
    Some((t!(hall_deposed, player = owner, name = name), owner))
}

/// Who reigns, for this reader's home card. `champions` are the latest two.
pub fn on_the_home_card(champions: &[HallEntry], reader: UserId) -> Line {
    let Some(latest) = champions.first() else { return Line::default() };
    let reigning = hall::reigning(latest).map(|warlord| t!(home_warlord, name = warlord.name));
    let own = deposed(champions.get(1), latest).filter(|deposed| deposed.owner == reader);
    join!(" "; reigning, own.map(|own| t!(home_deposed, name = own.name)))
}

/// The notice of a week that is over, for its best first try.
pub fn best_of_the_week(best: &HallEntry) -> Option<Card> {
    let board = HallPage { list: HallList::Week, ..HallPage::default() };
    let text = document![t!(week_best), plaque(best)?, t!(week_is_new)];
    Some(Card::new(text).with_buttons([button(title(HallList::Week), board)]))
}

//! `/turns`: where a person is awaited.

use crate::core::ids::{Realm, UserId};
use crate::core::refusal::plain;
use crate::engine::table::Table;
use crate::engine::table::clock::Silence;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, OPTIONS_IN_A_LIST, Row};
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, Token, join};
use crate::ui::wording::t;
use crate::view::cards::narrating::asked_of;
use crate::view::common::{people, titles};
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home;

const MOST_TO_RESUME: usize = 3 * OPTIONS_IN_A_LIST;
const MOST_TO_RECAP: usize = OPTIONS_IN_A_LIST;

/// One game of the list.
pub struct GameSummary {
    awaits_the_reader: bool,
    has_thread: bool,
    item: Line,
    resume: Option<Button>,
    recap: Option<Button>,
}

fn whereabouts(link: Option<Token>) -> Line {
    Line::from(link).or_else(|| t!(turns_thread_gone))
}

pub fn unreadable<G: Showable>(link: Option<Token>) -> GameSummary {
    let has_thread = link.is_some();
    let item = t!(turns_unreadable, game = G::term(Term::Title), place = whereabouts(link));
    GameSummary { awaits_the_reader: false, has_thread, item, resume: None, recap: None }
}

/// None for a game at which the reader no longer sits.
pub fn summary<G: Showable>(
    table: &Table<G>,
    link: Option<Token>,
    reader: UserId,
    realm: Realm,
) -> Option<GameSummary> {
    if !table.seating.is_at_table(reader) {
        return None;
    }
    let make = GameButtons(table.prompt_ref());
    let own_prompt = table.prompt_for(reader);
    let asked = match asked_of(table, reader) {
        _ if !table.has_started() => t!(turns_lobby),
        Some(clause) => clause,
        None => t!(turns_waiting_for, person = people::awaited(table)),
    };
    let clock = &own_prompt.or(table.prompts.iter().next())?.clock;
    let state = match clock.silence {
        _ if table.prompts.is_paused() => Some(t!(turns_paused)),
        Silence::Dormant if clock.is_awaited() => Some(t!(turns_dormant)),
        _ => None,
    };
    let since = join!(" "; Token::TimeFromNow(clock.since), state);
    let names = Line::join(", ", table.cast.iter().map(G::name));
    let take_up = if realm == Realm::Local { Press::ShowCard } else { Press::Resume };
    Some(GameSummary {
        awaits_the_reader: own_prompt.is_some() || table.voters().contains(&reader),
        has_thread: link.is_some(),
        item: t!(turns_line, game = titles::title(table), since = since, asked = asked, place = whereabouts(link)),
        resume: Some(make.press(t!(turns_resume_option, game = G::term(Term::Title), names = names), take_up)),
        recap: table.has_started().then(|| make.press(titles::title(table), Press::Recap(None))),
    })
}

pub fn card(mut games: Vec<GameSummary>, realm: Realm) -> Card {
    let (mine, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.awaits_the_reader);
    let section = |heading: Line, games: &[&GameSummary]| {
        let items: Document = games.iter().map(|game| Block::Item(game.item.clone())).collect();
        (!items.is_empty()).then(|| document![heading, items])
    };
    let mine = section(t!(turns_mine), &mine).unwrap_or_else(|| t!(turns_none).into());
    let others = section(t!(turns_others), &others).unwrap_or_default();

    games.sort_by_key(|game| !game.awaits_the_reader);
    let recaps: Vec<Button> = games.iter().filter_map(|game| game.recap.clone()).take(MOST_TO_RECAP).collect();
    let mut buttons = vec![home::button()];
    let recap_list = match &recaps[..] {
        [only] => {
            buttons.insert(0, Button { label: plain!(button_recap), detail: None, ..only.clone() });
            Vec::new()
        }
        _ => recaps,
    };
    // Those whose thread is known to be gone come first.
    games.sort_by_key(|game| game.has_thread);
    let resumable = games.into_iter().filter_map(|game| game.resume).take(MOST_TO_RESUME);
    Card::paged(Document::paragraphs([mine, others])).with([
        Row::list(t!(turns_recap), recap_list),
        Row::list(t!(turns_resume, local = realm == Realm::Local), resumable),
        Row::Buttons(buttons),
    ])
}

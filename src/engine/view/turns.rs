//! `/turns`: where a person is awaited.

use super::{GameView, join};
use crate::core::ids::UserId;
use crate::core::refusal::Detail;
use crate::core::words::t;
use crate::engine::clock::Silence;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row, Style};
use crate::ui::control::Press;

pub struct Line {
    mine: bool,
    text: String,
    resume: Option<Button>,
}

/// None for a game at which the person no longer sits.
pub fn summary<G: GameView>(table: Option<&Table<G>>, link: Option<String>, user: UserId) -> Option<Line> {
    let (game, place) = (t!("game-name", game = G::GAME), link.clone().unwrap_or_else(|| t!("turns-thread-gone")));
    let Some(table) = table else {
        return Some(Line { mine: false, text: format!("- {game}: {} {place}", t!("turns-unreadable")), resume: None });
    };
    if !table.seating.is_at_table(user) {
        return None;
    }
    let mine = table.awaited().contains(&user);
    let asked = match (mine, &table.play) {
        (_, None) => t!("turns-lobby"),
        (true, _) => G::question(table),
        (false, _) => {
            t!(
                "turns-waiting-for",
                person = table.awaited().pop().map_or_else(|| Detail::Text(t!("the-bot")), Detail::from)
            )
        }
    };
    let clock = &table.prompts.iter().next()?.clock;
    let state = match clock.silence {
        _ if table.prompts.paused => "paused",
        Silence::Dormant => "dormant",
        _ => "",
    };
    let text =
        t!("turns-line", game = &game, asked = asked, since = clock.since.to_string(), state = state, place = place);
    let label = format!("{game}: {}", join(table.cast.iter().map(|each| G::name(each).to_owned()), ", "));
    Some(Line {
        mine,
        text,
        resume: Some(GameButtons(table.prompt_ref()).press(label, Press::Resume).highlighted(link.is_none())),
    })
}

pub fn cards(lines: Vec<Line>) -> Vec<Card> {
    let section = |key: &str, mine: bool| {
        let text = join(lines.iter().filter(|line| line.mine == mine).map(|line| line.text.clone()), "\n");
        (!text.is_empty()).then(|| format!("{}\n{text}", t!(key)))
    };
    let mine = section("turns-mine", true).unwrap_or_else(|| t!("turns-none"));
    let text = join([mine, section("turns-others", false).unwrap_or_default()], "\n\n");
    let mut cards: Vec<Card> = Card::paged(&text);
    // Those whose thread is known to be gone come first.
    let mut games: Vec<Button> = lines.into_iter().filter_map(|line| line.resume).collect();
    games.sort_by_key(|game| game.style == Style::Plain);
    let games = games.into_iter().take(100).map(|game| Button { style: Style::Plain, ..game });
    let last = cards.pop().map(|last| last.with([Row::list(t!("turns-resume"), games)]));
    cards.into_iter().chain(last).collect()
}

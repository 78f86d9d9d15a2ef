//! What the channel above a game's thread is told: one notice that is kept up to date, and now and then some news.

use crate::core::ids::ChannelId;
use crate::engine::journal::{Entry, StoryEvent};
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::lists::some_names;
use crate::view::common::titles;
use crate::view::game::Showable;

pub fn card<G: Showable>(table: &Table<G>, thread: ChannelId) -> Card {
    let state = match table.rules() {
        _ if table.is_over() => titles::outcome(table).unwrap_or_else(|| t!(lobby_closed)),
        Some(rules) => G::whereabouts(table, rules),
        None => {
            let joined = some_names(table.cast.iter().filter(|character| !G::is_foe(character)).map(G::name));
            let joined = joined.unless_empty(|names| t!(notice_joined, names = names));
            join!(" "; joined, t!(notice_room, open = G::check_room(table).is_ok()))
        }
    };
    Card::new(document![t!(game_opened, title = titles::title(table), thread = thread), state])
}

/// All that these entries have for the server, if they have anything.
pub fn news<G: Showable>(table: &Table<G>, entries: &[Entry<G>], thread: ChannelId) -> Option<Document> {
    let story = entries.iter().filter(|entry| !entry.undone).flat_map(|entry| &entry.body.story);
    let told =
        story.filter_map(|item| if let StoryEvent::Rules(event) = &item.what { G::news(table, event) } else { None });
    let lines: Document = told.collect();
    (!lines.is_empty()).then(|| document![lines, Line::from(thread)])
}

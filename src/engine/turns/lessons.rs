//! Teaching on the card: which line a prompt carries for someone who meets a thing for the first time.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use crate::core::ids::UserId;
use crate::core::refusal::{Phrase, phrase};
use crate::engine::draft::Draft;
use crate::engine::play::{Lesson, Playable};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::{Consequence, Memory};
use crate::engine::table::prompts::Prompt;

/// The lessons that a person has had, as their `Memory` has them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Taught {
    lessons: BTreeMap<String, bool>,
}

/// The game's own lessons, and then the one about standing orders, if this prompt keeps someone waiting for an obvious answer.
fn lessons<G: Playable>(table: &Table<G>, seat: Seat, holds_the_game_up: bool) -> impl Iterator<Item = Lesson> {
    let is_routine =
        holds_the_game_up && !table.answers_routine && G::ORDERS.is_some_and(|orders| orders.is_routine(table, seat));
    G::lessons(table, seat).into_iter().chain(is_routine.then(|| Lesson { id: "orders", text: phrase!(lesson_orders) }))
}

/// Tells the table what someone who sits down has been taught in earlier games.
pub fn recall<G: Playable>(draft: &mut Draft<G>, person: UserId, memory: &Memory) {
    let Taught { lessons } = memory.read();
    if !lessons.is_empty() {
        draft.table.taught.insert(person, lessons.into_keys().collect());
    }
}

/// The id of the first lesson at this seat's prompt that its person has not had. It counts as taught from now on.
pub(super) fn teach<G: Playable>(draft: &mut Draft<G>, seat: Seat, person: UserId) -> Option<String> {
    let is_new =
        |lesson: &Lesson| draft.table.taught.get(&person).is_none_or(|ids| ids.iter().all(|id| id != lesson.id));
    let Lesson { id, .. } = lessons(&draft.table, seat, draft.present != Some(person)).find(is_new)?;
    draft.table.taught.entry(person).or_default().push(id.to_owned());
    draft.consequences.push(Consequence::Learned { of: person, patch: json!({"lessons": {id: true}}) });
    Some(id.to_owned())
}

/// The line that this prompt's card teaches, if any.
pub fn text<G: Playable>(table: &Table<G>, prompt: &Prompt) -> Option<Phrase> {
    let id = prompt.lesson.as_deref()?;
    lessons(table, prompt.seat()?, true).find(|lesson| lesson.id == id).map(|lesson| lesson.text)
}

/// Whether this seat's player has yet to be told, in this game, that the bot answers their routine questions.
pub(super) fn is_news_of_routine<G: Playable>(draft: &mut Draft<G>, seat: Seat) -> bool {
    const ID: &str = "routine";
    let Some(person) = draft.table.seating.played_by(seat).person() else { return false };
    let taught = draft.table.taught.entry(person).or_default();
    let is_news = taught.iter().all(|id| id != ID);
    taught.extend(is_news.then(|| ID.to_owned()));
    is_news
}
